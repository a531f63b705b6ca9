// What is said under the views, and so in a saved picture and a bug report too.
import type { Lens } from './lens.js';
import type { OpenModel } from './opened.js';
import { descriptionInWords } from './sentences.js';

/** The core's description tells every override as a mistake, which a fix is not. */
export function captionOf(lens: Lens, opened: OpenModel): ReturnType<typeof descriptionInWords> {
  const told = descriptionInWords(lens, opened);
  const { fix, overrides } = opened.state;
  return fix && overrides.length > 0 ? { ...told, sentence: lens.words.say('say.fix') } : told;
}
