// What must not leave in a link. Marks are planted all over a file, and searched for in what the link holds.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { mat3, mat4, quat } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { addAccessor, GlbWriter, gltfText, root, scratch, seeded, triangle, unpackGlb } from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { referenceRows, rowsOf } from '../support/reference.js';

const folder = scratch();
const PLACE = [4177864.5, 855798.25, 4727454];
const TURN = [0.1825742, 0.3651484, 0.5477226, 0.7302967];
const VERTICES = 300;
/** Geometry is made of bytes below 0x80, and whatever must stay out of these. */
const MARKS = { image: 0xa1, table: 0xa2, places: 0xa3 };
const marked = (kind, length) => new Uint8Array(length).fill(MARKS[kind]);
const isMark = (byte) => Object.values(MARKS).includes(byte);

function geometry(file, seed) {
  const random = seeded(seed);
  const bytes = Uint8Array.from({ length: 12 * VERTICES }, (_, i) => (i % 4 === 3 ? 0x3e : 128 * random()));
  return addAccessor(file, new Float32Array(bytes.buffer), 'VEC3');
}

/** Accessor 0 is POSITION and 1 the indices. Something that must stay out lies on each side of both. */
function plantedFile() {
  const file = new GlbWriter();
  const { json } = file;
  const image = () => file.add('images', { bufferView: file.view(marked('image', 400)), mimeType: 'image/png' });
  const places = (type, width) => addAccessor(file, new Float32Array(marked('places', 40 * width).buffer), type);
  image();
  const POSITION = geometry(file, 1);
  const table = file.view(marked('table', 400));
  const corners = Uint16Array.from({ length: 300 }, (_, i) => Math.floor(i / 3) + (i % 3));
  const indices = addAccessor(file, corners, 'SCALAR');
  image();
  const [TRANSLATION, ROTATION] = [places('VEC3', 3), places('VEC4', 4)];
  const [inverseBindMatrices, output] = [places('MAT4', 16), places('VEC3', 3)];
  const input = addAccessor(file, new Float32Array(10).fill(2), 'SCALAR');
  // Places can share a view with something else.
  const rows = Uint8Array.from({ length: 240 }, (_, i) => (i % 24 < 12 ? 0x3f : MARKS.places));
  const shared = { bufferView: file.view(rows, { byteStride: 24 }), componentType: 5126, type: 'VEC3', count: 10 };
  const second = {
    SCALE: file.add('accessors', shared),
    TRANSLATION: file.add('accessors', { ...shared, byteOffset: 12 }),
  };

  file.add('images', { uri: 'https://SECRET.example/SECRET.png' });
  const material = file.add('materials', { normalTexture: { index: file.add('textures', { source: 0 }) } });
  file.add('meshes', { primitives: [{ attributes: { POSITION }, indices, material }] });
  file.add('meshes', { primitives: [{ attributes: { POSITION: geometry(file, 2) } }] });
  const instanced = (attributes) => ({ EXT_mesh_gpu_instancing: { attributes } });
  json.nodes = [
    { matrix: [...mat4.fromRotationTranslation([], TURN, PLACE)], children: [1] },
    { mesh: 0, translation: PLACE, rotation: TURN, extensions: instanced({ TRANSLATION, ROTATION }) },
    { mesh: 1, extensions: instanced(second) },
  ];
  file.add('scenes', { nodes: [0, 2] });
  file.add('skins', { inverseBindMatrices, joints: [0] });
  file.add('animations', {
    samplers: [{ input, output }],
    channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }],
  });
  json.extensions = { CESIUM_RTC: { center: PLACE }, SECRET_table: { values: table } };
  json.extensionsUsed = ['EXT_mesh_gpu_instancing', ...Object.keys(json.extensions)];
  for (const item of [json.asset, ...Object.values(json).filter(Array.isArray).flat()])
    if (typeof item === 'object') Object.assign(item, { name: 'SECRET', extras: { SECRET: PLACE } });
  json.asset.copyright = 'SECRET';
  return { file, TRANSLATION, input, SCALE: second.SCALE };
}

function leaksIn(link) {
  const { head, data } = contentsOf(link);
  const { json, bin } = unpackGlb(data);
  const text = JSON.stringify([head, json]);
  // The last is how four bytes of the places' mark begin as a float.
  const numbers = /SECRET|41778|85579|47274|1825|3651|5477|7302|1\.7741/g;
  return [
    ...(text.match(numbers) ?? []),
    ...Object.keys(MARKS).filter((kind) => bin.includes(MARKS[kind])),
    ...(json.extensions.LENS_excerpt.layers.some(({ start = 0, runs }) => runs[0] < start) ? ['json'] : []),
  ];
}

