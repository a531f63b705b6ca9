// The picture of one open file and the layers over it, kept up with the state.
import type { Contents } from '../../library/contents.js';
import { type Extra, Picture } from '../../render/picture.js';
import type { Failure } from '../../worker/failure.js';
import type { RemoteModel } from '../../worker/remote-model.js';
import { type Layer, type LayerName, layersOf } from '../overlays/layer.js';
import { Latest } from './latest.js';
import { frameRequest, type State } from './state.js';

export const MAIN_STAGE = 0;

/** A large scene comes in these steps, in vertices. The first is only the selected primitive. */
const SCENE_STEPS = [0, 500_000, 2_000_000, 4_000_000, Number.MAX_SAFE_INTEGER];

type Layers = Partial<Record<LayerName, Layer>>;

interface Owner {
  createLayer(name: LayerName): Promise<Layer>;
  /** There is a new frame, or a failure in its place. */
  drawn(): void;
}

export class Drawing {
  readonly picture = new Picture();
  /** Those that are on in `picture`. */
  layers: Layers = {};
  failure?: Failure;
  /** Whether the user has stopped a large scene from coming in. */
  isHeld = false;
  readonly #model: RemoteModel;
  readonly #contents: Contents;
  readonly #owner: Owner;
  readonly #createdLayers: Layers = {};
  readonly #frames = new Latest();
  #sceneStep = 0;
  #isDisposed = false;

  constructor(model: RemoteModel, contents: Contents, owner: Owner) {
    this.#model = model;
    this.#contents = contents;
    this.#owner = owner;
  }

  /** Does nothing if the last frame asked for would be the same. */
  draw(state: State): Promise<void> | undefined {
    const request = { ...frameRequest(this.#contents, state), mostVertices: SCENE_STEPS[this.#sceneStep] };
    const wanted = layersOf(this.#contents, state);
    return this.#frames.ask([request, wanted], async () => {
      try {
        const layers: Layers = {};
        for (const name of Object.keys(wanted) as LayerName[]) {
          this.#createdLayers[name] ??= await this.#owner.createLayer(name);
          layers[name] = this.#createdLayers[name];
        }
        await this.#createdLayers.flaws?.prepare?.(state);
        const frame = await this.#model.ask((remote) => remote.frame(MAIN_STAGE, request));
        const extra: Extra = { uploads: [], ids: [] };
        for (const layer of Object.values(layers)) {
          const { uploads = [], ids = [] } = (await layer.follow(frame, state)) ?? {};
          Object.assign(extra, { uploads: [...extra.uploads, ...uploads], ids: [...extra.ids, ...ids] });
        }
        if (this.#isDisposed) return;
        this.#model.recycle(this.picture.update(frame, extra));
        this.layers = layers;
        this.failure = undefined;
      } catch (failure) {
        this.failure = failure as Failure;
        this.picture.extraIds = [];
      }
      this.#owner.drawn();
    });
  }

  /** Lets the next frame hold more of a large scene. False if there is no more to ask for. */
  grow(): boolean {
    const isLast = this.#sceneStep === SCENE_STEPS.length - 1;
    if (!this.picture.frame?.canGrow || this.isHeld || this.failure || isLast) return false;
    this.#sceneStep++;
    return true;
  }

  /** Makes the next draw() ask for a frame, and for the layers' arrays, whatever the state. */
  invalidate(): void {
    this.#frames.forget();
    this.picture.extraIds = [];
  }

  dispose(): void {
    this.#isDisposed = true;
    this.picture.dispose();
    for (const layer of Object.values(this.#createdLayers)) layer.dispose?.();
  }
}
