// Legal files that look wrong, and the valid ones that look most like them.
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { bytesOf, seeded } from '../support/files.js';
import { io, validate } from '../support/oracles.js';
import {
  box,
  fileOf,
  hills,
  joined,
  limb,
  mapTriples,
  moved,
  ring,
  SHAPE_FAULTS,
  shuffled,
  smoothBox,
  surfaceOf,
  volumeOf,
} from '../support/planting/shapes.js';

const verdictOn = async (glb) => (await open(glb)).verdict();
const codesOf = (causes) => causes.map(({ code }) => code);
const plant = (fault, mesh, seed = 1) => SHAPE_FAULTS[fault].plant(mesh, seeded(seed));
const FAULTS = Object.entries(SHAPE_FAULTS).map(([fault, { code }]) => [fault, code]);

async function withDraco(file) {
  const document = await io.readBinary(file.glb);
  document
    .createExtension(KHRDracoMeshCompression)
    .setRequired(true)
    .setEncoderOptions({ method: KHRDracoMeshCompression.EncoderMethod.SEQUENTIAL });
  return io.writeBinary(document);
}

function withMeshopt(file) {
  const { bin, json } = file;
  for (const accessor of json.accessors) {
    const { byteOffset, byteLength } = json.bufferViews[accessor.bufferView];
    const how = {
      count: accessor.count,
      byteStride: byteLength / accessor.count,
      mode: accessor.type === 'SCALAR' ? 'INDICES' : 'ATTRIBUTES',
    };
    const rows = bytesOf(bin.slice(byteOffset, byteOffset + byteLength));
    accessor.bufferView = file.meshoptView(
      MeshoptEncoder.encodeGltfBuffer(rows, how.count, how.byteStride, how.mode),
      how,
    );
  }
  return file.glb;
}

describe('a fault of shape is the one cause of a suspect verdict', () => {
  test.each(FAULTS)('%s, at any size and place', async (fault, code) => {
    const random = seeded(7);
    for (let seed = 1; seed <= 12; seed++) {
      const size = 10 ** (8 * random() - 4);
      const mesh = plant(
        fault,
        moved(
          ring(size),
          [0, 1, 2].map(() => 20 * size * random()),
        ),
        seed,
      );
      const { glb } = fileOf(mesh);
      if (seed === 1) expect((await validate(glb)).issues.numErrors).toBe(0);
      const causes = [{ kind: 'shape', code, pointer: '/meshes/0/primitives/0' }];
      expect(await verdictOn(glb), `size ${size}`).toMatchObject({ outcome: 'suspect', causes });
    }
  });

  test.each(FAULTS)('%s, inside meshopt', async (fault, code) => {
    expect(codesOf((await verdictOn(withMeshopt(fileOf(plant(fault, ring()))))).causes)).toEqual([code]);
  });

  // Draco's encoder refuses a mesh without any area.
  test.each(FAULTS.filter(([fault]) => fault !== 'degenerate'))('%s, inside Draco', async (fault, code) => {
    expect(codesOf((await verdictOn(await withDraco(fileOf(plant(fault, ring()))))).causes)).toEqual([code]);
  });

  test('in a box, whose few edges tell little', async () => {
    const verdicts = await Promise.all(
      Array.from({ length: 40 }, (_, seed) => verdictOn(fileOf(plant('reorderedVertices', box(), seed)).glb)),
    );
    // Now and then, twelve random triangles happen to face their normals.
    expect(verdicts.filter(({ causes }) => causes[0]?.code === 'SHREDDED').length).toBeGreaterThanOrEqual(38);
    expect(codesOf((await verdictOn(fileOf(plant('reversedWinding', smoothBox())).glb)).causes)).toEqual([
      'WINDING_AGAINST_NORMALS',
    ]);
  });

  test('in many meshes', async () => {
    const meshes = [0, 5, 10].map((x) => plant('reversedWinding', moved(ring(), [x, 0, 0])));
    expect(codesOf((await verdictOn(fileOf(hills(), ...meshes).glb)).causes)).toEqual(['WINDING_AGAINST_NORMALS']);
  });
});

