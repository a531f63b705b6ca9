// The one worker that all elements on a page share, started on first use and again if it dies.
import { type Remote, transfer, wrap } from 'comlink';
import type { Answer, Engine, Failure } from './engine.js';

/** A file that the build puts beside this one. */
export function besideScript(path: string): URL {
  const script = import.meta.url;
  return new URL(path, script);
}

/** A worker's memory never shrinks, so one with no model is ended, after long enough for a page to swap elements. */
const IDLE_MS = 3000;

export class Connection {
  /** Fires "died". */
  static readonly events = new EventTarget();
  static #shared?: Promise<Connection>;

  readonly #engine: Remote<Engine> | Engine;
  readonly #waiting = new Set<(failure: Failure) => void>();
  readonly #worker?: Worker;
  readonly #models = new Set<number>();
  #idle?: ReturnType<typeof setTimeout>;
  alive = true;

  private constructor(engine: Remote<Engine> | Engine, worker?: Worker) {
    this.#engine = engine;
    this.#worker = worker;
  }

  static get(): Promise<Connection> {
    Connection.#shared ??= Connection.#inWorker().catch(
      async () => new Connection(new (await import('./engine.js')).Engine()),
    );
    return Connection.#shared;
  }

  static #inWorker(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const script = besideScript('worker.js');
      // A worker's script must be the page's own. A blob is, and may import from anywhere.
      const loader = `import(${JSON.stringify(script.href)}).catch((error) => setTimeout(() => { throw error; }))`;
      const url =
        script.origin === location.origin
          ? script
          : URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
      const name = `accessor-lens-${Math.random()}`;
      const worker = new Worker(url, { type: 'module', name });
      worker.onerror = reject;
      worker.onmessage = () => {
        const connection = new Connection(wrap<Engine>(worker), worker);
        const die = () => connection.#die();
        if (typeof url === 'string') URL.revokeObjectURL(url);
        worker.onmessage = null;
        worker.onerror = die;
        navigator.locks?.request(name, die).catch(() => {});
        resolve(connection);
      };
    });
  }

  /** Rejects with a Failure. */
  ask<T>(call: (engine: Engine) => Promise<Answer<T>>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      call(this.#engine as Engine)
        .then((answer) => ('value' in answer ? resolve(answer.value) : reject(answer.failure)))
        .catch((error) => reject({ code: 'CRASHED', facts: { reason: String(error) }, pointer: '' }))
        .finally(() => this.#waiting.delete(reject));
      if (!this.alive) this.#rejectAll();
    });
  }

  recycle(buffers: ArrayBuffer[]): void {
    if (this.alive && buffers.length > 0) void this.#engine.recycle(transfer(buffers, buffers));
  }

  hold(id: number): void {
    this.#models.add(id);
    clearTimeout(this.#idle);
  }

  close(id: number): void {
    if (!this.alive || !this.#models.delete(id)) return;
    void this.#engine.close(id);
    if (this.#models.size === 0 && this.#worker) this.#idle = setTimeout(() => this.#die(), IDLE_MS);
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
    Connection.events.dispatchEvent(new Event('died'));
  }
}
