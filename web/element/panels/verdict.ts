// One line that says which side to look at: the file, or the loader. Its height never changes.
import { css, html, nothing } from 'lit';
import type { Opened } from '../opened.js';
import { define, Part } from '../part.js';
import { redrawOnResize } from '../resizing.js';
import type { Tab } from '../state.js';
import { common } from '../styles.js';
import { Examination, isSure, type Outcome, sentencesOf } from './examination.js';
import type { Tabs } from './tabs.js';

const COMPACT = 700;
const SIGNS: Partial<Record<Outcome, string>> = { sound: '✓', faulty: '!', errors: '!', working: '…' };

export default class Verdict extends Part {
  static override topics = ['verdict'];
  static override properties = { ...Part.properties, tabs: { attribute: false } };
  static override styles = [
    common,
    css`
      .line { display: flex; align-items: center; gap: 8px; height: 37px; padding: 0 16px; border-bottom: 1px solid var(--line); }
      .line.faulty, .line.errors { background: var(--bad-wash); }
      .sign { flex: none; width: 18px; border-radius: 9px; background: var(--sunk); color: var(--soft); font-size: 12px; font-weight: 700; line-height: 18px; text-align: center; }
      .sound .sign { background: hsl(150 var(--tint)); color: var(--ink); }
      .faulty .sign, .errors .sign { background: var(--bad); color: var(--paper); }
      .text { flex: 1; min-width: 0; }
      p { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      button { flex: none; height: 26px; font-size: 13px; }
      .compact { gap: 5px; padding: 0 8px; font-size: 12px; line-height: 15px; }
      .compact p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; white-space: normal; }
      .compact button { padding: 0 5px; font-size: 12px; }
    `,
  ];

  /** Those that the element has. */
  declare tabs: Tab[];
  #compact = false;

  constructor() {
    super();
    redrawOnResize(this);
  }

  protected show(opened: Opened): unknown {
    if (!opened.isShown) return nothing;
    this.#compact = this.clientWidth < COMPACT;
    const examination = Examination.of(this.lens, opened);
    const text = this.#text(examination);
    const outcome = text ? examination.outcome : 'working';
    // Progress is shown, but only the result is announced.
    const [progress, result] = outcome === 'working' ? [text, ''] : ['', text];
    return html`<div class="line ${outcome} ${this.#compact ? 'compact' : ''}">
      <span class="sign" aria-hidden="true">${SIGNS[outcome] ?? '?'}</span>
      <div class="text" title=${text}><p class="soft">${progress}</p><p aria-live="polite">${result}</p></div>
      ${this.#actions(examination, outcome)}
    </div>`;
  }

  #text({ outcome, diagnoses = [], failure, summary }: Examination): string {
    const [first, ...others] = diagnoses;
    if (outcome === 'failed' && failure) return this.say('verdict.failed', { reason: this.word(failure) });
    if (outcome !== 'faulty' || !first) return this.lens.words.finding(summary);
    const [cause] = sentencesOf(this.word(first.cause));
    const lead = first.fix && !isSure(first) ? this.say('verdict.perhaps', { cause }) : cause;
    return cause && others.length > 0 ? this.say('verdict.others', { lead, others: others.length }) : cause && lead;
  }

  #actions(examination: Examination, outcome: Outcome): unknown {
    const link = (tab: Tab, label: string, before?: () => void) => {
      const go = () => {
        before?.();
        void (this.getRootNode() as ShadowRoot).querySelector<Tabs>('lens-tabs')?.choose(tab);
      };
      const name = this.say(`verdict.${label}${this.#compact ? '.short' : ''}`);
      return this.tabs.includes(tab) ? html`<button @click=${go}>${name}</button>` : nothing;
    };
    if (outcome === 'unasked' || outcome === 'failed')
      return html`<button @click=${examination.run}>${this.say('verdict.run')}</button>`;
    if (outcome === 'faulty') return link('diagnose', 'why');
    if (outcome === 'errors') return link('check', 'list');
    if (outcome !== 'sound' && outcome !== 'excerpt') return nothing;
    const paste = link('diagnose', 'paste', () => {
      examination.wantsNumbers = true;
    });
    return [link('mistakes', 'mistakes'), paste];
  }
}

define('lens-verdict', Verdict);
