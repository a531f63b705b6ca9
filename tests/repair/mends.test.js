// What repair changes only on request. The results are read back with glTF-Transform and the Khronos validator.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { addAccessor, failure, scratch, seeded } from '../support/files.js';
import { io, validate } from '../support/oracles.js';
import {
  box,
  fileOf,
  hills,
  limb,
  mapTriples,
  ring,
  SHAPE_FAULTS,
  smoothBox,
  volumeOf,
} from '../support/planting/shapes.js';

const folderWith = scratch();
const plant = (fault, mesh, seed = 1) => SHAPE_FAULTS[fault].plant(mesh, seeded(seed));
const floats = (values) => Array.from(Float32Array.from(values), (value) => value + 0);
/** Each triangle from its lowest index on, since a winding does not depend on where it starts. */
const cycles = (indices) =>
  mapTriples(indices, (corners) => [0, 1, 2].map((i) => corners[(i + corners.indexOf(Math.min(...corners))) % 3]));

async function mended(glb, ...mend) {
  const bytes = await (await open(glb)).repair({ mend });
  expect((await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  expect((await (await open(bytes)).verdict()).outcome).toBe('clean');
  return (await io.readBinary(bytes))
    .getRoot()
    .listMeshes()
    .map((mesh) => {
      const [primitive] = mesh.listPrimitives();
      const [positions, normals, weights] = ['POSITION', 'NORMAL', 'WEIGHTS_0']
        .map((name) => primitive.getAttribute(name))
        .map((accessor) => accessor && floats(accessor.getArray()));
      return { positions, normals, weights, indices: Array.from(primitive.getIndices().getArray()) };
    });
}

function expectSame(found, { positions, normals, indices }) {
  expect([found.positions, found.normals, cycles(found.indices)]).toEqual([
    floats(positions),
    floats(normals),
    cycles(indices),
  ]);
}

test.each([
  ['reversedWinding', 'winding'],
  ['negatedNormals', 'normals'],
  ['insideOut', 'insideOut'],
  ['otherAxes', 'normals'],
])('%s is undone by the mend %s, and a sound mesh beside it stays', async (fault, mend) => {
  for (let seed = 1; seed <= 6; seed++) {
    const beside = { ...hills(), node: { translation: [9, 0, 0] } };
    const { glb } = fileOf(plant(fault, ring(), seed), beside);
    expect((await (await open(glb)).verdict()).causes[0].mends[0]).toBe(mend);
    const [first, second] = await mended(glb, mend);
    expectSame(first, ring());
    expectSame(second, beside);
  }
});

test('only the reversed half of a mesh is reversed', async () => {
  const mesh = ring();
  const half = mapTriples(mesh.indices, ([a, b, c], i) => (i % 2 ? [a, c, b] : [a, b, c]));
  expectSame((await mended(fileOf({ ...mesh, indices: half }).glb, 'winding'))[0], mesh);
});

test('a list of indices that a sound mesh shares stays as it is for that mesh', async () => {
  const mirror = (values) => mapTriples(values, ([x, y, z]) => [-x, y, z]);
  const file = fileOf(ring(), { ...ring(), positions: mirror(ring().positions), normals: mirror(ring().normals) });
  file.json.meshes[1].primitives[0].indices = file.json.meshes[0].primitives[0].indices;
  const [sound, mirrored] = await mended(file.glb, 'winding');
  expectSame(sound, ring());
  expect(volumeOf(mirrored)).toBeCloseTo(volumeOf(ring()), 4);
});

test('a Draco mesh is mended as well', async () => {
  const document = await io.readBinary(fileOf(plant('reversedWinding', ring())).glb);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  expect(volumeOf((await mended(await io.writeBinary(document), 'winding'))[0])).toBeCloseTo(volumeOf(ring()), 2);
});

test('long and NaN normals get length 1', async () => {
  const normals = box().normals.map((value, i) => (i < 3 ? Number.NaN : 1.7 * value));
  const [found] = await mended(fileOf({ ...box(), normals }).glb, 'unitNormals');
  expect(found.normals).toEqual(box().normals.map((value) => expect.closeTo(value, 6)));
});

test.each([0.01, 0.3, 1])(
  'normals of which %f are NaN are named as that, and get those of their faces',
  async (share) => {
    const random = seeded(5);
    const { glb } = fileOf({
      ...ring(),
      normals: mapTriples(ring().normals, (normal) => (random() < share ? normal.map(() => Number.NaN) : normal)),
    });
    expect((await (await open(glb)).verdict()).causes).toMatchObject([
      { code: 'ACCESSOR_INVALID_FLOAT', mends: ['unitNormals'] },
    ]);
    const [{ normals }] = await mended(glb, 'unitNormals');
    expect(Math.max(...normals.map((value, i) => Math.abs(value - ring().normals[i])))).toBeLessThan(0.35);
  },
);

test('weights get the sum 1', async () => {
  const mesh = limb();
  const weights = mesh.skin.weights.map((weight, i) => weight * (0.2 + (i % 7) / 4));
  expect((await mended(fileOf({ ...mesh, skin: { ...mesh.skin, weights } }).glb, 'unitWeights'))[0].weights).toEqual(
    mesh.skin.weights,
  );
});

test('smoothed hard edges lose their normals, which the spec shades flat', async () => {
  expect((await mended(fileOf(smoothBox()).glb, 'flatNormals'))[0]).toMatchObject({
    normals: null,
    positions: floats(smoothBox().positions),
  });
});

test('nothing is mended unasked, or by a mend that does not suit', async () => {
  const model = await open(fileOf(plant('reversedWinding', ring())).glb);
  for (const mend of [undefined, ['unitWeights']]) {
    const after = await open(await model.repair({ mend }));
    for (const accessor of [0, 1, 2]) expect(await after.read(accessor)).toEqual(await model.read(accessor));
  }
  const long = await open(fileOf({ ...box(), normals: box().normals.map((value) => 2 * value) }).glb);
  expect((await failure(long.repair())).message).toContain('only on request');
  expect((await failure(model.repair({ mend: ['all'] }))).code).toBe('INVALID_ARGUMENT');
  expectSame((await mended(fileOf(ring()).glb, 'winding', 'insideOut', 'flatNormals'))[0], ring());
});

test('the command names the flag, and writes the mended file with it', async () => {
  const cwd = folderWith({ 'a.glb': fileOf(plant('insideOut', ring())).glb });
  const run = (line) => spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd, encoding: 'utf8' });
  expect(run('diagnose a.glb').stdout).toContain('--repair OUT --mend insideOut');
  expect(run('diagnose a.glb --repair b.glb --mend insideOut').stdout).toContain('were reversed');
  expectSame((await mended(readFileSync(join(cwd, 'b.glb'))))[0], ring());
});

test('a zero normal gets the direction of its faces, whichever of the primitives that share it has those', async () => {
  const positions = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 5, 1, 0, 5, 0, 1, 5];
  const normals = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1];
  const file = fileOf({ positions, normals, indices: [0, 1, 2] });
  const { primitives } = file.json.meshes[0];
  primitives.push({ ...primitives[0], indices: addAccessor(file, Uint16Array.of(3, 4, 5), 'SCALAR') });
  const document = await io.readBinary(await (await open(file.glb)).repair({ mend: ['unitNormals'] }));
  const [, second] = document.getRoot().listMeshes()[0].listPrimitives();
  expect(second.getAttribute('NORMAL').getElement(4, [])).toEqual([0, 0, 1]);
});
