// Asking the core for its verdict, once, for the verdict's line, the Diagnose panel and the bug report.

import type { CoreDiagnosis } from '../../library/diagnosis.js';
import { inSteps } from '../../library/steps.js';
import { type CoreVerdict, verdictLine } from '../../library/verdict.js';
import { FINDINGS } from '../../words/wording.js';
import type { Failure } from '../../worker/failure.js';
import type { Lens } from '../lens.js';
import type { OpenModel } from '../opened.js';

const examinations = new WeakMap<OpenModel, Examination>();

export class Examination {
  verdict?: CoreVerdict;
  diagnoses: CoreDiagnosis[] = [];
  failure?: Failure;
  /** Set by the verdict, for the paste box to take the focus when it appears. */
  wantsNumbers = false;
  /** Resolves when there is a verdict or a failure. */
  finished: Promise<void>;
  readonly #lens: Lens;
  readonly #opened: OpenModel;
  #progress = { done: 0, total: 1 };

  private constructor(lens: Lens, opened: OpenModel) {
    this.#lens = lens;
    this.#opened = opened;
    this.finished = this.#run();
  }

  static of(lens: Lens, opened: OpenModel): Examination {
    if (!examinations.has(opened)) examinations.set(opened, new Examination(lens, opened));
    return examinations.get(opened) as Examination;
  }

  get outcome(): CoreVerdict['outcome'] | 'working' | 'failed' {
    if (this.failure) return 'failed';
    return this.verdict && this.#lens.knows(FINDINGS) ? this.verdict.outcome : 'working';
  }

  /** The verdict, or why there is none yet. */
  get line(): string {
    const lens = this.#lens;
    if (this.failure) return lens.words.say('verdict.failed', { reason: lens.word(this.failure) });
    if (this.verdict && this.outcome !== 'working') return verdictLine(this.verdict, (finding) => lens.word(finding));
    return lens.words.say(this.#progress.total > 1 ? 'verdict.progress' : 'verdict.working', this.#progress);
  }

  retry = (): void => {
    if (this.failure) this.finished = this.#run();
  };

  async #run(): Promise<void> {
    this.failure = undefined;
    try {
      // Not in the middle of the rendering that asked for it.
      await Promise.resolve();
      this.#lens.changed();
      const onProgress = (progress: { done: number; total: number }) => {
        this.#progress = progress;
        this.#lens.changed();
      };
      const { verdict, diagnoses } = await inSteps(() => this.#opened.model.ask((remote) => remote.verdictStep()), {
        onProgress,
      });
      Object.assign(this, { verdict, diagnoses });
      // The core has the findings by now.
      void this.#opened.runCheck();
    } catch (failure) {
      this.failure = failure as Failure;
    }
    this.#lens.changed();
  }
}
