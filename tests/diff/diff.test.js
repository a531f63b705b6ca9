// diff(): the same or not, what differs, and why.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RARE_MISTAKES } from '../../build/wasm/tables.ts';
import { open } from '../../dist/node/index.js';
import { diff as words } from '../../web/words/en/diff.ts';
import { gltfpack, objOf, PRINTERS, trianglesOf } from '../support/dumps.js';
import { FAULTS, load } from '../support/faulty-loader.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  failure,
  GlbWriter,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { io } from '../support/oracles.js';
import { posedScene } from '../support/posed-scene.js';
import { SPOILERS } from '../support/spoiling.js';

const kindsOf = ({ differences }) => differences.map(({ kind }) => kind);
const idsOf = ({ mistakes }) => mistakes.map(({ id }) => id);

/** The most that a corner of one list is from its partner, as a share of the largest coordinate. */
function gapBetween(found, expected) {
  const [a, b] = [found, expected].map((triangles) => triangles.flat().flatMap(({ position }) => position));
  if (a.length !== b.length) return Number.POSITIVE_INFINITY;
  return Math.max(...a.map((value, i) => Math.abs(value - b[i]))) / Math.max(...b.map(Math.abs));
}

async function expectReproduced(model, found, triangles, pose = {}) {
  expect(found.mistakes, found.message).not.toEqual([]);
  const drawn = await model.geometry({ overrides: found.mistakes[0].overrides, ...pose });
  expect(gapBetween(trianglesOf(drawn), triangles)).toBeLessThan(1e-4);
}

describe('a random scene', () => {
  const file = posedScene(4);
  const opening = open(file.glb);
  const right = load(file);

  test.each(Object.keys(PRINTERS))(
    'is the same as a right loader’s OBJ, with %s numbers and either v',
    async (style) => {
      for (const flipsV of [true, false]) {
        const found = await (await opening).diff(objOf(right, { print: PRINTERS[style], flipsV }));
        expect(found).toMatchObject({ same: true, differences: [], mistakes: [], format: 'obj', space: 'world' });
        expect(found.message).toMatch(flipsV ? /Its v is 1 − v/ : /Its v is glTF’s own/);
      }
    },
  );

  test('stays the same in any order of triangles and corners, and differs by any one that is turned or lost', async () => {
    const model = await opening;
    const property = fc.asyncProperty(fc.nat(), fc.nat(right.length - 1), async (seed, victim) => {
      const random = seeded(seed);
      const turned = (corners, by = Math.floor(3 * random())) => corners.map((_, c) => corners[(c + by) % 3]);
      const mixed = (triangles) =>
        objOf(
          triangles
            .map((corners) => [random(), turned(corners)])
            .sort(([a], [b]) => a - b)
            .map(([, corners]) => corners),
        );
      const isDegenerate = new Set(right[victim].map(({ position }) => String(position))).size < 3;
      const hasTwin =
        right.filter(
          (other) =>
            String(other.map(({ position }) => position).sort()) ===
            String(right[victim].map(({ position }) => position).sort()),
        ).length > 1;
      expect((await model.diff(mixed(right))).same).toBe(true);
      fc.pre(!isDegenerate && !hasTwin);
      expect(kindsOf(await model.diff(mixed(right.with(victim, right[victim].toReversed()))))).toEqual(['winding']);
      expect(kindsOf(await model.diff(mixed(right.toSpliced(victim, 1))))).toEqual(['missing']);
    });
    await fc.assert(property, { seed: 1, numRuns: 3 });
  });

  // OBJ may have either v, and with a third of its vertices this scene has no triangle left.
  const faults = Object.entries(FAULTS).filter(([id]) => !/v-flipped|count-as-floats/.test(id));
  test.each(faults)('a loader with %s gets a first mistake that reproduces its dump', async (id, forms) => {
    const model = await opening;
    const isAnimated = /long-way|as-linear|composed/.test(id);
    const pose = isAnimated ? { animation: 0, time: 0.4 } : {};
    const triangles = load(file, forms[0], pose.time);
    const found = await model.diff(objOf(triangles, { print: PRINTERS.general }), { ...pose, whole: true });
    expect(found.same).toBe(false);
    expect(idsOf(found)).toContain(id);
    await expectReproduced(model, found, triangles, pose);
  });

  test.each([
    [['parents-ignored', 'axes-z-up']],
    [['winding-reversed', 'inverse-bind-ignored']],
    [['units', 'matrix-transposed']],
    [['first-primitive-only', 'normals-not-transformed']],
  ])('two mistakes at once are both named: %s', async (ids) => {
    const model = await opening;
    const triangles = load(file, Object.assign({}, ...ids.map((id) => FAULTS[id][0])));
    const found = await model.diff(objOf(triangles, { print: PRINTERS.general }));
    expect(idsOf(found).slice(0, 2).sort()).toEqual(ids.toSorted());
    expect(found.mistakes[0].together).toEqual([found.mistakes[1].id]);
    await expectReproduced(model, found, triangles);
  });

  test('what no mistake gives is said to be so, with its differences', async () => {
    const moved = load(file, { converts: ([x, y, z]) => [x + 40, y, z] });
    const found = await (await opening).diff(objOf(moved));
    expect(found).toMatchObject({ same: false, mistakes: [] });
    expect(found.message).toMatch(/no mistake that we know/);
    expect(found.differences[0].message).toMatch(/As a whole it has moved by about (39\.9|40)/);
  });

  test('a dump in mesh space is the same, unless the whole scene is asked for', async () => {
    const obj = objOf(load(file, { noTransforms: true }));
    const found = await (await opening).diff(obj);
    expect(found).toMatchObject({ same: true, space: 'mesh' });
    expect(found.mistakes[0].message).toMatch(/^If this is all that you draw/);
    expect(await (await opening).diff(obj, { whole: true })).toMatchObject({ same: false });
  });
});

