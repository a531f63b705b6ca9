// Diagnosing the open file, once, for both the verdict and the Diagnose panel.
import type { CoreDiagnosis } from '../../library/diagnosis.js';
import type { Sayable } from '../../words/wording.js';
import type { Failure } from '../engine.js';
import type { Lens } from '../lens.js';
import type { Opened } from '../opened.js';

/** Below this, a fix is offered as a guess. */
const CONVINCING = 0.7;
const NOT_GEOMETRY = /^\/(images|textures|samplers|materials|cameras)(\/|$)/;

/** What there is to say about the file. Only "sound" clears it. */
export type Outcome =
  'unasked' | 'working' | 'failed' | 'lacking' | 'faulty' | 'errors' | 'empty' | 'excerpt' | 'sound';

export const isSure = ({ confidence, rivals }: CoreDiagnosis): boolean =>
  confidence >= CONVINCING && rivals.length === 0;

/** A cause's first sentence, which stands alone, and the rest. */
export function sentencesOf(text: string): [string, string] {
  const end = text.search(/\. \P{Ll}/u);
  return end < 0 ? [text, ''] : [text.slice(0, end + 1), text.slice(end + 2)];
}

const examinations = new WeakMap<Opened, Examination>();

export class Examination {
  diagnoses?: CoreDiagnosis[];
  failure?: Failure;
  /** Set by the verdict, for the paste box to take the focus when it appears. */
  wantsNumbers = false;
  readonly #lens: Lens;
  readonly #opened: Opened;
  #progress?: { done: number; total: number };

  private constructor(lens: Lens, opened: Opened) {
    this.#lens = lens;
    this.#opened = opened;
    void this.run();
  }

  static of(lens: Lens, opened: Opened): Examination {
    if (!examinations.has(opened)) examinations.set(opened, new Examination(lens, opened));
    return examinations.get(opened) as Examination;
  }

  get errors() {
    return this.#opened.findings.filter(({ severity, pointer }) => severity === 'error' && !NOT_GEOMETRY.test(pointer));
  }

  get outcome(): Outcome {
    const { contents, check } = this.#opened;
    if (this.errors.some(({ code }) => code === 'IO_ERROR')) return 'lacking';
    if (this.failure) return 'failed';
    if (!this.diagnoses) return this.#progress ? 'working' : 'unasked';
    if (this.diagnoses.length > 0) return 'faulty';
    // A check that has failed has left the data unchecked.
    if (check !== 'done') return check ? 'working' : 'unasked';
    if (this.errors.length > 0) return 'errors';
    if (contents.accessors.length === 0) return 'empty';
    return contents.excerpt ? 'excerpt' : 'sound';
  }

  /** The outcome in a line, unless it is a diagnosis or a failure, which have their own words. */
  get summary(): Sayable {
    const { outcome, errors } = this;
    const { check, contents } = this.#opened;
    const { done = 0, total = 1 } = this.#progress ?? {};
    const share = typeof check === 'object' ? check.done / check.total : 0;
    const step = this.diagnoses ? 'data' : contents.meshes.length > 1 && total > 1 ? 'meshes' : 'one';
    return { code: `verdict.${outcome}`, facts: { case: step, done, total, share, errors: errors.length } };
  }

  run = async (): Promise<void> => {
    if (this.outcome === 'working') return;
    this.failure = undefined;
    this.#progress = { done: 0, total: this.#opened.contents.meshes.length };
    try {
      // Not in the middle of the rendering that asked for it.
      await Promise.resolve();
      while (!this.diagnoses) {
        this.#lens.changed();
        const { done, total, diagnoses } = await this.#opened.model.call('diagnose');
        this.#progress = { done, total };
        if (done === total) this.diagnoses = diagnoses;
      }
      void this.#opened.runCheck();
    } catch (failure) {
      this.failure = failure as Failure;
    }
    this.#opened.causes = this.diagnoses?.length ?? 0;
    this.#lens.changed();
  };
}
