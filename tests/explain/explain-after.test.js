// explain, for numbers that were changed after reading, are right in part, or are not rows at all.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { load } from '../support/faulty-loader.js';
import { addAccessor, casePath, GlbWriter, seeded } from '../support/files.js';
import { posedScene } from '../support/posed-scene.js';

const random = seeded(17);
const rowsOf = (count, width) =>
  Array.from({ length: count }, () => Array.from({ length: width }, () => Math.fround(random() * 2 - 1)));
const ROWS = {
  POSITION: rowsOf(90, 3),
  NORMAL: rowsOf(90, 3),
  TEXCOORD_0: rowsOf(90, 2),
  _TURN: rowsOf(90, 4),
  _MATRIX: rowsOf(90, 16),
};
const file = new GlbWriter();
const typeOf = ([row]) => (row.length === 16 ? 'MAT4' : `VEC${row.length}`);
file.show({
  attributes: Object.fromEntries(
    Object.entries(ROWS).map(([name, rows]) => [name, addAccessor(file, Float32Array.from(rows.flat()), typeOf(rows))]),
  ),
});
const model = await open(file.glb);
const printed = (rows, text = (value) => value.toFixed(5)) => rows.map((row) => row.map(text).join(' ')).join('\n');
const first = (name, count = 8) => ROWS[name].slice(0, count);

test.each([
  ['TEXCOORD_0', ([u, v]) => [u, 1 - v], { flipV: true }],
  ['POSITION', ([x, y, z]) => [x, -z, y], { axes: 'x-zy' }],
  ['NORMAL', ([x, y, z]) => [-z, x, y], { axes: '-zxy' }],
  ['POSITION', (row) => row.map((value) => value * 100), { scale: '100' }],
  ['_TURN', ([w, x, y, z]) => [x, y, z, w], { quaternion: 'wxyz' }],
  ['_MATRIX', (m) => m.map((_, i) => m[(i % 4) * 4 + (i >> 2)]), { transposed: true }],
])('%s, changed after reading, from the start or the middle and at any precision', async (name, change, as) => {
  const accessor = Object.keys(ROWS).indexOf(name);
  for (const [from, text] of [
    [0, undefined],
    [0, String],
    [31, undefined],
  ]) {
    const rows = ROWS[name].slice(from, from + 8).map(change);
    const [match] = await model.explain(printed(rows, text));
    expect({ ...match, message: '' }).toMatchObject({
      accessor,
      as,
      first: from,
      rows: 8,
      settled: true,
      inWorld: false,
    });
    const { values } = await model.read(accessor, { as: match.as, first: from, rows: 8 });
    for (const [i, value] of rows.flat().entries()) expect(values[i]).toBeCloseTo(value, 4);
  }
});

test.each([
  ['a rigid mesh', 0, {}, {}],
  ['a skinned mesh', -4, {}, {}],
  ['a rigid mesh', 0, { noParents: true }, { parents: 'ignored' }],
  ['a skinned mesh', -4, { noInverseBind: true }, { inverseBind: 'ignored' }],
])('world positions of %s, under %j', async (_, triangle, wrong, as) => {
  const scene = posedScene(5);
  const { indices, attributes } = scene.json.meshes.at(triangle < 0 ? -1 : 0).primitives[0];
  const posed = await open(scene.glb);
  const order = [...(await posed.read(indices)).values];
  const corners = load(scene, wrong).slice(triangle).flat();
  const [match] = await posed.explain(printed(order.map((_, vertex) => corners[order.indexOf(vertex)].position)));
  expect(match).toMatchObject({ accessor: attributes.POSITION, first: 0, rows: 12, inWorld: true, settled: true });
  expect(match.as).toEqual(as);
  expect(match.message).toMatch(/in world space/);
});

test('rows that are right and then zeros, or something else', async () => {
  const [zeros] = await model.explain(printed([...first('POSITION', 30), ...Array(20).fill([0, 0, 0])]));
  expect(zeros).toMatchObject({ accessor: 0, as: {}, first: 0, rows: 30 });
  expect(zeros.message).toMatch(/right for 30 rows .* then zeros.* number of floats/);
  const [other] = await model.explain(printed([...first('NORMAL', 5), ...rowsOf(5, 3)]));
  expect(other).toMatchObject({ accessor: 1, rows: 5, message: expect.stringMatching(/gives the rest, from line 6/) });
  // One right row is what any wrong stride gives.
  expect(await model.explain(printed([...first('NORMAL', 1), ...rowsOf(7, 3)]))).toEqual([]);
});

