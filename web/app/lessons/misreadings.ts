// Lesson 3: the same bytes under a wrong rule.
import { html, nothing } from 'lit';
import type { PartialRule } from '../../library/rule.js';
import { Game } from './game.js';
import { Lab } from './lab.js';
import { type Both, compared, readBoth } from './rows.js';

/** One of the guesses `a`, `b` and `c` is right. Whichever is made, the mistake comes on. */
function prediction(id: string, example: string, accessor: number, as: PartialRule, answer: string, rows = 3) {
  // Unsigned positions fly far out of the frame.
  const view = { overrides: [{ accessor, as }], fitYours: id === 'componentType' };
  return new Lab<Both>({
    id,
    example,
    view: { accessor },
    choices: ['a', 'b', 'c'].map((guess) => ({ id: guess, view })),
    answer,
    load: ({ lens }) => readBoth(lens, accessor, as, 0, rows),
    facts: ({ data }) => data.facts,
    below: ({ data, choice }) => (choice ? html`<div class="below">${compared(data)}</div>` : nothing),
  });
}

export const labs = () => [
  prediction('componentType', 'teapot-quantized', 0, { componentType: 5123 }, 'c'),
  prediction('stride', 'teapot-interleaved', 0, { byteStride: 12 }, 'b'),
  prediction('offset', 'teapot-interleaved', 0, { byteOffset: 12 }, 'a'),
  prediction('type', 'teapot-interleaved', 0, { type: 'VEC2' }, 'b'),
  prediction('width', 'teapot-wide-indices', 4, { componentType: 5123 }, 'c', 6),
  new Lab({ id: 'free', example: 'teapot-interleaved', panels: 'view rule bytes' }),
  new Game(),
];
