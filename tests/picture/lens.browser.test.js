// The main job: drop a file, read it by a wrong rule, see both.
import { describe, expect, test } from 'vitest';
import { coverage, difference, launchPlain } from '../support/browser.js';
import { addAccessor, example, GlbWriter, seeded, triangle } from '../support/files.js';
import { richFile } from '../support/rich.js';
import { useSite } from '../support/site.js';

// Only SwiftShader gives the middle of a wide view and a narrow view the very same pixels.
const openPage = useSite(launchPlain);

/** Does something, and requires that it changed the right-hand picture and not one pixel of the left. */
async function changesOnlyYours(lens, action, least = 0.004) {
  const before = await lens.views();
  await action();
  const after = await lens.views();
  expect(coverage(before.declared)).toBeGreaterThan(0.01);
  expect(after.declared.data.equals(before.declared.data)).toBe(true);
  expect(difference(after.yours, before.yours)).toBeGreaterThan(least);
}

const apart = async (lens) => lens.views().then(({ declared, yours }) => difference(declared, yours));

test('the first visit shows an example with a mistake on, and says what it is', async () => {
  const lens = await openPage();
  expect(await apart(lens)).toBeGreaterThan(0.03);
  expect(await lens.text('.sentence')).toMatch(/step 12 bytes.*32 apart.*one row in 8.*NORMAL and TEXCOORD_0/);
  expect(await lens.control('byteStride').inputValue()).toBe('12');
  expect(await lens.text('.field.changed')).toContain('file: 32');
});

test('a greeting introduces that example, its advice mends it, and it leaves with the example', async () => {
  const lens = await openPage();
  const [, key, value] = /Set (\w+) to (\d+)/.exec(await lens.text('.welcome'));
  await lens.control(key).fill(value);
  expect(await apart(lens)).toBe(0);
  expect(await lens.page.locator('.welcome').isVisible()).toBe(true);
  await lens.drop({ 'mine.glb': example('quad') });
  expect(await lens.page.locator('.welcome').isVisible()).toBe(false);
});

test.each([
  ['teapot-packed', '5122', '16'],
  ['teapot-meshopt', '5126', '6'],
])(
  'dropping %s, then changing the type and the stride, changes only "Your reading"',
  async (name, componentType, byteStride) => {
    const lens = await openPage();
    expect((await lens.drop({ 'mine.glb': example(name) })).detail).toMatchObject({
      name: 'mine.glb',
      accessor: 0,
      overrides: [],
    });
    expect(await apart(lens)).toBe(0);
    await changesOnlyYours(lens, () => lens.control('componentType').selectOption(componentType), 0.03);
    await lens.button('Reset componentType').click();
    expect(await apart(lens)).toBe(0);
    await changesOnlyYours(lens, () => lens.control('byteStride').fill(byteStride), 0.03);
  },
);

test('overrides on several accessors are on at once, each shows, and all can be undone', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': example('teapot-packed') });
  for (const [name, key, value] of [
    ['NORMAL', 'byteOffset', '4'],
    ['COLOR_0', 'byteOffset', '1'],
    ['TEXCOORD_0', 'byteStride', '12'],
    ['indices', 'byteOffset', '2'],
  ]) {
    await lens.button(new RegExp(`^${name}`)).click();
    await changesOnlyYours(lens, () => lens.control(key).fill(value));
  }
  expect((await lens.state()).overrides.map(({ accessor }) => accessor)).toEqual([1, 3, 2, 4]);
  await lens.button('Reset all').click();
  expect(await apart(lens)).toBe(0);
  await lens.button('Undo').click();
  expect((await lens.state()).overrides).toHaveLength(4);
  await lens.page.keyboard.press('Control+z');
  expect((await lens.state()).overrides).toHaveLength(3);
  await lens.page.keyboard.press('Control+Shift+z');
  expect((await lens.state()).overrides).toHaveLength(4);
});

