import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { mat4 } from 'gl-matrix';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { changes, errorCodes, loadElsewhere } from '../support/extracts.js';
import { FAULTS, load } from '../support/faulty-loader.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  failure,
  GlbWriter,
  packGlb,
  scratch,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { oracleAccessors, oracleValues } from '../support/oracles.js';
import { posedScene } from '../support/posed-scene.js';

const folder = scratch();
const STRIDE = [{ accessor: 0, as: { byteStride: 12 } }];
const rowsOf = (accessor) => Array.from({ length: accessor.getCount() }, (_, i) => accessor.getElement(i, []).join());

/** Each triangle, as the positions of its corners. */
async function trianglesIn(glb) {
  const [primitive] = (await loadElsewhere(glb)).document.getRoot().listMeshes()[0].listPrimitives();
  const [rows, order] = [rowsOf(primitive.getAttribute('POSITION')), [...primitive.getIndices().getArray()]];
  return order.flatMap((_, i) =>
    i % 3
      ? []
      : order
          .slice(i, i + 3)
          .map((vertex) => rows[vertex])
          .join(' '),
  );
}

test('it is the file’s first triangles, valid and laid out as they were', async () => {
  const glb = example('teapot-interleaved');
  const { bytes, expected, change } = await (await open(glb)).extractReport({ overrides: STRIDE });
  expect([bytes.length > 15_000, bytes.length <= 16_000, change]).toEqual([true, true, 'picture']);
  expect(await errorCodes(bytes)).toEqual([]);
  const triangles = await trianglesIn(bytes);
  expect(triangles).toEqual((await trianglesIn(glb)).slice(0, triangles.length));
  const layoutOf = ({ json }) =>
    json.accessors.map(({ componentType, type, normalized = false, byteOffset = 0, bufferView }) => [
      componentType,
      type,
      normalized,
      byteOffset,
      bufferView,
      json.bufferViews[bufferView].byteStride,
    ]);
  expect(layoutOf(unpackGlb(bytes))).toEqual(layoutOf(unpackGlb(glb)));
  expect(expected.accessors.map(({ values }) => [...values])).toEqual(
    (await oracleAccessors(bytes)).map((accessor) => [...oracleValues(accessor)]),
  );
  const misread = async (source) => [...(await (await open(source)).read(0, { as: STRIDE[0].as, rows: 8 })).values];
  expect(await misread(bytes)).toEqual(await misread(glb));
});

test('a primitive too long to pose whole gives its first vertices, on which the mistake shows', async () => {
  const file = new GlbWriter();
  const positions = new Float32Array(3 * 4_200_000).map(seeded(1));
  file.show({ attributes: { POSITION: addAccessor(file, positions, 'VEC3') } });
  const overrides = [{ accessor: 0, as: 'byteOffset=4' }];
  const { expected, change } = await (await open(file.glb)).extractReport({ overrides });
  const [{ values }] = expected.accessors;
  expect([change, values.length > 3000]).toEqual(['picture', true]);
  expect(values).toEqual(positions.slice(0, values.length));
});

test('any size is kept to, or refused', async () => {
  const model = await open(example('fish'));
  for (const maxSize of [2000, 5000, 100_000])
    expect((await model.extract({ maxSize })).length).toBeLessThanOrEqual(maxSize);
  expect((await failure(model.extract({ maxSize: 300 }))).message).toMatch(/Not even one triangle fits in 300 bytes/);
});