describe('a default excerpt', () => {
  const { file, TRANSLATION, input, SCALE } = plantedFile();
  const rule = fc.record(
    {
      componentType: fc.constantFrom(5121, 5123, 5125, 5126),
      type: fc.constantFrom('SCALAR', 'VEC3', 'MAT4'),
      byteStride: fc.integer({ min: 0, max: 900 }),
      byteOffset: fc.integer({ min: -3000, max: 6000 }),
      count: fc.integer({ min: 0, max: 3000 }),
      origin: fc.constantFrom('buffer', 'file'),
    },
    { requiredKeys: [] },
  );

  test.each([
    [
      'a sampler’s input and output are swapped',
      ({ animations: [{ samplers }] }) =>
        Object.assign(samplers[0], { input: samplers[0].output, output: samplers[0].input }),
    ],
    ['a view is named and not numbered', ({ accessors }) => Object.assign(accessors[1], { bufferView: 'SECRET' })],
  ])('holds no mark where %s', async (_, spoil) => {
    const spoiled = plantedFile().file;
    spoil(spoiled.json);
    const model = await open(spoiled.glb);
    for (const accessor of [0, 1, input]) {
      const { link, excerpt } = await model.linkReport({ carry: 'excerpt', view: { accessor } });
      if (!excerpt.showsPlaces) expect(leaksIn(link)).toEqual([]);
    }
  });

  test('holds no mark, whatever the rule runs into, and the rows that it has are true', async () => {
    const model = await open(file.glb);
    const everywhere = ['TRANSLATION', 'ROTATION', 'output', 'inverseBindMatrices'];
    const others = fc.subarray([...everywhere.map((semantic) => ({ semantic })), { accessor: TRANSLATION }]);
    const selected = fc.constantFrom(0, 1, input, SCALE);
    const property = fc.asyncProperty(selected, rule, others, fc.nat(900), async (accessor, as, targets, row) => {
      const overrides = [{ accessor, as }, ...targets.map((target) => ({ ...target, as: { byteOrder: 'big' } }))];
      const view = { camera: { yaw: 1, target: PLACE } };
      const link = await model.link({ overrides, accessor, row, view, carry: 'excerpt', maxLength: 3000 });
      expect(leaksIn(link)).toEqual([]);
      const cut = await open(link);
      const whole = referenceRows(file.glb, accessor, as);
      const rows = rowsOf(await cut.read(cut.view.accessor, { as }), whole.length);
      expect(rows).toEqual(rows.map((values, i) => values && whole[i]));
      await cut.close();
    });
    await fc.assert(property, { seed: 11, numRuns: 60 });
  });

  test('holds each of them when details are asked for', async () => {
    const overrides = [
      { accessor: 0, as: { origin: 'file', byteStride: 120 } },
      { accessor: 1, as: { count: 900 } },
    ];
    const link = await (await open(file.glb)).link({ overrides, details: true, carry: 'excerpt', maxLength: 60_000 });
    expect(leaksIn(link)).toEqual(expect.arrayContaining(['SECRET', 'image', 'table', 'places', 'json']));
  });

  test('holds the places that are selected, and says so', async () => {
    const { link, excerpt } = await (await open(file.glb)).linkReport({ accessor: TRANSLATION, carry: 'excerpt' });
    expect([excerpt.showsPlaces, unpackGlb(contentsOf(link).data).bin.some(isMark)]).toEqual([true, true]);
  });

  test('leaves out the rows of a declared reading that runs into an image, and says so', async () => {
    const { file: broken } = plantedFile();
    broken.json.accessors[1].componentType = 5125;
    const { link, excerpt } = await (await open(broken.glb)).linkReport({ carry: 'excerpt', maxLength: 60_000 });
    expect(leaksIn(link)).toEqual([]);
    expect(excerpt.withheld).toEqual(['image', 'place']);
    // The view has 600 bytes, which are 150 rows as u32.
    expect(await (await open(link)).read(1)).toMatchObject({ rows: 150, leftOut: 150 });
  });

  test('tells both ends when the only rows that differ are withheld', async () => {
    const overrides = [{ accessor: 1, as: { count: 400 } }];
    const { link, excerpt } = await (await open(file.glb)).linkReport({ overrides, maxLength: 1000 });
    expect([excerpt.withheld, (await (await open(link)).inspect()).withheld]).toEqual([
      expect.arrayContaining(['image']),
      true,
    ]);
  });

  test('does not tell withheld indices by the vertices or the sparse rows that it keeps', async () => {
    const linkWith = async (index) => {
      const { file: its } = plantedFile();
      const bufferView = its.view(new Uint16Array([index, index + 1, index + 2]));
      its.add('images', { bufferView });
      its.json.accessors[1] = { bufferView, componentType: 5123, type: 'SCALAR', count: 3 };
      its.json.accessors[0].sparse = {
        count: 3,
        indices: { bufferView, componentType: 5123 },
        values: { bufferView: 1 },
      };
      return (await open(its.glb)).link({ carry: 'excerpt' });
    };
    expect(await linkWith(3)).toBe(await linkWith(200));
  });

  test.each([
    ['an image', () => Buffer.concat([Buffer.from('\x89PNG', 'latin1'), marked('image', 9000)]), 'image'],
    ['the JSON of a model', () => gltfText(file, 'SECRET.bin'), 'json'],
  ])('holds nothing of a buffer whose URI names %s', async (_, contents, kind) => {
    const plain = new GlbWriter();
    plain.show({ attributes: { POSITION: geometry(plain, 1) } });
    const files = folder({ 'm.gltf': gltfText(plain, 'SECRET.bin'), 'SECRET.bin': contents() });
    const { link, excerpt } = await (await open(join(files, 'm.gltf'))).linkReport({ carry: 'excerpt' });
    expect([excerpt.bytes, leaksIn(link)]).toEqual([0, []]);
    expect(excerpt.withheld).toContain(kind);
  });
});

