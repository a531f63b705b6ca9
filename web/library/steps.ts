// Long jobs: cancelling them, and taking one of the core's a step at a time.
import { LensError } from './error.js';

export interface StepProgress {
  done: number;
  total: number;
}

export interface CheckOptions {
  signal?: AbortSignal;
  onProgress?: (progress: StepProgress) => void;
}

/** Ends the wait for a job, though not the job, as soon as `signal` is aborted. */
export function cancellable<T>(job: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new LensError('CANCELLED'));
    if (signal?.aborted) return cancel();
    signal?.addEventListener('abort', cancel);
    job()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', cancel));
  });
}

/** Calls `take`, with the previous step, until the job is done. Returns the last step. */
export async function inSteps<Step extends StepProgress>(
  take: (previous?: Step) => Promise<Step>,
  { signal, onProgress }: CheckOptions = {},
): Promise<Step> {
  for (let step: Step | undefined; ; ) {
    step = await cancellable(() => take(step), signal);
    onProgress?.({ done: step.done, total: step.total });
    if (step.done === step.total) return step;
  }
}