test.each([0, 1, 3, 5, 6])(
  'a part of a primitive of mode %i has only its own elements, facing the same way',
  async (mode) => {
    const random = seeded(mode + 1);
    const file = new GlbWriter();
    const POSITION = addAccessor(file, Float32Array.from({ length: 3 * 900 }, random), 'VEC3');
    // Only a late vertex is replaced, so the extract must come from there.
    file.json.accessors[0].sparse = {
      count: 1,
      indices: { bufferView: file.view(new Uint16Array([801])), componentType: 5123 },
      values: { bufferView: file.view(new Float32Array([0.5, 0.5, 0.5])) },
    };
    const model = await open(file.show({ attributes: { POSITION }, mode }).glb);
    const report = await model.extractReport({ overrides: [{ accessor: 0, as: { sparse: false } }], maxSize: 1500 });
    const elementsOf = ([{ positions, indices, mode }]) => {
      const width = { 0: 1, 1: 2, 4: 3 }[mode];
      const corners = Array.from(indices, (vertex) => positions.subarray(3 * vertex, 3 * vertex + 3).join());
      return corners.flatMap((_, i) => (i % width ? [] : corners.slice(i, i + width).join(' ')));
    };
    const own = elementsOf(await (await open(report.bytes)).geometry());
    expect(elementsOf(await model.geometry())).toEqual(expect.arrayContaining(own));
    expect([own.join().includes('0.5,0.5,0.5'), unpackGlb(report.bytes).json.accessors[0].sparse.count]).toEqual([
      true,
      1,
    ]);
    expect(await errorCodes(report.bytes)).toEqual([]);
  },
);

test('for a mistake in decoding, vertex data stays a stream that meshoptimizer decodes', async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 200 }),
    fc.constantFrom(12, 16, 44),
    async (triangles, stride) => {
      const count = 3 * triangles;
      const floats = Float32Array.from({ length: (count * stride) / 4 }, seeded(triangles));
      const file = new GlbWriter();
      const stream = MeshoptEncoder.encodeGltfBuffer(new Uint8Array(floats.buffer), count, stride, 'ATTRIBUTES');
      const bufferView = file.meshoptView(
        stream,
        { count, byteStride: stride, mode: 'ATTRIBUTES' },
        { byteStride: stride },
      );
      const POSITION = file.add('accessors', {
        bufferView,
        componentType: 5126,
        type: 'VEC3',
        count,
        min: [0, 0, 0],
        max: [1, 1, 1],
      });
      const { glb } = file.show({ attributes: { POSITION } });
      const bytes = await (await open(glb)).extract({
        overrides: [{ accessor: 0, as: { decompress: false } }],
        maxSize: 60_000,
      });
      expect(unpackGlb(bytes).json.extensionsRequired).toEqual(['EXT_meshopt_compression']);
      expect(rowsOf((await oracleAccessors(bytes))[0])).toEqual(rowsOf((await oracleAccessors(glb))[0]));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 12 });
});

describe('a mistake after the accessor', async () => {
  const model = await open(posedScene(1).glb);
  const mistakes = (await model.mistakes()).filter(({ id, family }) => id === family && FAULTS[id]?.length === 1);

  test.each(mistakes)(
    '$id still changes it, for a loader that really has that fault',
    async ({ id, overrides, accessor }) => {
      const { bytes, expected } = await model.extractReport({ overrides, accessor });
      expect(await errorCodes(bytes)).toEqual([]);
      await loadElsewhere(bytes);
      expect(load(unpackGlb(bytes), FAULTS[id][0], expected.pose.time)).not.toEqual(
        load(unpackGlb(bytes), {}, expected.pose.time),
      );
    },
  );

  test('is one of many', () => expect(mistakes.length).toBeGreaterThan(15));

  test('takes a skin or an animation along only if it needs one', async () => {
    const partsFor = async (as) =>
      Object.keys(unpackGlb(await model.extract({ overrides: [{ as }] })).json).filter((key) =>
        /skins|animations/.test(key),
      );
    expect([await partsFor({ winding: 'cw' }), await partsFor({ inverseBind: 'ignored' })]).toEqual([[], ['skins']]);
    expect(await partsFor({ rotations: 'lerp' })).toContain('animations');
  });
});

