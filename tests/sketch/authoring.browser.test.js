// Sketches, figures and extracts on the page.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { which } from '../../scripts/lib/process.js';
import { SAMPLES } from '../../web/app/sketch/samples.ts';
import { coverage, difference } from '../support/browser.js';
import { errorCodes } from '../support/extracts.js';
import { example, root } from '../support/files.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();

async function visit(address, options) {
  const { origin } = await serveFiles({}, { folder: join(root, 'dist') });
  return openPage({ url: `${origin}/${address}`, ...options });
}

async function saved(lens, button) {
  const [download] = await Promise.all([lens.page.waitForEvent('download'), lens.button(button).click()]);
  return new Uint8Array(readFileSync(await download.path()));
}

test('the bytes and the picture follow the text, and an error leaves the last good picture', async () => {
  const lens = await visit('sketch.html');
  const type = (text) => lens.outcomeOf(() => lens.control('The sketch').fill(text));
  await type(SAMPLES.triangle);
  const first = await lens.view('Declared reading');
  const moved = SAMPLES.triangle.replace('1 0 0', '3 0 0');
  await type(moved);
  const second = await lens.view('Declared reading');
  expect(difference(first, second)).toBeGreaterThan(0.005);
  // 3.0f is 00 00 40 40.
  await expect.poll(async () => (await lens.text('.byte')).replace(/\s+/g, '')).toContain('00004040');

  for (const [text, message] of [
    [`${moved}1 2`, /^Line 5 has 2 numbers/],
    ['', /^Start with a line/],
  ]) {
    await type(text);
    await expect.poll(() => lens.text('.problem')).toMatch(message);
    expect(difference(second, await lens.view('Declared reading'))).toBe(0);
  }
  await type(moved);
  await lens.reload();
  expect(await lens.control('The sketch').inputValue()).toBe(moved);
  expect(await saved(lens, 'Save GLB')).toEqual(await (await open(moved)).compile());
  expect(JSON.parse(Buffer.from(await saved(lens, 'Save .gltf'))).accessors[0].max).toEqual([3, 1, 0]);
});

test('a sketch goes to the lens by a link, is embedded as text, and comes back to be edited', async () => {
  const lens = await visit('sketch.html');
  await lens.outcomeOf(() => lens.button('Bytes').click());
  await lens.button('Open in the lens').click();
  await expect.poll(() => lens.text('lens-outline h2').catch(() => '')).toBe('sketch.txt');
  await lens.button('Embed').click();
  await expect.poll(() => lens.page.locator('#script').inputValue()).toContain(`sketch="\n${SAMPLES.hex.trim()}"`);
  await lens.button('Close').click();
  await lens.page.evaluate(() => localStorage.clear());
  await lens.page.getByRole('link', { name: 'Write your own' }).click();
  await expect.poll(() => lens.control('The sketch').inputValue()).toBe(SAMPLES.hex);
});

test('in lesson 1, one byte moves a vertex', async () => {
  const { page } = await visit('lessons/vertices.html#typing');
  const lab = page.locator('#typing');
  await lab.getByRole('button', { name: 'Bytes', exact: true }).click();
  await lab.getByLabel('The sketch').fill(SAMPLES.hex.replace('0000803f', '00008040'));
  await expect.poll(() => lab.locator('.note').innerText()).toContain('(0, 0, 0), (4, 0, 0), (0, 1, 0)');
});

test('the element takes one inline under a strict policy, and keeps its view when that changes', async () => {
  const cdn = await serveFiles({}, { folder: join(root, 'dist') });
  const html = `<!doctype html><script type="module" src="${cdn.origin}/accessor-lens.js"></script>
    <accessor-lens sketch="${SAMPLES.interleaved}" as="byteStride=12" panels="view rule"></accessor-lens>`;
  const policy = `default-src ${cdn.origin}; script-src ${cdn.origin} 'wasm-unsafe-eval'; worker-src 'none'`;
  const { origin } = await serveFiles({ '/index.html': html }, { headers: { 'content-security-policy': policy } });
  const lens = await openPage({ url: `${origin}/` });
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
  await lens.control('byteStride').fill('8');
  await lens.control('Your reading').click();
  await lens.outcomeOf(() => lens.set({ sketch: SAMPLES.triangle }));
  expect((await lens.state()).overrides).toEqual([{ accessor: 0, as: { byteStride: 8 } }]);
});

test('Share saves the figure and the test file that the library makes', async () => {
  const lens = await openPage();
  const model = await open(example('teapot-interleaved'));
  await lens.button('Share').click();
  expect(String(Buffer.from(await saved(lens, 'Save SVG')))).toBe(
    await model.figure({ as: 'byteStride=12', wireframe: true }),
  );
  const bytes = await saved(lens, 'Save test GLB');
  expect([bytes, await errorCodes(bytes)]).toEqual([
    await model.extract({ overrides: (await lens.state()).overrides }),
    [],
  ]);
  await expect.poll(() => lens.text('.holdings')).toMatch(/of the 3,392 triangles/);
  expect(JSON.parse(Buffer.from(await saved(lens, 'Save its expected values'))).overrides).toEqual([
    { accessor: 0, as: { byteStride: 12 } },
  ]);
});

test('pasted numbers go in a link only when ticked, and a reply keeps the link’s host', async () => {
  const lens = await openPage();
  const link = await (await open('example:quad')).link({
    printed: '-1 0 1 1 0 1',
    base: 'https://lens.example/',
    view: { tab: 'numbers' },
  });
  await lens.button('Address…').click();
  await lens.page.locator('#address').fill(link);
  await lens.outcomeOf(() => lens.page.keyboard.press('Enter'));
  await expect.poll(() => lens.page.locator('lens-paste textarea').inputValue()).toBe('-1 0 1 1 0 1');
  await lens.button('Share').click();
  const reply = async () => {
    await expect.poll(() => lens.page.locator('#link').inputValue()).toContain('https://lens.example/#v1.');
    return (await open(await lens.page.locator('#link').inputValue())).view.printed;
  };
  expect(await reply()).toBeUndefined();
  await lens.control('Include the numbers that I pasted').check();
  expect(await reply()).toBe('-1 0 1 1 0 1');
});

/** The shares of the pixels that are the colour of each reading, and whether every one is opaque. */
function inkOf({ data, width, height }) {
  const share = (color) =>
    data.filter((_, i) => i % 4 === 0 && color.every((value, c) => Math.abs(data[i + c] - value) < 30)).length /
    (width * height);
  return {
    hasBoth: Math.min(share([0x1f, 0x5f, 0xd0]), share([0xb0, 0x3f, 0x08])) > 0.001,
    isOpaque: data.every((value, i) => i % 4 < 3 || value === 255),
  };
}

const svg = readFileSync(join(root, 'docs/stride.svg'));

test('a figure shows as an <img>', async () => {
  const { page } = await visit('embed.html?src=example:quad');
  const address = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL();
    },
    `data:image/svg+xml;base64,${svg.toString('base64')}`,
  );
  expect(inkOf(PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')))).toEqual({ hasBoth: true, isOpaque: true });
});

test('and in rsvg-convert', ({ skip }) => {
  skip(!which('rsvg-convert'), 'rsvg-convert is not installed.');
  expect(inkOf(PNG.sync.read(spawnSync('rsvg-convert', { input: svg }).stdout))).toEqual({
    hasBoth: true,
    isOpaque: true,
  });
});
