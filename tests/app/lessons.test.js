// What the lessons decide without a browser: the game's rounds, and which words there must be.
import { expect, test } from 'vitest';
import { deal } from '../../web/app/lessons/rounds.ts';
import { roundedUp } from '../../web/app/lessons/text.ts';
import { seeded } from '../support/files.js';

/** 100 pixels, of which the first `covered` are of one grey. */
const picture = (covered, grey) => ({
  data: Array.from({ length: 100 }, (_, i) => (i < covered ? [grey, grey, grey, 255] : [0, 0, 0, 0])).flat(),
});

test('a round never has two answers that look alike, a healthy-looking one, or a question that cannot be seen', () => {
  const looks = {
    twin: [60, 200],
    nearTwin: [61, 205],
    blank: [0, 0],
    speck: [1, 90],
    healthy: [40, 100],
    dark: [40, 10],
    big: [100, 100],
  };
  const candidates = Object.entries(looks).map(([id, look]) => ({ id, picture: picture(...look) }));
  const random = seeded(3);
  const asked = new Set();
  for (let round = 0; round < 200; round++) {
    const { asked: question, answers } = deal(candidates, picture(40, 100), ['big'], random);
    const ids = answers.map(({ id }) => id);
    asked.add(question.id);
    expect(ids).toContain(question.id);
    expect(ids.map((id) => ({ nearTwin: 'twin', speck: 'blank' })[id] ?? id).sort()).toEqual([
      'big',
      'blank',
      'dark',
      'twin',
    ]);
  }
  expect([...asked].sort()).toEqual(['dark', 'nearTwin', 'twin']);
  expect(deal(candidates.slice(2, 5), picture(40, 100), [])).toBeUndefined();
});

test('in the lessons’ words, code is closed, and formulas are the same in both languages', async () => {
  for (const topic of ['vertices', 'chain', 'misreadings', 'compression', 'tangents', 'attributes']) {
    const [english, turkish] = await Promise.all(
      ['en', 'tr'].map(
        async (language) => Object.values(await import(`../../web/words/${language}/lesson-${topic}.ts`))[0],
      ),
    );
    const formulas = (text) => text.split('`').filter((part, i) => i % 2 && part.includes('='));
    for (const [key, text] of Object.entries(english)) {
      for (const each of [text, turkish[key]]) expect(each.split('`').length % 2, key).toBe(1);
      expect(formulas(turkish[key]), key).toEqual(formulas(text));
    }
  }
});

test('an error that is given as "at most" is rounded up', () => {
  expect([0, 0.00021, 0.000211, 0.0176, 0.0991, 1.01].map(roundedUp)).toEqual([0, 0.00021, 0.00022, 0.018, 0.1, 1.1]);
});
