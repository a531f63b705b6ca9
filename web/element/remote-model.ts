// A model in the worker. It remembers its source, so that it can be opened again in a new worker.
import { proxy } from 'comlink';
import type { Core, Plain } from '../library/core-types.js';
import type { LinkOptions, LinkReport } from '../library/linking.js';
import type { Progress } from '../library/remote.js';
import type { PartialRule } from '../library/rule.js';
import type { NamedBlob } from '../library/sources.js';
import { cancellable } from '../library/steps.js';
import type { SavedView } from '../library/view.js';
import { Connection } from './connection.js';
import type { Failure, Method } from './engine.js';

export interface Origin {
  /** An absolute address, a share link, "example:NAME", or files. */
  source: string | NamedBlob[];
  choose?: string;
  /** Files that were added afterwards. */
  files?: NamedBlob[];
  /**
   * For a source that may be a stranger's: the addresses on other origins that the user has agreed to.
   * Without it, the source is the choice of the user or of the page's author, and is followed wherever it leads.
   */
  allowed?: string[];
}

/** Is told of a request that was not made, and of the address whose redirect it was. */
type OnRefused = (url: string, from?: string) => void;

let lastId = 0;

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
  readonly #id = ++lastId;
  readonly #onProgress: (progress: Progress) => void;
  readonly #onRefused: OnRefused;
  #connection?: Connection;
  #opened?: Promise<void>;
  /** The connection, once the model is open in it. */
  #ready?: Connection;
  #closed = false;

  constructor(origin: Origin, onProgress: (progress: Progress) => void, onRefused: OnRefused) {
    this.origin = origin;
    this.#onProgress = onProgress;
    this.#onRefused = onRefused;
  }

  /** Rejects with a Failure. */
  async call<M extends Method>(
    method: M,
    ...args: Parameters<Core[M]>
  ): Promise<Plain<NonNullable<ReturnType<Core[M]>>>> {
    // With no await, the worker starts on it while the page renders.
    const connection = this.#ready?.alive ? this.#ready : await this.#connect();
    return (await connection.ask((engine) => engine.call(this.#id, method, args))) as never;
  }

  async csv(accessor: number, as: PartialRule, first: number, rows: number, withHeader: boolean): Promise<Blob> {
    return (await this.#connect()).ask((engine) => engine.csv(this.#id, accessor, as, first, rows, withHeader));
  }

  async link({ signal, ...options }: LinkOptions): Promise<LinkReport> {
    return cancellable(async () => (await this.#connect()).ask((engine) => engine.link(this.#id, options)), signal);
  }

  async archive(view: Record<string, unknown>): Promise<Blob> {
    return (await this.#connect()).ask((engine) => engine.archive(this.#id, view));
  }

  async changeSinceLink(): Promise<Record<string, string> | undefined> {
    return (await this.#connect()).ask((engine) => engine.changeSinceLink(this.#id));
  }

  /** Gives up buffers that a frame brought, for a later one to fill. */
  recycle(buffers: ArrayBuffer[]): void {
    this.#connection?.recycle(buffers);
  }

  close(): void {
    this.#closed = true;
    this.#ready = undefined;
    this.#connection?.close(this.#id);
  }

  async #connect(): Promise<Connection> {
    const connection = await Connection.get();
    if (this.#closed) throw { code: 'CANCELLED', facts: {}, pointer: '' } satisfies Failure;
    if (connection !== this.#connection) {
      const { source, ...options } = this.origin;
      this.#connection = connection;
      connection.hold(this.#id);
      this.#opened = connection
        .ask((engine) => engine.open(this.#id, source, options, proxy(this.#onProgress), proxy(this.#onRefused)))
        .then((about) => void Object.assign(this, about));
    }
    await this.#opened;
    if (!this.#closed) this.#ready = connection;
    return connection;
  }
}
