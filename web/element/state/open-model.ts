// One open file in the element: its state and cursor, and the parts that keep the core's answers up with them.
import type { Contents, Use } from '../../library/contents.js';
import type { CoreFinding, Description, Picked } from '../../library/core-types.js';
import { type PartialRule, toCoreOverride } from '../../library/rule.js';
import type { Triple } from '../../render/camera.js';
import type { Failure } from '../../worker/failure.js';
import type { RemoteModel } from '../../worker/remote-model.js';
import type { Layer, LayerName } from '../overlays/layer.js';
import { Checks } from './checks.js';
import { Drawing, MAIN_STAGE } from './drawing.js';
import { History } from './history.js';
import { Images } from './images.js';
import { Latest } from './latest.js';
import type { Second } from './second.js';
import { attributeOf, type State, sameOverrides, selecting, UNLABELLED, useOf } from './state.js';

/** Without the verdict, a file's data is checked unasked only up to this size: checking reads all of it. */
const CHECK_UNASKED = 2 ** 26;

/** The one selection that the views, the bytes and the values share. */
export interface Cursor {
  row: number;
  component: number;
  instance: number;
  /** The part that made it, which does not scroll to it. */
  from: 'view' | 'bytes' | 'values' | 'page';
}

/** A description with what it describes, since it can lag behind the state. */
export type Described = Description & Pick<State, 'accessor' | 'mesh' | 'primitive' | 'overrides'>;