test('the keys of a primitive show too', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': example('teapot-quantized') });
  await lens.button(/^More/).click();
  const changes = [
    () => lens.control('mode').selectOption('1'),
    () => lens.control('indexed').uncheck(),
    () => lens.control('winding').selectOption('cw'),
    () => lens.control('transform').uncheck(),
  ];
  for (const change of changes) {
    await changesOnlyYours(lens, change);
    await lens.button('Reset all').click();
  }
});

test('one camera turns both views, by mouse, keys, wheel and touch; the styles differ', async () => {
  const lens = await openPage({ hasTouch: true });
  await lens.button('Reset all').click();
  const { mouse, keyboard } = lens.page;
  const touch = await lens.page.context().newCDPSession(lens.page);
  const fingers = (type, ...xs) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 200 })) });
  const actions = [
    async () => [await mouse.move(500, 200), await mouse.down(), await mouse.move(600, 230), await mouse.up()],
    () => keyboard.press('ArrowLeft'),
    async () => [
      await mouse.wheel(0, 200),
      await expect.poll(async () => (await lens.state()).camera.distance).toBeGreaterThan(4),
    ],
    async () => [
      await fingers('touchStart', 900, 1000),
      await fingers('touchMove', 870, 1030),
      await fingers('touchEnd'),
    ],
    () => lens.button('Wireframe').click(),
    () => lens.button('Points').click(),
  ];
  for (const action of actions) {
    const before = await lens.views();
    await action();
    expect(difference((await lens.views()).declared, before.declared), String(action)).toBeGreaterThan(0.005);
    expect(await apart(lens)).toBe(0);
  }
});

describe('a view is never blank without a reason', () => {
  test('tiny values say so, and fitting shows them', async () => {
    const lens = await openPage();
    const file = new GlbWriter();
    const POSITION = addAccessor(file, new Uint32Array([0, 0, 0, 900, 0, 0, 0, 900, 0]), 'VEC3');
    await lens.drop({ 'm.glb': file.show({ attributes: { POSITION } }).glb });
    await lens.control('componentType').selectOption('5126');
    expect(coverage((await lens.views()).yours)).toBe(0);
    expect(await lens.text('.notes')).toMatch(/within \d.*e-42 of the origin/);
    await lens.button('Fit yours').click();
    expect(coverage((await lens.views()).yours)).toBeGreaterThan(0.05);
  });

  test.each([
    [{ byteOffset: 2, count: 0 }, /No rows/],
    [{ byteOffset: 9999999 }, /1,861 of 1,861 vertices fall outside/],
    [{ componentType: 5131 }, /NaN or infinite/],
  ])('%j', async (as, reason) => {
    const lens = await openPage();
    await lens.set({ overrides: [{ accessor: 0, as }] });
    expect(await lens.text('.notes')).toMatch(reason);
  });
});

test('a hundred thousand screen-sized triangles are sampled, and the view says so', async () => {
  const lens = await openPage();
  const random = seeded(7);
  const file = new GlbWriter();
  const POSITION = addAccessor(file, Float32Array.from({ length: 900_000 }, random), 'VEC3');
  await lens.drop({ 'm.glb': file.show({ attributes: { POSITION } }).glb });
  const [, shown] = /Showing ([\d,]+) of 100,000 triangles/.exec(await lens.text('.notes'));
  expect(Number(shown.replace(',', ''))).toBeLessThan(10_000);
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.1);
});

test('every accessor of a skinned, morphed and animated mesh can be misread visibly', async () => {
  const lens = await openPage();
  const { file, accessors } = richFile();
  await lens.drop({ 'm.glb': file.glb });
  for (const [name, accessor] of Object.entries(accessors)) {
    await lens.set({ accessor, as: '' });
    const as = { target: 'sparse=false', indices: 'byteOffset=2', JOINTS_0: 'byteOffset=1' }[name] ?? 'byteOffset=4';
    await changesOnlyYours(lens, () => lens.set({ as }), 0.002).catch((error) =>
      Promise.reject(new Error(`${name}: ${error.message}`)),
    );
  }
});

