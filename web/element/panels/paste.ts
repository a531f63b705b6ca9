// The paste box: what a program printed, and the rules that reproduce it.
import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import { type ExplainStep, search } from '../../library/explain.js';
import { accessorName } from '../../library/names.js';
import { fromCoreOverride } from '../../library/rule.js';
import type { Failure } from '../../worker/failure.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { sameOverrides } from '../state/state.js';
import { ruleText, tryOnly } from './proposals.js';
import { inWords } from './verdict-line.js';

const TYPING_PAUSE_MS = 350;

type Match = ExplainStep['matches'][number];

interface Question {
  file: OpenModel;
  stop: AbortController;
  answer?: ExplainStep;
  failure?: Failure;
}

export default class Paste extends Part {
  static override topics = ['verdict', 'explain', 'chain'];
  static override styles = css`
    :host { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 8px 28px; align-items: start; }
    div, ol { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
    textarea { width: 100%; min-height: 104px; padding: 6px 8px; border: 1px solid var(--edge); border-radius: 6px; background: var(--paper); color: inherit; font: 12px/18px var(--mono); white-space: pre; resize: vertical; }
    textarea::placeholder { color: var(--soft); opacity: 1; }
    .match { display: grid; gap: 4px; width: 100%; height: auto; padding: 8px 12px; border-radius: 8px; white-space: normal; text-align: left; overflow-wrap: anywhere; }
    .match[aria-current='true'] { border-color: var(--yours); box-shadow: 0 0 0 1px var(--yours); }
    .match .action { color: var(--accent); font-weight: 500; }
    ul { padding-left: 18px; list-style: disc; }
  `;

  /** The one accessor to search, once the user has asked for that. */
  #only?: number;
  #question?: Question;
  #file?: OpenModel;
  #timer?: ReturnType<typeof setTimeout>;

  protected override updated(): void {
    const { file } = this.lens;
    const box = this.renderRoot.querySelector('textarea');
    if (!file || !box) return;
    if (file !== this.#file) {
      this.#file = file;
      this.#only = undefined;
      void this.#ask();
    }
    if (this.lens.pasteWantsFocus) box.focus({ preventScroll: true });
    this.lens.pasteWantsFocus = false;
  }

  protected show(file: OpenModel): unknown {
    const accessor = this.#only ?? file.state.accessor;
    const type = ({ target }: Event) => {
      this.lens.printed = (target as HTMLTextAreaElement).value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#ask(), TYPING_PAUSE_MS);
    };
    const narrow = ({ target }: Event) => {
      this.#only = (target as HTMLInputElement).checked ? accessor : undefined;
      void this.#ask();
    };
    const question = this.#question?.file === file ? this.#question : undefined;
    const matches = question?.answer?.matches ?? [];
    const name = accessorName(file.contents, accessor);
    return html`<div>
      <label for="printed">${this.say('paste.label')}</label>
      <textarea id="printed" rows="5" spellcheck="false" autocomplete="off" autocapitalize="off"
        placeholder=${this.say('paste.example')} .value=${this.lens.printed} @input=${type}></textarea>
      <p class="bar">
        <button @click=${() => this.#ask()}>${this.say('paste.explain')}</button>
        ${accessor >= 0 ? html`<label><input type="checkbox" .checked=${this.#only !== undefined} @change=${narrow}>${this.say('paste.only', { name })}</label>` : nothing}
      </p>
      </div><div>
      <p class="outcome" aria-live="polite">${question ? this.#outcome(question) : nothing}</p>
      ${
        question
          ? html`<ol>${matches.map((match) => html`<li>${this.#match(file, match)}</li>`)}</ol>`
          : html`<ul class="soft">${['rows', 'form', 'private'].map((tip) => html`<li>${this.say(`paste.tip.${tip}`)}</li>`)}</ul>`
      }</div>`;
  }

  #paragraph(sentences: CoreFinding[]): string {
    return sentences.map((sentence) => this.word(sentence)).join(' ');
  }

  #outcome({ file, answer, failure }: Question): string {
    if (failure) return this.word(failure);
    if (!answer) return this.say('paste.working');
    const { matches, sentences } = answer;
    if (matches.length === 0) return this.#paragraph(sentences);
    const faulty = inWords(this.lens, file.checks.examine()).outcome === 'faulty';
    return matches[0]?.settled
      ? this.say(faulty ? 'paste.matchesFaulty' : 'paste.matches', { matches: matches.length })
      : this.#paragraph(matches[0]?.sentences.slice(0, 1) ?? []);
  }

  #match(file: OpenModel, { accessor, as, first, settled, sentences, ...match }: Match): unknown {
    const { state, pinned } = file;
    const overrides = match.overrides.map(fromCoreOverride);
    const same = sameOverrides(state.overrides, overrides);
    const apply = () => {
      tryOnly(file, overrides, accessor);
      file.point('pinned', { row: first, from: 'page' });
    };
    // What would settle it is said once, above the list.
    const said = settled ? sentences : sentences.slice(1);
    const rule = ruleText(as);
    return html`<button class="match" aria-current=${same && state.accessor === accessor && pinned?.row === first} @click=${apply}>
      <span>${this.#paragraph(said)}</span>
      <span><span class="action">${this.say(rule ? 'paste.apply' : 'paste.show')}</span> <code class="soft">${rule}</code></span>
    </button>`;
  }

  async #ask(): Promise<void> {
    clearTimeout(this.#timer);
    this.#question?.stop.abort();
    const { file } = this.lens;
    const question: Question | undefined =
      file && this.lens.printed.trim() ? { file, stop: new AbortController() } : undefined;
    this.#question = question;
    this.requestUpdate();
    if (!question) return;
    try {
      question.answer = await search(
        (...args) => question.file.model.ask((remote) => remote.explainStep(...args)),
        this.lens.printed,
        {
          accessor: this.#only,
          signal: question.stop.signal,
        },
      );
    } catch (failure) {
      question.failure = failure as Failure;
    }
    this.requestUpdate();
    await this.updateComplete;
    if (question !== this.#question || !this.matches(':focus-within')) return;
    // The answer is often just below the fold.
    const shown = this.renderRoot.querySelector('.match') ?? this.renderRoot.querySelector('.outcome');
    shown?.scrollIntoView({ block: 'nearest' });
  }
}

define('lens-paste', Paste);
