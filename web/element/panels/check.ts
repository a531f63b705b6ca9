// What is wrong with the file itself. A finding selects its accessor.
import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import { plainText } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';

const PAGE = 100;

export default class CheckPanel extends Part {
  static override styles = css`
    ul { display: grid; gap: 6px; margin-top: 8px; }
    .finding { display: block; width: 100%; height: auto; padding: 8px 12px; border: 1px solid var(--line); border-radius: 8px; white-space: normal; text-align: left; overflow-wrap: anywhere; }
    .finding[aria-current='true'] { border-color: var(--accent); }
    .head { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; }
    .severity { padding: 0 7px; border-radius: 9px; font-size: 12px; font-weight: 600; background: var(--sunk); color: var(--soft); }
    .severity.error { background: var(--bad-wash); color: var(--bad); }
    .severity.warning { background: var(--yours-wash); color: var(--yours); }
  `;

  #limit = PAGE;
  #asked?: OpenModel;

  protected override updated(): void {
    if (this.#asked !== this.lens.file) void this.lens.file?.checks.checkData();
    this.#asked = this.lens.file;
  }

  protected show(file: OpenModel): unknown {
    const { findings, progress: check } = file.checks;
    const count = (wanted: string) => findings.filter(({ severity }) => severity === wanted).length;
    const counts = { errors: count('error'), warnings: count('warning'), notes: count('info') };
    const summary =
      check === 'done'
        ? this.say(findings.length > 0 ? 'check.summary' : 'check.clean', counts)
        : this.say('check.working', { share: check ? check.done / check.total : 0 });
    const more = () => {
      this.#limit += PAGE;
      this.requestUpdate();
    };
    return html`
      <p role="status">${check ? summary : html`<button @click=${() => file.checks.checkData()}>${this.say('check.run')}</button>`}</p>
      <ul>
        ${findings.slice(0, this.#limit).map((finding) => html`<li>${this.#finding(file, finding)}</li>`)}
        ${findings.length > this.#limit ? html`<li><button @click=${more}>${this.say('outline.more', { rest: findings.length - this.#limit })}</button></li>` : nothing}
      </ul>`;
  }

  #finding(file: OpenModel, finding: CoreFinding): unknown {
    const { severity, code, pointer, accessor } = finding;
    const content = html`
      <span class="head"><span class="severity ${severity}">${this.say(`check.${severity}`)}</span><code>${code}</code><code class="soft">${plainText(pointer)}</code></span>
      ${this.word(finding)}`;
    if (accessor < 0) return html`<div class="finding">${content}</div>`;
    const select = () => {
      file.select(accessor);
      // The "row" of a sparse index counts in another list.
      const { row } = finding.facts;
      if (typeof row === 'number' && !code.includes('SPARSE')) file.point('pinned', { row, from: 'view' });
    };
    return html`<button class="finding" aria-current=${accessor === file.state.accessor} @click=${select}>${content}</button>`;
  }
}

define('lens-check', CheckPanel);
