// Getting files in, bad ones too, and living through what can go wrong in a browser.
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { coverage, difference, startServer } from '../support/browser.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  GlbWriter,
  gltfText,
  scratch,
  triangle,
} from '../support/files.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folder = scratch();
const drawn = async (lens) => coverage((await lens.views()).declared);

async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('a file that is not glTF is named, and the open model stays as it was', async () => {
  const lens = await openPage();
  await lens.holdViews();
  const [before, state] = [await lens.views(), await lens.state()];
  expect(await lens.drop({ 'model.glb': '<!doctype html><title>Sign in</title>' })).toMatchObject({
    type: 'lens-error',
    detail: { code: 'GLB_INVALID_MAGIC' },
  });
  expect(await lens.text('[role=alert]')).toMatch(/model\.glb did not open.*HTML page/);
  expect(difference((await lens.views()).yours, before.yours)).toBe(0);
  expect(await lens.state()).toEqual(state);
});

test('a missing .bin is asked for by name, and can be dropped afterwards', async () => {
  const lens = await openPage();
  const file = triangle();
  await lens.drop({ 'm.gltf': gltfText(file, 'my%20data.bin') });
  expect(await lens.text('[role=alert]')).toContain('my data.bin');
  expect(await lens.text('.notes')).toContain('my data.bin');
  expect((await lens.drop({ 'other.bin': file.bin.subarray(4) })).detail.message).toContain('waiting for my data.bin');
  await lens.control('byteStride').fill('4');
  expect((await lens.drop({ 'my data.bin': file.bin })).detail).toMatchObject({
    name: 'm.gltf',
    overrides: [{ as: { byteStride: 4 } }],
  });
  expect(await drawn(lens)).toBeGreaterThan(0.05);
  expect(await lens.text('[role=alert]')).toBe('');
});

test('a broken file opens and says what is wrong where; a finding selects its accessor', async () => {
  const lens = await openPage();
  await lens.drop({ 'cut.glb': example('teapot-packed').slice(0, -9000) });
  expect(await lens.text('[role=alert]')).toContain('cut short');
  expect(await drawn(lens)).toBeGreaterThan(0.02);
  const file = triangle();
  file.json.accessors[1].count = 6;
  await lens.drop({ 'm.glb': file.glb });
  await expect.poll(() => lens.text('lens-verdict .line')).toMatch(/Accessor 1/);
  await lens.tab('Check');
  await expect.poll(() => lens.text('.finding')).toContain('accessors[1] (indices) overruns bufferViews[1] by 6 bytes');
  await lens.button(/ACCESSOR_TOO_LONG/).click();
  expect((await lens.state()).accessor).toBe(1);
});

test('a folder opens, picked or dropped, and a ZIP of several models gives a choice', async () => {
  const lens = await openPage();
  const file = triangle();
  const top = folder({ 'm.gltf': gltfText(file, 'data/m.bin'), 'data/m.bin': file.bin, 'package.json': '{}' });
  await lens.outcomeOf(() => lens.page.locator('#folder').setInputFiles(top));
  expect(await drawn(lens)).toBeGreaterThan(0.05);
  const input = await lens.page.context().newCDPSession(lens.page);
  const drag = (type) =>
    input.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 200,
      data: { items: [], files: [top], dragOperationsMask: 1 },
    });
  const dropped = await lens.outcomeOf(async () => [
    await drag('dragEnter'),
    await drag('dragOver'),
    await drag('drop'),
  ]);
  expect(dropped.detail.name).toMatch(/\/m\.gltf$/);
  expect(await lens.text('[role=alert]')).toBe('');
  await lens.startDrop({ 'both.zip': zipSync({ 'a.glb': file.glb, 'b.glb': example('quad') }) });
  expect((await lens.outcomeOf(() => lens.button('b.glb').click())).detail.name).toBe('b.glb');
});

test('a base colour texture shows, through its transform; a missing one gets a checker and a note', async () => {
  const lens = await openPage();
  const image = Object.assign(new PNG({ width: 2, height: 1 }), {
    data: Buffer.from([255, 0, 0, 255, 0, 255, 0, 255]),
  });
  const textured = (source, extensions) => {
    const file = triangle();
    Object.assign(file.json.meshes[0].primitives[0], { material: 0 }).attributes.TEXCOORD_0 = addAccessor(
      file,
      new Float32Array(6).fill(0.25),
      'VEC2',
    );
    file.add('images', source ?? { bufferView: file.view(PNG.sync.write(image)), mimeType: 'image/png' });
    file.add('materials', {
      pbrMetallicRoughness: { baseColorTexture: { index: file.add('textures', { source: 0 }), extensions } },
    });
    return { 'm.glb': file.glb };
  };
  const redOverGreen = async () =>
    (await lens.views()).declared.data.reduce((sum, value, i) => sum + ([value, -value, 0, 0][i % 4] ?? 0), 0);
  await lens.drop(textured());
  expect(await redOverGreen()).toBeGreaterThan(1e6);
  await lens.drop(textured(undefined, { KHR_texture_transform: { offset: [0.5, 0] } }));
  expect(await redOverGreen()).toBeLessThan(-1e6);
  await lens.drop(textured({ uri: 'wood.png' }));
  expect(await lens.text('.notes')).toMatch(/wood\.png is missing.*checker/);
  await lens.drop(textured({ uri: 'data:image/ktx2;base64,q0tUWCAyMLsNChoK' }));
  expect(await lens.text('.notes')).toMatch(/KTX2.*checker/);
});

