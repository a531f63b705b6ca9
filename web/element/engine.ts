// The library as the page calls it: models by number, and only data in and out, so that it can sit
// in a worker. It runs on the main thread where a worker is refused.
import { transfer } from 'comlink';
import { LensError } from '../library/error.js';
import { openSession } from '../library/model.js';
import type { Core } from '../library/module.js';
import type { Progress } from '../library/remote.js';
import type { PartialRule } from '../library/rule.js';
import type { Session } from '../library/session.js';
import type { OpenOptions, Source } from '../library/sources.js';
import type { Facts } from '../words/wording.js';
import { csvRows } from './csv.js';

export type Method =
  | 'inspect'
  | 'findings'
  | 'check'
  | 'json'
  | 'image'
  | 'frame'
  | 'pick'
  | 'locate'
  | 'dropStage'
  | 'account'
  | 'symptoms'
  | 'bytes'
  | 'anatomy'
  | 'rows'
  | 'nextDifference';

/** A LensError as data: an exception would lose its code on the way out of a worker. */
export interface Failure {
  code: string;
  facts: Facts;
  pointer: string;
  choices?: string[];
}

export type Answer<T> = { value: T } | { failure: Failure };

async function answer<T>(job: () => Promise<T>): Promise<Answer<T>> {
  try {
    return { value: await job() };
  } catch (error) {
    const { code, facts, pointer, choices } =
      error instanceof LensError ? error : new LensError('CRASHED', { reason: String(error) });
    return { failure: { code, facts, pointer, choices } };
  }
}

export class Engine {
  readonly #sessions = new Map<number, Session>();
  readonly #downloads = new Map<number, AbortController>();

  open(
    id: number,
    source: Source,
    options: Pick<OpenOptions, 'choose' | 'files'>,
    onProgress: (progress: Progress) => void,
  ) {
    const download = new AbortController();
    this.#downloads.set(id, download);
    let reported = 0;
    const report = (progress: Progress) => {
      if (performance.now() - reported < 50) return;
      reported = performance.now();
      onProgress(progress);
    };
    return answer(async () => {
      const session = await openSession(source, { ...options, signal: download.signal, onProgress: report });
      if (download.signal.aborted) {
        await session.close();
        throw new LensError('CANCELLED');
      }
      this.#sessions.set(id, session);
      return { name: session.bundle.main.path, choices: session.bundle.choices };
    });
  }

  async call(id: number, method: Method, args: unknown[]): Promise<Answer<unknown>> {
    const invoke = (core: Core) => {
      const result = (core[method] as (...args: unknown[]) => unknown)(...args);
      return method === 'dropStage' ? true : result;
    };
    const result = await answer(() => this.#session(id).run(invoke));
    // A frame's arrays are the only large ones. They are moved, not copied.
    const uploads = (result as { value?: { uploads?: { values: Uint8Array }[] } }).value?.uploads ?? [];
    return transfer(
      result,
      uploads.map(({ values }) => values.buffer),
    );
  }

  /** Rows `first` to `first + rows` of both readings as CSV, with a header if `withHeader`. */
  csv(id: number, accessor: number, as: PartialRule, first: number, rows: number, withHeader: boolean) {
    return answer(
      async () =>
        new Blob([
          csvRows(await this.#session(id).run((core) => core.rows(accessor, as, first, rows)), first, withHeader),
        ]),
    );
  }

  /** Also cancels an open() that is under way. */
  async close(id: number): Promise<void> {
    this.#downloads.get(id)?.abort();
    this.#downloads.delete(id);
    const session = this.#sessions.get(id);
    this.#sessions.delete(id);
    await session?.close();
  }

  #session(id: number): Session {
    const session = this.#sessions.get(id);
    if (!session) throw new LensError('CLOSED');
    return session;
  }
}
