// The user's own model under each loader mistake that would change it.
import { css, html, nothing } from 'lit';
import type { Frame, Symptom, Symptoms } from '../../library/core-types.js';
import { formOf } from '../../library/mistakes.js';
import { semanticOf } from '../../library/names.js';
import { fromCoreOverride, toCoreOverride } from '../../library/rule.js';
import { HOME } from '../../render/camera.js';
import { paint } from '../../render/paint.js';
import { Picture } from '../../render/picture.js';
import { type Facts, plainText } from '../../words/wording.js';
import { besideScript } from '../../worker/connection.js';
import { define, Part } from '../part.js';
import { Latest } from '../state/latest.js';
import type { OpenModel } from '../state/open-model.js';
import { frameRequest, type State, sameOverrides, selecting } from '../state/state.js';
import { Query } from './query.js';

const THUMBNAIL_STAGE = 1;
/** A smaller change of size shows in the thumbnail itself. */
const NOTED_FACTOR = 4;

type Note = [key: string, facts?: Facts];

const LOOKS: Symptom['look'][] = ['exploded', 'misplaced', 'insideOut', 'texture', 'lighting', 'pose', 'nothing'];

/** The usual camera leaves a margin around the model, which a thumbnail can do without. */
const CLOSER = 0.8;

/** The model with the mistake on, in the pose in which it shows. */
function stateWith({ contents, state }: OpenModel, symptom: Symptom): State {
  const { id, overrides, accessor, mesh, primitive, animation, time, weights, fitYours, reach, look } = symptom;
  const picked = { overrides: overrides.map(fromCoreOverride), fix: false, mistake: id, fitYours };
  const selected = selecting(contents, { ...state, ...picked }, accessor, mesh >= 0 ? { mesh, primitive } : {});
  // Far enough back for both readings, and shaded as on the user's own screen.
  const camera = { ...state.camera, distance: HOME.distance * Math.max(1, CLOSER * reach), target: HOME.target };
  return { ...selected, animation, time, weights, camera, material: look !== 'texture' };
}

function pickedOf(symptoms: Symptom[], { fix, mistake, overrides }: State): Symptom | undefined {
  if (fix || overrides.length === 0) return undefined;
  return (
    symptoms.find(({ id }) => id === mistake) ??
    symptoms.find((symptom) => sameOverrides(symptom.overrides.map(fromCoreOverride), overrides))
  );
}

/** Each mistake has one thumbnail for each way in which its forms look. */
const thumbnailOf = (symptoms: Symptom[], { mistake, look }: Symptom) =>
  symptoms.find((other) => other.mistake === mistake && other.look === look);

const thumbnailsOf = (symptoms: Symptom[]) =>
  LOOKS.flatMap((look) =>
    symptoms.filter((symptom) => symptom.look === look && thumbnailOf(symptoms, symptom) === symptom),
  );

export default class MistakesPanel extends Part {
  static override topics = ['mistakes'];
  static override styles = css`
    h3 { font-size: 15px; }
    h4 { margin: 10px 0 0; font-size: 13px; }
    .groups { display: flex; flex-wrap: wrap; }
    section { margin-right: 20px; }
    ul { display: flex; flex-wrap: wrap; gap: 10px; margin-top: 6px; }
    li { width: 140px; }
    /* It stays in sight while the rows of a long group are above it. */
    .about.open { flex: 1 1 60%; position: sticky; bottom: 0; align-self: start; }
    li button { position: relative; display: flex; flex-direction: column; width: 100%; height: 100%; padding: 0; overflow: hidden; border-radius: 8px; white-space: normal; text-align: left; }
    li button[aria-pressed='true'] { border-color: var(--yours); box-shadow: 0 0 0 1px var(--yours); background: var(--yours-wash); }
    canvas { width: 100%; aspect-ratio: 3 / 2; background: var(--stage); }
    .name { padding: 6px 8px; line-height: 17px; }
    .note { position: absolute; top: 5px; left: 5px; padding: 0 6px; border-radius: 4px; background: var(--paper); font-size: 11px; line-height: 18px; }
    .about dl, .card { margin-top: 10px; }
    .about button[aria-pressed='true'] { border-color: var(--yours); color: var(--yours); }
    .about button { display: inline-block; width: auto; height: auto; margin: 0 4px 4px 0; padding: 1px 8px; }
    dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; padding: 8px 12px; border-radius: 8px; background: var(--yours-wash); }
    dt { font-weight: 600; }
  `;

  readonly #symptoms = new Query<Symptoms>(this);
  #subject: number[] = [];
  readonly #drawing = new Latest();
  #drawn?: Symptom[];
  /** Why a thumbnail shows little, by mistake. */
  readonly #notes = new Map<string, Note>();

