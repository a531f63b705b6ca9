// The command's server gives a model's files as they are now.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { startServer } from '../support/browser.js';
import { example, gltfText, scratch, triangle } from '../support/files.js';
import { serveRoutes, stall } from '../support/serve-routes.js';

const folder = scratch();
const file = triangle();

/** Returns a function that gives the bytes, or the status, at a URI beside the model; by default the model's own. */
async function serve(source) {
  const { url, stop } = await startServer(source);
  onTestFinished(stop);
  const model = new URL(new URL(url).searchParams.get('file'), url);
  return async (uri = '') => {
    const response = await fetch(new URL(uri, model));
    return response.ok ? Buffer.from(await response.arrayBuffer()) : response.status;
  };
}

test.each([
  ['a file', 'm.glb', 'm.glb', (bytes) => bytes],
  ['a folder', 'm.glb', '', (bytes) => bytes],
  ['a ZIP', 'm.zip', 'm.zip', (bytes) => zipSync({ 'm.glb': bytes })],
])('a new export to %s is served whole, whether longer, shorter or broken', async (_, name, given, pack) => {
  const top = folder({ [name]: pack(file.glb) });
  const get = await serve(join(top, given));
  for (const bytes of [file.glb, example('teapot-packed'), example('quad'), file.glb.slice(0, 40), file.glb]) {
    writeFileSync(join(top, name), pack(bytes));
    expect(await get()).toEqual(Buffer.from(bytes));
  }
  rmSync(join(top, name));
  expect(await get()).toBe(404);
});

test.each(['m.gltf', ''])('the files beside it are those that it names now, given "%s"', async (given) => {
  const top = folder({
    'secret.bin': 'no',
    'in/m.gltf': gltfText(file, 'a.bin'),
    'in/a.bin': file.bin,
    'in/b.bin': 'b',
  });
  const write = (name, contents) => writeFileSync(join(top, 'in', name), contents);
  const get = await serve(join(top, 'in', given));
  expect(await get('b.bin')).toBe(404);
  write('a.bin', 'x'.repeat(500));
  expect(String(await get('a.bin'))).toBe('x'.repeat(500));

  write('m.gltf', gltfText(file, 'b.bin'));
  expect([await get('a.bin'), String(await get('b.bin'))]).toEqual([404, 'b']);

  write('m.gltf', gltfText(file, 'new/c.bin'));
  expect(await get('new/c.bin')).toBe(404);
  mkdirSync(join(top, 'in/new'));
  write('new/c.bin', 'c');
  expect(String(await get('new/c.bin'))).toBe('c');

  write('m.gltf', gltfText(file, '../secret.bin'));
  expect(await get('../secret.bin')).toBe(404);
});

test('a model at an address is served while one of its images stalls', async () => {
  const image = stall();
  const text = JSON.stringify({ ...JSON.parse(gltfText(file, 'm.bin')), images: [{ uri: 'a.png' }] });
  const { origin } = await serveRoutes({ '/m.gltf': text, '/m.bin': file.bin, '/a.png': image.route });
  const get = await serve(`${origin}/m.gltf`);
  const late = get('a.png');
  const response = await image.asked;
  expect([String(await get()), await get('m.bin')]).toEqual([text, Buffer.from(file.bin)]);
  response.end('image');
  expect(String(await late)).toBe('image');
});

test('a saved report is served with all of its view, however long', async () => {
  const overrides = Array.from({ length: 400 }, (_, i) => ({ accessor: 0, as: { byteStride: 12 + i } }));
  const report = await (await open(file.glb)).archive({ overrides, view: { printed: '1 2 3' } });
  const get = await serve(join(folder({ 'r.zip': new Uint8Array(await report.arrayBuffer()) }), 'r.zip'));
  expect((await open(await get())).view).toMatchObject({ overrides, printed: '1 2 3' });
});