test('a morph slider starts at the node’s weight, which stands over the mesh’s', async () => {
  const lens = await openPage();
  const file = triangle();
  const POSITION = addAccessor(file, new Float32Array([0, 0, 1, 0, 0, 1, 0, 0, 1]), 'VEC3');
  file.json.meshes[0].primitives[0].targets = [{ POSITION }];
  file.json.meshes[0].weights = [0.25];
  file.json.nodes[0].weights = [0.75];
  await lens.drop({ 'm.glb': file.glb });
  const slider = lens.page.getByRole('group', { name: 'Morph weights' }).getByRole('slider');
  await expect.poll(() => slider.inputValue()).toBe('0.75');
});

test('a rule applies to one accessor or to every one of its attribute; instances and scenes draw', async () => {
  const lens = await openPage();
  const file = new GlbWriter();
  for (const x of [0, 3]) {
    const POSITION = addAccessor(file, new Float32Array([x, 0, 0, x + 1, 0, 0, x, 1, 0]), 'VEC3');
    file.add('nodes', { mesh: file.add('meshes', { primitives: [{ attributes: { POSITION } }] }) });
  }
  const TRANSLATION = addAccessor(file, new Float32Array([0, 0, 0, 0, 2, 0]), 'VEC3');
  file.json.nodes[1].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
  file.json.scenes = [{ nodes: [0, 1] }, { nodes: [1] }];
  await lens.drop({ 'm.glb': file.glb });
  const all = coverage((await lens.views()).yours);
  await lens.control('count').fill('0');
  expect(coverage((await lens.views()).yours) / all).toBeCloseTo(2 / 3, 0.5);
  await lens.page.getByLabel('Apply to every POSITION').check();
  expect((await lens.state()).overrides).toEqual([{ semantic: 'POSITION', as: { count: 0 } }]);
  expect(coverage((await lens.views()).yours)).toBe(0);
  await lens.set({ accessor: TRANSLATION, overrides: [] });
  await changesOnlyYours(lens, () => lens.control('byteStride').fill('4'));
  await lens.page.getByRole('combobox', { name: 'Scene' }).selectOption('1');
  expect(await lens.state()).toMatchObject({ scene: 1, mesh: 1, accessor: 1 });
});

test('the other ways to compare change only the right-hand view, and the slider runs from true to misread', async () => {
  const lens = await openPage();
  const { declared, yours } = await lens.views();
  for (const way of ['ghost', 'heat', 'blend'])
    await changesOnlyYours(lens, () => lens.control('Compare').selectOption(way));
  const slider = lens.page.getByRole('slider', { name: /true place/ });
  await slider.fill('0');
  expect(difference((await lens.views()).yours, declared)).toBeLessThan(0.002);
  await slider.fill('1');
  expect(difference((await lens.views()).yours, yours)).toBe(0);
});

test('the timeline and the weight sliders pose both views alike', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': richFile().file.glb });
  await lens.holdViews();
  const slider = (name) => lens.page.getByRole('slider', { name });
  for (const action of [
    () => slider('Target 0').fill('1'),
    () => lens.control('Animation').selectOption('0'),
    () => slider('Time').fill('2'),
  ]) {
    const before = await lens.views();
    await action();
    expect(difference((await lens.views()).declared, before.declared), String(action)).toBeGreaterThan(0.01);
    expect(await apart(lens)).toBe(0);
  }
});

test('a node with a negative scale keeps its front faces', async () => {
  const lens = await openPage();
  const pictureOf = async (corners, scale) => {
    const file = new GlbWriter();
    await lens.drop({
      'm.glb': file.show({ attributes: { POSITION: addAccessor(file, new Float32Array(corners), 'VEC3') } }, { scale })
        .glb,
    });
    return (await lens.views()).declared;
  };
  // A triangle that is its own mirror image, and the same with its corners in the other order.
  const front = await pictureOf([-1, 0, 0, 1, 0, 0, 0, 1, 0], [1, 1, 1]);
  expect(difference(await pictureOf([-1, 0, 0, 1, 0, 0, 0, 1, 0], [-1, 1, 1]), front)).toBeLessThan(0.001);
  expect(difference(await pictureOf([1, 0, 0, -1, 0, 0, 0, 1, 0], [1, 1, 1]), front)).toBeGreaterThan(0.05);
});
