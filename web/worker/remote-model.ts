// The page's handle on a PageModel. It remembers the source, so that it can open it again in a new worker.
import { proxy, type Remote, releaseProxy, transfer } from 'comlink';
import type { SavedView } from '../library/view.js';
import { Connection } from './connection.js';
import type { Failure } from './failure.js';
import type { ModelOwner, Origin, PageModel } from './page-model.js';

interface Listener extends Omit<ModelOwner, 'whenClosed'> {
  /** The worker has died. The next call opens the model in a new one. */
  onDied(): void;
}

const CANCELLED: Failure = { code: 'CANCELLED', facts: {}, pointer: '' };

export class RemoteModel {
  readonly origin: Origin;
  name = '';
  choices: string[] = [];
  /** Of the link or the saved report that it came from. */
  view?: SavedView;
  address?: string;
  /** Whether all of it came by a link. */
  linked = false;
  /** Whether it came by a link that can tell if the file has changed. */
  hashed = false;
  isClosed = false;
  readonly #listener: Listener;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #closed: Promise<void>;
  #markClosed = () => {};
  #connection?: Connection;
  #opening?: Promise<PageModel>;
  #model?: PageModel;

  constructor(origin: Origin, listener: Listener) {
    this.origin = origin;
    this.#listener = listener;
    this.#closed = new Promise((resolve) => {
      this.#markClosed = resolve;
    });
  }

  /** Calls one of the model's methods. Rejects with a Failure. */
  async ask<T>(call: (model: PageModel) => Promise<T>): Promise<T> {
    // With no await, the worker starts on it while the page renders.
    const model = this.#connection?.alive && this.#model ? this.#model : await this.#open();
    if (this.isClosed) throw CANCELLED;
    const answer = (this.#connection as Connection).watch(call(model));
    this.#calls.add(answer);
    return answer.finally(() => this.#calls.delete(answer));
  }

  /** Gives up buffers that a frame brought, for a later one to fill. */
  recycle(buffers: ArrayBuffer[]): void {
    if (this.#connection?.alive && buffers.length > 0) this.#model?.recycle(transfer(buffers, buffers));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#model = undefined;
    this.#markClosed();
    this.#connection?.release(this.#listener);
    // Releasing the proxy lets the worker free the source's bytes, but would drop the answers still on their way.
    const release = (model?: PageModel) => (model as Partial<Remote<object>> | undefined)?.[releaseProxy]?.();
    void Promise.allSettled(this.#calls)
      .then(() => this.#opening)
      .then(release, () => {});
  }

  async #open(): Promise<PageModel> {
    const connection = await Connection.get();
    if (this.isClosed) throw CANCELLED;
    if (connection !== this.#connection) {
      this.#connection = connection;
      this.#model = undefined;
      connection.hold(this.#listener);
      const owner = proxy({ ...this.#listener, whenClosed: () => this.#closed });
      const open = async () => {
        const model = await connection.open(this.origin, owner);
        Object.assign(this, await model.about());
        if (!this.isClosed) this.#model = model;
        return model;
      };
      this.#opening = connection.watch(open());
    }
    return this.#opening as Promise<PageModel>;
  }
}
