// geometry(), against three.js and against loaders that have each mistake.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { FAULTS, load } from '../support/faulty-loader.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  GlbWriter,
  root,
  scratch,
} from '../support/files.js';
import { posedScene } from '../support/posed-scene.js';
import { drawnByThree, plainGlb } from '../support/three.js';

const folder = scratch();
const run = (...args) => spawnSync(process.execPath, [join(root, 'dist/node/cli.js'), ...args], { encoding: 'utf8' });

/** As a share of the largest expected value. */
function errorOf(found, expected) {
  if (found.length !== expected.length) return Number.POSITIVE_INFINITY;
  const size = expected.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-30);
  return expected.reduce((most, value, i) => Math.max(most, Math.abs(value - found[i])), 0) / size;
}

const cornersOf = (all, name, width) =>
  all.flatMap((drawn) =>
    [...drawn.indices].flatMap((vertex) => [...drawn[name].subarray(width * vertex, width * (vertex + 1))]),
  );

async function expectAsThree(path) {
  const [model, glb] = [await open(path), await plainGlb(path)];
  const { animations, accessors } = await model.inspect();
  const poses = animations.slice(0, 12).map((_, animation) => {
    const inputs = accessors.filter(({ uses }) =>
      uses.some((use) => use.role === 'input' && use.animation === animation),
    );
    return { animation, time: 0.43 * Math.max(...inputs.map(({ max }) => max[0])) };
  });
  for (const pose of [{}, ...poses]) {
    const [found, expected] = [await model.geometry(pose), await drawnByThree(glb, pose)];
    expect(found.map(({ node }) => node)).toEqual(expected.map(({ node }) => node));
    for (const [i, { positions, normals, texcoords, indices }] of expected.entries()) {
      const where = `${JSON.stringify(pose)} node ${found[i].node}`;
      expect(errorOf(found[i].positions, positions), where).toBeLessThan(1e-4);
      expect(errorOf(found[i].normals ?? [], normals ?? []), where).toBeLessThan(2e-3);
      expect(errorOf(found[i].texcoords ?? [], texcoords ?? []), where).toBeLessThan(1e-6);
      // three.js starts the triangles of a strip or a fan at other corners.
      const turned = (list) =>
        Array.from(
          { length: list.length / 3 },
          (_, t) => [0, 1, 2].map((c) => [0, 1, 2].map((k) => list[3 * t + ((c + k) % 3)]).join()).sort()[0],
        );
      if (indices) expect(turned(found[i].indices).join(' ') === turned(indices).join(' '), where).toBe(true);
    }
  }
  await model.close();
}

test.each(['fish', 'lamp', 'teapot-meshopt', 'teapot-draco', 'tangent-arm', 'test-card'])(
  '%s is as three.js draws it',
  (name) => expectAsThree(examplePath(name)),
);

describeCorpus('the corpus models', () => {
  test.each(corpusFiles('models'))('%s is as three.js draws it, at rest and in each animation', (_, path) =>
    expectAsThree(path),
  );
});

describe.each([1, 2, 3])('a random scene, seed %i', (seed) => {
  const file = posedScene(seed);
  const opening = open(file.glb);
  const listing = opening.then((model) => model.mistakes());

  async function expectLoaded(overrides, wrong) {
    const model = await opening;
    for (const time of [undefined, 0.4]) {
      const found = await model.geometry({ overrides, ...(time && { animation: 0, time }) });
      const expected = load(file, wrong, time).flat();
      expect(
        errorOf(
          cornersOf(found, 'positions', 3),
          expected.flatMap(({ position }) => position),
        ),
      ).toBeLessThan(1e-4);
      expect(
        errorOf(
          cornersOf(found, 'texcoords', 2),
          expected.flatMap(({ uv }) => uv),
        ),
      ).toBeLessThan(1e-6);
      // A matrix that is not affine has no one normal matrix.
      if (!wrong.divides)
        expect(
          errorOf(
            cornersOf(found, 'normals', 3),
            expected.flatMap(({ normal }) => normal),
          ),
        ).toBeLessThan(1e-3);
    }
  }

  test('is drawn as by a right loader', () => expectLoaded([], {}));

  const forms = Object.entries(FAULTS).flatMap(([id, all]) =>
    all.map((wrong, i) => [i === 0 ? id : `${id}-${i + 1}`, wrong]),
  );
  test.each(forms)('%s is listed, and draws what a loader with that mistake does', async (id, wrong) => {
    await expectLoaded((await listing).find((mistake) => mistake.id === id).overrides, wrong);
  });

  test('each listed mistake changes the geometry in the pose that it names', async () => {
    const model = await opening;
    for (const { id, overrides, pose } of await listing)
      expect(await model.geometry({ ...pose, overrides }), id).not.toEqual(await model.geometry(pose));
  });
});

