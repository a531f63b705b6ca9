import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import {
  addAccessor,
  CORNERS,
  example,
  failure,
  GlbWriter,
  packGlb,
  root,
  scratch,
  seeded,
  triangle,
  unpackGlb,
  WIDTHS,
} from '../support/files.js';
import { io, oracleAccessors, oracleValues } from '../support/oracles.js';
import { referenceRows, rowsOf } from '../support/reference.js';
import { richFile } from '../support/rich.js';

const valuesOf = async (glb, accessor, as) => Array.from((await (await open(glb)).read(accessor, { as })).values);

function withValues(values, type = 'SCALAR', more) {
  const file = new GlbWriter();
  addAccessor(file, values, type, more);
  return file.glb;
}

describe('mistakes from the field, worked out by hand', () => {
  test.each([
    ['u32 indices read as u16', new Uint32Array([0, 1, 2]), { componentType: 'u16' }, [0, 0, 1]],
    ['u8 indices read as u16', new Uint8Array([0, 1, 2, 3, 1, 0]), { componentType: 5123, count: 3 }, [256, 770, 1]],
    ['a big-endian read', new Uint16Array([0, 1, 2]), { byteOrder: 'big' }, [0, 256, 512]],
    ['offsets from the start of the file', new Uint16Array([0, 1]), { origin: 'file' }, [27751, 18004]],
    ['indices narrowed to 16 bits', new Uint32Array([65535, 65536, 65537]), { indexBits: 16 }, [65535, 0, 1]],
    ['indices counted from 1', new Uint16Array([0, 1, 2]), { indexBase: 1 }, [-1, 0, 1]],
    [
      'a double read as two floats',
      new Uint32Array(new Float64Array([1]).buffer),
      { componentType: 'FLOAT' },
      [0, 1.875],
    ],
    ['normalized always applied', new Int8Array([-128, -127, 0, 127]), { normalized: true }, [-1, -1, 0, 1]],
  ])('%s', async (_, stored, as, expected) => {
    expect(await valuesOf(withValues(stored), 0, as)).toEqual(expected);
  });
});

test('the stride follows an overridden size only where the view declares none', async () => {
  const as = { componentType: 'i16' };
  expect((await (await open(example('teapot-packed'))).read(0, { as })).rule).toMatchObject({
    componentType: 5122,
    byteStride: 6,
  });
  expect((await (await open(example('teapot-interleaved'))).read(0, { as })).rule).toMatchObject({
    componentType: 5122,
    byteStride: 32,
  });
});

test('a reading runs past its view to the end of the buffer, and counts the rest as absent', async () => {
  // The buffer has 36 + 8 bytes: a second row at stride 32 ends exactly there.
  const reading = await (await open(triangle().glb)).read(0, { as: { byteStride: 32 } });
  expect(reading).toMatchObject({ rows: 2, absent: 1, components: 3 });
  expect(reading.values).toHaveLength(6);
});

test('rows before the start of the buffer keep their place', async () => {
  const reading = await (await open(triangle().glb)).read(0, { as: { byteOffset: -12 } });
  expect(reading).toMatchObject({ rows: 3, absent: 1, holes: [{ begin: 0, end: 1 }] });
  expect(Array.from(reading.values)).toEqual([Number.NaN, Number.NaN, Number.NaN, ...CORNERS.slice(0, 6)]);
});

