// One open file as the page sees it: its state, and the core's latest answers about that state.

import type { Contents, Use } from '../library/contents.js';
import type { CoreFinding, Description, Picked } from '../library/core-types.js';
import { type PartialRule, toCoreOverride } from '../library/rule.js';
import { inSteps } from '../library/steps.js';
import type { Triple } from '../render/camera.js';
import { type Extra, Picture } from '../render/picture.js';
import { Textures } from '../render/textures.js';
import type { Failure } from '../worker/failure.js';
import type { RemoteModel } from '../worker/remote-model.js';
import { History } from './history.js';
import { Latest } from './latest.js';
import { type Layer, type LayerName, layersOf } from './layers/layer.js';
import { attributeOf, frameRequest, type State, sameOverrides, selecting, UNLABELLED, useOf } from './state.js';

export const MAIN_STAGE = 0;
/** A file's data is checked unasked only up to this size: checking reads all of it. */
const CHECK_UNASKED = 2 ** 26;
/** The first picture waits this long for its textures, so that it does not flash a checker. */
const TEXTURE_WAIT_MS = 2000;
/** Resolves when an image has been waited for long enough. */
export const textureWait = (): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, TEXTURE_WAIT_MS));

/** A large scene comes in these steps, in vertices. The first is only the selected primitive. */
const SCENE_STEPS = [0, 500_000, 2_000_000, 4_000_000, Number.MAX_SAFE_INTEGER];

/** The one selection that the views, the bytes and the values share. */
export interface Cursor {
  row: number;
  component: number;
  instance: number;
  /** The part that made it, which does not scroll to it. */
  from: 'view' | 'bytes' | 'values' | 'page';
}

export type CreateLayer = (name: LayerName, opened: OpenModel) => Promise<Layer>;

export interface Listener {
  createLayer: CreateLayer;
  /** Something to show has changed. */
  changed(): void;
  /** The state has changed. */
  edited(): void;
  failed(failure: Failure): void;
}

export class OpenModel {
  readonly model: RemoteModel;
  readonly contents: Contents;
  readonly picture = new Picture();
  readonly textures = new Textures();
  readonly history = new History<State>();
  state: State;
  /** With the part of the state that it is about, which can lag behind. */
  description?: Description & Pick<State, 'accessor' | 'overrides'>;
  findings: CoreFinding[];
  check: { done: number; total: number } | 'done' | undefined;
  /** Why an image does not show, by its index. */
  readonly imageProblems = new Map<number, Failure>();
  frameFailure?: Failure;
  /** Whether its first picture has been on the screen. What could delay that waits for this. */
  isShown = false;
  /** Whether the user has stopped a large scene from coming in. */
  isHeld = false;
  pinned?: Cursor;
  hovered?: Cursor;
  /** Where the cursor's row is drawn: one point for a vertex, more for an index. */
  marks: Record<'declared' | 'yours', Triple[]> = { declared: [], yours: [] };

  /** Those that are on in the picture that shows. */
  layers: Partial<Record<LayerName, Layer>> = {};

  readonly #madeLayers: OpenModel['layers'] = {};
  readonly #listener: Listener;
  readonly #frames = new Latest();
  readonly #accounts = new Latest();
  readonly #places = new Latest();
  readonly #images = new Map<number, Promise<void>>();
  #imageTurn: Promise<unknown> = Promise.resolve();
  #step = 0;
  #framesShown = 0;
  #closed = false;

  constructor(model: RemoteModel, contents: Contents, findings: CoreFinding[], state: State, listener: Listener) {
    this.model = model;
    this.contents = contents;
    this.findings = findings;
    this.state = state;
    this.#listener = listener;
  }

  get use(): Use | undefined {
    return useOf(this.contents, this.state);
  }

  get cursor(): Cursor | undefined {
    return this.hovered ?? this.pinned;
  }

  /** All that the overrides do to the selected accessor; undefined until the core has said. */
  get as(): PartialRule | undefined {
    return this.description?.accessor === this.state.accessor ? this.description.as : undefined;
  }