describe('mistakes()', () => {
  const looksOf = async (name) =>
    Object.fromEntries((await (await open(example(name))).mistakes()).map(({ id, look }) => [id, look]));

  test('leaves out what cannot show, and says what one sees of the rest', async () => {
    const [lamp, fish, teapot] = await Promise.all(['lamp', 'fish', 'teapot-interleaved'].map(looksOf));
    expect(lamp).toMatchObject({
      'parents-ignored': 'misplaced',
      'winding-reversed': 'insideOut',
      'indices-assumed': 'nothing',
      units: 'misplaced',
    });
    expect(
      Object.keys(lamp).filter((id) =>
        /skin|bind|morph|joint|matrix|uv|v-flip|normals|stride|mirror-|primitive/.test(id),
      ),
    ).toEqual([]);
    expect(fish).toMatchObject({
      'skin-skipped': 'pose',
      'morph-skipped': 'pose',
      'v-flipped': 'texture',
      'axes-mirrored': 'insideOut',
    });
    expect(teapot).toMatchObject({
      'stride-ignored': 'exploded',
      'indices-ignored': 'exploded',
      'count-as-floats': 'nothing',
    });
    expect(teapot).not.toHaveProperty('parents-ignored');
  });

  test('names those that look alike', async () => {
    const all = await (await open(example('lamp'))).mistakes();
    const alike = (id) => all.find((mistake) => mistake.id === id).alike;
    // The lamp has no matrix, so both leave every part at the origin.
    expect(alike('transform-skipped')).toContain('trs-ignored');
    expect(alike('transform-skipped')).not.toContain('units');
  });
});

test('an override without a target bears on the whole model, and a misspelt target is refused', async () => {
  const model = await open(example('lamp'));
  const sizes = async (overrides) => (await model.geometry({ overrides })).map(({ positions }) => positions.length / 3);
  expect(await sizes([{ as: { count: 3 } }, { mesh: 1, as: { count: 6 } }])).toEqual([3, 6, 3, 3]);
  await expect(sizes([{ meshes: 1, as: { count: 3 } }])).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
});

test('what cannot be drawn is refused by name', async () => {
  const model = await open(example('fish'));
  await expect(model.geometry({ animation: 1 })).rejects.toThrow('There is no animations[1]');
  await expect(model.geometry({ scene: 3 })).rejects.toThrow('There is no scenes[3]');
  await expect(model.geometry({ animation: 0, time: Number.NaN })).rejects.toThrow('time must be a finite number');
  const cut = await open(example('teapot-packed').slice(0, -2000));
  await expect(cut.geometry()).rejects.toMatchObject({ code: 'ROWS_MISSING' });

  const file = new GlbWriter();
  const attributes = { TRANSLATION: file.add('accessors', { componentType: 5126, type: 'VEC3', count: 100_000 }) };
  const POSITION = addAccessor(file, new Float32Array(9000), 'VEC3');
  file.show({ attributes: { POSITION } }, { extensions: { EXT_mesh_gpu_instancing: { attributes } } });
  await expect((await open(file.glb)).geometry()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test('the command writes an OBJ with the same triangles, and never over a file', async () => {
  const out = join(folder(), 'fish.obj');
  const args = [
    'geometry',
    examplePath('fish'),
    '--animation',
    '0',
    '--time',
    '0.4',
    '--mistake',
    'inverse-bind-ignored',
  ];
  expect(run(...args, '--out', out)).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote') });
  const text = readFileSync(out, 'utf8');
  expect(run(...args).stdout).toBe(text);
  const all = await (await open(example('fish'))).geometry({
    animation: 0,
    time: 0.4,
    overrides: [{ as: { inverseBind: 'ignored' } }],
  });
  const { position, normal, uv } = new OBJLoader().parse(text).children[0].geometry.attributes;
  expect([...position.array].map((value) => value + 0)).toEqual(
    cornersOf(all, 'positions', 3).map((value) => value + 0),
  );
  expect(errorOf(normal.array, cornersOf(all, 'normals', 3))).toBe(0);
  expect(
    errorOf(
      uv.array,
      cornersOf(all, 'texcoords', 2).map((value, i) => (i % 2 ? 1 - value : value)),
    ),
  ).toBeLessThan(1e-6);
  expect(JSON.parse(run(...args, '--json').stdout)[0].indices).toEqual([...all[0].indices]);
  expect(run(...args, '--out', out)).toMatchObject({ status: 2, stderr: expect.stringContaining('exists') });
  expect(run('mistakes', examplePath('fish')).stdout).toMatch(/Wrong pose\n(.*\n)* {2}skin-skipped: Skin not applied/);
});
