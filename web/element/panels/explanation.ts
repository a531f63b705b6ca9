// The sentence under the pictures, and the comparison in numbers.
import { css, html, nothing } from 'lit';
import type { Account } from '../../library/module.js';
import { MODES } from '../../library/rule.js';
import { ownerName } from '../names.js';
import type { Opened } from '../opened.js';
import { define, Part } from '../part.js';
import { common } from '../styles.js';

class Explanation extends Part {
  static override styles = [
    common,
    css`
      :host { min-height: 97px; padding: 12px 16px; border-top: 1px solid var(--line); }
      .sentence { max-width: 110ch; font-size: 16px; line-height: 24px; overflow-wrap: anywhere; }
      .figures { margin-top: 4px; font-size: 13px; }
    `,
  ];

  protected show(opened: Opened): unknown {
    const { account, contents } = opened;
    if (!account) return nothing;
    const { words } = this.lens;
    const strangers = account.shares.filter(({ owner }) => owner !== account.accessor);
    const names = [...new Set(strangers.map(({ owner }) => ownerName(words, contents, owner, account.accessor)))];
    const others = new Intl.ListFormat(words.lang).format(
      names.length > 3 ? [...names.slice(0, 2), this.say('owner.more')] : names,
    );
    const noun = /^(attribute|target)$/.test(opened.use?.role ?? '') ? 'vertexRows' : 'rows';
    // The figures below say how many rows change or fall off, where two sentences have been spent already.
    const said = account.sentences.filter(({ code }, i) => i < 2 || (code !== 'FALLS_OFF' && code !== 'CHANGED'));
    const sentences = said.map((sentence) =>
      this.word(sentence, {
        others,
        noun,
        mode: MODES[Number(sentence.facts.mode)] ?? '',
        declaredMode: MODES[Number(sentence.facts.declaredMode)] ?? '',
      }),
    );
    const idle = account.accessor < 0 ? 'say.nothing' : account.overrides.length > 0 ? 'say.elsewhere' : 'say.start';
    return html`
      <p class="sentence ${sentences.length > 0 ? '' : 'soft'}" role="status">${sentences.join(' ') || this.say(idle)}</p>
      <p class="figures soft">${this.#figures({ ...account, sentences: said })}</p>`;
  }

  #figures({ comparison, sentences }: Account): string {
    if (!comparison || (comparison.firstDifference < 0 && comparison.absent === 0)) return '';
    const shown = (['changed', 'extra', 'absent', 'notFinite', 'outOfRange', 'displacement'] as const).filter(
      (name) => comparison[name] > 0 && !sentences.some(({ code }) => code === name.toUpperCase()),
    );
    return shown.map((name) => this.say(`figure.${name}`, comparison)).join(' · ');
  }
}

define('lens-explanation', Explanation);
