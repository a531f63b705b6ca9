import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import {
  addAccessor,
  bytesOf,
  CORNERS,
  failure,
  GlbWriter,
  gltfText,
  interleave,
  packGlb,
  triangle,
} from '../support/files.js';
import { oracleAccessors, oracleValues, validate } from '../support/oracles.js';
import { plantInDraco } from '../support/planting/others.js';
import { column, dice, surface } from '../support/planting/scenes.js';
import { judge } from '../support/planting/trial.js';
import { inTextMode, layOut, planFor, write } from '../support/planting/writer.js';

const floats = (values) => new Float32Array(values);
const joined = (...arrays) => Buffer.concat(arrays.map(bytesOf));
const swapped = (array) => Buffer.from(bytesOf(array))[`swap${8 * array.BYTES_PER_ELEMENT}`]();
const sequence = (length) => Array.from({ length }, (_, i) => i);
const NORMALS = [0, 0, 1, 0, 0, 1, 0, 0, 1];
const FLAT = [0, 0, 0, 1, 0, 0, 0, 1, 0];

/** A file from its bytes, views and accessors. Accessor 0 is POSITION, and a SCALAR is the indices. */
function handMade(bin, views, accessors, more = {}) {
  const indices = accessors.findIndex(({ type }) => type === 'SCALAR');
  const primitive = { attributes: { POSITION: 0, ...more }, ...(indices >= 0 && { indices }) };
  return packGlb(
    {
      asset: { version: '2.0' },
      buffers: [{ byteLength: bin.length }],
      bufferViews: views.map(([byteOffset, byteLength, byteStride]) => ({
        buffer: 0,
        byteOffset,
        byteLength,
        byteStride,
      })),
      accessors: accessors.map((accessor, bufferView) => ({ bufferView, ...accessor })),
      meshes: [{ primitives: [primitive] }],
    },
    bin,
  );
}
const VEC3 = { componentType: 5126, type: 'VEC3', count: 3 };
const scalar = (componentType, count = 3) => ({ componentType, type: 'SCALAR', count });

/** CORNERS, and then these bytes as the indices. */
const withIndices = (bytes, componentType) =>
  handMade(
    joined(floats(CORNERS), bytes),
    [
      [0, 36],
      [36, bytes.byteLength],
    ],
    [VEC3, scalar(componentType)],
  );

const woven = (stride) =>
  handMade(
    interleave(3, 24, [
      [0, floats(FLAT)],
      [12, floats(NORMALS)],
    ]),
    [[0, 72, stride]],
    [VEC3, { ...VEC3, bufferView: 0, byteOffset: 12 }],
    { NORMAL: 1 },
  );

/** A zigzag of `vertices` vertices, as triangles. */
function ribbon(vertices, Type) {
  const file = new GlbWriter();
  const POSITION = addAccessor(file, floats(sequence(vertices).flatMap((i) => [i / 2, i % 2, 0])), 'VEC3');
  const indices = sequence(vertices - 2).flatMap((i) => (i % 2 ? [i, i + 2, i + 1] : [i, i + 1, i + 2]));
  return {
    glb: file.show({ attributes: { POSITION }, indices: addAccessor(file, Type.from(indices), 'SCALAR') }).glb,
    indices,
  };
}

const COLORS = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255];
const colored = handMade(
  joined(floats(CORNERS), new Uint8Array(COLORS)),
  [
    [0, 36],
    [36, 12],
  ],
  [VEC3, { componentType: 5121, type: 'VEC4', count: 3 }],
  { COLOR_0: 1 },
);

const errorsIn = async (bytes) =>
  (await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code);

