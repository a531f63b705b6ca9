import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { corpusFiles, describeCorpus, packGlb } from '../support/files.js';
import { FAULTS } from '../support/planting/faults.js';
import { otherWriters } from '../support/planting/others.js';
import { column, dice, madeScene, surface } from '../support/planting/scenes.js';
import { judge, plant } from '../support/planting/trial.js';
import { layOut, planFor, write } from '../support/planting/writer.js';

const sceneOf = (primitive) => ({ primitives: [primitive], channels: [] });
const sheet = () => sceneOf(surface(dice(3), 20, 20));

describe('seeded faults in generated meshes', () => {
  const kinds = Object.keys(FAULTS);
  async function outcomes(seed, files, kindsFor) {
    const random = dice(seed);
    const failed = [];
    for (let file = 0; file < files; file++) {
      let planted;
      while (!planted) planted = plant(madeScene(random), kindsFor(file, random), random, file % 2 === 0);
      const { outcome } = await judge(planted);
      if (outcome !== 'exact') failed.push(`${outcome}: ${planted.name}`);
    }
    return failed;
  }

  test('99% of those with one fault are repaired exactly', async () => {
    const failed = await outcomes(1, 220, (file) => [kinds[file % kinds.length]]);
    expect(failed.length, failed.join('\n')).toBeLessThanOrEqual(2);
  }, 60_000);

  test('95% of those with two', async () => {
    const failed = await outcomes(2, 160, (_, random) => [random.pick(kinds), random.pick(kinds)]);
    expect(failed.length, failed.join('\n')).toBeLessThanOrEqual(8);
  }, 60_000);
});

describe('healthy files', () => {
  const expectSound = async (source, name) => expect(await (await open(source)).diagnose(), name).toEqual([]);

  test('from our writer and from others', async () => {
    const random = dice(3);
    for (let file = 0; file < 100; file++) {
      const scene = madeScene(random);
      await expectSound(plant(scene, [], random, file % 2 === 0).source, scene.name);
      if (file % 10 > 0) continue;
      for (const [writer, source] of await otherWriters(write(planFor(scene)), random))
        await expectSound(source, writer);
    }
  }, 60_000);

  const noise = (random, length, scale = 1) => Array.from({ length }, () => random.next() * scale);
  const odd = {
    'a cloud of random points': (random) => ({
      attributes: {
        POSITION: column(noise(random, 900), 'VEC3'),
        COLOR_0: column(noise(random, 1200, 65535).map(Math.floor), 'VEC4', 5123, true),
      },
      mode: 0,
    }),
    'random triangles': (random) => ({
      attributes: { POSITION: column(noise(random, 300), 'VEC3') },
      indices: column(noise(random, 600, 100).map(Math.floor), 'SCALAR', 5125),
    }),
    'random bits in a custom attribute': (random, { attributes, indices }) => ({
      attributes: { ...attributes, _ID: column(noise(random, 1600, 65535).map(Math.floor), 'VEC4', 5123) },
      indices,
    }),
    'unused vertices at both ends': (_, { attributes, indices }) => ({
      attributes,
      indices: column(indices.values.subarray(600, 1200), 'SCALAR', 5123),
    }),
    'only vertex 0 unused': (_, { attributes, indices }) => ({
      attributes,
      indices: column(indices.values.subarray(6), 'SCALAR', 5123),
    }),
    'u8 indices into many more vertices': (_, { attributes, indices }) => ({
      attributes,
      indices: column(indices.values.subarray(0, 900), 'SCALAR', 5121),
    }),
    'all vertices in one place': (_, { attributes, indices }) => ({
      attributes: { ...attributes, POSITION: column(Array(1200).fill(0), 'VEC3') },
      indices,
    }),
    ...Object.fromEntries(
      [1e-20, 1e-7, 6.4e6, 1e13].map((scale) => [
        `a mesh of size ${scale}`,
        (_, { attributes, indices }) => ({
          attributes: {
            ...attributes,
            POSITION: column(
              attributes.POSITION.values.map((value) => value * scale),
              'VEC3',
            ),
          },
          indices,
        }),
      ]),
    ),
  };
  test.each(Object.entries(odd))('%s', async (name, make) => {
    for (const [seed, layout] of ['separate', 'shared', 'interleaved'].entries()) {
      const scene = sceneOf({ targets: [], ...make(dice(seed), surface(dice(seed), 20, 20)) });
      for (const bounds of [true, false])
        await expectSound(write(planFor(scene, { layout, bounds })), `${name}, ${layout}`);
    }
  });

  test.each([0, 0xff, 0xcd])('views with spare bytes of %i after their rows', async (fill) => {
    for (const spare of [4, 12, 24, 4800]) {
      for (const bounds of [true, false]) {
        const { json, bin } = layOut(planFor(sheet(), { bounds }));
        const pieces = json.bufferViews.map(({ byteOffset, byteLength }) =>
          Buffer.concat([bin.subarray(byteOffset, byteOffset + byteLength), Buffer.alloc(spare, fill)]),
        );
        for (const [i, view] of json.bufferViews.entries())
          Object.assign(view, { byteOffset: view.byteOffset + i * spare, byteLength: pieces[i].length });
        json.buffers[0].byteLength += pieces.length * spare;
        await expectSound(packGlb(json, Buffer.concat(pieces)), `${spare} spare`);
      }
    }
  });

  test('stale bounds are no reason to read the bytes otherwise', async () => {
    const plan = planFor(sheet());
    plan.parts[0].edits.push((accessor) => Object.assign(accessor, { min: [-1, -1, -1], max: [1, 1, 1] }));
    await expectSound(write(plan));
  });
});

describeCorpus('the corpus models', () => {
  test.each(corpusFiles('models'))('%s gets no diagnosis', async (_, path) => {
    const model = await open(path);
    expect(await model.diagnose()).toEqual([]);
    await model.close();
  });
});