test('an excerpt keeps the shape and the handedness that any two nested nodes give a mesh', async () => {
  const random = seeded(4);
  const some = (length) => Array.from({ length }, () => 4 * random() - 2);
  const matrixOf = ({ matrix, rotation = [0, 0, 0, 1], translation = [0, 0, 0], scale = [1, 1, 1] }) =>
    matrix ?? mat4.fromRotationTranslationScale([], rotation, translation, scale);
  /** The dot products of its axes, which fix every length and angle, and its volume. */
  const shapeOf = (matrix) => {
    const linear = mat3.fromMat4([], matrix);
    return [...mat3.multiply([], mat3.transpose([], linear), linear), mat3.determinant(linear)];
  };
  for (let run = 0; run < 20; run++) {
    const file = new GlbWriter();
    const [inner, outer] = [0, 1].map(() => ({
      translation: PLACE,
      rotation: quat.normalize([], some(4)),
      scale: some(3),
    }));
    if (run % 2) outer.scale = [3, 3, -3];
    file.show({ attributes: { POSITION: geometry(file, 1) } }, inner);
    file.json.scenes[0].nodes = [file.add('nodes', { ...outer, children: [0] })];
    const link = await (await open(file.glb)).link({ carry: 'excerpt', maxLength: 800 });
    const sent = matrixOf(unpackGlb(contentsOf(link).data).json.nodes[0]);
    const world = mat4.multiply([], matrixOf(outer), matrixOf(inner));
    expect(shapeOf(sent)).toEqual(shapeOf(world).map((value) => expect.closeTo(value, 3)));
    expect(sent.slice(12, 15)).toEqual([0, 0, 0]);
    expect(sent.slice(0, 3).filter(Boolean)).toHaveLength(1);
  }
});

test.each([
  ['indices', (primitive) => Object.assign(primitive, { indices: 'SECRET' })],
  ['POSITION', (primitive) => Object.assign(primitive.attributes, { POSITION: { id: 'SECRET' } })],
])('a name in place of the index of %s stays out', async (_, spoil) => {
  const file = triangle();
  spoil(file.json.meshes[0].primitives[0]);
  expect(String(contentsOf(await (await open(file.glb)).link({ carry: 'excerpt' })).data)).not.toContain('SECRET');
});

test('the verdict does not quote the keys that move a node, even if they are accessor 0', async () => {
  const file = new GlbWriter();
  const output = addAccessor(file, Float32Array.of(...PLACE, ...PLACE), 'VEC3', { min: [0, 0, 0], max: [1, 1, 1] });
  const input = addAccessor(file, Float32Array.of(0, 1), 'SCALAR');
  const target = { node: file.add('nodes', {}), path: 'translation' };
  file.add('animations', { samplers: [{ input, output }], channels: [{ sampler: 0, target }] });
  const link = await (await open(file.glb)).link({ carry: 'excerpt', accessor: input });
  expect((await (await open(link)).verdict()).outcome).toBe('faulty');
  for (const value of PLACE) expect(String(contentsOf(link).data)).not.toContain(Math.floor(value));
});

describe('the command', () => {
  const run = (...args) => spawnSync(process.execPath, [cli, 'link', ...args], { encoding: 'utf8' });

  test('lists every accessor that a declared reading runs into', () => {
    const file = new GlbWriter();
    const names = Array.from({ length: 12 }, (_, i) => `_A${i}`);
    const entries = ['POSITION', ...names].map((name) => [name, addAccessor(file, new Float32Array(9), 'VEC3')]);
    file.json.accessors[0].count = 3 * entries.length;
    file.show({ attributes: Object.fromEntries(entries) });
    const { stderr } = run(join(folder({ 'm.glb': file.glb }), 'm.glb'), '--carry', 'excerpt');
    expect(stderr).toContain('432 B of that goes too');
    expect(stderr.match(/_A\d+/g)).toEqual(names);
  });

  const cases = join(root, '../shared/cases/links');
  if (!existsSync(cases)) console.warn('Skipped, because ../shared/cases is absent: the cases of links');
  test.skipIf(!existsSync(cases))('keeps the image and the place of the two cases out', async () => {
    const image = run(join(cases, 'runs-into-image.glb'));
    const [{ start, runs }] = unpackGlb(contentsOf(image.stdout.trim()).data).json.extensions.LENS_excerpt.layers;
    // The image starts at byte 300 of the buffer.
    expect(runs.reduce((sum, length) => sum + length) - start).toBeLessThanOrEqual(300);
    expect(image.stderr).toContain('Rows that run into an image are left out');
    const placed = run(join(cases, 'placed-on-earth.glb'));
    expect(unpackGlb(contentsOf(placed.stdout.trim()).data).json.nodes).toEqual([{ mesh: 0 }]);
  });
});
