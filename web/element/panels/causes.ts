// Each cause of trouble in the file, with its evidence, its fixes and the findings that it explains.
import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import type { CoreDiagnosis } from '../../library/diagnosis.js';
import type { CoreCause } from '../../library/verdict.js';
import { firstSentence } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { effective, isOn, type Proposal, ruleText, tryOnly } from './proposals.js';

const PAGE = 10;
const LISTED_FINDINGS = 30;
const LISTED_ACCESSORS = 12;

const fixesOf = ({ accessors, fixes }: CoreDiagnosis): Proposal[] =>
  effective(fixes.map((as, i) => ({ accessor: accessors[i] as number, as })));

class Causes extends Part {
  static override topics = ['verdict', 'diagnosis', 'findings'];
  static override styles = css`
    :host, ol, .cause { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
    .cause { gap: 6px; padding: 10px 12px; border: 1px solid var(--line); border-radius: 8px; }
    ul { padding-left: 18px; list-style: disc; }
    .certainty { justify-self: start; padding: 0 7px; border-radius: 9px; background: var(--yours-wash); color: var(--yours); font-size: 12px; font-weight: 600; }
    .fix { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; }
    button[aria-pressed='true'] { border-color: var(--yours); background: var(--yours-wash); color: var(--yours); box-shadow: 0 0 0 1px var(--yours); }
    summary { padding: 2px 0; color: var(--soft); cursor: pointer; }
  `;

  #limit = PAGE;

  protected show(file: OpenModel): unknown {
    const { diagnoses, verdict } = file.checks.examine();
    const { causes = [], allCauses = 0 } = verdict ?? {};
    const fixable = diagnoses.map(fixesOf).filter((fixes) => fixes.length > 0);
    const left = allCauses - causes.length;
    const more = () => {
      this.#limit += PAGE;
      this.requestUpdate();
    };
    return html`
      <ol>${causes.slice(0, this.#limit).map((cause) => this.#cause(file, cause, diagnoses[cause.diagnosis]))}</ol>
      ${causes.length > this.#limit ? html`<p><button @click=${more}>${this.say('outline.more', { rest: causes.length - this.#limit })}</button></p>` : nothing}
      ${fixable.length > 1 ? html`<p>${this.#preview(file, fixable.flat(), 'diagnose.previewAll')}</p>` : nothing}
      ${left > 0 ? html`<p class="soft">${this.say('diagnose.rest', { rest: left })}</p>` : nothing}`;
  }

  #cause(file: OpenModel, { finding, accessor, explains }: CoreCause, diagnosis?: CoreDiagnosis): unknown {
    const { accessors = [], evidence = [], fix, rivals = [], obstacle = 'none' } = diagnosis ?? {};
    const number = (index: number) => file.contents.excerpt?.[index] ?? index;
    const affected = Number(finding.facts.accessors ?? 1);
    const text = this.word(finding);
    const headline = firstSentence(text);
    const detail = text.slice(headline.length);
    const fixes = diagnosis ? fixesOf(diagnosis) : [];
    const listed = accessors.slice(0, LISTED_ACCESSORS).map(number);
    const some = listed.join(', ') + (affected > listed.length ? ', …' : '');
    const choice = (proposals: Proposal[], label: string) =>
      html`<p class="fix">${this.#preview(file, proposals, label)}<code>${ruleText(proposals[0]?.as ?? {})}</code></p>`;
    return html`<li class="cause">
      ${obstacle === 'none' ? nothing : html`<span class="certainty">${this.say(`diagnose.obstacle.${obstacle}`)}</span>`}
      <p><strong>${headline}</strong> ${detail} ${affected > 1 ? this.say('diagnose.shared', { accessors: affected, some }) : nothing}</p>
      ${evidence.length > 0 ? html`<ul class="evidence soft">${evidence.map((item) => html`<li>${this.word(item)}</li>`)}</ul>` : nothing}
      ${fixes.length > 0 ? choice(fixes, 'diagnose.preview') : nothing}
      ${effective(rivals.map((as) => ({ accessor, as }))).map((rival) => choice([rival], 'diagnose.previewRival'))}
      ${
        fixes.length === 0 && file.contents.accessors[accessor]
          ? html`<p class="fix"><button @click=${() => file.select(accessor)}>${this.say('diagnose.select', { accessor: number(accessor) })}</button>
          ${fix ? html`<span class="soft">${this.say('diagnose.same')}</span>` : nothing}</p>`
          : nothing
      }
      ${this.#explained(explains)}
    </li>`;
  }

  #preview(file: OpenModel, proposals: Proposal[], label: string): unknown {
    const on = isOn(file, proposals);
    const toggle = () =>
      on ? file.set({ overrides: [] }) : tryOnly(file, proposals, proposals[0]?.accessor ?? -1, true);
    return html`<button aria-pressed=${on} @click=${toggle}>${this.say(label)}</button>`;
  }

  #explained(findings: CoreFinding[]): unknown {
    const rest = findings.length - LISTED_FINDINGS;
    if (findings.length === 0) return nothing;
    return html`<details>
      <summary>${this.say('diagnose.explains', { findings: findings.length })}</summary>
      <ul>
        ${findings.slice(0, LISTED_FINDINGS).map((finding) => html`<li><code>${finding.code}</code> ${this.word(finding)}</li>`)}
        ${rest > 0 ? html`<li>${this.say('diagnose.rest', { rest })}</li>` : nothing}
      </ul>
    </details>`;
  }
}

define('lens-causes', Causes);