/** A body and two wheels, each a strip of quads with its own slope. */
function cart({ wheels = true, nudge = 0 } = {}) {
  const file = new GlbWriter();
  const part = (name, y, rows) => {
    const corners = Array.from({ length: rows }, (_, i) => [
      (i >> 1) / 7,
      y + (i % 2) + (i === 5 ? nudge : 0),
      (y * (i >> 1) ** 2) / 101,
    ]);
    const indices = Array.from({ length: rows - 2 }, (_, i) => (i % 2 ? [i, i + 2, i + 1] : [i, i + 1, i + 2]));
    const attributes = { POSITION: addAccessor(file, Float32Array.from(corners.flat()), 'VEC3') };
    const primitive = { attributes, indices: addAccessor(file, Uint16Array.from(indices.flat()), 'SCALAR') };
    return file.add('nodes', { name, mesh: file.add('meshes', { primitives: [primitive] }) });
  };
  const nodes = [part('Body', 1, 40), part('Seat', 3, 10), ...(wheels ? [part('Wheels', 5, 20)] : [])];
  file.json.scene = file.add('scenes', { nodes });
  return file.glb;
}

describe('what differs', () => {
  test('a lost part is named', async () => {
    const { differences } = await (await open(cart())).diff(cart({ wheels: false }));
    expect(differences).toEqual([{ kind: 'missing', message: 'Missing: Wheels (18 triangles).' }]);
    expect(kindsOf(await (await open(cart({ wheels: false }))).diff(cart()))).toEqual(['extra']);
  });

  test('one primitive by itself is the same as a dump, and says so', async () => {
    const model = await open(cart());
    const found = await model.diff(objOf(trianglesOf((await model.geometry()).slice(1, 2))));
    expect(found).toMatchObject({ same: true, only: { mesh: 1, primitive: 0 } });
    expect(found.message).toMatch(/It is only Seat/);
  });

  test('a vertex that moved by a thousandth is found between floats, unless the tolerance allows it', async () => {
    const model = await open(cart());
    const found = await model.diff(cart({ nudge: 0.001 }));
    expect(kindsOf(found)).toEqual(['moved']);
    expect(found.differences[0].message).toMatch(/up to about 0\.00(1|0999)/);
    const allowed = await model.diff(cart({ nudge: 0.001 }), { tolerance: 0.002 });
    expect(allowed.same).toBe(true);
    expect(allowed.error).toBeCloseTo(0.001, 5);
  });

  test.each([
    [0, /right until row 620 of [\d,]+, then zeros/],
    [Number.NaN, /right until row 620 of [\d,]+, then NaN/],
  ])('rows that turn to %s', async (value, message) => {
    const model = await open(example('teapot-packed'));
    const { values } = await model.read(0);
    expect((await model.diff(values.fill(value, 3 * 620))).differences[0].message).toMatch(message);
  });

  test('a copy of count × 12 bytes of an interleaved view is its first 37%, by ignoring the stride', async () => {
    const { json, bin } = unpackGlb(example('teapot-interleaved'));
    const { bufferView, count } = json.accessors[0];
    const start = json.bufferViews[bufferView].byteOffset ?? 0;
    const found = await (await open(example('teapot-interleaved'))).diff(bin.slice(start, start + 12 * count));
    expect(found.differences[0].message).toContain(`the first 37% of bufferView ${bufferView}`);
    expect(idsOf(found)[0]).toBe('stride-ignored');
  });

  test('a fault of the second file is said to be of that one', async () => {
    const error = await failure((await open(cart())).diff(cart().slice(0, -100)));
    expect(error.message).toMatch(/This is about the second file\.$/);
  });
});

