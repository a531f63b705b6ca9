// Links and reports that a release has written. They must open in every later one: add to frozen/, and never change it.
// Each is of a strip whose vertex i is (i, i mod 2, i² mod 7), and whose triangle t is t, t + 1, t + 2.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { failure, root } from '../support/files.js';
import { rowsOf } from '../support/reference.js';

const frozen = (name) => join(root, 'tests/library/frozen', name);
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
