// Showing a flaw of shape and previewing its mend; and drawing what extensions and cut files say.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { accessibilityProblems } from '../support/axe.js';
import { coverage, difference } from '../support/browser.js';
import { addAccessor, gltfText, seeded, triangle } from '../support/files.js';
import { fileOf, hills, limb, moved, ring, SHAPE_FAULTS } from '../support/planting/shapes.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const reversed = (mesh) => SHAPE_FAULTS.reversedWinding.plant(mesh, seeded(1));
const verdictOf = (lens) => expect.poll(() => lens.text('lens-verdict [aria-live]'));

async function pictureOf(lens, file, view = {}) {
  await lens.drop({ 'a.glb': file.glb ?? file });
  await lens.set({ view: JSON.stringify(view) });
  return (await lens.views()).declared;
}

test('a cause selects its primitive, paints it and frames it, however small it is', async () => {
  const lens = await openPage();
  await lens.drop({ 'a.glb': fileOf(hills(), reversed(moved(ring(1e-4), [0.5, 0.3, 0]))).glb });
  await verdictOf(lens).toContain('wound against its normals');
  await lens.tab('Diagnose');
  await lens.button('Show where').click();
  await expect.poll(() => lens.state()).toMatchObject({ mesh: 1, primitive: 0, marked: 'WINDING_AGAINST_NORMALS' });
  const { declared, yours } = await lens.views();
  expect(coverage(yours)).toBeGreaterThan(0.05);
  expect(difference(declared, yours)).toBeGreaterThan(0.05);
  expect(await accessibilityProblems(lens.page)).toEqual([]);
});

test('a mend is previewed as the sound mesh looks, and is in the repaired file', async () => {
  const lens = await openPage();
  const sound = await pictureOf(lens, fileOf(ring()));
  await lens.drop({ 'a.glb': fileOf(reversed(ring())).glb });
  await lens.tab('Diagnose');
  await expect.poll(() => lens.text('lens-causes li')).toContain('Red hatching');
  await lens.button('Reverse the winding').click();
  await expect.poll(async () => difference((await lens.views()).yours, sound)).toBeLessThan(0.02);
  expect(difference((await lens.views()).declared, sound)).toBeGreaterThan(0.05);

  const [download] = await Promise.all([
    lens.page.waitForEvent('download'),
    lens.button(/^Download the mended/).click(),
  ]);
  expect((await (await open(readFileSync(await download.path()))).verdict()).outcome).toBe('clean');

  await lens.button('Reverse the winding').click();
  const { declared, yours } = await lens.views();
  expect(difference(declared, yours)).toBe(0);
});

test('a hidden node is not drawn', async () => {
  const lens = await openPage();
  const alone = await pictureOf(lens, fileOf(ring()));
  const withSecond = (visible) => {
    const file = fileOf(ring(), { ...ring(0.5), node: { extensions: { KHR_node_visibility: { visible } } } });
    file.json.extensionsUsed = ['KHR_node_visibility'];
    return file;
  };
  expect(difference(await pictureOf(lens, withSecond(false)), alone)).toBeLessThan(0.002);
  expect(difference(await pictureOf(lens, withSecond(true)), alone)).toBeGreaterThan(0.005);
});

test('a pointer to a node plays as its channel does', async () => {
  const lens = await openPage();
  const animated = (target) => {
    const file = fileOf(ring());
    const input = addAccessor(file, Float32Array.of(0, 1), 'SCALAR');
    const output = addAccessor(file, Float32Array.of(0, 0, 0, 1, Math.SQRT1_2, 0, 0, Math.SQRT1_2), 'VEC4');
    file.add('animations', { samplers: [{ input, output }], channels: [{ sampler: 0, target }] });
    return file;
  };
  const pointer = animated({
    path: 'pointer',
    extensions: { KHR_animation_pointer: { pointer: '/nodes/0/rotation' } },
  });
  const played = await pictureOf(lens, pointer, { animation: 0, time: 1 });
  expect(difference(played, await pictureOf(lens, pointer))).toBeGreaterThan(0.02);
  expect(
    difference(played, await pictureOf(lens, animated({ node: 0, path: 'rotation' }), { animation: 0, time: 1 })),
  ).toBe(0);
});

test('a file cut short in its skin still draws its positions', async () => {
  const lens = await openPage();
  const { glb } = fileOf(limb());
  const whole = coverage(await pictureOf(lens, glb));
  // The inverse bind matrices are last.
  expect(coverage(await pictureOf(lens, glb.subarray(0, -200)))).toBeCloseTo(whole, 2);
  await verdictOf(lens).toContain('cut short');
});

test('a wrong .bin is replaced by dropping the right one, under any name', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.gltf': gltfText(triangle(), 'm.bin'), 'm.bin': '<!doctype html><title>Not found</title>' });
  await verdictOf(lens).toContain('web page');
  await lens.drop({ 'm (1).bin': triangle().bin });
  await verdictOf(lens).toContain('No fault found');
});
