// One line that says which side to look at: the file, or the loader. Its height never changes.
import { css, html, nothing } from 'lit';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import type { Tab } from '../state/state.js';
import type { Tabs } from './tabs.js';
import { inWords, type WordedExamination } from './verdict-line.js';

const COMPACT = 700;
const SIGNS = { clean: '✓', unknown: '?', suspect: '?', faulty: '!', working: '…', failed: '?' };

class Verdict extends Part {
  static override topics = ['verdict'];
  static override properties = { tabs: { attribute: false } };
  static override followsSize = true;
  static override styles = css`
    .line { display: flex; align-items: center; gap: 8px; height: 37px; padding: 0 16px; border-bottom: 1px solid var(--line); }
    .line.faulty { background: var(--bad-wash); }
    .line.suspect { background: var(--yours-wash); }
    .sign { flex: none; width: 18px; border-radius: 9px; background: var(--sunk); color: var(--soft); font-size: 12px; font-weight: 700; line-height: 18px; text-align: center; }
    .clean .sign { background: hsl(150 var(--tint)); color: var(--ink); }
    .faulty .sign { background: var(--bad); color: var(--paper); }
    .text { flex: 1; min-width: 0; }
    p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; overflow-wrap: anywhere; font-size: 13px; line-height: 16px; }
    button { flex: none; height: 26px; font-size: 13px; }
    .compact { gap: 5px; padding: 0 8px; }
    .compact p { font-size: 12px; line-height: 15px; }
    .compact button { padding: 0 5px; font-size: 12px; }
  `;

  /** Those that the element has. */
  declare tabs: Tab[];
  #compact = false;

  protected show(file: OpenModel): unknown {
    if (!file.isShown) return nothing;
    this.#compact = this.clientWidth < COMPACT;
    const examination = inWords(this.lens, file.checks.examine());
    const { outcome, line: text } = examination;
    // Progress is shown, but only the result is announced.
    const [progress, result] = outcome === 'working' ? [text, ''] : ['', text];
    return html`<div class="line ${outcome} ${this.#compact ? 'compact' : ''}">
      <span class="sign" aria-hidden="true">${SIGNS[outcome]}</span>
      <div class="text" title=${text}><p class="soft">${progress}</p><p aria-live="polite">${result}</p></div>
      ${this.#actions(file, examination)}
    </div>`;
  }

  #actions(file: OpenModel, examination: WordedExamination): unknown {
    const { outcome, verdict } = examination;
    const link = (tab: Tab, label: string, before?: () => void) => {
      const go = () => {
        before?.();
        void (this.getRootNode() as ShadowRoot).querySelector<Tabs>('lens-tabs')?.choose(tab);
      };
      const name = this.say(`verdict.${label}${this.#compact ? '.short' : ''}`);
      return this.tabs.includes(tab) ? html`<button @click=${go}>${name}</button>` : nothing;
    };
    if (outcome === 'failed') return html`<button @click=${file.checks.retry}>${this.say('verdict.retry')}</button>`;
    if (outcome === 'faulty' || outcome === 'suspect') return link('diagnose', 'why');
    if (outcome === 'working' || !verdict || verdict.accessors === 0 || verdict.missing.length > 0) return nothing;
    const paste = link(this.tabs.includes('numbers') ? 'numbers' : 'diagnose', 'paste', () => {
      this.lens.pasteWantsFocus = true;
    });
    return [link('mistakes', 'mistakes'), verdict.notes.length > 0 ? link('diagnose', 'why') : paste];
  }
}

define('lens-verdict', Verdict);
