// A model as the element uses it. Only data goes in and out, so that it can live in a worker. Where a worker is
// refused, it runs on the main thread.
import { proxy, transfer } from 'comlink';
import { CoreModel } from '../library/core-model.js';
import type { Core, FrameRequest } from '../library/core-types.js';
import type { DiffOptions, DiffSource } from '../library/diff-source.js';
import type { LinkOptions } from '../library/links/linking.js';
import { loadModule, type ModuleSize, startSmall } from '../library/module.js';
import { recycle } from '../library/recycling.js';
import { MODEL_KEYS, type PartialRule } from '../library/rule.js';
import { openSession } from '../library/session.js';
import * as smallModule from '../library/small-module.js';
import { HIDDEN } from '../library/sources/consent.js';
import type { Progress } from '../library/sources/remote.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { toSavedView } from '../library/view.js';

startSmall(smallModule);
// It comes while the model does. A failure is met again by the call that needs it.
loadModule('small').catch(() => {});

const PROGRESS_INTERVAL_MS = 50;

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

/** The page's side of one model. */
export interface ModelOwner {
  onProgress(progress: Progress): void;
  /** A request was not made for lack of consent. `from` is the address that redirected to it. */
  onRefused(url: string, from?: string): unknown;
  /** Resolves when the model is no longer wanted. That closes it, or cancels its download. */
  whenClosed(): Promise<void>;
}

type Args<Method extends keyof Core> = Parameters<Core[Method]>;

/** Moves the arrays of a picture to the page, where a copy would take as long as making them. */
function withTransfer<T extends { uploads: { values: ArrayBufferView }[] }>(answer: T): T {
  return transfer(
    answer,
    answer.uploads.map(({ values }) => values.buffer),
  );
}

export class PageModel extends CoreModel {
  /** The last frame that each stage was asked for, and the core that holds those stages. */
  readonly #requests = new Map<number, FrameRequest>();
  #stagedIn?: Core;
  /** Goes up when a comparison starts or ends, so that a slow one cannot put its mesh on the stage afterwards. */
  #comparisons = 0;

  describe = (...args: Args<'describe'>) => this.run('small', (core) => core.describe(...args));
  image = (...args: Args<'image'>) => this.run('small', (core) => core.image(...args));
  locate = (...args: Args<'locate'>) => this.run('small', (core) => core.locate(...args));
  pick = (...args: Args<'pick'>) => this.run('small', (core) => core.pick(...args));

  aim = (...args: Args<'aim'>) => this.run('full', (core) => core.aim(...args));
  anatomy = (...args: Args<'anatomy'>) => this.run('full', (core) => core.anatomy(...args));
  apiLayout = (...args: Args<'apiLayout'>) => this.run('full', (core) => core.apiLayout(...args));
  bytes = (...args: Args<'bytes'>) => this.run('full', (core) => core.bytes(...args));
  contrast = (...args: Args<'contrast'>) => this.run('full', (core) => core.contrast(...args));
  json = (...args: Args<'json'>) => this.run('full', (core) => core.json(...args));
  marks = (...args: Args<'marks'>) => this.run('full', (core) => core.marks(...args));
  preview = (...args: Args<'preview'>) => this.run('full', (core) => core.preview(...args));
  nextDifference = (...args: Args<'nextDifference'>) => this.run('full', (core) => core.nextDifference(...args));
  probe = (...args: Args<'probe'>) => this.run('full', (core) => core.probe(...args));
  rowPlace = (...args: Args<'rowPlace'>) => this.run('full', (core) => core.rowPlace(...args));
  sharedVerdict = (...args: Args<'sharedVerdict'>) => this.run('full', (core) => core.sharedVerdict(...args));
  trace = (...args: Args<'trace'>) => this.run('full', (core) => core.trace(...args));
  normalMaps = () => this.run('full', (core) => core.normalMaps());
  problems = () => this.run('full', (core) => core.findings());
  tangentView = (...args: Args<'tangentView'>) =>
    this.run('full', (core) => core.tangentView(...args)).then(withTransfer);
  /** Takes back the buffers that a frame brought, for a later one to fill. */
  recycle = recycle;

  about() {
    const { main, choices, view, address, link } = this.session.bundle;
    return { name: main.path, choices, view, address, hashed: link?.head.hash !== undefined, linked: Boolean(link) };
  }

  frame(stage: number, request: FrameRequest) {
    // The small module is built without the mistakes of the whole model: see src/rule/model_rule.h.
    const isPosedWrongly = request.overrides.some(({ as }) => MODEL_KEYS.some((key) => key in as));
    return this.run(isPosedWrongly ? 'full' : 'small', (core) => {
      const frame = core.frame(stage, request);
      if (frame) this.#requests.set(stage, request);
      return frame;
    }).then(withTransfer);
  }

  compareWith(stage: number, source: DiffSource | undefined, options: DiffOptions) {
    const own = ++this.#comparisons;
    return this.diff(stage, source, options, () => own === this.#comparisons);
  }

  dropSecond(stage: number) {
    this.#comparisons++;
    return this.run('full', (core) => core.dropSecond(stage) ?? true);
  }

  dropStage(stage: number) {
    return this.run('small', (core) => {
      core.dropStage(stage);
      return this.#requests.delete(stage);
    });
  }

  /** Rows `first` to `first + rows` of both readings as CSV. */
  async csv(accessor: number, as: PartialRule, first: number, rows: number, withHeader: boolean, ofSecond: boolean) {
    const { csvRows } = await import('./csv.js');
    return new Blob([csvRows(await this.rows(accessor, as, first, rows, ofSecond), first, withHeader)]);
  }

  async link(options: LinkOptions) {
    return (await import('../library/links/linking.js')).makeLink(this.session, options);
  }

  async archive(view: Record<string, unknown>) {
    return (await import('../library/links/write-report.js')).writeReport(this.session, toSavedView(view));
  }

  async changeSinceLink() {
    return (await import('../library/links/files.js')).changeSinceLink(this.session);
  }

  /** After a move to another module the stages are empty, so they are filled again for pick() and locate(). */
  protected override run<T>(size: ModuleSize, call: (core: Core) => T | undefined, signal?: AbortSignal) {
    const restaged = (core: Core) => {
      if (this.#stagedIn !== core && ![...this.#requests].every((entry) => core.restage(...entry))) return undefined;
      this.#stagedIn = core;
      return call(core);
    };
    return super.run(size, restaged, signal);
  }
}

export async function openPageModel({ source, allowed, ...options }: Origin, owner: ModelOwner): Promise<PageModel> {
  const download = new AbortController();
  const closed = owner.whenClosed().then(() => download.abort());
  let reportedAt = 0;
  const onProgress = (progress: Progress) => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    owner.onProgress(progress);
  };
  const confirm = async (url: URL, from?: URL) => {
    if (url.origin === location.origin) return true;
    // Consent to a redirect whose target was hidden covers whatever that target turns out to be.
    if (allowed?.includes(url.href) || (from && allowed?.includes(HIDDEN))) return true;
    await owner.onRefused(url.href, from?.href);
    return false;
  };
  const session = await openSession(source, {
    ...options,
    confirm,
    onProgress,
    trusted: !allowed,
    signal: download.signal,
  });
  void closed.then(() => {
    recycle();
    return session.close();
  });
  return proxy(new PageModel(session));
}