export type CreateLayer = (name: LayerName, file: OpenModel) => Promise<Layer>;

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
  readonly drawing: Drawing;
  readonly images: Images;
  readonly checks: Checks;
  readonly history = new History<State>();
  state: State;
  description?: Described;
  /** Whether its first picture has been on the screen. Work that could delay the picture waits for this. */
  isShown = false;
  /** A second mesh that it is compared with. */
  second?: Second;
  pinned?: Cursor;
  hovered?: Cursor;
  /** Where the cursor's row is drawn: one point for a vertex, more for an index. */
  marks: Record<'declared' | 'yours', Triple[]> = { declared: [], yours: [] };

  readonly #listener: Listener;
  readonly #descriptions = new Latest();
  readonly #markRequests = new Latest();
  #framesShown = 0;

  constructor(model: RemoteModel, contents: Contents, findings: CoreFinding[], state: State, listener: Listener) {
    this.model = model;
    this.contents = contents;
    this.state = state;
    this.#listener = listener;
    this.drawing = new Drawing(model, contents, {
      createLayer: (name) => listener.createLayer(name, this),
      drawn: () => this.#drawn(),
    });
    this.images = new Images(model, listener.changed);
    this.checks = new Checks(model, findings, listener.changed, this.report);
  }

  get use(): Use | undefined {
    return useOf(this.contents, this.state);
  }

  /** The second mesh takes the place of your reading until there is an override or a mend. */
  get shownSecond(): Second | undefined {
    return this.second?.found && this.state.overrides.length + this.state.mends.length === 0 ? this.second : undefined;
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
    await this.drawing.draw(this.state);
    // If the file cannot be drawn, its faults are shown at once, even though that loads the full module.
    if (this.drawing.picture.frame?.declared.notes.some(({ severity }) => severity === 'error'))
      await this.checks.checkStructure();
    await this.images.loaded();
    await this.refresh();
  }

  /** Asks for the next step of a large scene. False if there is none to ask for. */
  grow(): boolean {
    if (!this.drawing.grow()) return false;
    void this.refresh();
    return true;
  }

  hold(isHeld: boolean): void {
    this.drawing.isHeld = isHeld;
    this.#listener.changed();
  }

  /** Checks the structure, and the data unless there is so much of it that the user should ask. */
  async checkIfSmall(): Promise<void> {
    const bytes = this.contents.buffers.reduce((sum, { byteLength = 0 }) => sum + byteLength, 0);
    await this.checks.checkStructure();
    if (bytes <= CHECK_UNASKED) await this.checks.checkData();
  }

  close(): void {
    this.model.close();
    this.drawing.dispose();
    this.images.textures.dispose();
  }

  /** A change to the overrides can be undone. Quick changes with the same `gesture` are one undo step. */
  set(patch: Partial<State>, gesture?: string): void {
    const isNew = patch.overrides && !sameOverrides(patch.overrides, this.state.overrides);
    if (isNew) this.history.record(this.state, gesture);
    this.#replace({ ...this.state, ...(isNew && UNLABELLED), ...patch });
  }

  select(accessor: number, place?: Pick<State, 'mesh' | 'primitive'>): void {
    const everyAccessor = this.state.everyAccessor && accessor === this.state.accessor;
    this.#replace(selecting(this.contents, { ...this.state, everyAccessor }, accessor, place));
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

  /** Without a place, it clears that cursor. */
  point(kind: 'pinned' | 'hovered', place?: Pick<Cursor, 'row' | 'from'> & Partial<Cursor>): void {
    const cursor = place && {
      row: place.row,
      component: place.component ?? 0,
      instance: place.instance ?? 0,
      from: place.from,
    };
    if (JSON.stringify(cursor) === JSON.stringify(this[kind]) && (kind === 'hovered' || !this.hovered)) return;
    this.hovered = undefined;
    this[kind] = cursor;
    void this.#askMarks();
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

  async describe(state: State): Promise<Described> {
    const { accessor, mesh, primitive, overrides } = state;
    const semantic = attributeOf(useOf(this.contents, state));
    const request = { accessor, mesh, primitive, semantic, overrides: overrides.map(toCoreOverride) };
    const description = await this.model.ask((remote) => remote.describe(MAIN_STAGE, request));
    return { ...description, accessor, mesh, primitive, overrides };
  }

  /** Asks everything again though the state is the same: for a new worker, or a map that came late. */
  askAgain(): void {
    this.drawing.invalidate();
    this.#descriptions.forget();
    this.#markRequests.forget();
    void this.refresh();
  }

  /** Shows a failure, unless the model is closed, as when its opening is cancelled. The Lens reports a dead worker. */
  report = (failure: unknown): void => {
    if (!this.model.isClosed && (failure as Failure).code !== 'WORKER_DIED') this.#listener.failed(failure as Failure);
  };

  /** Asks for the picture first. The description does not wait for it, since frames never stop during an animation. */
  async refresh(): Promise<void> {
    await Promise.all([this.drawing.draw(this.state), this.#askDescription(), this.#askMarks()]);
  }

  #replace(state: State): void {
    if (state.accessor !== this.state.accessor) this.pinned = this.hovered = undefined;
    // With nothing left to fit, the frame goes back to the declared reading.
    this.state = state.overrides.length > 0 ? state : { ...state, fitYours: false };
    void this.refresh();
    this.#listener.changed();
    this.#listener.edited();
  }

  #drawn(): void {
    const { picture, failure } = this.drawing;
    for (const { material, uvs } of (!failure && picture.frame?.declared.draws) || [])
      if (uvs !== 0) this.images.load(this.contents.materials[material]?.image ?? -1);
    this.#framesShown++;
    void this.#askMarks();
    this.#listener.changed();
  }

  #askDescription(): Promise<void> | undefined {
    const { state } = this;
    return this.#descriptions.ask([state.accessor, state.mesh, state.primitive, state.overrides], () =>
      this.describe(state).then((description) => {
        this.description = description;
        this.#listener.changed();
      }, this.report),
    );
  }

  #askMarks(): Promise<void> | undefined {
    const { cursor, use, state } = this;
    const place = {
      mesh: state.mesh,
      primitive: state.primitive,
      instance: cursor?.instance ?? 0,
      vertex: -1,
      indexRow: -1,
      element: -1,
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
    return this.#markRequests.ask(isDrawn && [place, this.#framesShown], async () => {
      const [declared, yours] = await Promise.all([locate(false), locate(true)]);
      this.marks = { declared, yours };
      this.#listener.changed();
    });
  }
}