describe('the evidence', () => {
  const causeOf = async (mesh) => (await verdictOn(fileOf(mesh).glb)).causes[0];

  test('of a closed mesh says whether the winding or the normals are wrong, and of an open one does not', async () => {
    expect(await causeOf(plant('reversedWinding', ring()))).toMatchObject({
      mends: ['winding', 'normals'],
      message: expect.stringMatching(/576 triangles, 576 .* volume is negative/),
    });
    expect(await causeOf(plant('negatedNormals', ring()))).toMatchObject({
      mends: ['normals', 'winding'],
      message: expect.stringContaining('volume is positive'),
    });
    expect((await causeOf(plant('negatedNormals', hills()))).message).toContain('cannot tell');
  });

  test('has the innocent reading', async () => {
    expect((await causeOf(plant('insideOut', box()))).message).toContain('sky box');
  });

  test('names the axes in which the normals fit', async () => {
    const mesh = ring();
    const normals = mapTriples(mesh.normals, ([x, y, z]) => [x, -z, y]);
    expect((await causeOf({ ...mesh, normals })).message).toContain('(x, z, −y)');
  });

  test('numbers the triangles that do not belong', async () => {
    const mesh = ring();
    const strays = Array.from({ length: 30 }, (_, i) => [3 * i + 1, 110 + 3 * i + (i % 5), 310 - 2 * i]).flat();
    expect((await causeOf({ ...mesh, indices: [...mesh.indices, ...strays] })).message).toMatch(
      /among 606: numbers 57[6-8]–60[3-5]/,
    );
  });
});

describe('what is right is clean', () => {
  const random = seeded(3);
  const around = (size) => [0, 1, 2].map(() => size * (2 * random() - 1));
  const card = (at, a, b) => surfaceOf(1, 1, (u, v) => at.map((value, axis) => value + u * a[axis] + v * b[axis]));
  const cards = (count, size) =>
    joined(...Array.from({ length: count }, () => card(around(1), around(size), around(size))));
  const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
  const leaves = { doubleSided: true, alphaMode: 'MASK' };
  const twoSided = (mesh) =>
    joined(mesh, { ...plant('reversedWinding', mesh), normals: mesh.normals.map((value) => -value) });
  const soupOf = ({ positions, normals, indices }) => {
    const spread = (values) => indices.flatMap((vertex) => values.slice(3 * vertex, 3 * vertex + 3));
    return { positions: spread(positions), normals: spread(normals) };
  };
  const inAnyOrder = (mesh) => ({
    ...mesh,
    indices: shuffled(mesh.indices.length / 3, random).flatMap((i) => mesh.indices.slice(3 * i, 3 * i + 3)),
  });
  const [bush, grass] = [cards(400, 0.2), cards(200, 0.3)];
  const rim = Array.from({ length: 300 }, (_, i) => [Math.cos(i / 48), Math.sin(i / 48), 0]);
  const scan = surfaceOf(40, 40, (u, v) => [u, 0.01 * Math.sin(977 * u * v) + 0.2 * u * u, -v]);

  test.each([
    ['a closed ring, a box and open hills', [ring(), box(), hills()]],
    [
      'a bush whose normals point away from its centre',
      [{ ...bush, normals: mapTriples(bush.positions, unit), material: leaves }],
    ],
    [
      'grass whose normals all point up',
      [{ ...grass, normals: mapTriples(grass.normals, () => [0, 1, 0]), material: leaves }],
    ],
    ['leaves without normals', [{ ...bush, normals: undefined, material: leaves }]],
    ['large cards that cross', [{ ...cards(30, 1.5), material: leaves }]],
    [
      'a double-sided card that faces away from its normals',
      [{ ...plant('negatedNormals', card([0, 0, 0], [1, 0, 0], [0, 1, 0])), material: leaves }],
    ],
    ['a surface with a back of its own', [twoSided(hills())]],
    ['a soup', [soupOf(ring())]],
    ['triangles in any order', [inAnyOrder(ring())]],
    ['a flat fan of slivers', [{ positions: rim.flat(), indices: rim.slice(2).flatMap((_, i) => [0, i + 1, i + 2]) }]],
    ['a rough scan without normals', [{ ...scan, normals: undefined }]],
    ['a bowl seen from within', [surfaceOf(16, 16, (u, v) => [u, (u - 0.5) ** 2 + (v - 0.5) ** 2, -v])]],
    ['a sky box around a scene', [hills(), plant('insideOut', box(100))]],
    ['a double-sided solid that faces inward', [{ ...plant('insideOut', ring()), material: { doubleSided: true } }]],
    ['a ring on a mirroring node', [{ ...ring(), node: { scale: [-1, 1, 1] } }]],
    ['a list padded with empty triangles', [{ ...ring(), indices: [...ring().indices, ...Array(6000).fill(0)] }]],
    [
      'one reversed bolt in a large scene',
      [surfaceOf(40, 40, (u, v) => [u, u * v, -v]), moved(plant('reversedWinding', box(0.01)), [3, 0, 0])],
    ],
    [
      'points and lines',
      [
        { ...plant('reorderedVertices', ring()), mode: 0 },
        { ...plant('reorderedVertices', ring()), mode: 1 },
      ],
    ],
  ])('%s', async (_, meshes) => {
    expect(await verdictOn(fileOf(...meshes).glb)).toMatchObject({ outcome: 'clean', causes: [] });
  });
});

