import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CODES, KEY_TABLE, MISTAKES } from '../../build/wasm/tables.ts';
import { filesUnder } from '../../scripts/lib/stamp.js';
import { exactNumber, Wording } from '../../web/words/wording.ts';
import { root, seeded } from '../support/files.js';

const tables = import.meta.glob('../../web/words/*/*.ts', { eager: true });
const entriesIn = (language) =>
  Object.entries(tables)
    .filter(([path]) => path.includes(`/words/${language}/`))
    .flatMap(([, module]) => Object.values(module).flatMap(Object.entries));
const [english, turkish] = ['en', 'tr'].map((language) => Object.fromEntries(entriesIn(language)));

const sourceOf = (...folders) =>
  folders
    .flatMap(filesUnder)
    .map((path) => readFileSync(join(root, path), 'utf8'))
    .join('\n');
const matches = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, found]) => found))].sort();

test('Turkish has every message, with the same facts in it', () => {
  expect(Object.keys(turkish).sort()).toEqual(Object.keys(english).sort());
  const facts = (template) => matches(template, /\{(\w+)(?::\w+)*\}/g);
  for (const [key, template] of Object.entries(english)) expect(facts(turkish[key]), key).toEqual(facts(template));
});

test('no two topics have the same key, since they share one table', () => {
  const keys = entriesIn('en').map(([key]) => key);
  expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
});

test('every code, mistake, key and label has words', () => {
  const known = new Set(Object.keys(english).flatMap((key) => [key, key.split('.')[0]]));
  const mistakes = MISTAKES.flatMap((id) => ['', '.cause', '.fix'].map((part) => `mistake.${id}${part}`));
  const keys = Object.entries(KEY_TABLE).map(([key, { scope }]) => `${scope === 'shading' ? 'switch' : 'key'}.${key}`);
  const labels = matches(sourceOf('web/element', 'web/app'), /say\('([\w.]+)'/g);
  expect(Math.min(CODES.length, mistakes.length, labels.length)).toBeGreaterThan(50);
  expect([...CODES, ...mistakes, ...keys, ...labels].filter((key) => !known.has(key) && key !== 'PENDING')).toEqual([]);
});

test('templates group numbers by language, but not indices, and never expand a name', () => {
  const table = { line: 'views[{view}] has {size} {size|byte|bytes}: {name}' };
  const facts = { view: 1503, size: 12000, name: '{size}\u001b' };
  expect(new Wording('en', table).say('line', facts)).toBe('views[1503] has 12,000 bytes: {size}\\u001b');
  expect(new Wording('tr', table).say('line', { ...facts, name: '' })).toBe('views[1503] has 12\u202f000 bytes: ');
});

test('a float32 is written short, and reads back the same', () => {
  expect([0.1, 1e-38, 3e38, -0].map((value) => exactNumber(Math.fround(value)))).toEqual([
    '0.1',
    '1e-38',
    '3e+38',
    '-0',
  ]);
  const random = seeded(6);
  for (const value of new Float32Array(Uint16Array.from({ length: 20_000 }, () => random() * 65536).buffer))
    expect(Math.fround(Number(exactNumber(value)))).toBe(value);
});

test.each([
  ['TYPE.drifts', { yours: 1, declared: 3, yourStride: 1, declaredStride: 3 }, 'step 1 byte instead of 3'],
  ['COMPONENT_TYPE.drifts', { yourStride: 1, declaredStride: 2 }, 'step 1 byte instead of 2'],
  ['DIFF_MISSING.some', { some: 1, all: 12 }, '1 of the 12 triangles of Lid is missing.'],
  ['DIFF_MOVED', { some: 1, all: 12 }, 'of Lid is not where the file has it.'],
  ['DIFF_CONNECTIVITY', { some: 1, all: 12 }, 'of Lid is not there.'],
  ['DIFF_WINDING', { some: 1, all: 1 }, '1 of 1 triangle faces the other way.'],
  ['DIFF_WINDING', { some: 2, all: 2 }, '2 of 2 triangles face the other way.'],
  ['DIFF_COLORS.twice', { some: 1, unit: 'unit.vertices' }, 'It has 1 vertex a second time'],
  ['DIFF_NOT_FINITE', { some: 1 }, '1 of its triangles has a position'],
])('%s agrees in number with %o', (key, facts, expected) => {
  expect(new Wording('en', english).say(key, { unit: 'unit.triangles', names: 'Lid', ...facts })).toContain(expected);
});

test.each([
  ...['sketch', 'sketchBytes', 'extract', 'reading', 'span', 'view', 'archive'].map((name) => `LIMIT_EXCEEDED.${name}`),
  'LINK_TOO_LONG.inflated',
])('%s tells a size from a limit that is one byte less', (key) => {
  const facts = { size: 2 ** 20 + 1, limit: 2 ** 20 };
  expect(new Wording('en', english).say(key, facts)).toContain('1,048,577 bytes');
  expect(new Wording('tr', turkish).say(key, facts)).toContain('1\u202f048\u202f577 bayt');
});

test('in Turkish, no point parts the thousands of a size', () => {
  expect([1023, 1536].map((size) => new Wording('tr', {}).bytes(size))).toEqual(['1\u202f023 B', '1,5 KiB']);
});