describe('what stays out', () => {
  const PLACE = [4177864.5, 855798.25, 4727454];
  const TURN = [0.1825742, 0.3651484, 0.5477226, 0.7302967];
  const leaksIn = (bytes) =>
    Buffer.from(bytes)
      .toString('latin1')
      .match(/SECRET|41778|85579|47274|1825|3651|5477|7302/g) ?? [];
  const hasFloat = (bytes, value) => Buffer.from(bytes).includes(Buffer.from(new Float32Array([value]).buffer));

  function placedScene() {
    const file = posedScene(2);
    const { json } = file;
    const top = file.add('nodes', { translation: PLACE, rotation: TURN, children: json.scenes[0].nodes });
    json.scenes[0].nodes = [top];
    const [{ samplers, channels }] = json.animations;
    const output = addAccessor(file, Float32Array.from([...PLACE, ...PLACE]), 'VEC3');
    channels.push({ sampler: samplers.length, target: { node: top, path: 'translation' } });
    samplers.push({ input: addAccessor(file, new Float32Array([0, 9]), 'SCALAR'), output });
    for (const item of [json.asset, ...Object.values(json).filter(Array.isArray).flat()])
      Object.assign(item, { name: 'SECRET', extras: 'SECRET' });
    json.asset.copyright = 'SECRET';
    return file;
  }

  test.each([
    'parents=ignored',
    'transform=false',
    'ancestors=false',
    'inverseBind=ignored',
    'rotations=lerp',
    'animated=afterRest',
    'byteStride=8',
  ])('names and the place do, of an extract and of a link, under %s', async (as) => {
    const model = await open(placedScene().glb);
    const { bytes, change } = await model.extractReport({ overrides: [{ as }] });
    expect([change, leaksIn(bytes), hasFloat(bytes, PLACE[0])]).toEqual(['picture', [], false]);
    const accessor = (await model.inspect()).accessors.findIndex(({ uses }) => uses[0]?.semantic === 'JOINTS_0');
    const received = await open(
      await model.link({ overrides: [{ as }], accessor, carry: 'excerpt', maxLength: 20_000 }),
    );
    const carried = new Uint8Array(contentsOf(await received.link({ maxLength: 20_000 })).data);
    expect([leaksIn(carried), hasFloat(carried, PLACE[0])]).toEqual([[], false]);
  });

  test('with details they go in', async () => {
    const bytes = await (await open(placedScene().glb)).extract({
      overrides: [{ as: 'parents=ignored' }],
      details: true,
    });
    expect(leaksIn(bytes)).toEqual(expect.arrayContaining(['SECRET', '41778']));
  });

  test('so do inverse bind matrices that undo the place', async () => {
    const file = triangle();
    const [{ attributes }] = file.json.meshes[0].primitives;
    attributes.JOINTS_0 = addAccessor(file, new Uint8Array(12), 'VEC4');
    attributes.WEIGHTS_0 = addAccessor(
      file,
      Float32Array.from({ length: 12 }, (_, i) => Number(i % 4 === 0)),
      'VEC4',
    );
    const joint = file.add('nodes', { translation: PLACE });
    const inverse = Float32Array.from(
      mat4.fromTranslation(
        [],
        PLACE.map((value) => -value),
      ),
    );
    file.json.nodes[0].skin = file.add('skins', {
      joints: [joint],
      inverseBindMatrices: addAccessor(file, inverse, 'MAT4'),
    });
    file.json.scenes[0].nodes.push(joint);
    const model = await open(file.glb);
    const overrides = [{ as: { inverseBind: 'ignored' } }];
    expect((await failure(model.extract({ overrides }))).message).toMatch(/place in the world/);
    const accessor = (await model.inspect()).accessors.findIndex(({ uses }) => uses[0]?.semantic === 'JOINTS_0');
    expect(
      (await model.linkReport({ overrides, accessor, carry: 'excerpt', maxLength: 20_000 })).excerpt.pose,
    ).toBeUndefined();
  });

  test('and bytes between the rows, unless the wrong rule reads them', async () => {
    const file = new GlbWriter();
    const rows = Float32Array.from({ length: 30 * 4 }, (_, i) => (i % 4 === 3 ? 4321.5 : i));
    const POSITION = file.add('accessors', {
      bufferView: file.view(rows, { byteStride: 16 }),
      componentType: 5126,
      type: 'VEC3',
      count: 30,
    });
    const model = await open(file.show({ attributes: { POSITION } }).glb);
    expect(hasFloat(await model.extract(), 4321.5)).toBe(false);
    const { bytes, holds } = await model.extractReport({ overrides: STRIDE });
    expect([hasFloat(bytes, 4321.5), holds.join(' ')]).toEqual([true, expect.stringContaining('between the rows')]);
  });
});

