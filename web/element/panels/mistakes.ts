// The user's own model under each loader mistake that would change it.
import { css, html, nothing } from 'lit';
import type { Symptom, Symptoms } from '../../library/core-types.js';
import { fromCoreOverride, toCoreOverride } from '../../library/rule.js';
import { zoom } from '../../render/camera.js';
import { paint } from '../../render/paint.js';
import { Picture } from '../../render/picture.js';
import { define, Part } from '../part.js';
import { Latest } from '../state/latest.js';
import type { OpenModel } from '../state/open-model.js';
import { frameRequest, type State, sameOverrides, selecting } from '../state/state.js';
import { Query } from './query.js';

const THUMBNAIL_STAGE = 1;

function stateWith({ contents, state }: OpenModel, { id, overrides, accessor }: Symptom): State {
  const picked = { overrides: overrides.map(fromCoreOverride), fix: false, mistake: id, fitYours: false };
  return selecting(contents, { ...state, ...picked }, accessor);
}

function pickedOf(symptoms: Symptom[], { fix, mistake, overrides }: State): Symptom | undefined {
  if (fix || overrides.length === 0) return undefined;
  return (
    symptoms.find(({ id }) => id === mistake) ??
    symptoms.find((symptom) => sameOverrides(symptom.overrides.map(fromCoreOverride), overrides))
  );
}

export default class MistakesPanel extends Part {
  static override topics = ['mistakes'];
  static override styles = css`
    h3 { font-size: 15px; }
    ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); gap: 10px; margin-top: 10px; }
    li button { position: relative; display: flex; flex-direction: column; width: 100%; height: 100%; padding: 0; overflow: hidden; border-radius: 8px; white-space: normal; text-align: left; }
    li button[aria-pressed='true'] { border-color: var(--yours); box-shadow: 0 0 0 1px var(--yours); background: var(--yours-wash); }
    canvas { width: 100%; aspect-ratio: 3 / 2; background: var(--stage); }
    .name { padding: 6px 8px; line-height: 17px; }
    .note { position: absolute; top: 5px; left: 5px; padding: 0 6px; border-radius: 4px; background: var(--paper); font-size: 11px; line-height: 18px; }
    dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; margin-top: 8px; padding: 8px 12px; border-radius: 8px; background: var(--yours-wash); }
    dt { font-weight: 600; }
  `;

  readonly #symptoms = new Query<Symptoms>(this);
  #about: number[] = [];
  readonly #drawing = new Latest();
  #drawn?: Symptom[];
  /** Why a thumbnail shows little, by mistake. */
  readonly #notes = new Map<string, string>();

  protected show(file: OpenModel): unknown {
    const { mesh, primitive } = file.state;
    // A complete list does not change under the pointer when the selection does.
    if (!this.#symptoms.value?.complete) this.#about = [mesh, primitive];
    const symptoms = this.#symptoms.ask(file, this.#about, () => this.#find(file))?.list;
    if (this.#symptoms.failure) return html`<p class="empty">${this.word(this.#symptoms.failure)}</p>`;
    if (!symptoms) return html`<p class="empty" role="status">${this.say('mistakes.working')}</p>`;
    if (symptoms.length === 0) return html`<p class="empty">${this.say('mistakes.none')}</p>`;
    const active = pickedOf(symptoms, file.state);
    return html`
      <h3>${this.say('mistakes.title')}</h3>
      <div role="status">${active ? html`<dl>${['cause', 'fix'].map((part) => html`<dt>${this.say(`mistakes.${part}`)}</dt><dd>${this.say(`mistake.${active.id}.${part}`)}</dd>`)}</dl>` : html`<p class="soft">${this.say('mistakes.help')}</p>`}</div>
      <ul>${symptoms.map(
        (symptom) => html`<li>
        <button aria-pressed=${symptom === active} @click=${() => file.set(symptom === active ? { overrides: [] } : stateWith(file, symptom))}>
          <canvas width="300" height="200" aria-hidden="true"></canvas>
          <span class="name">${this.say(`mistake.${symptom.id}`)}</span>
          ${this.#notes.has(symptom.id) ? html`<span class="note soft">${this.say(this.#notes.get(symptom.id) ?? '')}</span>` : nothing}
        </button>
      </li>`,
      )}</ul>`;
  }

  /** An excerpt can lack the rows by which its sender's mistake would be found, and lists it all the same. */
  async #find({ contents, model, state }: OpenModel): Promise<Symptoms> {
    const { mesh, primitive, accessor, mistake: id, overrides } = state;
    const found = await model.ask((remote) => remote.symptoms(mesh, primitive));
    const isSent = contents.excerpt && overrides.length > 0 && this.lens.words.has(`mistake.${id}`);
    if (!isSent || found.list.some((symptom) => symptom.id === id)) return found;
    return { ...found, list: [{ id, accessor, overrides: overrides.map(toCoreOverride) }, ...found.list] };
  }

  protected override updated(): void {
    const { file, dark } = this.lens;
    const symptoms = this.#symptoms.value?.list;
    if (!file || !symptoms) return;
    if (symptoms !== this.#drawn) this.#drawing.forget();
    this.#drawn = symptoms;
    const { whole, scene, style } = file.state;
    void this.#drawing.ask([dark, whole, scene, style], () => this.#draw(file, symptoms).catch(file.report));
  }

  /** One at a time, on a stage of their own, so that the main pictures go first. */
  async #draw(file: OpenModel, symptoms: Symptom[]): Promise<void> {
    const { contents, model } = file;
    const { textures } = file.images;
    const picture = new Picture();
    this.#notes.clear();
    try {
      for (const [index, symptom] of symptoms.entries()) {
        if (symptoms !== this.#drawn || !this.isConnected) return this.#drawing.forget();
        const state = stateWith(file, symptom);
        const frame = await model.ask((remote) =>
          remote.frame(THUMBNAIL_STAGE, {
            ...frameRequest(contents, state),
            paired: false,
            fill: 0.5,
          }),
        );
        picture.update(frame);
        const canvas = this.renderRoot.querySelectorAll('canvas')[index];
        const shot = {
          picture,
          textures,
          materials: contents.materials,
          yours: true,
          camera: zoom(state.camera, 0.9),
          dark: this.lens.dark,
          density: 0.8,
        };
        const outcome = canvas && (await paint(canvas, shot));
        const reason = frame.yours.notes.map(({ code }) => `mistakes.${code}`).find((key) => this.lens.words.has(key));
        const note = outcome === 'empty' ? 'mistakes.empty' : frame.differs ? reason : 'mistakes.unseen';
        if (note) this.#notes.set(symptom.id, note);
        this.requestUpdate();
      }
    } finally {
      picture.dispose();
      await model.ask((remote) => remote.dropStage(THUMBNAIL_STAGE));
    }
  }
}

define('lens-mistakes', MistakesPanel);
