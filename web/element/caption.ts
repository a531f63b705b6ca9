// What is said under the views, and so in a saved picture and a bug report too.
import { ownerName } from '../library/names.js';
import { MODES } from '../library/rule.js';
import type { Sayable } from '../words/wording.js';
import type { Lens } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';

/** These load when a sentence needs them, and a caption lacks that sentence until then. */
export const CAPTION_TOPICS = ['tangents', 'chain', 'rare-sentences'] as const;

const isOfChain = ({ code }: Sayable) => code.startsWith('CHAIN');

function topicOf(sentence: Sayable): (typeof CAPTION_TOPICS)[number] {
  if (sentence.code === 'SHADING') return 'tangents';
  return isOfChain(sentence) ? 'chain' : 'rare-sentences';
}

export function captionOf(
  lens: Lens,
  { description, contents, state, use, drawing }: OpenModel,
): { sentence: string; figures: string } {
  const { words } = lens;
  // The core describes every override as a mistake, so a fix needs other words.
  const mended =
    state.mends.length > 0 && state.overrides.length === 0 && !contents.excerpt ? words.say('say.mended') : '';
  const fix = state.fix && state.overrides.length > 0 ? words.say('say.fix') : mended;
  if (!description) return { sentence: fix, figures: '' };
  const foreign = description.shares.filter(({ owner }) => owner !== description.accessor);
  const names = [...new Set(foreign.map(({ owner }) => ownerName(words, contents, owner, description.accessor)))];
  const others = new Intl.ListFormat(words.lang).format(
    names.length > 3 ? [...names.slice(0, 2), words.say('owner.more')] : names,
  );
  const noun = /^(attribute|target)$/.test(use?.role ?? '') ? 'vertexRows' : 'rows';
  // After two sentences, the counts of changed and lost rows are left to the figures.
  const said = description.sentences.filter(({ code }, i) => i < 2 || (code !== 'FALLS_OFF' && code !== 'CHANGED'));
  const worded = said.filter((sentence) => words.covers(sentence) || lens.knows([topicOf(sentence)]));
  const sentences = worded.map((sentence) =>
    lens.word(sentence, {
      others,
      noun,
      mode: MODES[Number(sentence.facts.mode)] ?? '',
      declaredMode: MODES[Number(sentence.facts.declaredMode)] ?? '',
    }),
  );
  if (worded.some(isOfChain) && drawing.picture.frame?.differs === false) sentences.push(words.say('CHAIN.unseen'));
  const { comparison } = description;
  const figures =
    comparison && (comparison.firstDifference >= 0 || comparison.absent > 0)
      ? (['changed', 'extra', 'absent', 'notFinite', 'outOfRange', 'displacement'] as const)
          .filter((name) => comparison[name] > 0 && !said.some(({ code }) => code === name.toUpperCase()))
          .map((name) => words.say(`figure.${name}`, comparison))
      : [];
  return { sentence: fix || sentences.join(' '), figures: figures.join(' · ') };
}
