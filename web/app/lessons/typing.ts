// The lab in which the learner types the model.
import { html } from 'lit';
import type { View } from '../../element/state/stored.js';
import { addressOf } from '../preferences.js';
import { SketchEditor } from '../sketch/editor.js';
import { SAMPLES } from '../sketch/samples.js';
import { Lab } from './lab.js';
import { keepProgress, progressOf } from './progress.js';
import { rowsOf, say, tuple, words } from './text.js';

const ID = 'typing';
const MOST_LISTED = 6;
const VIEW: View = { views: 'declared', labels: 'names', grid: true };

export class TypingLab extends Lab<number[][]> {
  /** By choice. */
  readonly #texts: Record<string, string> = {
    numbers: SAMPLES.triangle,
    bytes: SAMPLES.hex,
    ...progressOf<object>(`${ID}.texts`),
  };
  readonly #editor = new SketchEditor(
    this.lens,
    () => words,
    () => {
      this.#texts[this.choice?.id ?? ''] = this.#editor.text;
      keepProgress(`${ID}.texts`, this.#texts);
    },
  );

  constructor() {
    super({
      id: ID,
      example: '',
      panels: 'view bytes',
      choices: [{ id: 'numbers' }, { id: 'bytes' }],
      load: ({ lens }) => rowsOf(lens, 0, { rows: MOST_LISTED }),
      facts: ({ data }) => ({ rows: data.map(tuple).join(', ') }),
      aside: () => this.#editor.element,
    });
    this.lens.view = VIEW;
  }

  override draw(): void {
    this.#editor.draw();
    super.draw();
  }

  protected override apply(): void {
    keepProgress(ID, { choice: this.choice?.id });
    this.#editor.text = this.#texts[this.choice?.id ?? ''] ?? '';
  }

  protected override fileLinks(): unknown {
    return html`<a href=${addressOf('../sketch')}>${say('app.sketch')}</a>`;
  }
}