test.each(['inverse-bind-ignored', 'skin-skipped', 'parents-ignored'])(
  'a link that holds only some joints still gives a test file for %s',
  async (id) => {
    const fish = await open(example('fish'));
    const { overrides, accessor, pose } = (await fish.mistakes()).find((mistake) => mistake.id === id);
    const received = await open(await fish.link({ overrides, accessor, view: pose, carry: 'excerpt' }));
    const { bytes, change, expected } = await received.extractReport();
    expect([change, await errorCodes(bytes)]).toEqual(['picture', []]);
    expect(expected.mistaken[0].positions).not.toEqual(expected.geometry[0].positions);
  },
);

test('indices that are no scalars are refused', async () => {
  const { json, bin } = unpackGlb(example('quad'));
  Object.assign(json.accessors[1], { type: 'VEC2', count: 3, min: undefined, max: undefined });
  const model = await open(packGlb(json, bin));
  expect(await failure(model.extract({ overrides: STRIDE }))).toMatchObject({ code: 'CANNOT_EXTRACT' });
});

test('what cannot show in a small file is refused, and not passed off', async () => {
  const model = await open(example('teapot-draco'));
  expect((await failure(model.extract({ overrides: [{ accessor: 0, as: { decompress: false } }] }))).code).toBe(
    'CANNOT_EXTRACT',
  );
  expect((await model.extractReport()).change).toBe('nothing');
});

test('the command turns a received link into a test file and its expected values', async () => {
  const link = await (await open(examplePath('teapot-interleaved'))).link({
    overrides: [{ accessor: 1, as: { byteStride: 12 } }],
  });
  const cwd = folder({ 'taken.json': '' });
  const run = (expected) =>
    spawnSync(process.execPath, [cli, 'extract', link, '--out', 'a.glb', '--expected', expected], {
      cwd,
      encoding: 'utf8',
    });
  expect([run('taken.json').status, existsSync(join(cwd, 'a.glb'))]).toEqual([2, false]);
  expect(run('a.json')).toMatchObject({ status: 0, stdout: expect.stringContaining('accessors[1] (NORMAL)') });
  const [bytes, expected] = [
    new Uint8Array(readFileSync(join(cwd, 'a.glb'))),
    JSON.parse(readFileSync(join(cwd, 'a.json'))),
  ];
  expect(await errorCodes(bytes)).toEqual([]);
  expect(await trianglesIn(example('teapot-interleaved'))).toEqual(expect.arrayContaining(await trianglesIn(bytes)));
  expect(expected.accessors[expected.accessor]).toMatchObject({
    semantic: 'NORMAL',
    original: 1,
    values: [...(await oracleAccessors(bytes))[expected.accessor].getArray()],
  });
  expect(expected.mistaken[0].normals).not.toEqual(expected.geometry[0].normals);
});

describeCorpus('under a wrong stride, the extract of', () => {
  test.each(corpusFiles('models'))('%s loads in glTF-Transform and three.js, and still differs', async (_, path) => {
    const model = await open(path);
    const accessor = (await model.inspect()).accessors.findIndex(({ uses }) =>
      uses.some(({ semantic }) => semantic === 'POSITION'),
    );
    if (accessor < 0) return expect((await failure(model.extract())).code).toBe('CANNOT_EXTRACT');
    const as = { byteStride: (await model.read(accessor, { rows: 0 })).rule.byteStride + 4 };
    const { bytes, expected } = await model.extractReport({ overrides: [{ accessor, as }], accessor });
    expect(bytes.length).toBeLessThanOrEqual(16_000);
    expect(await errorCodes(bytes)).toEqual([]);
    expect((await loadElsewhere(bytes)).three.scene.children).not.toEqual([]);
    const extract = await open(bytes);
    expect((await extract.compare(expected.accessor, { as })).firstDifference).toBeGreaterThanOrEqual(0);
    expect(await changes(extract, expected)).toBe(true);
    await Promise.all([model.close(), extract.close()]);
  });
});