test('each attribute gets an answer, side by side or one after another', async () => {
  const [positions, normals, uvs] = [first('POSITION'), rowsOf(8, 3), first('TEXCOORD_0').map(([u, v]) => [u, 1 - v])];
  const beside = positions.map(
    (row, i) => `pos=(${printed([row])}) normal=(${printed([normals[i]])}) uv=(${printed([uvs[i]])})`,
  );
  for (const text of [
    beside.join('\n'),
    `positions:\n${printed(positions)}\nnormals:\n${printed(normals)}\nuvs:\n${printed(uvs)}`,
  ]) {
    const leaders = (await model.explain(text)).filter(({ leads }) => leads);
    expect(leaders.map(({ accessor, as }) => [accessor, as])).toEqual([
      [2, { flipV: true }],
      [0, {}],
    ]);
    expect(leaders[0].message).toMatch(/Nothing matches the 24 numbers labelled as NORMAL/);
  }
});

test('a line that is left out is named, and a label that does not fit', async () => {
  const [match] = await model.explain(`normals:\n${printed(first('TEXCOORD_0'))}\nThat took 12 ms`);
  expect(match.message).toMatch(/label says NORMAL.* not used, from line 10/);
  expect((await model.explain(printed(first('POSITION'))))[0].message).not.toMatch(/not used/);
});

test('two numbers get no guess', async () => {
  await expect(model.explain(printed(first('TEXCOORD_0', 1)))).rejects.toMatchObject({ code: 'TOO_FEW_NUMBERS' });
});

test('code, an OBJ and a table of indexed vertices are named, and an array of data is not code', async () => {
  const code =
    'const float* p = (const float*)(data + view.byteOffset);\nfor (size_t i = 0; i < count; i++) {\n  out.push_back(vec3(p[i * 3 + 0], p[i * 3 + 1], p[i * 3 + 2]));\n}';
  await expect(model.explain(code)).rejects.toThrow(/looks like code/);
  const reasonFor = async (text) => {
    let reason;
    return (await model.explain(text, { onNoMatch: (why) => (reason = why) }))[0]?.message ?? reason;
  };
  expect(await reasonFor(`${printed(rowsOf(8, 3)).replace(/^/gm, 'v ')}\nf 1 2 3`)).toMatch(/is an OBJ/);
  const drawn = [7, 2, 40, 2, 7, 11].map((index, i) => [i, index, ...ROWS.POSITION[index]].join(', '));
  expect(await reasonFor(`VTX, IDX, POSITION.x, POSITION.y, POSITION.z\n${drawn.join('\n')}`)).toMatch(/index columns/);
  expect(await reasonFor(`static const float v[] = { ${first('POSITION').flat().join('f, ')}f };`)).toMatch(
    /numbers are right/,
  );
});

const hasCases = existsSync(casePath('explain'));
if (!hasCases) console.warn('Skipped, because ../shared/cases is absent: pasted numbers from reports');
describe.skipIf(!hasCases)('pasted numbers from reports', () => {
  test.each([
    ['ring', 'ring-v-flipped', { flipV: true }, /TEXCOORD_0/],
    ['ring', 'ring-y-negated', { axes: 'x-yz' }, /POSITION/],
    ['cube', 'cube-8-of-24', {}, /8 of 24 rows.* floats/],
    ['quad', 'quad-then-junk', {}, /right for 6 rows.* past the end/],
    ['interleaved', 'interleaved-console', { byteStride: 12 }, /POSITION.* from row 0\./],
    ['colours', 'colours-copied-as-floats', { convert: false }, /COLOR_0/],
    ['shared-view', 'shared-view-normals', { byteOffset: 0 }, /NORMAL/],
  ])('%s, %s', async (glb, text, as, message) => {
    const [match] = await (await open(casePath(`explain/${glb}.glb`))).explain(
      readFileSync(casePath(`explain/${text}.txt`), 'utf8'),
    );
    expect([match.as, match.first]).toEqual([as, 0]);
    expect(match.message).toMatch(message);
  });
});
