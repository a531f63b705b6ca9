// Lesson 3: the same bytes under a wrong rule.
import { nothing } from 'lit';
import type { PartialRule } from '../../library/rule.js';
import { Game } from './game.js';
import { Lab } from './lab.js';
import { type Both, comparedBelow, readBoth } from './rows.js';
import { readStrip, type Strip, strip } from './strip.js';

interface Prediction {
  id: string;
  example: string;
  accessor?: number;
  as: PartialRule;
  /** The right one of the guesses `a`, `b` and `c`. */
  answer: string;
  rows?: number;
  /** For a mistake in where the rows lie, which can be drawn. */
  hasStrip?: boolean;
  fitYours?: boolean;
}

/** Whichever guess is made, the mistake comes on. */
function prediction({ id, example, accessor = 0, as, answer, rows = 3, hasStrip, fitYours = false }: Prediction) {
  const view = { overrides: [{ accessor, as }], fitYours };
  return new Lab<{ both: Both; layout?: Strip }>({
    id,
    example,
    view: { accessor },
    choices: ['a', 'b', 'c'].map((guess) => ({ id: guess, view })),
    answer,
    load: async ({ lens }) => ({
      both: await readBoth(lens, accessor, as, 0, rows),
      layout: hasStrip ? await readStrip(lens, accessor, as) : undefined,
    }),
    facts: ({ data }) => data.both.facts,
    above: hasStrip ? ({ data }) => data.layout && strip(data.layout) : undefined,
    below: ({ data, choice }) => (choice ? comparedBelow(data.both) : nothing),
  });
}

const interleaved = { example: 'teapot-interleaved', hasStrip: true };

export const labs = () => [
  prediction({
    id: 'componentType',
    example: 'teapot-quantized',
    as: { componentType: 5123 },
    answer: 'c',
    fitYours: true,
  }),
  prediction({ id: 'stride', ...interleaved, as: { byteStride: 12 }, answer: 'b' }),
  prediction({ id: 'offset', ...interleaved, as: { byteOffset: 12 }, answer: 'a' }),
  prediction({ id: 'type', ...interleaved, as: { type: 'VEC2' }, answer: 'b' }),
  prediction({
    id: 'width',
    example: 'teapot-wide-indices',
    accessor: 4,
    as: { componentType: 5123 },
    answer: 'c',
    rows: 6,
  }),
  new Lab({ id: 'free', example: 'teapot-interleaved', panels: 'view rule bytes' }),
  new Game(),
];
