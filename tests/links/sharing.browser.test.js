import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { accessibilityProblems } from '../support/axe.js';
import { coverage, difference, startServer } from '../support/browser.js';
import {
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  gltfText,
  packGlb,
  scratch,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { BASE, contentsOf, linkOf } from '../support/links.js';
import { referenceRows, rowsOf } from '../support/reference.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folder = scratch();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const inLens = (lens, call, ...args) =>
  lens.page.evaluate(([name, rest]) => document.querySelector('accessor-lens')[name](...rest), [call, args]);

async function copied(lens, button) {
  await lens.page.evaluate(() => navigator.clipboard.writeText(''));
  await lens.button(button).click();
  const clipboard = () => lens.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).not.toBe('');
  return clipboard();
}

async function saved(lens, button) {
  const [download] = await Promise.all([lens.page.waitForEvent('download'), lens.button(button).click()]);
  const path = join(folder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const paste = (lens, text) =>
  lens.page.evaluate((plain) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', plain);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

/** A dropped meshopt file with a wrong stride, a turned camera and a panel open. */
async function withMistake() {
  const lens = await openPage(CLIPBOARD);
  await lens.drop({ 'pot.glb': example('teapot-meshopt') });
  await lens.control('byteStride').fill('6');
  await lens.control('Declared reading').press('ArrowLeft');
  await lens.tab('Values');
  return lens;
}

async function expectSameView(one, other) {
  const [state, { camera, ...rest }] = [await one.state(), await other.state()];
  expect(state).toMatchObject(rest);
  expect(state.camera.yaw).toBeCloseTo(camera.yaw, 4);
  const [a, b] = [await one.views(), await other.views()];
  for (const side of ['declared', 'yours']) {
    expect(coverage(a[side])).toBeGreaterThan(0.02);
    expect(difference(a[side], b[side])).toBeLessThan(0.001);
  }
}

describe('a link from a dropped meshopt file', () => {
  test('that holds all of it gives the same state and picture in a clean profile', async () => {
    const sender = await withMistake();
    await sender.button('Share').click();
    await sender.page.getByLabel('Longest link').selectOption('60000');
    await expect.poll(() => sender.text('.carried')).toMatch(/The whole of pot\.glb/);
    const link = await copied(sender, 'Copy link');
    await sender.button('Close').click();
    await expectSameView(await openPage({ url: link }), sender);
  });

  test('of 2,000 characters gives the same values, and the picture that the dialog previewed', async () => {
    const sender = await withMistake();
    await sender.button('Share').click();
    const told = /excerpt: ([\d,]+) of 1,861 rows of POSITION/;
    await expect.poll(() => sender.text('dialog .bar')).toMatch(told);
    const [, rows] = told.exec(await sender.text('dialog .bar'));
    expect(await sender.text('dialog.sheet')).toMatch(/An excerpt: .*runs into other data.*stay out.*hosted copy/s);
    expect(await accessibilityProblems(sender.page)).toEqual([]);
    const link = await copied(sender, 'Copy link');
    expect(link.length).toBeLessThanOrEqual(2000);

    const receiver = await openPage({ url: link });
    expect(await receiver.text('.bar')).toContain(`${rows} of 1,861 rows`);
    const { overrides, tab, camera } = await sender.state();
    expect(await receiver.state()).toMatchObject({ overrides, tab, camera: { yaw: expect.closeTo(camera.yaw, 4) } });
    for (const as of [{}, { byteStride: 6 }]) {
      const reading = await inLens(receiver, 'read', 0, { as, rows: Number(rows) });
      const expected = referenceRows(example('teapot-meshopt'), 0, as);
      const got = rowsOf(reading, reading.rows);
      expect(got.slice(0, 8)).toEqual(expected.slice(0, 8));
      expect(got).toEqual(got.map((row, i) => row && expected[i]));
    }
    const views = await receiver.views();
    const { width, height } = views.declared;
    const previewed = await sender.page.locator('dialog accessor-lens').evaluate(
      async (preview, size) => {
        preview.style.cssText = `width: ${2 * size.width + 4}px; --lens-view-height: ${size.height}px`;
        await new Promise((resolve) => setTimeout(resolve, 300));
        await preview.settled();
        const canvases = [...preview.shadowRoot.querySelectorAll('lens-viewport')].map((view) =>
          view.shadowRoot.querySelector('canvas'),
        );
        return canvases.map((canvas) => canvas.toDataURL().split(',')[1]);
      },
      { width, height },
    );
    for (const [i, side] of ['declared', 'yours'].entries()) {
      expect(coverage(views[side])).toBeGreaterThan(0.02);
      expect(difference(views[side], PNG.sync.read(Buffer.from(previewed[i], 'base64')))).toBeLessThan(0.001);
    }
  });

  test('saves a captioned PNG, and a ZIP that reopens as it was', async () => {
    const sender = await withMistake();
    const { width, height } = (await sender.views()).declared;
    await sender.button('Share').click();
    const png = PNG.sync.read(readFileSync(await saved(sender, 'Save PNG')));
    const inked = (x, y, width, height) => {
      const part = new PNG({ width, height });
      PNG.bitblt(png, part, x, y, width, height, 0, 0);
      return part.data.filter((value, i) => i % 4 === 0 && value < 150).length / (width * height);
    };
    expect(png.width).toBe(2 * width + 2);
    for (const box of [
      [0, 60, width, height - 60],
      [width + 2, 60, width, height - 60],
      [0, height, width, png.height - height],
    ])
      expect(inked(...box)).toBeGreaterThan(0.01);

    const zip = await saved(sender, 'Save ZIP');
    await sender.button('Close').click();
    const receiver = await openPage();
    await receiver.pick(zip);
    await expectSameView(receiver, sender);
  });
});

test.each(['declared', 'yours'])('Share opens once, and saves a picture, when only the %s view shows', async (side) => {
  const lens = await openPage();
  await lens.control('Compare').selectOption(side);
  await lens.button('Share').evaluate((button) => [button.click(), button.click()]);
  const { width, height, data } = PNG.sync.read(readFileSync(await saved(lens, 'Save PNG')));
  // With two views, the middle of the picture would be the pale gap between them.
  expect(data[4 * (width * Math.floor(height * 0.45) + width / 2)]).toBeLessThan(150);
  expect(await lens.page.locator('dialog.sheet').count()).toBe(1);
});

test('a bug report names a switch of shading, beside its declared value', async () => {
  const lens = await openPage(CLIPBOARD);
  await lens.drop({ 'm.glb': triangle().glb });
  await lens.set({ overrides: [{ mesh: 0, primitive: 0, as: { green: 'down' } }] });
  await lens.button('Share').click();
  await expect.poll(() => lens.page.locator('#link').inputValue()).toContain('#');
  expect(await copied(lens, 'Copy as bug report')).toContain('| green | up | **down** |');
});

test('a bug report has the link, the generator, both rules, the explanation and rows, and names stay text', async () => {
  const lens = await openPage(CLIPBOARD);
  const file = triangle();
  file.json.asset.generator = '`](x) <img> @all';
  await lens.drop({ 'm.glb': file.glb });
  await lens.control('byteStride').fill('4');
  await lens.button('Share').click();
  await lens.page.getByLabel('Base address').fill(BASE);
  await lens.page.getByLabel('Base address').blur();
  await expect.poll(() => lens.page.locator('#link').inputValue()).toContain(BASE);
  expect(await lens.text('dialog.sheet')).not.toContain('hosted copy');
  const report = await copied(lens, 'Copy as bug report');
  expect(report).toContain('- Generator: `` `](x) <img> @all ``');
  expect(report).toContain('| byteStride | 12 | **4** |');
  expect(report).toMatch(/You step 4 bytes/);
  // The floats are 0 0 0 1 0 0 0 2 0.5, and yours starts one float further on for each row.
  expect(report).toContain('| 1 | 1, 0, 0 | 0, 0, 1 |\n| 2 | 0, 2, 0.5 | 0, 1, 0 |');

  // The whole report, from another host, opens when it is pasted.
  const other = await openPage();
  await other.outcomeOf(() => paste(other, report));
  expect((await other.state()).overrides).toEqual([{ accessor: 0, as: { byteStride: 4 } }]);
});

describe('the address bar', () => {
  const inAddress = (lens) => (lens.page.url().includes('#') ? contentsOf(lens.page.url()).head : undefined);
  const stride = async (lens) => (await lens.state()).overrides[0]?.as.byteStride;

  test('follows an example without flooding the history, and reload and Back work', async () => {
    const lens = await openPage();
    const writes = await lens.page.evaluate(async () => {
      const { replaceState } = history;
      let count = 0;
      history.replaceState = (...args) => ++count && replaceState.apply(history, args);
      const started = performance.now();
      for (let step = 0; step <= 40; step++) {
        document.querySelector('accessor-lens').as = `byteStride=${60 - step}`;
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return { count, seconds: (performance.now() - started) / 1000 };
    });
    // Safari allows 100 in 30 seconds.
    expect(writes.count).toBeLessThanOrEqual(1 + (writes.seconds * 100) / 30);
    await expect.poll(() => inAddress(lens)?.view.overrides).toEqual([{ accessor: 0, as: { byteStride: 20 } }]);

    await lens.example('Quad');
    await expect.poll(() => inAddress(lens)?.example).toBe('quad');
    expect((await lens.outcomeOf(() => lens.page.goBack())).detail.name).toBe('teapot-interleaved.glb');
    expect(await stride(lens)).toBe(20);
    await lens.reload();
    expect(await stride(lens)).toBe(20);
  });

  test('never takes a picked file, which still comes back after Back, Forward and a reload', async () => {
    const lens = await openPage();
    const start = lens.page.url();
    await lens.pick(examplePath('quad'));
    await lens.control('byteStride').fill('16');
    await lens.page.waitForTimeout(1000);
    expect(lens.page.url()).toBe(start);
    expect((await lens.outcomeOf(() => lens.page.goBack())).detail.name).toBe('teapot-interleaved.glb');
    expect((await lens.outcomeOf(() => lens.page.goForward())).detail.name).toBe('quad.glb');
    expect((await lens.reload()).detail.name).toBe('quad.glb');
    expect([await stride(lens), lens.page.url()]).toEqual([16, start]);
  });

  test('does not take a buffer that is added to a model from an address', async () => {
    const file = triangle();
    const { origin } = await serveFiles({ '/m.gltf': gltfText(file, 'm.bin') });
    const lens = await openPage();
    await lens.outcomeOf(() => paste(lens, `${origin}/m.gltf`));
    await lens.button('Add the file…').waitFor();
    const input = lens.page.locator('lens-notices input');
    await lens.outcomeOf(() => input.setInputFiles(join(folder({ 'm.bin': file.bin }), 'm.bin')));
    await lens.control('byteStride').fill('16');
    await lens.page.waitForTimeout(1000);
    expect(inAddress(lens)?.files).toBeUndefined();
  });
});

test('a file that the command serves is shared by its data, not by its address on this machine', async () => {
  const server = await startServer(examplePath('quad'));
  onTestFinished(server.stop);
  const lens = await openPage({ url: server.url, ...CLIPBOARD });
  await lens.button('Share').click();
  expect(new Uint8Array(contentsOf(await copied(lens, 'Copy link')).data)).toEqual(example('quad'));
});

test('a link to another host asks before fetching, and warns if the file has changed', async () => {
  const { origin, files, requests } = await serveFiles({ '/m.glb': example('quad') });
  const link = await (await open(`${origin}/m.glb`)).link({ base: BASE });
  files['/m.glb'] = triangle().glb;
  requests.length = 0;
  const lens = await openPage();
  await lens.page.goto(lens.page.url() + new URL(link).hash);
  await expect.poll(() => lens.text('[role=alert]')).toContain(`${origin}/m.glb`);
  expect(requests).toEqual([]);
  expect((await lens.outcomeOf(() => lens.button('Fetch it').click())).detail.name).toBe('m.glb');
  await expect.poll(() => lens.text('[role=alert]')).toMatch(/has changed since this link was made/);
});

test('a link that was cut short says so, and the address keeps what arrived', async () => {
  const first = await openPage();
  const link = await (await open(example('teapot-packed'))).link({ base: first.page.url() });
  const lens = await openPage({ url: link.slice(0, 1500) });
  await expect.poll(() => lens.text('[role=alert]')).toMatch(/cut short: 1,4\d\d of its 1,9\d\d characters/);
  expect(lens.page.url()).toBe(link.slice(0, 1500));
});

describeCorpus('links to the corpus in the page', () => {
  test('each draws something', async () => {
    const lens = await openPage({ viewport: { width: 640, height: 480 } });
    await lens.set({ panels: 'view' });
    const blank = [];
    for (const [name, path] of corpusFiles('models')) {
      const model = await open(path);
      const { meshes } = await model.inspect();
      const link = await model.link();
      await model.close();
      if (!meshes.some(({ primitives }) => primitives.some(({ attributes }) => 'POSITION' in attributes))) continue;
      const { type } = await lens.outcomeOf(() => inLens(lens, 'open', link));
      if (type !== 'lens-ready' || coverage((await lens.views()).declared) < 0.0005) blank.push(name);
    }
    expect(blank).toEqual([]);
  }, 300_000);
});

test('an excerpt names the attributes that it leaves out, and without their declarations does not call them unused', async () => {
  const model = await open(example('teapot-interleaved'));
  const link = await model.link({ overrides: [{ accessor: 0, as: { byteStride: 12 } }], base: BASE });
  const lens = await openPage();
  const sentence = () => lens.page.locator('lens-sentence').evaluate(({ shadowRoot }) => shadowRoot.textContent);
  await paste(lens, link);
  await expect.poll(sentence).toContain('NORMAL and TEXCOORD_0');

  const { head, data } = contentsOf(link);
  const { json, bin } = unpackGlb(data);
  json.accessors.length = json.extensions.LENS_excerpt.accessors.length = 2;
  await paste(lens, linkOf(head, packGlb(json, bin)));
  await expect.poll(sentence).toContain('bytes that this excerpt does not describe');
  expect(await sentence()).not.toMatch(/unused bytes|and padding/);
});
