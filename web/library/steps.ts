// A long job of the core, taken one step at a time.
import { LensError } from './error.js';
import type { CheckOptions } from './model.js';

/** Returns the last step. `take` is given the one before. */
export async function inSteps<Step extends { done: number; total: number }>(
  take: (previous?: Step) => Promise<Step>,
  { signal, onProgress }: CheckOptions,
): Promise<Step> {
  for (let step: Step | undefined; ; ) {
    if (signal?.aborted) throw new LensError('CANCELLED');
    step = await take(step);
    onProgress?.({ done: step.done, total: step.total });
    if (step.done === step.total) return step;
    // Lets other calls, and a cancellation, in between the steps.
    await new Promise((resolve) => setTimeout(resolve));
  }
}
