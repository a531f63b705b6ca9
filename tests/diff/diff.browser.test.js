// Comparing the open model with a second mesh, on the page.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { coverage, difference } from '../support/browser.js';
import { objOf, trianglesOf } from '../support/dumps.js';
import { example } from '../support/files.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const teapot = await open(example('teapot-packed'));
const turned = objOf(trianglesOf(await teapot.geometry({ overrides: [{ as: { worldAxes: 'x-zy' } }] })));

/** At a share of the window's width. */
const dropAt = (page, share, name, bytes) =>
  page.evaluate(
    ([share, name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      for (const type of ['dragover', 'drop'])
        document.body.dispatchEvent(
          new DragEvent(type, { dataTransfer, clientX: share * innerWidth, bubbles: true, cancelable: true }),
        );
    },
    [share, name, [...Buffer.from(bytes)]],
  );

test('a dropped OBJ is offered for comparison, drawn on the right, and swapped for its rule', async () => {
  const lens = await openPage();
  const { page } = lens;
  await lens.example('Teapot, packed');
  await dropAt(page, 0.3, 'dump.obj', turned);
  await page.getByRole('button', { name: 'Compare with the open model' }).click();
  await expect.poll(() => lens.text('lens-diff .cause')).toMatch(/Show it as a rule/);
  await expect.poll(() => lens.text('lens-viewport[yours] h2')).toBe('dump.obj');
  const asFile = await lens.view('dump.obj');
  expect(coverage(asFile)).toBeGreaterThan(0.03);
  expect(difference(await lens.view('Declared reading'), asFile)).toBeGreaterThan(0.03);

  await page.getByRole('tab', { name: 'Values' }).click();
  await expect.poll(() => lens.text('lens-values thead .yours')).toBe('dump.obj');
  await expect.poll(() => page.locator('lens-values td.differs').count()).toBeGreaterThan(0);

  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.locator('lens-diff .cause').first().click();
  await expect.poll(() => lens.text('lens-viewport[yours] h2')).toBe('Your reading');
  expect(Math.abs(coverage((await lens.views()).yours) - coverage(asFile))).toBeLessThan(0.01);
  const link = await page.evaluate(() => document.querySelector('accessor-lens').link());
  expect((await open(link)).view.overrides).toEqual([{ as: { worldAxes: 'x-zy' } }]);

  await page.locator('lens-diff .cause').first().click();
  await expect.poll(() => lens.text('lens-viewport[yours] h2')).toBe('dump.obj');
  await page.getByRole('button', { name: 'Stop comparing' }).click();
  await expect.poll(() => page.locator('lens-viewport[yours]').isHidden()).toBe(true);
});

test('a second GLB is compared if it is dropped on that part of the page, and else opened', async () => {
  const lens = await openPage();
  await lens.example('Teapot, packed');
  await dropAt(lens.page, 0.9, 'packed.glb', example('teapot-meshopt'));
  await expect.poll(() => lens.text('lens-diff strong')).toMatch(/^packed\.glb: It has the same geometry/);
  expect(await lens.text('lens-outline h2')).toBe('teapot-packed.glb');
  const { detail } = await lens.outcomeOf(() => dropAt(lens.page, 0.3, 'quad.glb', example('quad')));
  expect(detail.name).toBe('quad.glb');
  await expect.poll(() => lens.text('lens-diff')).not.toMatch(/packed\.glb/);
});

test('a slow comparison does not take the view from one that was asked for after it', async () => {
  const lens = await openPage();
  await lens.example('Teapot, packed');
  const compare = (files) =>
    lens.page.evaluate((files) => {
      const element = document.querySelector('accessor-lens');
      return Promise.all(
        files.map(([path, bytes]) => element.diff([{ path, blob: new Blob([Uint8Array.from(bytes)]) }])),
      );
    }, files);
  const quick = ['a.obj', [...Buffer.from('v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n')]];
  // A change of style asks for a new frame, with whatever is on the stage by then.
  const redrawn = async () => {
    for (const style of ['Wireframe', 'Surface']) await lens.button(style).click();
    return lens.view('a.obj');
  };
  await compare([quick]);
  const alone = await redrawn();
  // The first has to wait for its decoder, until the second has been answered.
  await lens.page.context().route(/draco.*\.wasm/, async (route) => {
    await lens.page.locator('lens-diff strong', { hasText: 'a.obj' }).waitFor();
    await route.continue();
  });
  await compare([['slow.glb', [...example('teapot-draco')]], quick]);
  expect(difference(await redrawn(), alone)).toBe(0);
});

test('pasted calls become a rule, and a bad source says why', async () => {
  const lens = await openPage();
  const { page } = lens;
  await lens.example('Teapot, interleaved');
  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.locator('lens-diff summary').click();
  await page
    .getByRole('textbox', { name: 'Vertex layout' })
    .fill('gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);');
  await page.getByRole('button', { name: 'Use this layout' }).click();
  await expect.poll(() => lens.text('lens-diff .cause')).toMatch(/^Stride ignored/);
  await dropAt(page, 0.9, '<b>.obj', 'v 1 2 3\nv 1 2');
  await expect.poll(() => lens.text('lens-diff [role=alert]')).toMatch(/^<b>\.obj: Line 2 has too few/);
});
