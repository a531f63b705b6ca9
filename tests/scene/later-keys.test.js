// The keys that come after an accessor's layout: their values, their sentences, their code and their links.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { against, hasLine, lineFor } from '../../web/element/panels/loader-lines.ts';
import { KEYS, LATER_KEYS, MODEL_KEYS, toCoreOverride, usualValue } from '../../web/library/rule.ts';
import { chain } from '../../web/words/en/chain.ts';
import { openCore } from '../support/core.js';
import { load } from '../support/faulty-loader.js';
import { addAccessor, example, GlbWriter } from '../support/files.js';
import { posedScene } from '../support/posed-scene.js';

const valuesOf = (key) =>
  KEYS[key].choices?.map(({ value }) => value) ?? (KEYS[key].kind === 'flag' ? [true, false] : [0, 1, 4]);
const wrongValuesOf = (key) => valuesOf(key).filter((value) => value !== usualValue(key));

function oneOfEach() {
  const file = new GlbWriter();
  addAccessor(file, Float32Array.of(0.25, 0.125), 'VEC2');
  addAccessor(file, Float32Array.of(1, 2, 3), 'VEC3');
  addAccessor(file, Float32Array.of(1, 2, 3, 4), 'VEC4');
  addAccessor(file, Float32Array.of(1, 2, 3, 4), 'MAT2');
  addAccessor(file, Uint16Array.of(0, 0x3f80, 0xffff, 0xffff), 'VEC4', { normalized: true });
  addAccessor(file, Int16Array.of(1, -2, 3), 'VEC3');
  return file.glb;
}

test.each([
  [0, 'flipV=true', [0.25, 0.875]],
  [1, 'axes=x-zy', [1, -3, 2]],
  [1, 'axes=-z-x-y', [-3, -1, -2]],
  [2, 'axes=yxz', [2, 1, 3, 4]],
  [1, 'scale=100', [100, 200, 300]],
  [5, 'scale=0.1,axes=xy-z', [0.1, -0.2, -0.3].map(Math.fround)],
  [2, 'quaternion=wxyz', [2, 3, 4, 1]],
  [2, 'quaternion=yzwx', [4, 1, 2, 3]],
  [3, 'transposed=true', [1, 3, 2, 4]],
  [4, 'convert=false', [1, Number.NaN, 0, 0]],
])('accessor %i as %s', async (accessor, as, expected) => {
  expect([...(await (await open(oneOfEach())).read(accessor, { as })).values]).toEqual(expected);
});

test('a key of values is named where it changes them, and said to change nothing elsewhere', async () => {
  const [core, model] = await Promise.all([openCore(oneOfEach()), open(oneOfEach())]);
  for (const key of LATER_KEYS.filter((each) => !MODEL_KEYS.includes(each))) {
    for (const accessor of [0, 1, 2, 3, 4, 5]) {
      for (const as of wrongValuesOf(key).map((value) => ({ [key]: value }))) {
        const [declared, yours] = [await model.read(accessor), await model.read(accessor, { as })];
        const [{ code }] = (await core.describe({ overrides: [{ accessor, as }], accessor })).sentences;
        const isSame = yours.values.every((value, i) => value === declared.values[i]);
        expect(code, `${accessor} ${JSON.stringify(as)}`).toMatch(isSame ? /^UNCHANGED/ : /^CHAIN/);
      }
    }
  }
});

test('each wrong value has a sentence and a line of code of its own', async () => {
  const core = await openCore(example('fish'));
  for (const key of LATER_KEYS) {
    expect(hasLine(key), key).toBe(true);
    for (const value of wrongValuesOf(key)) {
      const [right, wrong] = [lineFor(key, usualValue(key)), lineFor(key, value)];
      expect(against(wrong, right)[1] + against(right, wrong)[1], `${key} ${value}`).not.toBe('');
      if (!MODEL_KEYS.includes(key)) continue;
      const { sentences } = await core.describe({ overrides: [{ as: { [key]: value } }], accessor: 0 });
      expect(
        sentences.map(({ code, facts }) => (facts.case ? `${code}.${facts.case}` : code) in chain),
        `${key} ${value}`,
      ).toEqual([true]);
    }
    const { sentences } = await core.describe({ overrides: [{ as: { [key]: usualValue(key) } }], accessor: 0 });
    expect(sentences.filter(({ code }) => code.startsWith('CHAIN'))).toEqual([]);
  }
});

test('a vertex is followed to the world, and the readings part at the step that is wrong', async () => {
  const file = posedScene(4);
  const core = await openCore(file.glb);
  const trace = (mesh, as) => {
    const request = {
      overrides: [toCoreOverride({ as })],
      mesh,
      primitive: 0,
      semantic: '',
      whole: true,
      scene: -1,
      style: 'surface',
    };
    const vertex = new Uint16Array(
      file.bin.slice(
        file.json.bufferViews[file.json.accessors[file.json.meshes[mesh].primitives[0].indices].bufferView].byteOffset,
      ).buffer,
    )[0];
    return core.call(
      'trace',
      0,
      { ...request, animation: 0, time: 0.4, weights: [], fitYours: false, paired: false, fill: 1 },
      vertex,
      0,
    );
  };
  const [morphed, skinned] = [1, 3];
  for (const [mesh, as, step] of [
    [morphed, {}, undefined],
    [morphed, { axes: 'xzy' }, 'read'],
    [morphed, { morph: 'absolute' }, 'morph'],
    [morphed, { parents: 'ignored' }, 'world'],
    [morphed, { inverseBind: 'ignored' }, undefined],
    [skinned, { inverseBind: 'ignored' }, 'skin'],
    [skinned, { skin: 'withNode' }, 'world'],
  ])
    expect((await trace(mesh, as)).partsAt, JSON.stringify(as)).toBe(step);
  // The skinned mesh is the last one drawn, and has four triangles.
  const { declared, yours } = await trace(skinned, { influences: 2 });
  for (const [path, wrong] of [
    [declared, {}],
    [yours, { influences: 2 }],
  ]) {
    const { position } = load(file, wrong, 0.4).at(-4)[0];
    for (const c of [0, 1, 2]) expect(path.points[3][c]).toBeCloseTo(position[c], 4);
  }
  expect([declared.influences.length, yours.influences.length]).toEqual([8, 2]);
  expect(declared.influences.map(({ node }) => node)).toEqual(
    declared.influences.map(({ joint }) => file.json.skins[0].joints[joint]),
  );
});

test('a link carries them, and says when an excerpt may not show them', async () => {
  const overrides = [
    { as: { parents: 'reversed', worldScale: '100' } },
    { semantic: 'POSITION', as: { axes: 'x-zy' } },
  ];
  const model = await open(example('lamp'));
  const whole = await open(await model.link({ overrides, carry: 'file', maxLength: 9000 }));
  expect(whole.view.overrides).toEqual(overrides);
  expect(await whole.geometry(whole.view)).toEqual(await model.geometry({ overrides }));
  const { link, excerpt } = await model.linkReport({ overrides, carry: 'excerpt' });
  // The first primitive is on the root node, which has no parent.
  expect([excerpt.modelKeys, excerpt.pose.nodes]).toEqual([['parents'], 1]);
  const unposed = await model.linkReport({ overrides: [{ as: { primitives: 'first' } }], carry: 'excerpt' });
  expect(unposed.excerpt.modelKeys).toEqual(['primitives']);
  expect((await open(link)).view.overrides).toEqual(overrides);
});
