// What is said under the views, and so in a saved picture and a bug report too.
import { descriptionInWords } from './sentences.js';
import type { Lens } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';

/** The core describes every override as a mistake, so a fix needs other words. */
export function captionOf(lens: Lens, file: OpenModel): ReturnType<typeof descriptionInWords> {
  const told = descriptionInWords(lens, file);
  const { fix, overrides } = file.state;
  return fix && overrides.length > 0 ? { ...told, sentence: lens.words.say('say.fix') } : told;
}
