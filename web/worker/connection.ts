// The one worker that all elements on a page share, started on first use and again if it dies.
import { wrap } from 'comlink';
import { type Failure, toFailure } from './failure.js';
import type { openPageModel } from './page-model.js';

/** A file that the build puts beside this one. */
export function besideScript(path: string): URL {
  const script = import.meta.url;
  return new URL(path, script);
}

/** A worker's memory never shrinks, so one with no model is ended, after long enough for a page to swap elements. */
const IDLE_MS = 3000;

type Open = typeof openPageModel;
type Holder = { onDied(): void };

export class Connection {
  static #shared?: Promise<Connection>;

  readonly open: Open;
  readonly #waiting = new Set<(failure: Failure) => void>();
  readonly #worker?: Worker;
  readonly #holders = new Set<Holder>();
  #idle?: ReturnType<typeof setTimeout>;
  alive = true;

  private constructor(open: Open, worker?: Worker) {
    this.open = open;
    this.#worker = worker;
  }

  static get(): Promise<Connection> {
    Connection.#shared ??= Connection.#inWorker({ script: besideScript('worker.js') })
      .catch(async () => Connection.#inWorker(await import('../library/bundled-worker.js')))
      .catch(async () => new Connection((await import('./page-model.js')).openPageModel));
    return Connection.#shared;
  }

  static #inWorker({ script, addresses }: { script: URL; addresses?: object }): Promise<Connection> {
    return new Promise((resolve, reject) => {
      // A worker's script must be the page's own. A blob is, and may import from anywhere.
      const loader = `import(${JSON.stringify(script.href)}).catch((error) => setTimeout(() => { throw error; }))`;
      const url =
        script.origin === location.origin
          ? script
          : URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
      const name = JSON.stringify({ accessorLens: Math.random(), addresses });
      const worker = new Worker(url, { type: 'module', name });
      worker.onerror = reject;
      worker.onmessage = () => {
        const connection = new Connection(wrap(worker) as unknown as Open, worker);
        const die = () => connection.#die();
        if (typeof url === 'string') URL.revokeObjectURL(url);
        worker.onmessage = null;
        worker.onerror = die;
        navigator.locks?.request(name, die).catch(() => {});
        resolve(connection);
      };
    });
  }

  /** Settles as `answer` does, but with a Failure for an error. It also rejects if the worker dies first. */
  watch<T>(answer: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      answer.then(resolve, (error) => reject(toFailure(error))).finally(() => this.#waiting.delete(reject));
      if (!this.alive) this.#rejectAll();
    });
  }

  /** Keeps the worker alive until release(). */
  hold(holder: Holder): void {
    this.#holders.add(holder);
    clearTimeout(this.#idle);
  }

  release(holder: Holder): void {
    if (!this.#holders.delete(holder) || this.#holders.size > 0) return;
    if (this.#worker) this.#idle = setTimeout(() => this.#die(), IDLE_MS);
  }

  #rejectAll(): void {
    for (const reject of this.#waiting) reject({ code: 'WORKER_DIED', facts: {}, pointer: '' });
    this.#waiting.clear();
  }

  #die(): void {
    if (!this.alive) return;
    this.alive = false;
    this.#worker?.terminate();
    Connection.#shared = undefined;
    this.#rejectAll();
    for (const holder of this.#holders) holder.onDied();
  }
}
