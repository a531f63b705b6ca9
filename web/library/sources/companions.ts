// The files that one model names: those that have been looked for, and the downloads under way.
import { LensError } from '../error.js';
import { cancellable } from '../steps.js';
import type { Companion } from './entries.js';
import type { Bundle } from './sources.js';

interface Search {
  result: Promise<Companion>;
  stop: AbortController;
  waiting: number;
}

/** Whether another try could go better: after a lost connection, a timeout, "too many requests" or a server's error. */
function mayPass(found: Companion): boolean {
  const error = 'entry' in found ? undefined : found.error;
  return error?.code === 'IO_ERROR' && /^(408|429|5..|undefined)$/.test(String(error.facts.status));
}

export class Companions {
  readonly #find: Bundle['find'];
  /** By URI, so that a restarted module downloads nothing twice. */
  readonly #found = new Map<string, Companion>();
  readonly #searches = new Map<string, Search>();
  #stopped = false;

  constructor(find: Bundle['find']) {
    this.#find = find;
  }

  /** What the last search for it gave. */
  known(uri: string): Companion | undefined {
    return this.#found.get(uri);
  }

  /** The LINK_NOT_FETCHED of a file whose redirect was not allowed. */
  refusal(): LensError | undefined {
    for (const found of this.#found.values())
      if (!('entry' in found) && found.error?.code === 'LINK_NOT_FETCHED') return found.error;
    return undefined;
  }

  /** Callers share one download, which ends when none of them waits for it. One that failed may be tried again. */
  async find(path: string, uri: string, signal?: AbortSignal, size = 0): Promise<Companion> {
    const known = this.#found.get(uri);
    if (known && !mayPass(known)) return known;
    if (this.#stopped) throw new LensError('CLOSED');
    const search = this.#searches.get(uri) ?? this.#start(path, uri, size);
    search.waiting++;
    try {
      const found = await cancellable(() => search.result, signal);
      if (!this.#stopped) this.#found.set(uri, found);
      return found;
    } catch (error) {
      throw this.#stopped ? new LensError('CLOSED') : error;
    } finally {
      if (--search.waiting === 0) {
        this.#searches.delete(uri);
        search.stop.abort();
      }
    }
  }

  /** Whoever waits for a file gets CLOSED. */
  stop(): void {
    this.#stopped = true;
    for (const { stop } of this.#searches.values()) stop.abort();
  }

  clear(): void {
    this.#found.clear();
  }

  #start(path: string, uri: string, size: number): Search {
    const stop = new AbortController();
    // The wait may be for an answer from `confirm`, which no signal reaches.
    const search = {
      result: cancellable(() => this.#find(path, uri, stop.signal, size), stop.signal),
      stop,
      waiting: 0,
    };
    search.result.catch(() => {});
    this.#searches.set(uri, search);
    return search;
  }
}
