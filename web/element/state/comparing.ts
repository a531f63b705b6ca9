// Starting and ending a comparison with a second mesh. It loads with the Compare panel.
import type { Failure } from '../../worker/failure.js';
import { MAIN_STAGE } from './drawing.js';
import type { Lens } from './lens.js';
import type { OpenModel } from './open-model.js';
import { newSecond, type SecondInput } from './second.js';

export async function endComparison(file: OpenModel): Promise<void> {
  file.second = undefined;
  await file.model.ask((remote) => remote.dropSecond(MAIN_STAGE)).catch(file.report);
  file.askAgain();
}

/** In the pose that is shown. The overrides go, in a step that can be undone, since they would hide the source. */
export async function compareWith(lens: Lens, file: OpenModel, input: SecondInput): Promise<void> {
  const second = newSecond(input, lens.words.say('view.yours'));
  const { animation, time } = file.state;
  const { files, indices, layout, choose } = input;
  const options = { layout, choose, indices: indices?.blob, animation, time };
  file.second = second;
  lens.changed();
  try {
    second.found = await file.model.ask((remote) => remote.compareWith(MAIN_STAGE, files, options));
  } catch (failure) {
    second.failure = failure as Failure;
    if (file.second === second) await file.model.ask((remote) => remote.dropSecond(MAIN_STAGE)).catch(() => {});
  }
  if (file.second !== second) return;
  if (second.found) file.set({ overrides: [], mends: [], whole: true, material: true, views: 'both' });
  file.askAgain();
  lens.changed();
}
