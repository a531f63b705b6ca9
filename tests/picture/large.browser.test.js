// What keeps the page quick on large files. How quick is for the benchmark to say.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coverage } from '../support/browser.js';
import { addAccessor, CORNERS, GlbWriter, scratch, seeded } from '../support/files.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folder = scratch();

function save(file) {
  const path = join(folder(), 'large.glb');
  writeFileSync(path, file.glb);
  return path;
}

/** Meshes of 100,000 vertices each, of which one triangle is drawn. */
function heavyScene(meshes) {
  const file = new GlbWriter();
  const positions = new Float32Array(300_000);
  positions.set(CORNERS);
  const POSITION = file.add('accessors', {
    bufferView: file.view(positions),
    componentType: 5126,
    type: 'VEC3',
    count: 100_000,
  });
  const indices = addAccessor(file, new Uint16Array([0, 1, 2]), 'SCALAR');
  for (let i = 0; i < meshes; i++)
    file.add('nodes', {
      mesh: file.add('meshes', { primitives: [{ attributes: { POSITION }, indices }] }),
      translation: [i % 6, 2 * Math.floor(i / 6), 0],
    });
  return save(file);
}

test('a large scene starts with the selected primitive, comes in steps, and can be stopped', async () => {
  const lens = await openPage();
  // The moment the first step shows, before a second one can.
  await lens.page.evaluate(() => {
    const element = document.querySelector('accessor-lens');
    const stop = () =>
      element.shadowRoot.querySelector('lens-notices').shadowRoot.querySelector('.growth button').click();
    element.addEventListener('lens-ready', stop, { once: true });
  });
  await lens.pick(heavyScene(30));
  await lens.settled();
  await expect.poll(() => lens.text('.growth')).toContain('Stopped at 1 of 30 primitives');
  const one = (await lens.views()).declared;
  await lens.button('Go on').click();
  await lens.page.locator('.growth').waitFor({ state: 'detached' });
  // Thirty triangles across the view cross its middle line more often than one does.
  const crossings = ({ data, width, height }) =>
    Math.max(
      ...[0.3, 0.4, 0.5, 0.6].map((share) => {
        const drawn = (x) => data[4 * (Math.round(share * height) * width + x) + 3] > 0;
        return Array.from({ length: width - 1 }, (_, x) => !drawn(x) && drawn(x + 1)).filter(Boolean).length;
      }),
    );
  expect(crossings(one)).toBe(1);
  expect(crossings((await lens.views()).declared)).toBeGreaterThan(3);
});

test('the verdict on a large file counts its meshes, after the first picture', async () => {
  const file = new GlbWriter();
  for (let i = 0; i < 40; i++) {
    const bufferView = file.view(
      Float32Array.from({ length: 300_000 }, (_, at) => [at / 3e5, i, (at / 3e5) ** 2][at % 3]),
    );
    const POSITION = file.add('accessors', { bufferView, componentType: 5126, type: 'VEC3', count: 100_000 });
    file.add('meshes', { primitives: [{ attributes: { POSITION }, mode: 0 }] });
  }
  file.add('nodes', { mesh: 0 });
  const lens = await openPage();
  await expect.poll(() => lens.text('lens-verdict .line')).toMatch(/No fault found/);
  // Every text that the line ever has, however briefly.
  await lens.page.evaluate(() => {
    const { setAttribute } = Element.prototype;
    window.lines = [];
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'title' && this.matches('.text')) window.lines.push(value);
      setAttribute.call(this, name, value);
    };
  });
  await lens.pick(save(file));
  await expect.poll(() => lens.text('lens-verdict .line')).toMatch(/needs min and max.* 39 more causes/);
  expect(await lens.page.evaluate(() => window.lines.join())).toMatch(/Checked \d+ of 40 meshes/);
});

test('dragging the stride drops stale values, and uploads only positions, into buffers that it has', async () => {
  const file = new GlbWriter();
  const count = 60_000;
  const bufferView = file.view(Float32Array.from({ length: 8 * count }, seeded(1)), { byteStride: 32 });
  const [POSITION, NORMAL] = [0, 12].map((byteOffset) =>
    file.add('accessors', { bufferView, byteOffset, componentType: 5126, type: 'VEC3', count }),
  );
  const lens = await openPage();
  await lens.pick(save(file.show({ attributes: { POSITION, NORMAL }, mode: 0 })));
  // Moving to the full module uploads everything once. This makes that happen now, and not while counting.
  await lens.page.evaluate(() => document.querySelector('accessor-lens').json('/asset'));
  for (const as of ['byteStride=4', 'byteStride=8']) await lens.set({ as });

  const calls = await lens.page.evaluate(async () => {
    const seen = { bufferData: [], bufferSubData: [] };
    for (const [name, sizes] of Object.entries(seen)) {
      const original = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        const { byteLength } = args.find(ArrayBuffer.isView);
        if (byteLength > 1000) sizes.push(byteLength);
        return original.apply(this, args);
      };
    }
    const element = document.querySelector('accessor-lens');
    for (const stride of [12, 16, 20, 24]) await Object.assign(element, { as: `byteStride=${stride}` }).settled();
    const steady = structuredClone(seen);
    for (let round = 0; round < 50; round++)
      await Object.assign(element, { as: `byteStride=${4 + 4 * (round % 7)}` }).updateComplete;
    await element.settled();
    return { steady, rushed: seen.bufferData.length + seen.bufferSubData.length - 4 };
  });
  expect(calls.steady).toEqual({ bufferData: [], bufferSubData: Array(4).fill(12 * count) });
  // The first value, which was under way, and the last.
  expect(calls.rushed).toBeLessThanOrEqual(2);
  expect(await lens.text('.sentence')).toMatch(/You step 4 bytes/);
  expect(coverage((await lens.views()).yours)).toBeGreaterThan(0.05);
});

test('the outline of 100,000 accessors shows a page of them, and finds the last', async () => {
  const file = new GlbWriter();
  addAccessor(file, new Float32Array(CORNERS), 'VEC3');
  file.json.accessors = Array(100_000).fill(file.json.accessors[0]);
  file.json.meshes = Array.from({ length: 25_000 }, (_, i) => ({
    name: `Part ${i}`,
    primitives: [{ attributes: { POSITION: 4 * i, _A: 4 * i + 1, _B: 4 * i + 2, _C: 4 * i + 3 } }],
  }));
  file.add('nodes', { mesh: 0 });
  const lens = await openPage();
  await lens.set({ panels: 'outline view' });
  await lens.pick(save(file));
  expect(await lens.page.locator('lens-outline button').count()).toBeLessThan(120);
  await lens.page.getByRole('searchbox').fill('#99999');
  await lens.button('Part 24999').click();
  expect((await lens.state()).accessor).toBe(99_996);
});
