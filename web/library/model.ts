import { type Finding, LensError, worded } from './error.js';
import type { Comparison, Contents, CoreReading } from './module.js';
import { type Rule, type RuleInput, toIndex, toObjectIndex, toRule } from './rule.js';
import { Session } from './session.js';
import { gather, type OpenOptions, type Source } from './sources.js';

export interface Inspection extends Contents {
  name: string;
  /** What is wrong with the structure. check() also reads the data. */
  problems: Finding[];
}

export interface Reading extends Omit<CoreReading, 'rule'> {
  rule: Rule;
}

export interface ReadOptions {
  /** Keys that replace those of the declared rule. */
  as?: RuleInput | string;
  first?: number;
  rows?: number;
}

export interface CheckOptions {
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
}

export class Model {
  readonly #session: Session;

  /** Use open(). */
  constructor(session: Session) {
    this.#session = session;
  }

  async inspect(): Promise<Inspection> {
    const contents = await this.#session.run((core) => core.inspect());
    const problems = await this.#session.run((core) => core.findings());
    return { name: this.#session.bundle.main.path, ...contents, problems: problems.map(worded) };
  }

  async read(accessor: number, { as, first = 0, rows = Number.POSITIVE_INFINITY }: ReadOptions = {}): Promise<Reading> {
    const [index, rule, from] = [toObjectIndex('accessor', accessor), toRule(as), toIndex('first', first)];
    const count = rows === Number.POSITIVE_INFINITY ? rows : toIndex('rows', rows);
    return (await this.#session.run((core) => core.read(index, rule, from, count))) as Reading;
  }

  /** How the reading under `as` differs from the declared one. */
  async compare(accessor: number, { as }: Pick<ReadOptions, 'as'> = {}): Promise<Comparison> {
    const [index, rule] = [toObjectIndex('accessor', accessor), toRule(as)];
    return this.#session.run((core) => core.compare(index, rule));
  }

  async check({ signal, onProgress }: CheckOptions = {}): Promise<Finding[]> {
    for (;;) {
      if (signal?.aborted) throw new LensError('CANCELLED');
      const { done, total, findings } = await this.#session.run((core) => core.check());
      onProgress?.({ done, total });
      if (done === total) return findings.map(worded);
      // Lets other calls, and a cancellation, in between the steps.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  close(): Promise<void> {
    return this.#session.close();
  }
}

export async function openSession(source: Source, options: OpenOptions = {}): Promise<Session> {
  const session = new Session(await gather(source, options));
  await session.run(() => true);
  return session;
}

/** Opens whatever has parsable glTF JSON. A fault in the rest stays with the accessor that has it. */
export async function open(source: Source, options?: OpenOptions): Promise<Model> {
  return new Model(await openSession(source, options));
}