describe('seeded random rules equal an independent reader', () => {
  const rules = fc.record(
    {
      componentType: fc.constantFrom(5120, 5121, 5122, 5123, 5124, 5125, 5126, 5130, 5131),
      type: fc.constantFrom(...Object.keys(WIDTHS)),
      normalized: fc.boolean(),
      byteStride: fc.integer({ min: 0, max: 70 }),
      byteOffset: fc.integer({ min: -90, max: 90 }),
      count: fc.integer({ min: 0, max: 80 }),
      byteOrder: fc.constantFrom('little', 'big'),
      origin: fc.constantFrom('view', 'buffer', 'file'),
      sparse: fc.boolean(),
      padding: fc.boolean(),
      decompress: fc.boolean(),
      filter: fc.boolean(),
      indexBase: fc.constantFrom(0, 0, 1, -3, 70_000),
      indexBits: fc.constantFrom(0, 0, 8, 16, 32),
    },
    { requiredKeys: [] },
  );

  function noise() {
    const file = new GlbWriter();
    const random = seeded(1);
    const bytes = (length) => Uint8Array.from({ length }, () => random() * 256);
    file.view(bytes(40));
    const sparse = { count: 3, indices: { bufferView: file.view(new Uint16Array([1, 4, 9])), componentType: 5123 } };
    for (const type of ['MAT2', 'MAT3', 'VEC3']) {
      for (const componentType of [5120, 5123])
        file.add('accessors', { bufferView: file.view(bytes(240)), componentType, type, count: 10 });
    }
    const base = file.view(bytes(200), { byteStride: 20 });
    file.add('accessors', {
      bufferView: base,
      componentType: 5122,
      type: 'VEC2',
      count: 10,
      sparse: { ...sparse, values: { bufferView: file.view(bytes(12)) } },
    });
    file.add('accessors', { componentType: 5126, type: 'VEC2', count: 5 });
    return file.glb;
  }

  test.each([
    ['random bytes', noise(), 2500],
    ['a skinned strip', richFile().file.glb, 1000],
    ['the interleaved example', example('teapot-interleaved'), 150],
    ['the meshopt example', example('teapot-meshopt'), 300],
  ])('%s', async (_, glb, numRuns) => {
    const model = await open(glb);
    const accessors = fc.nat(unpackGlb(glb).json.accessors.length - 1);
    const windows = fc.option(fc.record({ first: fc.nat(12), rows: fc.nat(40) }), { nil: { first: 0, rows: 1e6 } });
    const property = fc.asyncProperty(accessors, rules, windows, async (accessor, as, { first, rows }) => {
      const expected = referenceRows(glb, accessor, as).slice(first, first + rows);
      const reading = await model.read(accessor, { as, first, rows });
      expect(rowsOf(reading, expected.length)).toEqual(expected);
      expect(reading.rows).toBe(expected.findLastIndex(Boolean) + 1);
      expect(reading.absent).toBe(expected.filter((row) => !row).length);
      // Adding 0 makes -0 the same as 0: either may be the bound.
      const column = (c) => expected.filter((row) => row && !Number.isNaN(row[c])).map((row) => row[c]);
      for (const name of ['min', 'max'])
        expect(reading[name].map((bound) => bound + 0)).toEqual(
          reading[name].map((_, c) => Math[name](...column(c)) + 0),
        );
    });
    await fc.assert(property, { seed: 2026, numRuns });
  });

  test.each([
    ['noise', noise, 1500],
    ['teapot-interleaved', () => example('teapot-interleaved'), 80],
  ])('and so does the comparison of two readings of %s', async (_, make, numRuns) => {
    const glb = make();
    const model = await open(glb);
    const accessors = fc.nat(unpackGlb(glb).json.accessors.length - 1);
    const property = fc.asyncProperty(accessors, rules, async (accessor, as) => {
      const [declared, yours] = [{}, as].map((rule) => referenceRows(glb, accessor, rule));
      const differs = (a, b) => a && b && a.some((value, c) => !(value === b[c] || Object.is(value, b[c])));
      const changed = yours.flatMap((row, i) => (differs(declared[i], row) ? [i] : []));
      const distance = (i) =>
        Math.sqrt(declared[i].reduce((sum, value, c) => sum + ((yours[i][c] ?? value) - value) ** 2, 0));
      expect(await model.compare(accessor, { as })).toMatchObject({
        changed: changed.length,
        extra: yours.filter((row, i) => row && !declared[i]).length,
        notFinite: yours.filter((row) => row?.some((value) => !Number.isFinite(value))).length,
        displacement: Math.max(0, ...changed.map(distance).filter(Number.isFinite)),
      });
    });
    await fc.assert(property, { seed: 8, numRuns });
  });
});

