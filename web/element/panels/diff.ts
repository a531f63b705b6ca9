// A second mesh against the open model: what differs, and the rules that reproduce it.
import { css, html, nothing } from 'lit';
import type { CoreDiff } from '../../library/core-types.js';
import { mistakeText, scopeText } from '../../library/diff.js';
import { fromCoreOverride } from '../../library/rule.js';
import type { NamedBlob } from '../../library/sources/sources.js';
import { plainText } from '../../words/wording.js';
import { define, Part } from '../part.js';
import { compareWith, endComparison } from '../state/comparing.js';
import type { OpenModel } from '../state/open-model.js';
import type { Second, SecondInput } from '../state/second.js';
import { sameOverrides, selecting } from '../state/state.js';

export default class DiffPanel extends Part {
  static override topics = ['diff', 'mistakes'];
  static override styles = css`
    :host, .columns > div, ol { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; align-content: start; }
    .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 8px 28px; overflow-wrap: anywhere; }
    .columns .differences { display: block; padding-left: 18px; list-style: disc; }
    .same { color: var(--accent); }
    textarea { width: 100%; margin: 6px 0; padding: 6px 8px; border: 1px solid var(--edge); border-radius: 6px; background: var(--paper); color: inherit; font: 12px/18px var(--mono); white-space: pre; resize: vertical; }
    textarea::placeholder { color: var(--soft); opacity: 1; }
    summary { color: var(--soft); cursor: pointer; }
    .cause { display: grid; gap: 4px; width: 100%; height: auto; padding: 8px 12px; border-radius: 8px; white-space: normal; text-align: left; }
    .cause[aria-pressed='true'] { border-color: var(--yours); box-shadow: 0 0 0 1px var(--yours); }
    .action { color: var(--accent); font-weight: 500; }
  `;

  protected show(file: OpenModel): unknown {
    const { second } = file;
    const find = <T extends HTMLElement>(id: string) => this.renderRoot.querySelector(`#${id}`) as T;
    const compare = (input: Partial<SecondInput>) =>
      compareWith(this.lens, file, { ...second, layout: find<HTMLTextAreaElement>('layout').value.trim(), ...input });
    const picked = (take: (files: NamedBlob[]) => unknown) => (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.length) take(Array.from(input.files, (blob) => ({ path: blob.name, blob })));
      input.value = '';
    };
    const isRaw = second?.found?.format === 'buffer' || second?.failure?.facts.case === 'noLayout';
    return html`
      <input id="files" type="file" multiple hidden @change=${picked((files) => compare({ files, indices: undefined, choose: undefined }))}>
      <input id="indices" type="file" hidden @change=${picked(([indices]) => compare({ indices }))}>
      <p class="bar">
        <button @click=${() => find('files').click()}>${this.say(second ? 'diff.chooseAnother' : 'diff.choose')}</button>
        ${isRaw ? html`<button @click=${() => find('indices').click()}>${this.say('diff.addIndices')}</button>` : nothing}
        ${second ? html`<button @click=${() => endComparison(file)}>${this.say('diff.end')}</button>` : html`<span class="soft">${this.say('diff.formats')}</span>`}
      </p>
      <div aria-live="polite">${second ? this.#result(file, second, compare) : nothing}</div>
      <details ?open=${isRaw && !second?.found}>
        <summary>${this.say('diff.layout')}</summary>
        <textarea id="layout" rows="3" spellcheck="false" autocomplete="off" autocapitalize="off" aria-label=${this.say('diff.layout')}
          placeholder="gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 32, 0);" .value=${second?.layout ?? ''}></textarea>
        <p class="bar">
          <button @click=${() => compare(isRaw || second?.layout ? {} : { files: undefined })}>${this.say('diff.useLayout')}</button>
          <span class="soft">${this.say('diff.layoutHelp')}</span>
        </p>
      </details>`;
  }

  #result(
    file: OpenModel,
    { name, found, failure }: Second,
    compare: (input: Partial<SecondInput>) => unknown,
  ): unknown {
    if (failure?.choices)
      return html`<p class="bar">${this.say('notice.choose', { size: failure.choices.length })}
        ${failure.choices.map((choose) => html`<button @click=${() => compare({ choose })}>${plainText(choose)}</button>`)}</p>`;
    if (failure) return html`<p role="alert"><strong>${name}:</strong> ${this.word(failure)}</p>`;
    if (!found) return html`<p class="soft">${this.say('diff.working', { name })}</p>`;
    const [headline, ...notes] = found.summary.map((sentence) => this.word(sentence));
    return html`<div class="columns"><div>
      <p><strong class=${found.same ? 'same' : ''}>${name}: ${headline}</strong></p>
      ${found.same ? nothing : html`<ul class="differences">${found.differences.map((finding) => html`<li>${this.word(finding)}</li>`)}</ul>`}
      ${notes.length > 0 ? html`<p class="soft">${notes.join(' ')}</p>` : nothing}
      </div><div>
      ${found.causes.length > 0 && found.same ? html`<p>${this.say('diff.ifDrawn')}</p>` : nothing}
      <ol>${found.causes.map((cause) => html`<li>${this.#cause(file, cause)}</li>`)}</ol>
    </div></div>`;
  }

  /** It swaps the source for the rule that reproduces it, and back. */
  #cause(file: OpenModel, cause: CoreDiff['causes'][number]): unknown {
    const { words } = this.lens;
    const overrides = cause.overrides.map(fromCoreOverride);
    const isOn = sameOverrides(file.state.overrides, overrides);
    const accessor = cause.accessor >= 0 ? cause.accessor : file.state.accessor;
    const swap = () =>
      file.set(
        isOn
          ? { overrides: [] }
          : selecting(file.contents, { ...file.state, overrides, fix: false, mistake: '' }, accessor),
      );
    const texts = cause.mistakes.map((id) => mistakeText(words, id));
    return html`<button class="cause" aria-pressed=${isOn} @click=${swap}>
      ${texts.map(([name, rest]) => html`<span><strong>${name}.</strong> ${texts.length > 2 ? nothing : rest}</span>`)}
      <span><span class="action">${this.say(isOn ? 'diff.showSource' : 'diff.showRule')}</span> <span class="soft">${scopeText(words, cause)}</span></span>
    </button>`;
  }
}

define('lens-diff', DiffPanel);
