// What the core finds wrong with one open file: the findings of check(), and the verdict.
import type { CoreFinding } from '../../library/core-types.js';
import type { CoreDiagnosis } from '../../library/diagnosis.js';
import { inSteps, type StepProgress } from '../../library/steps.js';
import type { CoreVerdict } from '../../library/verdict.js';
import type { Failure } from '../../worker/failure.js';
import type { RemoteModel } from '../../worker/remote-model.js';

/** The verdict and its diagnoses, or how far the core has got with them. */
export interface Examination {
  progress: StepProgress;
  verdict?: CoreVerdict;
  diagnoses: CoreDiagnosis[];
  failure?: Failure;
}

export class Checks {
  findings: CoreFinding[];
  /** Of the check of the data. Undefined until that is started. */
  progress: StepProgress | 'done' | undefined;
  readonly #model: RemoteModel;
  readonly #changed: () => void;
  readonly #report: (failure: unknown) => void;
  readonly #examination: Examination = { progress: { done: 0, total: 1 }, diagnoses: [] };
  #examining?: Promise<void>;

  constructor(model: RemoteModel, findings: CoreFinding[], changed: () => void, report: (failure: unknown) => void) {
    this.#model = model;
    this.findings = findings;
    this.#changed = changed;
    this.#report = report;
  }

  get errors(): CoreFinding[] {
    return this.findings.filter(({ severity }) => severity === 'error');
  }

  async checkStructure(): Promise<void> {
    const findings = this.progress
      ? undefined
      : await this.#model.ask((remote) => remote.problems()).catch(this.#report);
    if (findings && this.progress !== 'done') this.findings = findings;
    this.#changed();
  }

  async checkData(): Promise<void> {
    if (this.progress) return;
    this.progress = { done: 0, total: 1 };
    const onProgress = (progress: StepProgress) => {
      this.progress = progress;
      this.#changed();
    };
    try {
      this.findings = (await inSteps(() => this.#model.ask((remote) => remote.checkStep()), { onProgress })).findings;
      this.progress = 'done';
      this.#changed();
    } catch (failure) {
      this.progress = undefined;
      this.#report(failure);
    }
  }

  /** Starts the examination, once, and returns it as it stands. */
  examine(): Readonly<Examination> {
    void this.examined();
    return this.#examination;
  }

  /** Resolves when there is a verdict or a failure. */
  examined(): Promise<void> {
    this.#examining ??= this.#runExamination();
    return this.#examining;
  }

  retry = (): void => {
    if (this.#examination.failure) this.#examining = this.#runExamination();
  };

  async #runExamination(): Promise<void> {
    const examination = this.#examination;
    const onProgress = (progress: StepProgress) => {
      examination.progress = progress;
      this.#changed();
    };
    examination.failure = undefined;
    // Not in the middle of the rendering that asked for it.
    await Promise.resolve();
    this.#changed();
    try {
      const takeStep = () => this.#model.ask((remote) => remote.verdictStep());
      const { verdict, diagnoses } = await inSteps(takeStep, { onProgress });
      Object.assign(examination, { verdict, diagnoses });
      // The core has the findings by now, so this is quick.
      void this.checkData();
    } catch (failure) {
      examination.failure = failure as Failure;
    }
    this.#changed();
  }
}
