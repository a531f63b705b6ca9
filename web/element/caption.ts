// What is said under the views, and so in a saved picture and a bug report too.

import { descriptionInWords } from './sentences.js';
import type { Lens } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';

/** The core's description tells every override as a mistake, which a fix is not. */
export function captionOf(lens: Lens, file: OpenModel): ReturnType<typeof descriptionInWords> {
  const told = descriptionInWords(lens, file);
  const { fix, overrides } = file.state;
  return fix && overrides.length > 0 ? { ...told, sentence: lens.words.say('say.fix') } : told;
}
