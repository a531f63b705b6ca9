// Each cause of trouble in the file, with its evidence, its fixes and the findings that it explains.

import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import type { CoreDiagnosis } from '../../library/diagnosis.js';
import { numberOf } from '../../library/names.js';
import type { CoreCause } from '../../library/verdict.js';
import { HOME, type Triple, zoom } from '../../render/camera.js';
import { firstSentence } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { selecting } from '../state/state.js';
import { effective, isOn, type Proposal, ruleText, tryOnly } from './proposals.js';

const PAGE = 10;
const LISTED_FINDINGS = 30;
const LISTED_ACCESSORS = 12;

const fixesOf = ({ accessors, fixes }: CoreDiagnosis): Proposal[] =>
  effective(fixes.map((as, i) => ({ accessor: accessors[i] as number, as })));

/** Selects the cause's primitive by itself, paints what the cause is about, and moves the camera up to that. */
async function showWhere(file: OpenModel, { finding, accessor, mesh, primitive }: CoreCause): Promise<void> {
  // Single vertices have no size, and say little without their surroundings.
  const AROUND_VERTICES = 0.25;
  const selected = selecting(file.contents, file.state, accessor, { mesh, primitive });
  file.set({ ...selected, marked: finding.code, whole: false, material: true, fitYours: false });
  await file.refresh();
  const { center, radius, corners } = file.drawing.layers.flaws?.marked ?? { center: HOME.target, radius: 1 };
  const camera = { ...file.state.camera, distance: HOME.distance, target: center as Triple };
  file.set({ camera: zoom(camera, Math.min(corners === 1 ? Math.max(radius, AROUND_VERTICES) : radius * 1.1, 1)) });
}

class Causes extends Part {
  static override topics = ['verdict', 'diagnosis', 'findings', 'shapes'];
  static override styles = css`
    :host, ol, .cause { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
    .cause { gap: 6px; padding: 10px 12px; border: 1px solid var(--line); border-radius: 8px; }
    ul { padding-left: 18px; list-style: disc; }
    .certainty { justify-self: start; padding: 0 7px; border-radius: 9px; background: var(--yours-wash); color: var(--yours); font-size: 12px; font-weight: 600; }
    .fix { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; }
    button[aria-pressed='true'] { border-color: var(--yours); background: var(--yours-wash); color: var(--yours); box-shadow: 0 0 0 1px var(--yours); }
    summary { padding: 2px 0; color: var(--soft); cursor: pointer; }
  `;

  #limit = PAGE;

  protected show(file: OpenModel): unknown {
    const { diagnoses, verdict } = file.checks.examine();
    const { causes = [], notes = [], allCauses = 0 } = verdict ?? {};
    const fixable = diagnoses.map(fixesOf).filter((fixes) => fixes.length > 0);
    const left = allCauses - causes.length;
    const more = () => {
      this.#limit += PAGE;
      this.requestUpdate();
    };
    return html`
      ${causes.length > 0 ? html`<ol>${causes.slice(0, this.#limit).map((cause) => this.#cause(file, cause, diagnoses[cause.diagnosis]))}</ol>` : nothing}
      ${causes.length > this.#limit ? html`<p><button @click=${more}>${this.say('outline.more', { rest: causes.length - this.#limit })}</button></p>` : nothing}
      ${fixable.length > 1 ? html`<p>${this.#preview(file, fixable.flat(), 'diagnose.previewAll')}</p>` : nothing}
      ${left > 0 ? html`<p class="soft">${this.say('diagnose.rest', { rest: left })}</p>` : nothing}
      ${
        notes.length > 0
          ? html`<details class="notes" ?open=${causes.length === 0}>
        <summary>${this.say('diagnose.notes', { notes: notes.length })}</summary>
        <ol>${notes.slice(0, PAGE).map((note) => this.#cause(file, note))}</ol>
      </details>`
          : nothing
      }`;
  }

  #cause(file: OpenModel, cause: CoreCause, diagnosis?: CoreDiagnosis): unknown {
    const { finding, accessor, explains, kind, mesh } = cause;
    const { accessors = [], evidence = [], fix, rivals = [], obstacle = 'none' } = diagnosis ?? {};
    const number = (index: number) => numberOf(file.contents, index);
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
        fixes.length === 0 && mesh < 0 && file.contents.accessors[accessor]
          ? html`<p class="fix"><button @click=${() => file.select(accessor)}>${this.say('diagnose.select', { accessor: number(accessor) })}</button>
          ${fix ? html`<span class="soft">${this.say('diagnose.same')}</span>` : nothing}</p>`
          : nothing
      }
      ${mesh < 0 ? nothing : this.#actions(file, cause)}
      ${this.#explained(explains, kind === 'shape' ? 'diagnose.elsewhere' : 'diagnose.explains')}
    </li>`;
  }

  #actions(file: OpenModel, cause: CoreCause): unknown {
    const { state } = file;
    const isShown =
      state.marked === cause.finding.code && state.mesh === cause.mesh && state.primitive === cause.primitive;
    const show = () => (isShown ? file.set({ marked: '', whole: true, camera: HOME }) : showWhere(file, cause));
    // A cause's mends are alternatives.
    const others = state.mends.filter((mend) => !cause.mends.includes(mend));
    const buttons = cause.mends.map((mend) => {
      const on = state.mends.includes(mend);
      const toggle = () => file.set({ mends: on ? others : [...others, mend] });
      return html`<button aria-pressed=${on} @click=${toggle}>${this.say(`mend.${mend}`)}</button>`;
    });
    const isAboutFacing = cause.mends.some((mend) => mend === 'winding' || mend === 'insideOut');
    return html`${isAboutFacing ? html`<p class="soft">${this.say('diagnose.hatching')}</p>` : nothing}<p class="fix">
      <button aria-pressed=${isShown} @click=${show}>${this.say('diagnose.show')}</button>
      ${buttons.length > 0 ? html`<span class="soft">${this.say('mend.preview')}</span>${buttons}` : nothing}
    </p>`;
  }

  #preview(file: OpenModel, proposals: Proposal[], label: string): unknown {
    const on = isOn(file, proposals);
    const toggle = () =>
      on ? file.set({ overrides: [] }) : tryOnly(file, proposals, proposals[0]?.accessor ?? -1, true);
    return html`<button aria-pressed=${on} @click=${toggle}>${this.say(label)}</button>`;
  }

  #explained(findings: CoreFinding[], label: string): unknown {
    const rest = findings.length - LISTED_FINDINGS;
    if (findings.length === 0) return nothing;
    return html`<details>
      <summary>${this.say(label, { findings: findings.length })}</summary>
      <ul>
        ${findings.slice(0, LISTED_FINDINGS).map((finding) => html`<li><code>${finding.code}</code> ${this.word(finding)}</li>`)}
        ${rest > 0 ? html`<li>${this.say('diagnose.rest', { rest })}</li>` : nothing}
      </ul>
    </details>`;
  }
}

define('lens-causes', Causes);