/** The accessor has this diagnosis, its fix reads these values, and so does the repaired file, which is valid. */
async function expectMended(source, accessor, kind, fix, values) {
  const model = await open(source);
  const found = (await model.diagnose()).find((diagnosis) => diagnosis.accessor === accessor);
  expect(found).toMatchObject({ kind, rivals: [], repairable: true });
  expect(found.fix).toEqual(fix);
  for (const text of [found.message, ...found.evidence]) expect(text).toMatch(/^[A-Z\d][^{_]* [^{]*\.$/);
  if (fix) expect(Array.from((await model.read(accessor, { as: fix })).values)).toEqual(values);
  const repaired = await model.repair();
  expect(Array.from(oracleValues((await oracleAccessors(repaired))[accessor]))).toEqual(values);
  expect(await errorsIn(repaired)).toEqual([]);
  expect(await (await open(repaired)).diagnose()).toEqual([]);
}

describe('the smallest file with each fault', () => {
  const unpadded = joined(new Uint16Array([0, 1, 2]), floats(CORNERS));
  const one = (bytes, accessor) => handMade(bytesOf(bytes), [[0, bytes.byteLength]], [{ ...VEC3, ...accessor }]);
  const early = joined(floats(CORNERS), new Uint16Array([0, 1, 2]));
  // 0.54 is 71 3D 0A 3F.
  const lined = Array.from(floats([0, 0.54, 0, 1, 0, 0, 0, 1, 0.3]));
  const asText = handMade(bytesOf(floats(lined)), [[0, 36]], [VEC3]);

  test.each([
    [
      'floats at byte 6',
      handMade(
        unpadded,
        [
          [6, 36],
          [0, 6],
        ],
        [VEC3, scalar(5123)],
      ),
      0,
      'padding',
      {},
      CORNERS,
    ],
    ['interleaved, declared packed', woven(), 0, 'stride', { byteStride: 24 }, FLAT],
    ['the normals of that', woven(), 1, 'stride', { byteStride: 24 }, NORMALS],
    ['a stride of 0', woven(0), 1, 'stride', { byteStride: 24 }, NORMALS],
    ['a stride in components', woven(6), 0, 'stride', { byteStride: 24 }, FLAT],
    [
      'u32 indices declared u16',
      withIndices(new Uint32Array([0, 1, 2]), 5123),
      1,
      'componentType',
      { componentType: 5125 },
      [0, 1, 2],
    ],
    [
      'u16 indices declared u32',
      withIndices(new Uint16Array([0, 1, 2]), 5125),
      1,
      'componentType',
      { componentType: 5123 },
      [0, 1, 2],
    ],
    [
      'u16 indices declared u8',
      withIndices(new Uint16Array([0, 1, 2]), 5121),
      1,
      'componentType',
      { componentType: 5123 },
      [0, 1, 2],
    ],
    [
      '64-bit indices',
      withIndices(new BigInt64Array([0n, 1n, 2n]), 5125),
      1,
      'componentType',
      { byteStride: 8 },
      [0, 1, 2],
    ],
    ['f64 declared f32', one(new Float64Array(FLAT)), 0, 'componentType', { componentType: 5130 }, FLAT],
    ['signed indices', withIndices(new Int16Array([0, 1, 2]), 5122), 1, 'notAllowed', {}, [0, 1, 2]],
    ['f64 positions', one(new Float64Array(CORNERS), { componentType: 5130 }), 0, 'notAllowed', {}, CORNERS],
    [
      'no componentType',
      one(floats(CORNERS), { componentType: undefined }),
      0,
      'componentType',
      { componentType: 5126 },
      CORNERS,
    ],
    ['a count in components', one(floats(CORNERS), { count: 9 }), 0, 'count', { count: 3 }, CORNERS],
    ['a count in bytes', one(floats(CORNERS), { count: 36 }), 0, 'count', { count: 3 }, CORNERS],
    ['255 in u8', ribbon(256, Uint8Array).glb, 1, 'restart', {}, ribbon(256, Uint8Array).indices],
    ['257 vertices in u8', ribbon(257, Uint8Array).glb, 1, 'narrowIndices', undefined, ribbon(257, Uint8Array).indices],
    ['u8 colours', colored, 1, 'normalized', { normalized: true }, COLORS.map((value) => value / 255)],
    [
      'a view 6 bytes early',
      handMade(
        early,
        [
          [0, 36],
          [30, 6],
        ],
        [VEC3, scalar(5123)],
      ),
      1,
      'offset',
      { byteOffset: 6 },
      [0, 1, 2],
    ],
    [
      'a view too short',
      handMade(
        early,
        [
          [0, 24],
          [36, 6],
        ],
        [VEC3, scalar(5123)],
      ),
      0,
      'length',
      {},
      CORNERS,
    ],
    ['text mode', new Uint8Array(inTextMode(asText)), 0, 'textMode', { textMode: 'buffer' }, lined],
    [
      'big-endian indices',
      withIndices(swapped(new Uint16Array([0, 1, 2])), 5123),
      1,
      'byteOrder',
      { byteOrder: 'big' },
      [0, 1, 2],
    ],
    ['indices from 1', withIndices(new Uint16Array([1, 2, 3]), 5123), 1, 'indexBase', { indexBase: 1 }, [0, 1, 2]],
    ['indices 3 4 5', withIndices(new Uint16Array([3, 4, 5]), 5123), 1, 'indexBase', { indexBase: 3 }, [0, 1, 2]],
  ])('%s', (_, ...rest) => expectMended(...rest));

  test('65535 in u16', () => {
    const { glb, indices } = ribbon(65536, Uint16Array);
    return expectMended(glb, 1, 'restart', {}, indices);
  });

  test('a lone triangle 0 1 255 among 256 vertices', async () => {
    const file = new GlbWriter();
    const POSITION = addAccessor(file, floats(sequence(256).flatMap((i) => [i % 16, i >> 4, 0])), 'VEC3');
    file.show({ attributes: { POSITION }, indices: addAccessor(file, new Uint8Array([0, 1, 255]), 'SCALAR') });
    await expectMended(file.glb, 1, 'restart', {}, [0, 1, 255]);
  });

  test('says what is wrong in one short sentence', async () => {
    const [found] = await (await open(withIndices(new Uint32Array([0, 1, 2]), 5123))).diagnose();
    expect(found.message).toBe('Accessor 1 is declared u16, but its bytes are u32.');
    expect(found.evidence).toContain('Vertices that no index uses: 1 of 3 as declared, 0 with the fix.');
  });
});

const sceneOf = (primitive) => ({ primitives: [primitive], channels: [] });
const sheet = (across = 20) => sceneOf(surface(dice(3), across, across));

describe('a fault that another would hide', () => {
  test('doubles under a wrong stride', () => {
    const source = handMade(bytesOf(Float64Array.from(FLAT)), [[0, 72, 32]], [VEC3]);
    return expectMended(source, 0, 'componentType', { componentType: 5130, byteStride: 24 }, FLAT);
  });

  test('a fix that only a few plausible rows speak for is less sure than one that the bounds confirm', async () => {
    const confidenceWith = async (bounds) => {
      const source = handMade(bytesOf(floats(CORNERS)), [[0, 36, 16]], [{ ...VEC3, ...bounds }]);
      const [{ fix, confidence }] = await (await open(source)).diagnose();
      expect(fix).toEqual({ byteStride: 12 });
      return confidence;
    };
    expect(await confidenceWith({})).toBeLessThan(0.9);
    expect(await confidenceWith({ min: [0, 0, 0], max: [1, 2, 0.5] })).toBeGreaterThan(0.9);
  });
});

describe('what cannot be recovered', () => {
  async function expectRefused(source, kind, reason) {
    const model = await open(source);
    const [found] = await model.diagnose();
    expect(found).toMatchObject({ kind, repairable: false });
    expect(found.fix).toBeUndefined();
    expect(await failure(model.repair())).toMatchObject({
      name: 'LensError',
      code: 'CANNOT_REPAIR',
      message: expect.stringContaining(reason),
    });
  }

  test('indices that lost their high bits, on a grid where several are possible', () => {
    const plan = planFor(sheet(30));
    plan.parts.at(-1).stored = 5121;
    return expectRefused(write(plan), 'narrowIndices', 'lost their high bits');
  });

  test('the same in u16', () => {
    const plan = planFor(sheet(300));
    plan.parts.at(-1).stored = 5123;
    return expectRefused(write(plan), 'narrowIndices', 'lost their high bits');
  });

  test.each(['POSITION', 'NORMAL', 'TEXCOORD_0', 'indices'])('random bytes in %s', async (name) => {
    for (const layout of ['separate', 'shared']) {
      const plan = planFor(sheet(), { layout, bounds: layout === 'shared' });
      const { json, bin } = layOut(plan);
      const { index, values, componentType } = plan.parts.find((part) => part.name === name);
      const start = json.bufferViews[json.accessors[index].bufferView].byteOffset + json.accessors[index].byteOffset;
      const random = dice(index);
      for (let i = 0; i < values.length * (componentType === 5126 ? 4 : 2); i++) bin[start + i] = random.below(256);
      await expectRefused(packGlb(json, bin), 'unexplained', 'no other reading');
    }
  });

  test('a file cut short', () => expectRefused(write(planFor(sheet())).slice(0, -1000), 'unreadable', 'cut short'));

  test('a missing .bin', () =>
    expectRefused([new File([gltfText(triangle(), 'gone.bin')], 'a.gltf')], 'unreadable', 'missing'));

  test('a strip with restarts', () => {
    const { attributes } = surface(dice(1), 3, 3);
    const indices = column([0, 3, 1, 4, 2, 5, 65535, 3, 6, 4, 7, 5, 8], 'SCALAR', 5123);
    return expectRefused(write(planFor(sceneOf({ attributes, indices, targets: [], mode: 5 }))), 'restart', 'restarts');
  });

  test('two fixes that are as likely are both named, and neither is applied', async () => {
    // The first three or the last three of four points, with nothing to choose between them.
    const file = new GlbWriter();
    const POSITION = addAccessor(file, floats(sequence(4).flatMap((i) => [i, 1, 2])), 'VEC3');
    file.show({
      attributes: { POSITION },
      indices: addAccessor(file, new Uint16Array([11, 12, 13]), 'SCALAR'),
      mode: 0,
    });
    const model = await open(file.glb);
    const [{ fix, rivals, confidence }] = await model.diagnose();
    expect([fix, ...rivals].map(({ indexBase }) => indexBase).sort()).toEqual([10, 11]);
    expect(confidence).toBeLessThanOrEqual(0.5);
    expect((await failure(model.repair())).message).toContain('equally likely');
  });
});

/** Whether a finding of check() follows from a diagnosis, by its `explains` as the docs define that. */
const accountsFor = ({ explains }, finding) =>
  explains.some(
    ({ code, pointer }) => finding.code.startsWith(code) && `${finding.pointer}/`.startsWith(`${pointer}/`),
  );

describe('one cause', () => {
  test('a big-endian file has an entry for each accessor, and the first lists them all', async () => {
    const plan = planFor(sheet());
    for (const part of plan.parts) part.big = true;
    const model = await open(write(plan));
    const diagnoses = await model.diagnose();
    expect(diagnoses.map(({ accessor, fix, sameAs }) => [accessor, fix, sameAs])).toEqual(
      sequence(5).map((accessor) => [accessor, { byteOrder: 'big' }, accessor > 0 ? 0 : undefined]),
    );
    expect(diagnoses[0].accessors).toEqual(sequence(5));
    const errors = (await model.check()).filter(({ severity }) => severity === 'error');
    expect(errors.length).toBeGreaterThan(5);
    expect(errors.filter((finding) => !accountsFor(diagnoses[0], finding))).toEqual([]);
  });

  test('a wrong count accounts for the findings at its primitive, and no others', async () => {
    const plan = planFor(sheet());
    plan.parts[0].edits.push((accessor) => Object.assign(accessor, { count: 1200 }));
    plan.json.nodes[0].mesh = 7;
    const model = await open(write(plan));
    const [found] = await model.diagnose();
    const left = (await model.check()).filter(
      (finding) => finding.severity === 'error' && !accountsFor(found, finding),
    );
    expect(left.map(({ pointer }) => pointer)).toEqual(['/nodes/0/mesh']);
  });

  const sparse = (order, lead = 0) => {
    const file = triangle();
    const bytes = (array) => (order === 'big' ? swapped(array) : array);
    const parts = {
      indices: { bufferView: file.view(bytes(new Uint16Array([1, 2]))), componentType: 5123 },
      values: { bufferView: file.view(bytes(floats([0.54, 0, 0, 0, 1.5, 0]))) },
    };
    const bounds = { min: [0, 0, 0], max: [Math.fround(0.54), 1.5, 0] };
    const POSITION = file.add('accessors', { ...VEC3, ...bounds, sparse: { count: 2, ...parts } });
    file.json.meshes[0].primitives[0].targets = [{ POSITION }];
    return packGlb(file.json, joined(Buffer.alloc(lead, 0xee), file.bin));
  };
  const moved = Array.from(floats([0, 0, 0, 0.54, 0, 0, 0, 1.5, 0]));

  test.each([
    ['big-endian', sparse('big'), 'byteOrder', { byteOrder: 'big', sparseByteOrder: 'big' }],
    ['behind foreign bytes', sparse('little', 8), 'offset', { bufferOffset: 8 }],
    ['in text mode', new Uint8Array(inTextMode(sparse('little'))), 'textMode', { textMode: 'buffer' }],
  ])('sparse values %s', (_, source, kind, fix) => expectMended(source, 2, kind, fix, moved));

  test('a GLB whose JSON and header text mode has lengthened', async () => {
    // Padded until the JSON chunk's length has a byte 0A.
    const { json, bin } = layOut(planFor(sheet(6)));
    const glb = packGlb(Buffer.from(JSON.stringify(json, null, 1).padEnd(0x0a00)), bin);
    expect(glb[13]).toBe(0x0a);
    const expected = Array.from(sheet(6).primitives[0].indices.values);
    await expectMended(new Uint8Array(inTextMode(glb)), 4, 'textMode', { textMode: 'buffer' }, expected);
  });

  test('a Draco index type too narrow, and a Draco stream in text mode', async () => {
    const random = dice(2);
    const planted = await plantInDraco(sheet(), { ...random, pick: ([first]) => first });
    const { outcome, diagnoses } = await judge(planted);
    expect([outcome, diagnoses.map(({ kind, fix }) => [kind, fix])]).toEqual([
      'exact',
      [['dracoIndices', { componentType: 5123 }]],
    ]);
    expect((await judge({ ...planted, source: new Uint8Array(inTextMode(planted.healthy())) })).outcome).toBe('exact');
  });
});

test('a long diagnosis reports its progress in meshes, and can be cancelled', async () => {
  const { json, bin } = layOut(planFor(sheet(50)));
  const { accessors } = json;
  const shifted = (i) => ({ attributes: { POSITION: 5 * i, NORMAL: 5 * i + 1 }, indices: 5 * i + 4 });
  json.accessors = sequence(60).flatMap(() => accessors);
  for (const view of json.bufferViews.slice(0, 4)) view.byteStride = view.byteLength / 2500;
  json.meshes = sequence(60).map((i) => ({ primitives: [shifted(i)] }));
  const glb = packGlb(json, bin);
  const seen = [];
  expect(await (await open(glb)).diagnose({ onProgress: (progress) => seen.push(progress) })).toEqual([]);
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.at(-1)).toEqual({ done: 60, total: 60 });
  expect(seen.map(({ done }) => done)).toEqual(seen.map(({ done }) => done).sort((a, b) => a - b));
  const stop = new AbortController();
  const cancelled = (await open(glb)).diagnose({ signal: stop.signal, onProgress: () => stop.abort() });
  expect((await failure(cancelled)).code).toBe('CANCELLED');
});

test('no fix is offered where the chunk lacks bytes that it would need', async () => {
  const { json, bin } = triangle();
  json.accessors = [{ bufferView: 0, componentType: 5126, type: 'VEC?', count: 3 }];
  json.bufferViews.length = 1;
  json.buffers[0].byteLength = 36;
  delete json.meshes[0].primitives[0].indices;
  async function fixesFor(chunkLength) {
    const glb = Buffer.from(packGlb(json, bin.subarray(0, 36)));
    glb.writeUInt32LE(chunkLength, glb.length - 36 - 8);
    return (await (await open(glb)).diagnose()).flatMap(({ fix }) => fix?.type ?? []);
  }
  expect([await fixesFor(36), await fixesFor(33)]).toEqual([['VEC3'], []]);
});