describe('whatever the range of its coordinates', () => {
  test.each([1e-30, 1e-15, 1e15, 1e30])('a ring of size %d is judged as one of size 1', async (size) => {
    expect(await verdictOn(fileOf(ring(size)).glb)).toMatchObject({ outcome: 'clean', notes: [] });
    expect(codesOf((await verdictOn(fileOf(plant('insideOut', ring(size))).glb)).causes)).toEqual(['INSIDE_OUT']);
  });

  test('one vertex at the largest float does not make the other triangles degenerate', async () => {
    const mesh = hills();
    const { causes } = await verdictOn(fileOf({ ...mesh, positions: mesh.positions.with(0, 3.4e38) }).glb);
    expect(codesOf(causes)).not.toContain('ONLY_DEGENERATE');
  });

  test.each([1, 2, 3, 4, 5])('every one of 500 + %i triangles is counted', async (more) => {
    const mesh = plant('reversedWinding', ring());
    const { causes } = await verdictOn(fileOf({ ...mesh, indices: mesh.indices.slice(0, 3 * (500 + more)) }).glb);
    expect(causes[0].message).toContain(`${500 + more} triangles, ${500 + more} `);
  });
});

describe('a solid that is split into primitives', () => {
  /** Runs of its triangles. */
  const split = (mesh, count, material) => {
    const length = 3 * Math.ceil(mesh.indices.length / 3 / count);
    const run = (i) => ({ ...mesh, material, indices: mesh.indices.slice(i * length, (i + 1) * length) });
    return Array.from({ length: count }, (_, i) => run(i));
  };
  /** The parts are the first mesh, and each of the others is a mesh of its own. */
  function fileWith(parts, ...others) {
    const file = fileOf(...parts, ...others);
    const { meshes, nodes } = file.json;
    meshes[0].primitives.push(...meshes.splice(1, parts.length - 1).flatMap(({ primitives }) => primitives));
    for (const [i, node] of nodes.entries())
      node.mesh = i === 0 ? 0 : i < parts.length ? undefined : i - parts.length + 1;
    return file;
  }
  const inward = (mesh) => plant('insideOut', mesh);

  test.each([
    ['a ring in 2', split(inward(moved(ring(), [30, -20, 10])), 2)],
    ['a ring in 7', split(inward(ring()), 7)],
    ['a box with a material for each side', split(inward(box()), 6)],
  ])('is inside out as a whole, and is mended as a whole: %s', async (_, parts) => {
    const model = await open(fileWith(parts).glb);
    const causes = [{ code: 'INSIDE_OUT', message: expect.stringContaining('With other primitives') }];
    expect(await model.verdict()).toMatchObject({ outcome: 'suspect', causes });
    const mended = await io.readBinary(await model.repair({ mend: ['insideOut'] }));
    const volumes = mended
      .getRoot()
      .listMeshes()[0]
      .listPrimitives()
      .map((each) =>
        volumeOf({
          positions: [...each.getAttribute('POSITION').getArray()],
          indices: [...each.getIndices().getArray()],
        }),
      );
    for (const [i, part] of parts.entries()) expect(volumes[i]).toBeCloseTo(-volumeOf(part), 2);
  });

  test('leaves alone a part that is closed and right by itself', async () => {
    const model = await open(fileWith([...split(inward(ring()), 3), moved(box(0.1), [9, 0, 0])]).glb);
    const { changes } = await model.repairReport({ mend: ['insideOut'] });
    expect(changes.at(-1).facts.primitives).toBe(3);
  });

  const sides = split(inward(box()), 6);
  test.each([
    ['a ring that faces outward', [split(ring(), 5)]],
    ['a room that lacks a wall', [sides.slice(1)]],
    ['a corridor, open at both ends', [sides.slice(2)]],
    ['a room with furniture in the same mesh', [[...sides, box(0.2)]]],
    ['a room around another mesh', [sides, ring(0.1)]],
    ['a double-sided room', [split(inward(box()), 6, { doubleSided: true })]],
    ['an unlit sky box', [split(inward(box()), 6, { extensions: { KHR_materials_unlit: {} } })]],
  ])('is clean where it is right: %s', async (name, meshes) => {
    const file = fileWith(...meshes);
    if (name.includes('unlit')) file.json.extensionsUsed = ['KHR_materials_unlit'];
    expect(await verdictOn(file.glb)).toMatchObject({ outcome: 'clean', causes: [] });
  });
});

