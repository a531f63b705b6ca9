// The sentence under the pictures, and the comparison in numbers.
import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import { captionOf } from '../caption.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';

class SentencePanel extends Part {
  static override styles = css`
    :host { min-height: 97px; padding: 12px 16px; border-top: 1px solid var(--line); }
    .sentence { max-width: 110ch; font-size: 16px; line-height: 24px; overflow-wrap: anywhere; }
    .figures { margin-top: 4px; font-size: 13px; }
  `;

  protected show(file: OpenModel): unknown {
    const { description } = file;
    if (!description) return nothing;
    const second = file.shownSecond?.found;
    const { sentence, figures } = second
      ? { sentence: this.word((second.differences[0] ?? second.summary[0]) as CoreFinding), figures: '' }
      : captionOf(this.lens, file);
    const idle =
      description.accessor < 0 ? 'say.nothing' : description.overrides.length > 0 ? 'say.elsewhere' : 'say.start';
    const told = sentence || description.sentences.length > 0 ? sentence : this.say(idle);
    return html`
      <p class="sentence ${sentence ? '' : 'soft'}" role="status">${told}</p>
      <p class="figures soft">${figures}</p>`;
  }
}

define('lens-sentence', SentencePanel);
