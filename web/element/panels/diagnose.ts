// The Diagnose panel: the faults found in the file. Where Numbers is not offered, it has that paste box too.
import { css, html, nothing } from 'lit';
import type { CoreFinding } from '../../library/core-types.js';
import type { Failure } from '../../worker/failure.js';
import { define, Part } from '../part.js';
import { save } from '../save.js';
import type { OpenModel } from '../state/open-model.js';
import type { Tab } from '../state/state.js';
import './causes.js';
import { inWords, type WordedExamination } from './verdict-line.js';
import './paste.js';

interface Repair {
  file: OpenModel;
  name: string;
  changes?: CoreFinding[];
  failure?: Failure;
}

const LISTED_CHANGES = 50;

export default class DiagnosePanel extends Part {
  static override topics = ['verdict'];
  static override styles = css`
    :host { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 20px 28px; align-items: start; }
    section { display: grid; gap: 8px; min-width: 0; overflow-wrap: anywhere; }
    /* With no cause to list, the file takes a line, and the answer has room beside the paste box. */
    :host([brief]) { grid-template-columns: minmax(0, 1fr); gap: 12px; }
    :host([brief]) section:first-child { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 10px; padding-bottom: 12px; border-bottom: 1px solid var(--line); }
    h3 { font-size: 15px; }
    ul { padding-left: 18px; list-style: disc; }
    summary { cursor: pointer; }
    .refused { color: var(--bad); }
  `;

  declare tabs: Tab[];
  #repair?: Repair;

  protected show(file: OpenModel): unknown {
    const examination = inWords(this.lens, file.checks.examine());
    this.toggleAttribute('brief', !examination.verdict?.causes.length && !examination.verdict?.notes.length);
    return html`
      <section aria-labelledby="file">
        <h3 id="file">${this.say('diagnose.file')}</h3>
        ${this.#fileSection(file, examination)}
      </section>
      ${
        this.tabs.includes('numbers')
          ? nothing
          : html`<section aria-labelledby="loader">
        <h3 id="loader">${this.say('diagnose.loader')}</h3>
        <lens-paste .lens=${this.lens}></lens-paste>
      </section>`
      }`;
  }

  #fileSection(file: OpenModel, examination: WordedExamination): unknown {
    const { outcome, line, verdict, diagnoses } = examination;
    if (outcome === 'failed')
      return html`<p>${line}</p><p><button @click=${file.checks.retry}>${this.say('verdict.retry')}</button></p>`;
    if (outcome === 'working' || !verdict) return html`<p>${line}</p>`;
    const rounds = diagnoses.some(({ obstacle }) => obstacle === 'rounding');
    const { causes, notes } = verdict;
    const isMended = file.state.mends.length > 0 && !file.contents.excerpt;
    const repairing = verdict.repairable || isMended ? this.#repairing(file, rounds) : undefined;
    if (causes.length === 0) {
      return html`<p>${line}</p>
        ${notes.length > 0 ? html`<lens-causes .lens=${this.lens}></lens-causes>${repairing}` : nothing}
        <details class="soft">
          <summary>${this.say('diagnose.notChecked')}</summary>
          <ul>${verdict.notChecked.map((item) => html`<li>${this.word(item)}</li>`)}</ul>
        </details>`;
    }
    const stuck = causes.some(({ mends }) => mends.length > 0) ? 'repair.onRequest' : 'repair.stuck';
    return html`
      ${verdict.fromSender ? html`<p class="soft">${this.say('diagnose.sender')}</p>` : nothing}
      <lens-causes .lens=${this.lens}></lens-causes>
      ${repairing ?? html`<p class="soft">${this.say(file.contents.excerpt ? 'repair.excerpt' : stuck)}</p>`}`;
  }

  #repairing(file: OpenModel, rounds: boolean): unknown {
    const repair = this.#repair?.file === file ? this.#repair : undefined;
    const { name = '', changes, failure } = repair ?? {};
    const working = repair !== undefined && !changes && !failure;
    const plain = file.state.mends.length > 0 ? 'repair.mended' : 'repair.download';
    const rest = (changes?.length ?? 0) - LISTED_CHANGES;
    return html`
      <p class="bar">
        <button aria-disabled=${working} @click=${() => working || this.#download(file, rounds)}>${this.say(rounds ? 'repair.round' : plain)}</button>
        <span class="soft">${this.say(working ? 'repair.working' : 'repair.help')}</span>
      </p>
      <div aria-live="polite">
        ${failure ? html`<p class="refused">${this.word(failure)}</p>` : nothing}
        ${
          changes
            ? html`<p>${this.say('repair.saved', { name })}</p>
          <ul class="changes">
            ${changes.slice(0, LISTED_CHANGES).map((change) => html`<li>${this.word(change)}</li>`)}
            ${rest > 0 ? html`<li>${this.say('diagnose.rest', { rest })}</li>` : nothing}
          </ul>`
            : nothing
        }
      </div>`;
  }

  async #download(file: OpenModel, round: boolean): Promise<void> {
    const stem = file.model.name.replace(/^.*[/\\]/, '').replace(/(\.(glb|gltf|zip|gz|txt))+$/i, '');
    const repair: Repair = { file, name: `${stem || 'model'}.repaired.glb` };
    this.#repair = repair;
    this.requestUpdate();
    try {
      const { bytes, changes } = await file.model.ask((remote) => remote.repair(round, file.state.mends));
      save(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'model/gltf-binary' }), repair.name);
      repair.changes = changes;
    } catch (failure) {
      repair.failure = failure as Failure;
    }
    this.requestUpdate();
  }
}

define('lens-diagnose', DiagnosePanel);