describe('a surface with holes that faces inward', () => {
  /** Without the first tenth of its triangles. */
  const holed = (mesh) => ({ ...mesh, indices: mesh.indices.slice(3 * Math.ceil(mesh.indices.length / 30)) });
  const inward = (mesh) => plant('insideOut', mesh);
  const beside = moved(ring(), [9, 0, 0]);
  const bowl = moved(
    surfaceOf(16, 16, (u, v) => [u, (u - 0.5) ** 2 + (v - 0.5) ** 2, -v]),
    [0, 9, 0],
  );
  const mendedCount = async (model) =>
    (await model.repairReport({ mend: ['insideOut'] })).changes.at(-1).facts.primitives;

  test('is a note by itself, and can be mended', async () => {
    const model = await open(fileOf(holed(inward(ring()))).glb);
    const notes = [{ code: 'INSIDE_OUT', message: expect.stringContaining('no proof'), mends: ['insideOut'] }];
    expect(await model.verdict()).toMatchObject({ outcome: 'clean', notes });
    expect(await mendedCount(model)).toBe(1);
  });

  test('is mended with closed parts that are inside out, but a bowl and a terrain are not', async () => {
    const ground = moved(hills(), [0, -9, 0]);
    const model = await open(fileOf(holed(inward(ring())), inward(beside), bowl, ground).glb);
    expect(await model.verdict()).toMatchObject({ outcome: 'suspect', causes: [{ code: 'INSIDE_OUT' }], notes: [] });
    expect(await mendedCount(model)).toBe(2);
  });

  test.each([
    ['faces outward', [holed(ring())]],
    ['is beside a solid that faces outward', [holed(inward(ring())), beside]],
    ['is double-sided', [{ ...holed(inward(ring())), material: { doubleSided: true } }]],
    ['is only a bowl', [bowl]],
  ])('is not mentioned if it %s', async (_, meshes) => {
    expect(await verdictOn(fileOf(...meshes).glb)).toMatchObject({ outcome: 'clean', notes: [] });
  });
});

describe('what good files have too is a note', () => {
  const weighted = (weights) => ({
    ...limb(),
    skin: {
      ...limb().skin,
      joints: limb().skin.joints.map((joint, i, all) => (i % 4 === 2 ? (all[i - 2] + 1) % 6 : joint)),
      weights: limb().skin.weights.map((_, i) => weights[i % 4]),
    },
  });

  test.each([
    // The normal at a cube's corner is acos(1 / √3) from each of its faces.
    ['SMOOTHED_HARD_EDGES', smoothBox(), '55°'],
    ['BLEND_ON_OPAQUE', { ...ring(), material: { alphaMode: 'BLEND' } }, 'inside out'],
    ['UNSORTED_WEIGHTS', weighted([0.75, 0, 0.25, 0]), 'heaviest'],
  ])('%s', async (code, mesh, words) => {
    const notes = [{ code, message: expect.stringContaining(words) }];
    expect(await verdictOn(fileOf(mesh).glb)).toMatchObject({ outcome: 'clean', causes: [], notes });
  });

  test('but not BLEND on glass, nor sorted weights', async () => {
    const glass = {
      ...ring(),
      material: { alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.5] } },
    };
    expect((await verdictOn(fileOf(glass, limb()).glb)).notes).toEqual([]);
  });
});

describe('a skin', () => {
  const { skin, ...mesh } = limb();
  const verdictWith = (more) => verdictOn(fileOf({ ...mesh, skin: { ...skin, ...more } }).glb);
  const other = [3, 5, 0, 4, 1, 2];

  test('whose joints are not in the order of JOINTS, or of its matrices, is suspect', async () => {
    expect(await verdictWith({ order: other })).toMatchObject({ outcome: 'suspect', causes: [{ code: 'FAR_JOINTS' }] });
    expect(await verdictWith({ order: other, matrices: [...other.keys()] })).toMatchObject({
      outcome: 'suspect',
      causes: [{ code: 'JOINT_ORDER' }],
    });
  });

  test.each([
    ['as it is', {}],
    [
      'in another order that JOINTS follows',
      { order: other, joints: skin.joints.map((joint, i) => (i % 4 === 0 ? other.indexOf(joint) : 0)) },
    ],
    [
      'with helper joints near and far',
      { bones: [...skin.bones, ...[0.5, 2.5, 4.5, 40].map((y) => ({ at: [0.1, y, 0], parent: 0 }))] },
    ],
    ['that follows its root alone', { joints: skin.joints.map(() => 0) }],
    ['whose joints all stand at the origin', { bones: skin.bones.map((bone) => ({ ...bone, at: [0, 0, 0] })) }],
  ])('%s is clean', async (_, more) => {
    expect(await verdictWith(more)).toMatchObject({ outcome: 'clean', causes: [] });
  });

  test('that rests in another pose than it was bound in is clean', async () => {
    const file = fileOf(limb());
    for (const node of file.json.nodes.slice(3)) node.rotation = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
    expect((await verdictOn(file.glb)).outcome).toBe('clean');
  });
});
