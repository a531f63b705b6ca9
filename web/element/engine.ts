// The library as the page calls it: models by number, and only data in and out, so that it can sit
// in a worker. It runs on the main thread where a worker is refused.
import { transfer } from 'comlink';
import { HIDDEN } from '../library/consent.js';
import type { Core, FrameRequest } from '../library/core-types.js';
import { LensError } from '../library/error.js';
import type { LinkOptions } from '../library/linking.js';
import { loadModule, startSmall } from '../library/module.js';
import { recycle } from '../library/recycling.js';
import type { Progress } from '../library/remote.js';
import type { PartialRule } from '../library/rule.js';
import { openSession, type Session } from '../library/session.js';
import * as smallModule from '../library/small-module.js';
import type { OpenOptions, Source } from '../library/sources.js';
import { toSavedView } from '../library/view.js';
import type { Facts } from '../words/wording.js';

startSmall(smallModule);

export type Method = Exclude<
  Extract<keyof Core, string>,
  'delete' | 'deleteLater' | 'isDeleted' | 'isAliasOf' | 'clone'
>;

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

/** The last request of each stage of a session, and the core that has them. */
interface Stages {
  core?: Core;
  requests: Map<number, FrameRequest>;
}

export class Engine {
  readonly #sessions = new Map<number, Session>();
  readonly #stages = new Map<number, Stages>();
  readonly #downloads = new Map<number, AbortController>();

  open(
    id: number,
    source: Source,
    { allowed, ...options }: Pick<OpenOptions, 'choose' | 'files'> & { allowed?: string[] },
    onProgress: (progress: Progress) => void,
    onRefused: (url: string, from?: string) => unknown,
  ) {
    const download = new AbortController();
    this.#downloads.set(id, download);
    let reported = 0;
    const report = (progress: Progress) => {
      if (performance.now() - reported < 50) return;
      reported = performance.now();
      onProgress(progress);
    };
    const confirm = async (url: URL, from?: URL) => {
      if (url.origin === location.origin) return true;
      // Whoever agreed to a hidden target has agreed to what it turns out to be.
      if (allowed?.includes(url.href) || (from && allowed?.includes(HIDDEN))) return true;
      await onRefused(url.href, from?.href);
      return false;
    };
    return answer(async () => {
      const session = await openSession(source, {
        ...options,
        confirm,
        trusted: !allowed,
        signal: download.signal,
        onProgress: report,
      });
      if (download.signal.aborted) {
        await session.close();
        throw new LensError('CANCELLED');
      }
      this.#sessions.set(id, session);
      this.#stages.set(id, { requests: new Map() });
      const { main, choices, view, address, link } = session.bundle;
      return { name: main.path, choices, view, address, hashed: link?.head.hash !== undefined, linked: Boolean(link) };
    });
  }

  async call(id: number, method: Method, args: unknown[]): Promise<Answer<unknown>> {
    const stages = this.#stages.get(id) as Stages;
    const invoke = (core: Core) => {
      // The session has moved to another module, where pick() would find its stages empty.
      if (stages.core !== core && ![...stages.requests].every((entry) => core.restage(...entry))) return undefined;
      stages.core = core;
      const result = (core[method] as (...args: unknown[]) => unknown)(...args);
      if (method === 'frame' && result) stages.requests.set(args[0] as number, args[1] as FrameRequest);
      if (method === 'dropStage') stages.requests.delete(args[0] as number);
      return method === 'dropStage' ? true : result;
    };
    const result = await answer(async () => {
      // Outside the session's queue, so that pictures go on while the full module downloads.
      await loadModule(method);
      return this.#session(id).run(invoke, method);
    });
    // A frame's arrays are the only large ones. They are moved, not copied.
    const uploads = (result as { value?: { uploads?: { values: Uint8Array }[] } }).value?.uploads ?? [];
    return transfer(
      result,
      uploads.map(({ values }) => values.buffer),
    );
  }

  /** Rows `first` to `first + rows` of both readings as CSV, with a header if `withHeader`. */
  csv(id: number, accessor: number, as: PartialRule, first: number, rows: number, withHeader: boolean) {
    return answer(async () => {
      const { csvRows } = await import('./csv.js');
      const window = await (await this.#inFull(id)).run((core) => core.rows(accessor, as, first, rows));
      return new Blob([csvRows(window, first, withHeader)]);
    });
  }

  link(id: number, options: LinkOptions) {
    return answer(async () => (await import('../library/linking.js')).makeLink(await this.#inFull(id), options));
  }

  archive(id: number, view: Record<string, unknown>) {
    return answer(async () =>
      (await import('../library/write-report.js')).writeReport(await this.#inFull(id), toSavedView(view)),
    );
  }

  changeSinceLink(id: number) {
    return answer(async () => (await import('../library/files.js')).changeSinceLink(await this.#inFull(id)));
  }

  recycle(buffers: ArrayBuffer[]): void {
    recycle(buffers);
  }

  /** Also cancels an open() that is under way. */
  async close(id: number): Promise<void> {
    this.#downloads.get(id)?.abort();
    this.#downloads.delete(id);
    const session = this.#sessions.get(id);
    this.#sessions.delete(id);
    this.#stages.delete(id);
    recycle();
    await session?.close();
  }

  async #inFull(id: number): Promise<Session> {
    await loadModule();
    return this.#session(id);
  }

  #session(id: number): Session {
    const session = this.#sessions.get(id);
    if (!session) throw new LensError('CLOSED');
    return session;
  }
}