describe('another glTF', () => {
  test.each(['teapot-quantized', 'teapot-meshopt', 'teapot-draco'])(
    '%s is the same as the floats, either way round',
    async (name) => {
      for (const [first, second] of [
        ['teapot-packed', name],
        [name, 'teapot-packed'],
      ])
        expect(await (await open(examplePath(first))).diff(examplePath(second))).toMatchObject({ same: true });
    },
  );

  test.each(['teapot-packed', 'fish', 'lamp', 'tangent-arm'])(
    'gltfpack’s copy of %s is the same, but not at 4 bits',
    async (name) => {
      const model = await open(example(name));
      const found = await model.diff(await gltfpack(example(name)));
      expect(found, found.differences[0]?.message).toMatchObject({ same: true, format: 'gltf' });
      expect(found.message).toMatch(/A vertex is off by \S+ at most/);
      expect(kindsOf(await model.diff(await gltfpack(example(name), ['-vp', '4'])))).toContain('moved');
    },
  );

  test.each([
    ['winding', 'teapot-packed'],
    ['normals', 'teapot-packed'],
    ['texcoords', 'teapot-packed'],
    ['connectivity', 'teapot-packed'],
    ['skin', 'tangent-arm'],
    ['missing', 'lamp'],
  ])('%s is caught after gltfpack has reordered %s', async (kind, name) => {
    const document = await io.readBinary(example(name));
    // gltfpack drops UVs that no texture uses.
    if (kind === 'texcoords') {
      const texture = document.createTexture().setImage(new Uint8Array(8)).setMimeType('image/png');
      document
        .getRoot()
        .listMeshes()[0]
        .listPrimitives()[0]
        .setMaterial(document.createMaterial().setBaseColorTexture(texture));
    }
    const model = await open(await io.writeBinary(document));
    expect(SPOILERS[kind](document)).toBe(true);
    expect(kindsOf(await model.diff(await gltfpack(await io.writeBinary(document))))).toContain(kind);
  });

  test('swapped morph targets and a lost skin show, though the two are the same at rest', async () => {
    const file = posedScene(5);
    for (const mesh of file.json.meshes) delete mesh.weights;
    const model = await open(file.glb);
    expect((await model.diff(file.glb)).same).toBe(true);
    for (const { primitives } of file.json.meshes) for (const { targets } of primitives) targets?.reverse();
    expect(kindsOf(await model.diff(file.glb))).toEqual(['morph']);

    const document = await io.readBinary(example('tangent-arm'));
    for (const node of document.getRoot().listNodes()) node.setSkin(null);
    const { differences } = await (await open(example('tangent-arm'))).diff(await io.writeBinary(document));
    expect(differences.map(({ message }) => message)).toEqual([expect.stringMatching(/^The skin of .* is gone/)]);
  });
});

test('a dump of the test card gets every mistake of its loader', async () => {
  const model = await open(example('test-card'));
  const ids = [
    'stride-ignored',
    'sparse-skipped',
    'matrix-transposed',
    'trs-order',
    'morph-absolute',
    'inverse-bind-reversed',
  ];
  const known = await model.mistakes();
  const overrides = ids.flatMap((id) => known.find((mistake) => mistake.id === id).overrides);
  const triangles = trianglesOf(await model.geometry({ overrides }));
  const found = await model.diff(objOf(triangles));
  expect(idsOf(found).slice(0, ids.length).sort()).toEqual(ids.toSorted());
  await expectReproduced(model, found, triangles);
});

test('the answer names the attributes that it has not compared', async () => {
  const file = triangle();
  const plain = file.glb;
  const values = (width) => Float32Array.from({ length: 3 * width }, () => 1);
  Object.assign(file.json.meshes[0].primitives[0].attributes, {
    TANGENT: addAccessor(file, values(4), 'VEC4'),
    TEXCOORD_0: addAccessor(file, values(2), 'VEC2'),
    TEXCOORD_1: addAccessor(file, values(2), 'VEC2'),
  });
  expect((await (await open(file.glb)).diff(file.glb)).message).toContain('not compared: TANGENT, TEXCOORD_1.');
  expect((await (await open(plain)).diff(plain)).message).not.toContain('not compared');
});

test('every mistake that the gallery leaves out has a name', () => {
  expect(RARE_MISTAKES.length).toBeGreaterThan(10);
  expect(RARE_MISTAKES.filter((id) => !words[`mistake.${id}`])).toEqual([]);
});

describeCorpus('the corpus models', () => {
  test.each(corpusFiles('models'))('%s is the same as itself', async (_, path) => {
    const model = await open(path);
    expect(await model.diff(path)).toMatchObject({ same: true, error: 0 });
    await model.close();
  });
});
