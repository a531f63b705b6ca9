// One of the two views, with the notes that explain what it shows.
import { css, html, nothing, svg } from 'lit';
import type { Picked } from '../../library/core-types.js';
import { HOME, Viewpoint } from '../../render/camera.js';
import { gpuEvents } from '../../render/gpu.js';
import { type Outcome, paint, type Shot } from '../../render/paint.js';
import { HEAT_RANGE } from '../../render/shaders.js';
import { listenForGestures } from '../gestures.js';
import type { Note } from '../overlays/layer.js';
import { define, Part } from '../part.js';
import { MAIN_STAGE } from '../state/drawing.js';
import { Latest } from '../state/latest.js';
import type { OpenModel } from '../state/open-model.js';

const PICK_SLACK = 10;

export class Viewport extends Part {
  static override properties = {
    yours: { type: Boolean },
    immersive: { type: Boolean, reflect: true },
  };
  static override followsSize = true;
  static override styles = css`
    :host { position: relative; overflow: hidden; isolation: isolate; background: var(--stage); }
    :host([alone]) { grid-column: 1 / -1; }
    :host([alone]) h2 { display: none; }
    canvas, svg { position: absolute; inset: 0; width: 100%; height: 100%; }
    canvas { cursor: grab; touch-action: pan-y; }
    canvas:active { cursor: grabbing; }
    canvas:focus-visible { outline-offset: -2px; }
    :host([immersive]) canvas { touch-action: none; }
    svg, h2, .notes, .scale { pointer-events: none; }
    polygon { fill: #ffd84d; fill-opacity: 0.5; stroke: #111; stroke-width: 1.5; stroke-linejoin: round; }
    circle { fill: var(--lens-highlight, #ffd84d); stroke: #111; stroke-width: 2; }
    text { font: 600 12px var(--mono); fill: var(--ink); stroke: var(--paper); stroke-width: 4; paint-order: stroke; }
    h2 { position: absolute; top: 10px; left: 12px; padding: 2px 10px; border-radius: 12px; background: var(--paper); }
    .fit { pointer-events: auto; border-color: var(--yours); color: var(--yours); }
    .notes { position: absolute; inset: auto 8px 8px; }
    lens-tangent-overlay ~ .notes { right: 72px; }
    .notes, .notes div { display: grid; gap: 4px; justify-items: start; }
    .notes p { padding: 3px 8px; border-radius: 6px; background: var(--paper); font-size: 12px; line-height: 16px; overflow-wrap: anywhere; }
    .notes .grave { border-left: 3px solid var(--yours); }
    .scale span { display: inline-block; width: 80px; height: 8px; margin: 0 4px; border-radius: 4px; background: linear-gradient(90deg, #4c6fac, #e0477b, #ffe65a); }
  `;