test('an address opens, with progress and cancel; a CORS refusal is named', async () => {
  const lens = await openPage();
  const origin = await listen(({ url }, response) => {
    response.writeHead(200, {
      ...(url !== '/closed.glb' && { 'access-control-allow-origin': '*' }),
      ...(url === '/slow.glb' && { 'content-length': 1e7 }),
    });
    response[url === '/slow.glb' ? 'write' : 'end'](example('teapot-packed'));
  });
  const enter = async (path) => {
    await lens.button('Address…').click();
    await lens.page.getByRole('textbox').fill(origin + path);
    await lens.page.keyboard.press('Enter');
  };
  expect((await lens.outcomeOf(() => enter('/open.glb'))).detail.name).toBe('open.glb');
  expect((await lens.outcomeOf(() => enter('/closed.glb'))).detail.message).toContain('CORS');
  await enter('/slow.glb');
  await lens.page.getByRole('progressbar').waitFor();
  await lens.button('Cancel').click();
  await expect.poll(() => lens.page.getByRole('progressbar').count()).toBe(0);
  expect(await lens.text('nav h2')).toBe('open.glb');
});

test('the command serves the page with its file open', async () => {
  const { url, stop } = await startServer(examplePath('teapot-meshopt'));
  onTestFinished(stop);
  const lens = await openPage({ url });
  expect(await lens.text('nav h2')).toBe('teapot-meshopt.glb');
  expect(await drawn(lens)).toBeGreaterThan(0.05);
});

test('names with markup stay text', async () => {
  const lens = await openPage();
  const name = '<img src=x onerror="window.ran=1"><b>bold</b>';
  const file = new GlbWriter();
  const POSITION = addAccessor(file, new Float32Array(9), 'VEC3', { name });
  file.show({ attributes: { POSITION, [name]: POSITION } }, { name }, name).json.asset.generator = name;
  await lens.drop({ [name.replace('/', '')]: file.glb });
  for (const tab of ['Chain', 'Check']) {
    await lens.tab(tab);
    await expect.poll(() => lens.text('.json, .finding')).toContain('<b>bold</b>');
  }
  expect(await lens.page.locator('accessor-lens').locator('img, b').count()).toBe(0);
  expect(await lens.page.evaluate(() => window.ran)).toBeUndefined();
});

test.each([
  ['is killed', () => self.close()],
  ['throws', () => void setTimeout(() => null.crash)],
])('a worker that %s is restarted, the user is told, and the model goes on', async (_, die) => {
  const lens = await openPage({ mayThrow: true });
  await lens.holdViews();
  const before = await lens.views();
  const told = await lens.outcomeOf(() =>
    lens.page
      .workers()[0]
      .evaluate(die)
      .catch(() => {}),
  );
  expect(told.detail.code).toBe('WORKER_DIED');
  expect(await lens.text('[role=alert]')).toContain('restarted');
  await lens.button('Reset all').click();
  expect(difference((await lens.views()).yours, before.declared)).toBe(0);
});

test('a lost WebGL context comes back', async () => {
  const lens = await openPage();
  const before = await lens.views();
  await lens.page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function lose() {
      WebGL2RenderingContext.prototype.clear = clear;
      this.getExtension('WEBGL_lose_context').loseContext();
    };
  });
  await lens.button('Reset all').click();
  await expect.poll(async () => difference((await lens.views()).yours, before.declared)).toBe(0);
  await expect.poll(() => lens.text('.notes p')).toBe('');
});

test('opening one file after another frees each one’s GPU buffers', async () => {
  const lens = await openPage({ viewport: { width: 500, height: 500 } });
  await lens.page.evaluate(() => {
    const { bufferData, deleteBuffer } = WebGL2RenderingContext.prototype;
    window.live = 0;
    const counting = (original, step) =>
      function counted(...args) {
        window.live += step;
        return original.apply(this, args);
      };
    Object.assign(WebGL2RenderingContext.prototype, {
      bufferData: counting(bufferData, 1),
      deleteBuffer: counting(deleteBuffer, -1),
    });
  });
  const counts = [];
  for (let i = 0; i < 12; i++) {
    await lens.drop({ 'm.glb': example('teapot-meshopt') });
    await lens.control('byteStride').fill(String(10 + 2 * i));
    await lens.settled();
    counts.push(await lens.page.evaluate(() => window.live));
  }
  expect(Math.max(...counts)).toBeLessThanOrEqual(counts[0] + 2);
});

describeCorpus('the corpus in the browser', () => {
  test('every model opens and draws, the same in both views', { timeout: 900_000 }, async () => {
    const lens = await openPage({ viewport: { width: 800, height: 600 } });
    for (const [name, path] of corpusFiles('models')) {
      const { type } = await lens.pick(readdirSync(dirname(path)).map((file) => join(dirname(path), file)));
      const { declared, yours } = await lens.views();
      expect({
        name,
        type,
        drawn: coverage(declared) > 0.0003,
        apart: difference(declared, yours),
        alert: await lens.text('[role=alert]'),
      }).toEqual({ name, type: 'lens-ready', drawn: true, apart: 0, alert: '' });
    }
  });
});
