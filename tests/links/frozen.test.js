// Links and reports that a release has written, and the examples that links name.
// They must open in every later one: add to frozen/, and never change it.
// Each link and report is of a strip whose vertex i is (i, i mod 2, i² mod 7), and whose triangle t is t, t + 1, t + 2.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { EXAMPLE_NAMES } from '../../web/library/examples.ts';
import { DICTIONARY } from '../../web/library/links/dictionary.ts';
import { failure, root, scratch } from '../support/files.js';
import { rowsOf } from '../support/reference.js';

const frozen = (name) => join(root, 'tests/links/frozen', name);
const folder = scratch();
const links = JSON.parse(readFileSync(frozen('links-1.json')));
const vertex = (i) => [i, i % 2, (i * i) % 7];
const VIEW = {
  accessor: 1,
  overrides: [
    { accessor: 1, as: { byteStride: 24 } },
    { semantic: 'indices', as: { indexBase: 1 } },
    { mesh: 0, primitive: 0, as: { mode: 1 } },
  ],
  row: 5,
  camera: { yaw: 1, pitch: 0.5, distance: 4, target: [0, 0.25, 0] },
  tab: 'values',
  style: 'wireframe',
};

test.each([
  ['link to a whole file', links.file, 12],
  ['link to a .gltf with its .bin', links.files, 12],
  ['excerpt', links.excerpt, 600],
  ['excerpt of meshopt data', links.meshopt, 600],
  ['excerpt of Draco data', links.draco, 600],
  ['excerpt of a sparse accessor', links.sparse, 600, [3, 1, 5]],
  ['saved report', frozen('report-1.zip'), 12],
])('a version 1 %s opens whole', async (_, source, count, replaced) => {
  const model = await open(source);
  expect(model.view).toEqual(VIEW);
  // Draco has moved the vertices by less than a hundredth.
  const rows = async (as) =>
    rowsOf(await model.read(1, { as }), 6).map((row) => row.map((value) => Math.round(100 * value) / 100 + 0));
  const expected = (step) => [0, 1, 2, 3, 4, 5].map((row) => (row === 3 && replaced) || vertex(step * row));
  expect(await rows({})).toEqual(expected(1));
  expect(await rows({ byteStride: 24 })).toEqual(expected(2));
  expect((await model.read(1)).rule.count).toBe(count);
  expect([...(await model.read(0, { rows: 6 })).values]).toEqual([0, 1, 2, 1, 2, 3]);
});

test('a version 1 excerpt keeps its sender’s verdict, and a fix stays a fix', async () => {
  // The strip's positions are packed, and their view declares a stride of 16.
  const model = await open(JSON.parse(readFileSync(frozen('links-1-verdict.json'))).excerpt);
  expect(model.view).toMatchObject({ fix: true, overrides: [{ accessor: 1, as: { byteStride: 12 } }] });
  expect(await model.verdict()).toMatchObject({ outcome: 'faulty', fromSender: true, causes: [{ kind: 'stride' }] });
  const [{ accessor, fix, message }] = await model.diagnose();
  expect(message).toMatch(/16.*12 bytes apart/);
  expect(rowsOf(await model.read(accessor, { as: fix }), 4)).toEqual([0, 1, 2, 3].map(vertex));
});

const later = JSON.parse(readFileSync(frozen('links-1-authoring.json')));

test('a version 1 link to a sketch opens, with every part of the format', async () => {
  const model = await open(later.sketch);
  expect(rowsOf(await model.read(0, { as: { count: 4 } }), 4)).toEqual([0, 1, 2, 3].map(vertex));
  expect(await model.inspect()).toMatchObject({
    meshes: [{ primitives: [{ attributes: { POSITION: 0, COLOR_0: 1 }, indices: 2, mode: 5 }] }],
    accessors: [
      { count: 3 },
      { componentType: 5121, normalized: true, byteOffset: 12 },
      { componentType: 5121, count: 4 },
    ],
    bufferViews: [{ byteStride: 16 }, { byteOffset: 64 }],
  });
});

test('a version 1 excerpt keeps its pose, its neighbours and the pasted numbers', async () => {
  // One joint has all of the strip. It is moved by 2 along y, and its inverse bind matrix by -3 along z.
  const model = await open(later.posed);
  expect(model.view).toMatchObject({ printed: '0 2 0', overrides: [{ as: { inverseBind: 'ignored' } }] });
  const second = async (overrides) => [...(await model.geometry({ overrides }))[0].positions.subarray(3, 6)];
  expect([await second([]), await second(model.view.overrides)]).toEqual([
    [1, 3, -2],
    [1, 3, 1],
  ]);
  expect((await model.inspect()).accessors.at(-1)).toMatchObject({ name: '_HEAT', byteOffset: 12 });
});

test('a version 1 link to an example opens, and the example has not changed', async () => {
  const model = await open(links.example);
  expect(model).toMatchObject({ warnings: [], view: { overrides: [{ accessor: 0, as: { byteStride: 8 } }] } });
  expect([...(await model.read(0, { rows: 2 })).values]).toEqual([-1, 0, 1, 1, 0, 1]);
});

test('a version 1 link to an address names it', async () => {
  expect((await failure(open(links.address, { confirm: () => false }))).facts.url).toBe(
    'https://example.org/strip.glb',
  );
});

const sha256 = (data) => createHash('sha256').update(data).digest('hex');

test('the dictionary of version 1 has not changed, even where no sample uses it', () => {
  expect(sha256(DICTIONARY)).toBe('45296363eb38a6bcac5ced81b6685fb65b03aef53e2f5c67d9f31ec13a38fee2');
});

const examples = JSON.parse(readFileSync(frozen('examples.json')));
const hashesIn = (path) =>
  Object.fromEntries(readdirSync(path).map((name) => [name, sha256(readFileSync(join(path, name)))]));

// If a newer meshoptimizer, Draco or fflate writes other bytes, the examples must go on being made with the old one.
test('every example has the bytes that it was released with', () => {
  expect(hashesIn(join(root, 'dist/examples'))).toEqual(examples);
  const models = Object.keys(examples).filter((name) => name.endsWith('.glb'));
  expect(EXAMPLE_NAMES.map((name) => `${name}.glb`).sort()).toEqual(models.sort());
});

test.each(['up', 'down', 'mixed'])('and would have them where Math rounds otherwise: %s', (DRIFT) => {
  const out = folder();
  const args = ['--import', './tests/support/other-maths.js', 'scripts/examples/index.js', out];
  execFileSync(process.execPath, args, { cwd: root, env: { ...process.env, DRIFT } });
  expect(hashesIn(out)).toEqual(examples);
});