  yours = false;
  declare immersive: boolean;
  #outcome: Outcome = 'drawn';
  #painted: unknown[] = [];
  #scheduled?: Promise<void>;
  #pointing = false;
  readonly #picks = new Latest();
  readonly #restored = () => {
    this.#painted = [];
    this.requestUpdate();
  };

  /** Resolves when what was last asked for is on the canvas. */
  get painted(): Promise<unknown> {
    return this.updateComplete.then(() => this.#scheduled);
  }

  get #side(): 'declared' | 'yours' {
    return this.yours ? 'yours' : 'declared';
  }

  get #canvas(): HTMLCanvasElement {
    return this.renderRoot.querySelector('canvas') as HTMLCanvasElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    gpuEvents.addEventListener('restored', this.#restored);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    gpuEvents.removeEventListener('restored', this.#restored);
  }

  protected override firstUpdated(): void {
    listenForGestures(this.#canvas, {
      move: (change) => this.lens.file?.set({ camera: change(this.lens.file.state.camera) }),
      point: (x, y, clicked) => this.#point(x, y, clicked),
      leave: () => {
        this.#pointing = false;
        this.#picks.forget();
        this.lens.file?.point('hovered');
      },
      ownsWheel: () => this.immersive,
    });
  }

  protected override updated(): void {
    const { views: chosen = 'both', compare, marked } = this.lens.file?.state ?? {};
    // An author's figure keeps its shape, since its text may speak of left and right.
    const isOne = this.immersive && this.lens.isOneReading && compare === 'side' && !marked;
    const views = chosen === 'both' && isOne ? 'declared' : chosen;
    this.hidden = views === (this.yours ? 'declared' : 'yours');
    this.toggleAttribute('alone', views !== 'both');
    // A hidden tab gets no animation frames, and must still get its first picture.
    const later = document.hidden ? setTimeout : requestAnimationFrame;
    this.#scheduled ??= new Promise<void>((resolve) => later(() => resolve())).then(() => {
      this.#scheduled = undefined;
      this.#paint();
    });
  }

  protected override render(): unknown {
    const title = (this.yours && this.lens.file?.shownSecond?.name) || this.say(`view.${this.#side}`);
    return html`
      <canvas role="img" tabindex="0" aria-label=${title} aria-describedby="help"></canvas>
      <span id="help" hidden>${this.say('view.help')}</span>
      <h2 class=${this.yours ? 'yours' : ''}>${title}</h2>
      ${super.render()}`;
  }

  protected show(file: OpenModel): unknown {
    const { fitYours, compare } = file.state;
    const frame = file.drawing.picture.frame;
    const { labels, tangents } = file.drawing.layers;
    const offersFit =
      this.yours &&
      (fitYours ||
        frame?.worthFitting ||
        (frame?.differs && frame.yours.draws.length > 0 && this.#outcome === 'empty'));
    const fit = () =>
      file.set({
        fitYours: !fitYours,
        camera: { ...file.state.camera, distance: HOME.distance, target: HOME.target },
      });
    const scale = html`<p class="scale">${this.say('view.moved')} 0<span></span>${this.lens.words.number(HEAT_RANGE * (frame?.radius ?? 1))}+</p>`;
    return html`
      ${file.state.labels === 'none' || file.use?.role === 'indices' ? this.#marks(file) : nothing}
      ${labels && html`<lens-labels .lens=${this.lens} .layer=${labels} .yours=${this.yours}></lens-labels>`}
      ${tangents && html`<lens-tangent-overlay .lens=${this.lens} .layer=${tangents} .yours=${this.yours}></lens-tangent-overlay>`}
      <div class="notes">
        ${offersFit ? html`<button class="fit" @click=${fit}>${this.say(fitYours ? 'view.fitDeclared' : 'view.fitYours')}</button>` : nothing}
        <div role="status">
        ${this.#notes(file).map((note) => html`<p class=${note.severity === 'info' ? 'soft' : 'grave'}>${this.word(note)}</p>`)}
        ${this.yours && compare === 'heat' ? scale : nothing}
        </div>
      </div>`;
  }

  #notes(file: OpenModel): Note[] {
    if (this.#outcome === 'lost' || this.#outcome === 'missing')
      return [{ code: 'NO_WEBGL', facts: { case: this.#outcome } }];
    if (file.drawing.failure) return [file.drawing.failure];
    const side = file.drawing.picture.frame?.[this.#side];
    const notes: Note[] = [
      ...(side?.notes ?? []),
      ...Object.values(file.drawing.layers).flatMap((layer) => layer.notes?.(this.yours) ?? []),
    ];
    if (this.#outcome === 'empty' && notes.every(({ severity }) => severity === 'info'))
      notes.unshift({ code: 'NOTHING_IN_VIEW', facts: file.state.cull ? { case: 'culled' } : {} });
    const untextured = side?.draws
      .map(({ material, uvs, paint }) =>
        uvs !== 0 && paint === 'material' ? file.contents.materials[material] : undefined,
      )
      .find((material) => material?.textured && (material.image < 0 || file.images.problems.has(material.image)));
    if (untextured && !this.yours) {
      const { code, facts } = file.images.problems.get(untextured.image) ?? { code: '', facts: {} };
      notes.push({ code: 'NO_TEXTURE', facts: { ...facts, case: code }, severity: 'info' });
    }
    notes.sort((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));
    return notes.slice(0, this.clientWidth < 300 ? 1 : 3);
  }

  #marks({ marks, state, cursor }: OpenModel): unknown {
    const blend = this.yours && state.compare === 'blend' ? state.blend : 1;
    const viewpoint = new Viewpoint(state.camera, this.clientWidth, this.clientHeight);
    const points = marks[this.#side].flatMap((point, i) => {
      const from = marks.declared[i] ?? point;
      const at = viewpoint.project(point.map((value, axis) => value * blend + (from[axis] ?? 0) * (1 - blend)));
      return at ? [at] : [];
    });
    const [first] = points;
    if (!first || !cursor) return nothing;
    return html`<svg aria-hidden="true">
      ${points.length > 1 ? svg`<polygon points=${points.join(' ')} />` : nothing}
      ${svg`<circle cx=${first[0]} cy=${first[1]} r="5" /><text x=${first[0] + 9} y=${first[1] - 7}>${cursor.row}</text>`}
    </svg>`;
  }

  #paint(): void {
    const { file, dark } = this.lens;
    const canvas = this.#canvas;
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(this.clientWidth * density), Math.round(this.clientHeight * density)];
    if (!file) return void canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
    const { camera, mesh, primitive, compare, blend, cull, light, shading } = file.state;
    const side = file.drawing.picture.frame?.[this.#side];
    const way = this.yours ? compare : 'side';
    const painter = way === 'heat' || way === 'blend' ? undefined : file.drawing.layers.tangents?.painter;
    const marked = this.yours ? undefined : file.drawing.layers.flaws?.marked;
    const inputs = [
      marked,
      painter,
      cull,
      painter && light,
      shading,
      file,
      side,
      way === 'ghost' && file.drawing.picture.frame?.declared,
      file.images.textures.size,
      camera,
      mesh,
      primitive,
      way,
      way === 'blend' && blend,
      dark,
      width,
      height,
    ];
    if (inputs.every((input, i) => input === this.#painted[i])) return;
    this.#painted = inputs;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const shot: Shot = {
      picture: file.drawing.picture,
      textures: file.images.textures,
      materials: file.contents.materials,
      yours: this.yours,
      camera,
      dark,
      density,
      selected: { mesh, primitive },
      cull,
      marked,
      painter,
      light,
      shading,
      ghost: way === 'ghost',
      heat: way === 'heat',
      blend: way === 'blend' ? blend : 1,
    };
    void paint(canvas, shot).then((outcome) => {
      if (this.#painted !== inputs || outcome === this.#outcome) return;
      this.#outcome = outcome;
      this.requestUpdate();
    });
  }

  #point(x: number, y: number, clicked: boolean): void {
    const { file } = this.lens;
    if (!file) return;
    this.#pointing = !clicked;
    const ray = new Viewpoint(file.state.camera, this.clientWidth, this.clientHeight).ray(x, y, PICK_SLACK);
    const ask = async () => {
      const picked = await file.model.ask((remote) => remote.pick(MAIN_STAGE, this.yours, ray)).catch(() => undefined);
      if (!picked || (!clicked && !this.#pointing)) return;
      if (clicked) selectPicked(file, picked);
      // In the tangent lens a click places the probe, and a dot on the nearest vertex would only confuse.
      const { tangents } = file.drawing.layers;
      if (tangents && file.state.tab === 'tangents')
        return clicked ? tangents.click?.(this.yours, ray).catch(file.report) : undefined;
      const row = file.rowPicked(picked);
      file.point(
        clicked ? 'pinned' : 'hovered',
        row < 0 ? undefined : { row, instance: picked.instance, from: 'view' },
      );
    };
    void (clicked ? ask() : this.#picks.ask(ray, ask));
  }
}

/** A click on another primitive selects the same attribute there. */
function selectPicked(file: OpenModel, { mesh, primitive }: Picked): void {
  const hit = file.contents.meshes[mesh]?.primitives[primitive];
  if (!hit || (mesh === file.state.mesh && primitive === file.state.primitive)) return;
  const same = file.use?.role === 'indices' ? hit.indices : hit.attributes[file.use?.semantic ?? ''];
  file.select(same ?? hit.attributes.POSITION ?? -1, { mesh, primitive });
}

define('lens-viewport', Viewport);
