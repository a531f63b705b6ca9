// The images of one open file: those that are textures by now, and why the others are not.
import { Textures } from '../../render/textures.js';
import type { Failure } from '../../worker/failure.js';
import type { RemoteModel } from '../../worker/remote-model.js';

/** A picture waits this long for its textures, so that it does not flash a checker. */
const TEXTURE_WAIT_MS = 2000;
export const textureWait = (): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, TEXTURE_WAIT_MS));

export class Images {
  readonly textures = new Textures();
  /** Why an image does not show, by its index. */
  readonly problems = new Map<number, Failure>();
  readonly #model: RemoteModel;
  readonly #changed: () => void;
  readonly #loads = new Map<number, Promise<void>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(model: RemoteModel, changed: () => void) {
    this.#model = model;
    this.#changed = changed;
  }

  /** The encoded image, or undefined with the reason in `problems`. Rejects only if the worker dies. */
  bytes = (image: number) =>
    this.#model
      .ask((remote) => remote.image(image))
      .catch((failure: Failure) => {
        if (failure.code === 'WORKER_DIED') throw failure;
        return void this.problems.set(image, failure);
      });

  /** Makes a texture of it, once. */
  load(image: number): void {
    if (image < 0 || this.#loads.has(image)) return;
    const undecodable: Failure = { code: 'IMAGE_UNDECODABLE', facts: { image }, pointer: '' };
    // One at a time: a decoded 4K image takes 64 MiB until it is scaled down.
    const load = this.#queue
      .then(() => this.bytes(image))
      .then(
        (bytes) =>
          bytes && this.textures.add(image, bytes as Uint8Array<ArrayBuffer>).catch(() => Promise.reject(undecodable)),
      )
      .catch((failure) => this.problems.set(image, failure))
      .then(this.#changed);
    this.#loads.set(image, load);
    // A download that stalls does not keep the next one waiting.
    this.#queue = this.#queue.then(() => Promise.race([load, textureWait()]));
  }

  /** Resolves when those asked for have loaded, or have taken too long. */
  loaded(): Promise<unknown> {
    return Promise.race([Promise.all(this.#loads.values()), textureWait()]);
  }
}