describe('meshopt', () => {
  const count = 300;
  const random = seeded(2);
  const units = Float32Array.from({ length: count * 4 }, () => random());
  const raw = Uint8Array.from({ length: count * 8 }, () => random() * 256);

  test.each([0, 1])('bitstream %i gives back the bytes that were encoded', async (version) => {
    const file = new GlbWriter();
    const stream = MeshoptEncoder.encodeGltfBuffer(raw, count, 8, 'ATTRIBUTES', version);
    expect(stream[0]).toBe(0xa0 + version);
    const bufferView = file.meshoptView(
      stream,
      { count, byteStride: 8, mode: 'ATTRIBUTES' },
      {},
      'KHR_meshopt_compression',
    );
    file.add('accessors', { bufferView, componentType: 5121, type: 'VEC4', count: count * 2 });
    expect(await valuesOf(file.glb, 0)).toEqual(Array.from(raw));
  });

  test.each([
    ['EXPONENTIAL', 16, () => MeshoptEncoder.encodeFilterExp(units, count, 16, 20), 5126, 1e-4],
    ['COLOR', 8, () => MeshoptEncoder.encodeFilterColor(units, count, 8, 14), 5123, 1e-3],
  ])(
    'the %s filter restores what was encoded, and skipping it does not',
    async (filter, byteStride, encode, componentType, tolerance) => {
      const file = new GlbWriter();
      const encoded = encode();
      const stream = MeshoptEncoder.encodeGltfBuffer(encoded, count, byteStride, 'ATTRIBUTES');
      const bufferView = file.meshoptView(
        stream,
        { count, byteStride, mode: 'ATTRIBUTES', filter },
        {},
        'KHR_meshopt_compression',
      );
      file.add('accessors', { bufferView, componentType, normalized: componentType !== 5126, type: 'VEC4', count });
      const values = await valuesOf(file.glb, 0);
      expect(Math.max(...values.map((value, i) => Math.abs(value - units[i])))).toBeLessThan(tolerance);
      expect(
        await valuesOf(file.glb, 0, {
          filter: false,
          componentType: 'u8',
          normalized: false,
          count: encoded.length / 4,
        }),
      ).toEqual(Array.from(encoded));
    },
  );

  const folder = scratch();
  test.each(['-cc', '-cz -ce khr', '-c -vi', '-cc -vpf -vnf', '-c -cf'])(
    'gltfpack %s output equals glTF-Transform’s values, and checks clean',
    async (flags) => {
      const top = folder({ 'in.glb': richFile().file.glb });
      const packed = join(top, 'out.glb');
      execFileSync(
        process.execPath,
        [
          join(root, 'node_modules/gltfpack/cli.js'),
          '-i',
          join(top, 'in.glb'),
          '-o',
          packed,
          '-kv',
          ...flags.split(' '),
        ],
        { stdio: 'pipe' },
      );
      const model = await open(packed);
      expect((await model.inspect()).accessors[0].compression).toBe('meshopt');
      for (const [index, accessor] of (await oracleAccessors(packed)).entries()) {
        expect(Array.from((await model.read(index)).values)).toEqual(Array.from(oracleValues(accessor)));
      }
      expect((await model.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
    },
  );

  test('a damaged stream fails its own accessor only', async () => {
    const { json, bin } = unpackGlb(example('teapot-meshopt'));
    bin[json.bufferViews[0].extensions.EXT_meshopt_compression.byteOffset] = 0x12;
    const model = await open(packGlb(json, bin));
    expect(await failure(model.read(0))).toMatchObject({
      code: 'MESHOPT_DECODE_FAILED',
      message: expect.stringContaining('0x12'),
    });
    expect((await model.read(1)).rows).toBe(json.accessors[1].count);
  });
});

describe('Draco', async () => {
  const { KHRDracoMeshCompression } = await import('@gltf-transform/extensions');
  const document = await io.readBinary(example('teapot-packed'));
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const glb = await io.writeBinary(document);
  const edited = (edit) => {
    const { json, bin } = unpackGlb(glb);
    edit(json, json.meshes[0].primitives[0], bin);
    return open(packGlb(json, bin));
  };
  const codes = async (model) =>
    (await model.check()).filter(({ severity }) => severity !== 'info').map(({ code }) => code);
  const expected = (await oracleAccessors(glb)).map((accessor) => Array.from(oracleValues(accessor)));
  const { indices, attributes } = unpackGlb(glb).json.meshes[0].primitives[0];

  test('values equal glTF-Transform’s, and the file checks clean', async () => {
    for (const [index, values] of expected.entries()) expect(await valuesOf(glb, index)).toEqual(values);
    expect(await codes(await open(glb))).toEqual([]);
  });

  test('the stream decides the count and the index type, and check reports both', async () => {
    const model = await edited((json) => {
      json.accessors[indices].componentType = 5121;
      for (const index of Object.values(attributes)) json.accessors[index].count -= 4;
    });
    const reading = await model.read(indices);
    expect(reading.rule.componentType).toBe(5123);
    expect(Array.from(reading.values)).toEqual(expected[indices]);
    expect((await model.read(attributes.POSITION)).rows).toBe(expected[attributes.POSITION].length / 3);
    expect(new Set(await codes(model))).toEqual(new Set(['DRACO_INDEX_TYPE_TOO_NARROW', 'DRACO_COUNT_MISMATCH']));
  });

  test('a wrong rule reads the decoded bytes', async () => {
    const position = expected[attributes.POSITION];
    expect(await valuesOf(glb, attributes.POSITION, { byteOffset: 4, count: 2, origin: 'file' })).toEqual(
      position.slice(1, 7),
    );
    const undecoded = await valuesOf(glb, indices, { decompress: false, componentType: 'u8', count: 5 });
    expect(String.fromCharCode(...undecoded)).toBe('DRACO');
  });

  test('data inside the stream is checked', async () => {
    const model = await edited((json, primitive) => {
      const ids = primitive.extensions.KHR_draco_mesh_compression.attributes;
      ids.NORMAL = ids.POSITION;
      json.accessors[attributes.POSITION].max[1] /= 2;
    });
    expect(new Set(await codes(model))).toEqual(
      new Set(['ACCESSOR_VECTOR3_NON_UNIT', 'ACCESSOR_MAX_MISMATCH', 'ACCESSOR_ELEMENT_OUT_OF_MAX_BOUND']),
    );
  });

  test('an id that the stream lacks fails that accessor only', async () => {
    const model = await edited((_, primitive) =>
      Object.assign(primitive.extensions.KHR_draco_mesh_compression.attributes, { NORMAL: 77 }),
    );
    expect((await failure(model.read(attributes.NORMAL))).message).toContain('attribute 77');
    expect((await model.read(attributes.POSITION)).rows).toBeGreaterThan(0);
  });

  test('seeded damage to the stream gives values or a LensError, and the next file opens', async () => {
    const random = seeded(3);
    const outcomes = new Set();
    for (let i = 0; i < 150; i++) {
      const model = await edited((_json, _primitive, bin) =>
        bin
          .fill(random() * 256, Math.floor(random() ** 3 * bin.length) + 5)
          .set(unpackGlb(glb).bin.subarray(bin.length / 2), bin.length / 2),
      );
      outcomes.add(
        await model.read(indices).then(
          () => 'read',
          ({ code }) => code,
        ),
      );
      await model.close();
    }
    outcomes.delete('read');
    expect([...outcomes]).toEqual(['DRACO_DECODE_FAILED']);
    expect(await valuesOf(glb, indices)).toEqual(expected[indices]);
  });
});

test('compare counts changed, absent and non-finite rows, and the largest displacement', async () => {
  const model = await open(
    withValues(new Float32Array([0, 0, 3, 4, 3, 4, Number.NaN, 1]), 'VEC2', {
      count: 3,
      min: undefined,
      max: undefined,
    }),
  );
  expect(await model.compare(0, { as: { byteOffset: 8, count: 4 } })).toMatchObject({
    changed: 2,
    absent: 1,
    notFinite: 1,
    firstDifference: 0,
    displacement: 5,
    displacementRow: 0,
  });
});

test('compare() counts the indices that name no vertex', async () => {
  // The indices are 0, 1 and 2, of three vertices.
  const model = await open(triangle().glb);
  expect((await model.compare(1)).outOfRange).toBe(0);
  expect((await model.compare(1, { as: { indexBase: -2 } })).outOfRange).toBe(2);
  expect((await model.compare(0, { as: { indexBase: -9 } })).outOfRange).toBe(0);
});

test.each([
  [9, {}, 'NO_SUCH_OBJECT', 'the file has 2'],
  [2 ** 32, {}, 'INVALID_ARGUMENT', 'accessor'],
  [0, { first: -1 }, 'INVALID_ARGUMENT', 'first'],
  [0, { as: { byteStride: -4 } }, 'INVALID_RULE', 'byteStride'],
  [0, { as: { byteStride: 1.5 } }, 'INVALID_RULE', 'whole number'],
  [0, { as: { componentType: 5127 } }, 'INVALID_RULE', 'u16 (5123)'],
  [0, { as: { stride: 4 } }, 'INVALID_RULE', 'no key "stride"'],
])('read(%s, %j) is refused', async (accessor, options, code, words) => {
  const error = await failure((await open(triangle().glb)).read(accessor, options));
  expect(error).toMatchObject({ name: 'LensError', code, message: expect.stringContaining(words) });
});

test('a closed model says so', async () => {
  const model = await open(triangle().glb);
  await model.close();
  await model.close();
  expect((await failure(model.read(0))).code).toBe('CLOSED');
});

test('a long reading, which leaves the module in pieces, is whole and has its bounds', async () => {
  const values = Uint32Array.from({ length: 300_000 }, (_, i) => (i * 7 + 100) % 300_000);
  const model = await open(withValues(values, 'VEC3', { min: undefined, max: undefined }));
  const reading = await model.read(0, { first: 1, as: { count: 100_005 } });
  expect(reading).toMatchObject({ first: 1, rows: 99_999, absent: 5 });
  expect(Buffer.compare(Buffer.from(reading.values.buffer), Buffer.from(values.buffer, 12))).toBe(0);
  const ofComponent = (pick, c) => values.filter((_, i) => i > 2 && i % 3 === c).reduce((a, b) => pick(a, b));
  expect([reading.min, reading.max]).toEqual(
    [Math.min, Math.max].map((pick) => [0, 1, 2].map((c) => ofComponent(pick, c))),
  );
});

test('origin "file" reaches no further than the file, wherever bufferOffset puts the buffer', async () => {
  const { glb } = triangle();
  const model = await open(glb);
  const as = { origin: 'file', bufferOffset: 1_000_000, componentType: 5121, type: 'SCALAR', count: glb.length + 50 };
  const { values, absent } = await model.read(0, { as });
  expect([Array.from(values), absent]).toEqual([Array.from(glb), 50]);
});
