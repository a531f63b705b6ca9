// The core's answers about one open file, as facts without words. The library's Model words them in English,
// and the element gets them from its worker.
import type { Core, PartialReading, Plain } from './core-types.js';
import type { DiffOptions, DiffSource } from './diff-source.js';
import { LensError } from './error.js';
import type { Mend } from './mends.js';
import type { ModuleSize } from './module.js';
import type { PartialRule } from './rule.js';
import type { Session } from './session.js';
import type { StepProgress } from './steps.js';

export class CoreModel {
  readonly session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  /** `parts` are for toContents(). The small module's `findings` leave out the checks of the structure. */
  async inspect(size: ModuleSize) {
    const parts = await this.run(size, (core) => core.inspect());
    return { parts, findings: await this.run(size, (core) => core.findings()) };
  }

  async read(accessor: number, as: PartialRule, first: number, rows: number) {
    for (let last: PartialReading | undefined; ; ) {
      last = await this.run('full', (core) => core.read(accessor, as, first, rows, last?.cursor, last?.reading.values));
      if (!last.cursor) return last.reading;
    }
  }

  rows(...args: Parameters<Core['rows']>) {
    return this.run('full', (core) => core.rows(...args));
  }

  compare(accessor: number, as: PartialRule) {
    return this.run('full', (core) => core.compare(accessor, as));
  }

  geometry(...args: Parameters<Core['geometry']>) {
    return this.run('full', (core) => core.geometry(...args));
  }

  symptoms(mesh: number, primitive: number) {
    return this.run('full', (core) => core.symptoms(mesh, primitive));
  }

  figure(...args: Parameters<Core['figure']>) {
    return this.run('full', (core) => core.figure(...args));
  }

  extract(...args: Parameters<Core['extract']>) {
    return this.run('full', (core) => core.extract(...args));
  }

  /** It is cancelled if `isWanted` is false by the time that its source has been read. */
  async diff(stage: number, source: DiffSource | undefined, options: DiffOptions, isWanted = () => true) {
    const run = <T>(call: (core: Core) => T | undefined) =>
      isWanted() ? this.run('full', call) : Promise.reject(new LensError('CANCELLED'));
    return (await import('./diff-source.js')).diffWith(run, stage, source, options);
  }

  /** Needs a finished verdict. */
  repair(round: boolean, mends: Mend[], maySplice = false, signal?: AbortSignal) {
    return this.run('full', (core) => core.repair(round, mends, maySplice), signal);
  }

  checkStep() {
    return this.#step((core) => core.check());
  }

  diagnoseStep() {
    return this.#step((core) => core.diagnose());
  }

  verdictStep() {
    return this.#step((core) => core.verdict());
  }

  explainStep(...args: Parameters<Core['explain']>) {
    return this.#step((core) => core.explain(...args));
  }

  protected run<T>(size: ModuleSize, call: (core: Core) => T | undefined, signal?: AbortSignal): Promise<Plain<T>> {
    return this.session.run(call, size, signal);
  }

  /** One step of a long job, for inSteps(). It yields before the next, to let other calls and a cancellation in. */
  async #step<T extends StepProgress>(call: (core: Core) => T | undefined): Promise<Plain<T>> {
    const step = await this.run('full', call);
    const { done, total } = step as T;
    if (done !== total) await new Promise((resolve) => setTimeout(resolve));
    return step;
  }
}
