// What is said under the views, and so in a saved picture and a bug report too.
import type { Lens } from './lens.js';
import type { Opened } from './opened.js';
import { accountInWords } from './sentences.js';

/** The core's account tells every override as a mistake, which a fix is not. */
export function captionOf(lens: Lens, opened: Opened): ReturnType<typeof accountInWords> {
  const told = accountInWords(lens, opened);
  const { fix, overrides } = opened.state;
  return fix && overrides.length > 0 ? { ...told, sentence: lens.words.say('say.fix') } : told;
}
