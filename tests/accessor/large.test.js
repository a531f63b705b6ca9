// Files that are just large enough to be worked on in pieces. They must get the answers that small ones get.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { memoryInUse, open } from '../../dist/node/index.js';
import {
  addAccessor,
  boundsOf,
  bytesOf,
  CORNERS,
  failure,
  GlbWriter,
  gltfText,
  scratch,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { addTerrain, terrain, terrainFile } from '../support/terrain.js';
import {
  CHAIN,
  influencesOf,
  morphedFile,
  shuffled,
  skinnedFile,
  splitFile,
  tangentFile,
  tangentsOf,
} from '../support/terrain-kinds.js';

/** It has over 2^21 triangles, and over 2^20 vertices in over 32 MiB. */
const SIDE = 1030;
const folderWith = scratch();
const sameBytes = (a, b) => Buffer.compare(bytesOf(a), bytesOf(b)) === 0;

async function opened(source) {
  const model = await open(source);
  onTestFinished(() => model.close());
  return model;
}

test('a healthy mesh is clean, and every row is read', async () => {
  const mesh = terrain(SIDE);
  const model = await opened(terrainFile(mesh).glb);
  expect(await model.verdict()).toMatchObject({ outcome: 'clean', causes: [] });
  const { values, rows, min, max } = await model.read(0);
  expect({ rows, min, max }).toEqual({ rows: mesh.count, min: mesh.min, max: mesh.max });
  expect(
    sameBytes(
      values,
      mesh.vertices.filter((_, i) => i % 8 < 3),
    ),
  ).toBe(true);
});

test('check counts the faults of all pieces, and names the first row', async () => {
  const mesh = terrain(SIDE);
  const rows = [400_001, 700_002, mesh.count - 1];
  for (const row of rows) {
    mesh.vertices[8 * row] = 1.5;
    mesh.vertices[8 * row + 4] = 3;
    mesh.vertices[8 * row + 6] = Number.NaN;
  }
  mesh.indices[mesh.indices.length - 1] = mesh.count;
  const errors = (await (await opened(terrainFile(mesh).glb)).check()).filter(({ severity }) => severity === 'error');
  expect(
    Object.fromEntries(errors.map(({ code, count, facts }) => [code, [count, facts.row ?? facts.actual]])),
  ).toEqual({
    ACCESSOR_MAX_MISMATCH: [1, 1.5],
    ACCESSOR_ELEMENT_OUT_OF_MAX_BOUND: [3, rows[0]],
    ACCESSOR_VECTOR3_NON_UNIT: [3, rows[0]],
    ACCESSOR_INVALID_FLOAT: [3, rows[0]],
    ACCESSOR_INDEX_OOB: [1, mesh.indices.length - 1],
  });
});

/** Rolls the terrain up into a closed ring that faces outward. */
function torus(side) {
  const mesh = terrain(side);
  for (let i = 0; i < mesh.count; i++) {
    const [u, v] = [i % side, Math.floor(i / side)].map((step) => (2 * Math.PI * (step % (side - 1))) / (side - 1));
    const normal = [Math.cos(u) * Math.cos(v), Math.sin(v), Math.sin(u) * Math.cos(v)];
    mesh.vertices.set([3 * Math.cos(u) + normal[0], normal[1], 3 * Math.sin(u) + normal[2], ...normal], 8 * i);
  }
  return {
    ...mesh,
    ...boundsOf(
      mesh.vertices.filter((_, i) => i % 8 < 3),
      3,
    ),
  };
}

function reverseWinding({ indices }) {
  for (let i = 0; i < indices.length; i += 3) [indices[i], indices[i + 1]] = [indices[i + 1], indices[i]];
}

function negateNormals({ vertices }) {
  for (let i = 0; i < vertices.length; i++) if (i % 8 >= 3 && i % 8 < 6) vertices[i] *= -1;
}

const shuffle = (mesh) => Object.assign(mesh, shuffled(mesh));

function scatter({ indices, count }) {
  const random = seeded(5);
  for (let i = 0; i < indices.length; i++) indices[i] = Math.floor(random() * count);
}

test.each([
  ['nothing wrong', [], []],
  ['reversed winding', [reverseWinding], [{ code: 'WINDING_AGAINST_NORMALS', mends: ['winding', 'normals'] }]],
  ['negated normals', [negateNormals], [{ code: 'WINDING_AGAINST_NORMALS', mends: ['normals', 'winding'] }]],
  ['both', [reverseWinding, negateNormals], [{ code: 'INSIDE_OUT' }]],
  ['both, and its vertices in any order', [reverseWinding, negateNormals, shuffle], [{ code: 'INSIDE_OUT' }]],
  ['its vertices in any order', [shuffle], []],
  ['indices from all over', [scatter], [{ code: 'SHREDDED' }]],
])('a closed mesh with %s', async (_, changes, causes) => {
  for (const side of [60, SIDE]) {
    const mesh = torus(side);
    for (const change of changes) change(mesh);
    expect((await (await opened(terrainFile(mesh).glb)).verdict()).causes, `side ${side}`).toMatchObject(causes);
  }
});

const codesAndCounts = (findings) =>
  Object.fromEntries(findings.map(({ code, count, facts }) => [code, [count, facts.row]]));

test('wrong bounds do not hide a flaw of shape', async () => {
  const mesh = { ...torus(SIDE), max: [1, 1, 1] };
  reverseWinding(mesh);
  const findings = await (await opened(terrainFile(mesh).glb)).check();
  expect(findings.find(({ code }) => code === 'WINDING_AGAINST_NORMALS').facts.case).toBe('winding');
});

test('a surface that is written twice is found though the copies are far apart, and two surfaces are not', async () => {
  const mesh = terrain(740);
  const back = { indices: mesh.indices.slice() };
  reverseWinding(back);
  const codesWith = async (vertices, offset) => {
    const indices = new Uint32Array(2 * mesh.indices.length);
    indices.set(mesh.indices);
    indices.set(
      back.indices.map((index) => index + offset),
      mesh.indices.length,
    );
    const file = terrainFile({ ...mesh, vertices, indices, count: vertices.length / 8 });
    return (await (await opened(file.glb)).check()).filter(({ pointer }) => pointer.startsWith('/meshes'));
  };
  const all = (2 * mesh.indices.length) / 3;
  expect(await codesWith(mesh.vertices, 0)).toMatchObject([{ code: 'REVERSED_DUPLICATES', facts: { some: all, all } }]);

  // The underside of a thin slab.
  const slab = new Float32Array(2 * mesh.vertices.length);
  slab.set(mesh.vertices);
  slab.set(
    mesh.vertices.map((value, i) => (i % 8 === 1 ? value - 0.001 : i % 8 >= 3 && i % 8 < 6 ? -value : value)),
    mesh.vertices.length,
  );
  expect(await codesWith(slab, mesh.count)).toEqual([]);
});

test('a vertex that is not a number and that no triangle names hides no flaw of shape', async () => {
  const mesh = terrain(SIDE);
  negateNormals(mesh);
  mesh.vertices[8 * (mesh.count - 1)] = Number.NaN;
  const findings = await (await opened(terrainFile({ ...mesh, indices: mesh.indices.subarray(0, -3) }).glb)).check();
  expect(findings.map(({ code }) => code)).toEqual(['ACCESSOR_INVALID_FLOAT', 'WINDING_AGAINST_NORMALS']);
});

test('a strip is judged across its runs', async () => {
  const length = 2 ** 20 + 5;
  const positions = Float32Array.from(
    { length: 6 * length },
    (_, i) => [Math.floor(i / 6), 1 - (Math.floor(i / 3) % 2), 0][i % 3],
  );
  const file = new GlbWriter();
  const floats = (values, more) =>
    file.add('accessors', {
      bufferView: file.view(values),
      componentType: 5126,
      type: 'VEC3',
      count: 2 * length,
      ...more,
    });
  const attributes = {
    POSITION: floats(positions, { min: [0, 0, 0], max: [length - 1, 1, 0] }),
    NORMAL: floats(positions.map((_, i) => (i % 3 === 2 ? -1 : 0))),
  };
  const findings = await (await opened(file.show({ attributes, mode: 5 }).glb)).check();
  const all = 2 * length - 2;
  expect(findings.find(({ code }) => code === 'WINDING_AGAINST_NORMALS').facts).toMatchObject({ some: all, all });
});

test.each([
  ['in order', (mesh) => mesh],
  ['in any order', shuffled],
])('tangents are checked in every piece, with vertices %s', async (_, arranged) => {
  const mesh = arranged(terrain(SIDE));
  const tangents = tangentsOf(mesh);
  // The first corners of two inner triangles. Six triangles meet at each.
  const [triangle, later] = [2 * (700 * (SIDE - 1) + 5), 2 * (1000 * (SIDE - 1) + 5)];
  const rows = [mesh.indices[3 * triangle], mesh.indices[3 * later]];
  for (const row of rows) tangents.set([...mesh.vertices.subarray(8 * row + 3, 8 * row + 6), -1], 4 * row);
  const findings = (await (await opened(tangentFile(mesh, tangents).glb)).check()).filter(
    ({ severity }) => severity !== 'info',
  );
  expect(codesAndCounts(findings)).toEqual({
    TANGENT_NOT_PERPENDICULAR: [2, Math.min(...rows)],
    TANGENT_MIXED_SIGN: [12, rows[0]],
  });
  expect(findings.at(-1).facts).toMatchObject({
    triangle: Math.floor(mesh.indices.indexOf(rows[0]) / 3),
    triangles: mesh.indices.length / 3,
  });
});

test('influences are checked in every piece', async () => {
  const mesh = terrain(SIDE);
  const { joints, weights } = influencesOf(mesh);
  for (const row of [300_001, mesh.count - 1]) weights[4 * row] = 0.75;
  joints[4 * 900_000] = CHAIN;
  const findings = await (await opened(skinnedFile(mesh, { joints, weights }).glb)).check();
  expect(codesAndCounts(findings.filter(({ severity }) => severity !== 'info'))).toEqual({
    ACCESSOR_JOINTS_INDEX_OOB: [1, 900_000],
    ACCESSOR_WEIGHTS_NON_NORMALIZED: [3, 300_001],
  });
});

test('a large skin whose vertices follow far joints is found, as a small one is', async () => {
  for (const side of [60, SIDE]) {
    const mesh = terrain(side);
    for (let i = 0; i < mesh.count; i++) mesh.vertices[8 * i + 2] /= 50;
    const { joints, weights } = influencesOf(mesh);
    const codesWith = async (own) =>
      (await (await opened(skinnedFile(mesh, { joints: own, weights }).glb)).check()).map(({ code }) => code);
    expect(await codesWith(joints)).not.toContain('FAR_JOINTS');
    expect(await codesWith(joints.map((joint) => CHAIN - 1 - joint))).toContain('FAR_JOINTS');
  }
});

test('a sparse target is checked in pieces', async () => {
  const file = morphedFile(terrain(1700));
  file.json.meshes[0].primitives[0].mode = 0;
  delete file.json.meshes[0].primitives[0].indices;
  file.json.accessors[4].max = [0, 0.125, 0];
  const errors = (await (await opened(file.glb)).check()).filter(({ severity }) => severity === 'error');
  expect(codesAndCounts(errors).ACCESSOR_ELEMENT_OUT_OF_MAX_BOUND).toEqual([1700 ** 2 / 100, 0]);
});

test('primitives that share a long list of vertices are each judged, and little is held afterwards', async () => {
  const mesh = terrain(1500);
  const parts = 12;
  const length = mesh.indices.length / 3 / parts;
  reverseWinding({ indices: mesh.indices.subarray(3 * Math.floor(7 * length), 3 * Math.floor(8 * length)) });
  const model = await opened(splitFile(mesh, parts).glb);
  const before = await memoryInUse();
  const { causes } = await model.verdict();
  expect(causes).toMatchObject([{ code: 'WINDING_AGAINST_NORMALS', pointer: '/meshes/0/primitives/7' }]);
  expect((await memoryInUse()) - before).toBeLessThan(100e6);
});

test('repair mends a small mesh, and passes on the bytes of a large one', async () => {
  const [large, small] = [terrain(SIDE), terrain(20)];
  const file = terrainFile(large);
  file.json.meshes[0].primitives.push(addTerrain(file, small, file.view(small.vertices), file.view(small.indices)));
  const model = await opened(join(folderWith({ 'm.glb': file.glb }), 'm.glb'));
  const { size, pieces, changes } = await model.repairStream();
  const all = [];
  for await (const piece of pieces) all.push(piece);
  const bytes = Buffer.concat(all);
  expect([bytes.length, bytes.readUInt32LE(8), changes.length > 0]).toEqual([size, size, true]);
  expect(Math.max(...all.map(({ length }) => length))).toBeLessThan(size / 4);
  expect(sameBytes(await model.repair(), bytes)).toBe(true);

  const { json, bin } = unpackGlb(bytes);
  for (const [accessor, values] of [
    [0, large.vertices],
    [3, large.indices],
    [7, small.indices],
  ]) {
    const { byteOffset = 0, byteLength } = json.bufferViews[json.accessors[accessor].bufferView];
    expect(sameBytes(bin.subarray(byteOffset, byteOffset + byteLength), values), `accessor ${accessor}`).toBe(true);
  }
  const { values } = await (await opened(bytes)).read(4);
  expect(values).toEqual(small.vertices.filter((_, i) => i % 8 < 3));
});

/** Accessor 2 is `values`. */
function withLongUri() {
  const file = triangle();
  const values = Float32Array.from({ length: 30_000 }, seeded(3));
  addAccessor(file, values, 'SCALAR');
  return { file, values };
}

test.each([
  ['as it is', (text) => text],
  ['with its slashes escaped', (text) => text.replaceAll('/', '\\/')],
  ['beside a name that is U+0001', (text) => text.replace('"asset"', '"extras": "\\u0001", "asset"')],
  ['beside a key that looks like one', (text) => text.replace('"asset"', `"data:${'A'.repeat(70_000)}": 1, "asset"`)],
  [
    'beside a string that quotes one',
    (text) => text.replace('"asset"', `"extras": "\\"data:${'A'.repeat(70_000)}", "asset"`),
  ],
])('a long data URI is read %s', async (_, change) => {
  const { file, values } = withLongUri();
  const model = await opened(Buffer.from(change(gltfText(file))));
  expect((await model.read(2)).values).toEqual(values);
});

test('an error behind a long data URI names its own line and column', async () => {
  const text = JSON.stringify(JSON.parse(gltfText(withLongUri().file))).replace('"scenes":[', '"scenes":[!');
  const { code, facts } = await failure(open(Buffer.from(text)));
  expect([code, facts.line, facts.column]).toEqual(['INVALID_JSON', 1, text.indexOf('!') + 1]);
});

test('each of 1,500 side files is the one that its buffer names', async () => {
  const [file, files] = [new GlbWriter(), {}];
  file.json.buffers = Array.from({ length: 1500 }, (_, buffer) => {
    const values = Float32Array.from(CORNERS, (value) => value + buffer);
    files[`Part ${buffer}.bin`] = bytesOf(values);
    const bufferView = file.add('bufferViews', { buffer, byteLength: 36 });
    file.add('accessors', { bufferView, componentType: 5126, type: 'VEC3', count: 3, ...boundsOf(values, 3) });
    return { uri: `${buffer % 2 ? 'part' : 'Part'}%20${buffer}.bin`, byteLength: 36 };
  });
  const model = await opened(join(folderWith({ ...files, 'm.gltf': JSON.stringify(file.json) }), 'm.gltf'));
  expect((await model.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect((await model.read(1499)).min).toEqual([1499, 1499, 1499]);
});