  /** Resolves when there is a first picture. */
  async start(): Promise<void> {
    await this.#askFrame();
    // A file that cannot be drawn needs its faults told at once, and is worth the full module.
    if (this.picture.frame?.declared.notes.some(({ severity }) => severity === 'error')) await this.#askProblems();
    await Promise.race([Promise.all(this.#images.values()), textureWait()]);
    await this.refresh();
  }

  /** Asks for the next step of a large scene. False if there is none to ask for. */
  grow(): boolean {
    const { frame } = this.picture;
    if (!frame?.canGrow || this.isHeld || this.frameFailure || this.#step === SCENE_STEPS.length - 1) return false;
    this.#step++;
    void this.refresh();
    return true;
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.#listener.changed();
  }

  /** Checks the structure, and the data unless there is so much of it that the user should ask. */
  async checkIfSmall(): Promise<void> {
    const bytes = this.contents.buffers.reduce((sum, { byteLength = 0 }) => sum + byteLength, 0);
    await this.#askProblems();
    if (bytes <= CHECK_UNASKED) await this.runCheck();
  }

  close(): void {
    this.#closed = true;
    this.model.close();
    this.picture.dispose();
    this.textures.dispose();
    for (const layer of Object.values(this.#madeLayers)) layer.dispose?.();
  }

  /** Changes to the overrides can be undone; those with one `gesture` in quick succession, together. */
  set(patch: Partial<State>, gesture?: string): void {
    const isNew = patch.overrides && !sameOverrides(patch.overrides, this.state.overrides);
    if (isNew) this.history.record(this.state, gesture);
    this.#replace({ ...this.state, ...(isNew && UNLABELLED), ...patch });
  }

  select(accessor: number, place?: Pick<State, 'mesh' | 'primitive'>): void {
    this.#replace(selecting(this.contents, this.state, accessor, place));
  }

  step(direction: 'undo' | 'redo'): void {
    const then = this.history.step(direction, this.state);
    if (!then) return;
    const { overrides, fix, mistake, everyAccessor, accessor, mesh, primitive } = then;
    this.#replace({
      ...selecting(this.contents, { ...this.state, overrides, fix, mistake }, accessor, { mesh, primitive }),
      everyAccessor,
    });
  }

  point(kind: 'pinned' | 'hovered', cursor: Cursor | undefined): void {
    if (JSON.stringify(cursor) === JSON.stringify(this[kind]) && (kind === 'hovered' || !this.hovered)) return;
    this.hovered = undefined;
    this[kind] = cursor;
    void this.#askPlaces();
    this.#listener.changed();
  }

  /** The row of the selected accessor that a pick in a view stands for, or -1. */
  rowPicked({ mesh, primitive, vertex, indexRow, instance }: Picked): number {
    const role = this.use?.role;
    if (mesh !== this.state.mesh) return -1;
    if (role === 'instance') return instance;
    if (primitive !== this.state.primitive) return -1;
    return role === 'indices' ? indexRow : role === 'attribute' || role === 'target' ? vertex : -1;
  }

  /** After the worker has been replaced, its answers are asked for again. */
  revive(): void {
    for (const questions of [this.#frames, this.#accounts, this.#places]) questions.forget();
    this.picture.extraIds = [];
    void this.refresh();
  }

  async runCheck(): Promise<void> {
    if (this.check) return;
    this.check = { done: 0, total: 1 };
    try {
      const onProgress = (progress: { done: number; total: number }) => {
        this.check = progress;
        this.#listener.changed();
      };
      this.findings = (await inSteps(() => this.model.ask((remote) => remote.checkStep()), { onProgress })).findings;
      this.check = 'done';
      this.#listener.changed();
    } catch (failure) {
      this.check = undefined;
      this.report(failure);
    }
  }

  /** Shows a failure, unless it only comes of closing or of a worker's death, which is shown once. */
  report = (failure: unknown): void => {
    if (!this.#closed && (failure as Failure).code !== 'WORKER_DIED') this.#listener.failed(failure as Failure);
  };

  /** The picture is asked for first. The words do not wait for it to rest: an animation never does. */
  async refresh(): Promise<void> {
    await Promise.all([this.#askFrame(), this.#askAccount(), this.#askPlaces()]);
  }

  async #askProblems(): Promise<void> {
    const findings = this.check ? undefined : await this.model.ask((remote) => remote.problems()).catch(this.report);
    if (findings && this.check !== 'done') this.findings = findings;
    this.#listener.changed();
  }

  #replace(state: State): void {
    if (state.accessor !== this.state.accessor) this.pinned = this.hovered = undefined;
    // With nothing left to fit, the frame goes back to the declared reading.
    this.state = state.overrides.length > 0 ? state : { ...state, fitYours: false };
    void this.refresh();
    this.#listener.changed();
    this.#listener.edited();
  }

  #askFrame(): Promise<void> | undefined {
    const { contents, state } = this;
    const [request, wanted] = [
      { ...frameRequest(contents, state), mostVertices: SCENE_STEPS[this.#step] },
      layersOf(contents, state),
    ];
    return this.#frames.ask([request, wanted], async () => {
      try {
        const layers: OpenModel['layers'] = {};
        for (const name of Object.keys(wanted) as LayerName[]) layers[name] = await this.#layer(name);
        const frame = await this.model.ask((remote) => remote.frame(MAIN_STAGE, request));
        let extra: Extra | undefined;
        for (const layer of Object.values(layers)) extra = (await layer.follow(frame, state)) ?? extra;
        if (this.#closed) return;
        this.model.recycle(this.picture.update(frame, extra));
        this.layers = layers;
        this.frameFailure = undefined;
        for (const { material, uvs } of frame.declared.draws)
          if (uvs !== 0) this.#loadImage(this.contents.materials[material]?.image ?? -1);
      } catch (failure) {
        this.frameFailure = failure as Failure;
        this.picture.extraIds = [];
      }
      this.#framesShown++;
      void this.#askPlaces();
      this.#listener.changed();
    });
  }

  async #layer(name: LayerName): Promise<Layer> {
    this.#madeLayers[name] ??= await this.#listener.createLayer(name, this);
    return this.#madeLayers[name];
  }

  #askAccount(): Promise<void> | undefined {
    const { accessor, mesh, primitive, overrides } = this.state;
    const request = {
      accessor,
      mesh,
      primitive,
      semantic: attributeOf(this.use),
      overrides: overrides.map(toCoreOverride),
    };
    return this.#accounts.ask(request, () =>
      this.model
        .ask((remote) => remote.describe(MAIN_STAGE, request))
        .then((description) => {
          this.description = { ...description, accessor, overrides };
          this.#listener.changed();
        }, this.report),
    );
  }

  #askPlaces(): Promise<void> | undefined {
    const { cursor, use, state } = this;
    const place = {
      mesh: state.mesh,
      primitive: state.primitive,
      instance: cursor?.instance ?? 0,
      vertex: -1,
      indexRow: -1,
    };
    if (cursor && use?.role === 'indices') place.indexRow = cursor.row;
    if (cursor && (use?.role === 'attribute' || use?.role === 'target')) place.vertex = cursor.row;
    if (cursor && use?.role === 'instance')
      Object.assign(place, { instance: Math.min(cursor.row, 2 ** 31 - 1), vertex: 0 });
    const isDrawn = place.vertex >= 0 || place.indexRow >= 0;
    const locate = async (yours: boolean) => {
      const flat = isDrawn
        ? await this.model.ask((remote) => remote.locate(MAIN_STAGE, yours, place)).catch(() => [])
        : [];
      return Array.from({ length: flat.length / 3 }, (_, i) => flat.slice(3 * i, 3 * i + 3) as Triple);
    };
    return this.#places.ask(isDrawn && [place, this.#framesShown], async () => {
      const [declared, yours] = await Promise.all([locate(false), locate(true)]);
      this.marks = { declared, yours };
      this.#listener.changed();
    });
  }

  #loadImage(image: number): void {
    if (image < 0 || this.#images.has(image)) return;
    const undecodable: Failure = { code: 'IMAGE_UNDECODABLE', facts: { image }, pointer: '' };
    // One at a time: a decoded 4K image takes 64 MiB until it is scaled down.
    const load = this.#imageTurn
      .then(() => this.model.ask((remote) => remote.image(image)))
      .then((bytes) =>
        this.textures.add(image, bytes as Uint8Array<ArrayBuffer>).catch(() => Promise.reject(undecodable)),
      )
      .catch((failure) => void this.imageProblems.set(image, failure))
      .then(() => this.#listener.changed());
    this.#images.set(image, load);
    // A download that stalls does not keep the next one waiting.
    this.#imageTurn = this.#imageTurn.then(() => Promise.race([load, textureWait()]));
  }
}