  protected show(file: OpenModel): unknown {
    const { mesh, primitive } = file.state;
    // A complete list does not change under the pointer when the selection does.
    if (!this.#symptoms.value?.complete) this.#subject = [mesh, primitive];
    const symptoms = this.#symptoms.ask(file, this.#subject, () => this.#find(file))?.list;
    if (this.#symptoms.failure) return html`<p class="empty">${this.word(this.#symptoms.failure)}</p>`;
    if (!symptoms) return html`<p class="empty" role="status">${this.say('mistakes.working')}</p>`;
    if (symptoms.length === 0) return html`<p class="empty">${this.say('mistakes.none')}</p>`;
    const active = pickedOf(symptoms, file.state);
    const shown = thumbnailsOf(symptoms);
    const open = active && thumbnailOf(symptoms, active);
    const thumbnail = (symptom: Symptom) => html`<li>
      <button aria-pressed=${symptom === open} data-mistake=${symptom.id} @click=${() => file.set(symptom === open ? { overrides: [] } : stateWith(file, symptom))}>
        <canvas width="300" height="200" aria-hidden="true"></canvas>
        <span class="name">${this.say(`mistake.${symptom.mistake}`)}</span>
        ${this.#notes.has(symptom.id) ? html`<span class="note soft">${this.say(...(this.#notes.get(symptom.id) as Note))}</span>` : nothing}
      </button>
    </li>`;
    return html`
      <h3>${this.say('mistakes.title')}</h3>
      <p class="soft">${this.say('mistakes.help')}</p>
      <div class="groups">${LOOKS.map((look) => {
        const some = shown.filter((symptom) => symptom.look === look);
        if (some.length === 0) return nothing;
        return html`<section><h4>${this.say(`look.${look}`)}</h4><ul>${some.map(thumbnail)}</ul></section>
          <div class="about ${active?.look === look ? 'open' : ''}" role="status">${active?.look === look ? this.#about(file, symptoms, active) : nothing}</div>`;
      })}</div>
      <p class="card soft">${this.say('mistakes.card')} <a href=${besideScript('examples/test-card.glb')} download>${this.say('mistakes.download')}</a></p>`;
  }

  #about(file: OpenModel, symptoms: Symptom[], active: Symptom): unknown {
    const { mistake, alike, accessor } = active;
    const forms = symptoms.filter((other) => other.mistake === mistake && other.look === active.look);
    const form = (symptom: Symptom) =>
      html`<button class="mono" aria-pressed=${symptom === active} @click=${() => file.set(stateWith(file, symptom))}>${formOf(symptom)}</button>`;
    const name = plainText(semanticOf(file.contents, accessor) ?? '');
    const tell = `mistake.${mistake}.tell`;
    const parts = {
      cause: this.say(`mistake.${mistake}.cause`),
      fix: this.say(`mistake.${mistake}.fix`),
      forms: forms.length > 1 && forms.map(form),
      alike: alike.map((other) => this.say(`mistake.${other}`)).join(' · '),
      tell: alike.length > 0 && this.say(this.lens.words.has(tell) ? tell : 'mistakes.byNumbers', { name }),
    };
    return html`<dl>${Object.entries(parts).map(([part, text]) => (text ? html`<dt>${this.say(`mistakes.${part}`)}</dt><dd>${text}</dd>` : nothing))}</dl>`;
  }

  /** An excerpt can lack the rows by which its sender's mistake would be found, and lists it all the same. */
  async #find({ contents, model, state }: OpenModel): Promise<Symptoms> {
    const { mesh, primitive, accessor, mistake: id, overrides } = state;
    const found = await model.ask((remote) => remote.symptoms(mesh, primitive));
    const isSent = contents.excerpt && overrides.length > 0 && this.lens.words.has(`mistake.${id}`);
    if (!isSent || found.list.some((symptom) => symptom.id === id)) return found;
    const where = {
      accessor,
      mesh,
      primitive,
      animation: -1,
      time: 0,
      weights: [],
      fitYours: false,
      reach: 1,
      size: 1,
    };
    const sent = {
      id,
      mistake: id,
      overrides: overrides.map(toCoreOverride),
      look: 'exploded' as const,
      alike: [],
      ...where,
    };
    return { ...found, list: [sent, ...found.list] };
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

  /** What the thumbnail cannot show. */
  #noteOn({ size, animation }: Symptom, { yours }: Frame): Note | undefined {
    const reason = yours.notes.map(({ code }) => `mistakes.${code}`).find((key) => this.lens.words.has(key));
    if (reason) return [reason];
    const factor = Number(Math.max(size, 1 / size).toPrecision(2));
    if (factor >= NOTED_FACTOR) return [size > 1 ? 'mistakes.larger' : 'mistakes.smaller', { factor }];
    return animation >= 0 ? ['mistakes.animated'] : undefined;
  }

  /** One at a time, on a stage of their own, so that the main pictures go first. */
  async #draw(file: OpenModel, symptoms: Symptom[]): Promise<void> {
    const { contents, model } = file;
    const { textures } = file.images;
    const picture = new Picture();
    this.#notes.clear();
    try {
      for (const [index, symptom] of thumbnailsOf(symptoms).entries()) {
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
          camera: { ...state.camera, distance: HOME.distance * CLOSER * symptom.reach },
          // Beside the right shape, a small move or a missing part shows.
          ghost: !symptom.fitYours && /pose|misplaced|nothing/.test(symptom.look),
          dark: this.lens.dark,
          density: 0.8,
        };
        const outcome = canvas && (await paint(canvas, shot));
        const note = outcome === 'empty' ? (['mistakes.empty'] as Note) : this.#noteOn(symptom, frame);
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
