// A box for a sketch, which a lens follows. Needs the topic "site".
import { html, render } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { Wording } from '../../words/wording.js';
import './editor.css';

export class SketchEditor {
  readonly element = Object.assign(document.createElement('div'), { className: 'editor' });
  readonly #lens: AccessorLens;
  readonly #words: () => Wording;
  readonly #changed: () => void;
  #text = '';
  /** Why the text does not open. Without a message, it is no sketch at all. */
  #problem?: { message?: string };

  /** `changed` is called when the text does, and when it is found good or bad. */
  constructor(lens: AccessorLens, words: () => Wording, changed: () => void) {
    this.#lens = lens;
    this.#words = words;
    this.#changed = changed;
    // Its errors are shown under the text, where they do not move the picture.
    lens.classList.add('sketched');
    lens.addEventListener('lens-ready', () => this.#tell(this.#text.trim() ? undefined : {}));
    lens.addEventListener('lens-error', ({ detail: { code, message } }) =>
      this.#tell(/^(GLB_|INVALID_JSON)/.test(code) ? {} : { message }),
    );
  }

  get text(): string {
    return this.#text;
  }

  get isGood(): boolean {
    return this.#problem === undefined;
  }

  set text(text: string) {
    this.#text = text;
    // No text would close the lens, and the last good picture is to stay.
    this.#lens.sketch = text || ' ';
    this.draw();
  }

  /** As if it had been typed, so that it can be undone. */
  replace(text: string): void {
    const box = this.element.querySelector('textarea');
    box?.focus();
    box?.select();
    document.execCommand('insertText', false, text);
  }

  draw(): void {
    const words = this.#words();
    const lines = this.#text.split('\n').length;
    const typed = ({ target }: Event) => {
      this.text = (target as HTMLTextAreaElement).value;
      this.#changed();
    };
    render(
      html`<div class="lines">
          <pre aria-hidden="true">${Array.from({ length: lines }, (_, i) => i + 1).join('\n')}</pre>
          <textarea aria-label=${words.say('sketch.text')} aria-invalid=${!this.isGood} rows=${lines + 1} wrap="off" spellcheck="false"
            autocapitalize="off" autocomplete="off" .value=${this.#text} @input=${typed}></textarea>
        </div>
        <p class="problem" role="status">${this.#problem && (this.#problem.message ?? words.say('sketch.start'))}</p>`,
      this.element,
    );
  }

  #tell(problem?: { message?: string }): void {
    this.#problem = problem;
    this.draw();
    this.#changed();
  }
}
