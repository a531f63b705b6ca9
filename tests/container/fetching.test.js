// What is requested from where, and what a download that stalls or fails does to the rest.
import { execFile } from 'node:child_process';
import { crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { CORNERS, failure, gltfText, triangle } from '../support/files.js';
import { BASE, contentsOf, linkOf } from '../support/links.js';
import { redirect, serveRoutes, stall, status } from '../support/serve-routes.js';

const file = triangle();
const { glb, bin } = file;
const gltf = gltfText(file, 'm.bin');
const textured = JSON.stringify({ ...JSON.parse(gltf), images: [{ uri: 'a.png' }, { uri: 'b.png' }] });
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

const linkTo = (url, base = BASE) => linkOf({ url, view: { overrides: [] } }).replace(BASE, base);
const corners = async (model) => [...(await (await model).read(0)).values];
const asked = (confirm) => confirm.mock.calls.map((urls) => urls.filter(Boolean).map(String));
const run = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [cli, ...args], (error, _, stderr) => resolve({ status: error?.code ?? 0, stderr })),
  );

/** `home` redirects the model, a buffer and the images to `away`. */
async function twoHosts(code) {
  const away = await serveRoutes({ '/m.glb': glb, '/m.gltf': gltf, '/m.bin': bin, '/a.png': PNG, '/b.png': PNG });
  const to = (path) => redirect(away.origin + path, code);
  const home = await serveRoutes({
    '/m.glb': to('/m.glb'),
    '/moved.gltf': to('/m.gltf'),
    '/twice.glb': redirect('/m.glb', code),
    '/m.gltf': gltf,
    '/m.bin': to('/m.bin'),
    '/in/m.gltf': textured,
    '/in/m.bin': bin,
    '/in/a.png': to('/a.png'),
    '/in/b.png': to('/b.png'),
  });
  return { home, away };
}

describe('a link to another origin', () => {
  test.each([undefined, () => false, () => {}, () => 'no', () => 1, async () => null])(
    'is not fetched with the confirm %s',
    async (confirm) => {
      const { origin, requests } = await serveRoutes({ '/m.glb': glb });
      expect(await failure(open(linkTo(`${origin}/m.glb`), { confirm }))).toMatchObject({
        code: 'LINK_NOT_FETCHED',
        facts: { url: `${origin}/m.glb` },
      });
      expect(requests).toEqual([]);
    },
  );

  test('is fetched, with the files beside it, after one yes', async () => {
    const { origin } = await serveRoutes({ '/m.gltf': gltf, '/m.bin': bin });
    const confirm = vi.fn(async () => true);
    expect(await corners(open(linkTo(`${origin}/m.gltf`), { confirm }))).toEqual(CORNERS);
    expect(asked(confirm)).toEqual([[`${origin}/m.gltf`]]);
  });

  test('is told from one to its own origin by the whole origin', async () => {
    const { origin, requests } = await serveRoutes({ '/m.glb': glb });
    const url = `${origin}/m.glb`;
    const { host } = new URL(origin);
    for (const base of ['', `https://${host}/`, `${BASE}${origin}/`, `http://lens.example@${host}/`, 'file:///a'])
      expect((await failure(open(linkTo(url, base)))).code, base).toBe('LINK_NOT_FETCHED');
    expect((await failure(open(linkTo(url, origin), { confirm: () => false }))).code).toBe('LINK_NOT_FETCHED');
    expect(requests).toEqual([]);
    for (const base of [origin, ` <${origin}/lens/?lang=tr`])
      expect(await corners(open(linkTo(url, base)))).toEqual(CORNERS);
  });

  test('to a GitHub page asks about the address that would be requested', async () => {
    const confirm = vi.fn(() => false);
    await failure(open(linkTo('https://github.com/o/r/blob/main/m.glb'), { confirm }));
    expect(asked(confirm)).toEqual([['https://raw.githubusercontent.com/o/r/main/m.glb']]);
  });
});

describe('a redirect to another origin', () => {
  test.each([301, 302, 303, 307, 308])('by %i needs consent before anything is requested there', async (code) => {
    const { home, away } = await twoHosts(code);
    for (const name of ['m.glb', 'twice.glb', 'm.gltf', 'moved.gltf']) {
      const link = linkTo(`${home.origin}/${name}`, home.origin);
      away.requests.length = 0;
      for (const confirm of [undefined, (url) => url.origin === home.origin])
        expect(await failure(open(link, { confirm }))).toMatchObject({
          code: 'LINK_NOT_FETCHED',
          message: expect.stringContaining(away.origin),
        });
      expect(away.requests).toEqual([]);
      const confirm = vi.fn(() => true);
      expect(await corners(open(link, { confirm }))).toEqual(CORNERS);
      expect(confirm.mock.calls.map(([url]) => url.origin)).toEqual([home.origin, away.origin]);
    }
  });

  test('of the images is asked about once, and without consent they are missing', async () => {
    const { home, away } = await twoHosts();
    const link = linkTo(`${home.origin}/in/m.gltf`, home.origin);
    const names = async (model) => Object.keys(unzipSync(new Uint8Array(await (await model.archive()).arrayBuffer())));
    expect(await names(await open(link))).toEqual(['m.gltf', 'm.bin', 'accessor-lens.json']);
    expect(away.requests).toEqual([]);
    const confirm = vi.fn(() => true);
    expect(await names(await open(link, { confirm }))).toEqual(expect.arrayContaining(['a.png', 'b.png']));
    expect(asked(confirm).slice(1)).toEqual([[`${away.origin}/a.png`, `${home.origin}/in/a.png`]]);
  });

  test('of the caller’s own address is followed unless confirm refuses, but not that of a file beside it', async () => {
    const { home, away } = await twoHosts();
    expect((await failure(open(`${home.origin}/m.glb`, { confirm: () => false }))).code).toBe('LINK_NOT_FETCHED');
    expect((await failure(open(`${home.origin}/m.gltf`))).code).toBe('LINK_NOT_FETCHED');
    expect(away.requests).toEqual([]);
    expect(await corners(open(`${home.origin}/moved.gltf`))).toEqual(CORNERS);
  });

  test('passes on what confirm throws', async () => {
    const { home } = await twoHosts();
    const error = new Error('no terminal');
    for (const name of ['m.glb', 'm.gltf'])
      expect(await failure(open(`${home.origin}/${name}`, { confirm: () => Promise.reject(error) }))).toBe(error);
  });

  test('needs --fetch in the command, from the link’s own host too', async () => {
    const { home, away } = await twoHosts();
    const link = linkTo(`${home.origin}/m.glb`, `${home.origin}/`);
    for (const source of [link, linkTo(`${away.origin}/m.glb`), `${home.origin}/m.gltf`])
      expect(await run('inspect', source)).toEqual({ status: 2, stderr: expect.stringContaining('add --fetch') });
    expect(away.requests).toEqual([]);
    for (const args of [[link, '--fetch'], [`${home.origin}/twice.glb`], [linkTo(`${away.origin}/m.glb`, away.origin)]])
      expect(await run('inspect', ...args)).toEqual({
        status: 0,
        stderr: expect.not.stringContaining('accessor-lens:'),
      });
  });
});

test('a redirect within the origin is followed unasked, but not for ever, nor off the web', async () => {
  const { origin } = await serveRoutes({
    '/m.gltf': redirect(Buffer.from('çay/m.gltf').toString('latin1')),
    '/%C3%A7ay/m.gltf': gltf,
    '/%C3%A7ay/m.bin': bin,
    '/loop.glb': redirect('/loop.glb'),
    '/data.glb': redirect(`data:;base64,${Buffer.from(glb).toString('base64')}`),
  });
  expect(await corners(open(linkTo(`${origin}/m.gltf`, origin)))).toEqual(CORNERS);
  for (const name of ['loop', 'data'])
    expect(await failure(open(linkTo(`${origin}/${name}.glb`), { confirm: () => true }))).toMatchObject({
      code: 'IO_ERROR',
      message: expect.stringContaining('redirects'),
    });
});

describe('a download that stalls', () => {
  async function withStalledImage(options) {
    const image = stall();
    const host = await serveRoutes({ '/m.gltf': textured, '/m.bin': bin, '/a.png': image.route, '/b.png': PNG });
    return { ...host, image, model: await open(`${host.origin}/m.gltf`, options) };
  }

  test('holds up only the call that needs it', async () => {
    const { model, image, requests } = await withStalledImage();
    const repairs = [model.repair(), model.repair()];
    const response = await image.asked;
    expect(await corners(model)).toEqual(CORNERS);
    expect(await model.check()).toEqual([]);
    expect(await model.diagnose()).toEqual([]);
    expect(contentsOf(await model.link()).head.hash).toBeDefined();
    response.end(PNG);
    for (const repaired of await Promise.all(repairs)) expect(Buffer.from(repaired).includes(PNG)).toBe(true);
    expect(requests.filter((path) => path === '/a.png')).toHaveLength(1);
  });

  test.each([
    ['repair', {}],
    ['archive', {}],
    ['link', { carry: 'file' }],
  ])('gives way to the signal of %s()', async (method, options) => {
    const { model, image } = await withStalledImage();
    const stop = new AbortController();
    const outcome = failure(model[method]({ ...options, signal: stop.signal }));
    await image.asked;
    stop.abort();
    expect((await outcome).code).toBe('CANCELLED');
    expect(await corners(model)).toEqual(CORNERS);
    await model.close();
    await image.dropped;
  });

  test('is started afresh after a repair was cancelled', async () => {
    const { model, image, routes } = await withStalledImage();
    const stop = new AbortController();
    const outcome = failure(model.repair({ signal: stop.signal }));
    await image.asked;
    stop.abort();
    await Promise.all([outcome, image.dropped]);
    routes['/a.png'] = Buffer.concat([PNG, Buffer.from('second try')]);
    expect(Buffer.from(await model.repair()).includes('second try')).toBe(true);
  });

  test('is ended by close()', async () => {
    const { model, image } = await withStalledImage();
    const outcome = failure(model.repair());
    await image.asked;
    await model.close();
    expect((await outcome).code).toBe('CLOSED');
    await image.dropped;
  });

  test('of a buffer gives way to the signal of open(), and so does a question', async () => {
    const buffer = stall();
    const { origin } = await serveRoutes({ '/m.gltf': gltf, '/m.bin': buffer.route });
    const stop = new AbortController();
    const outcomes = [
      failure(open(`${origin}/m.gltf`, { signal: stop.signal })),
      failure(open(linkTo(`${origin}/m.gltf`), { signal: stop.signal, confirm: () => new Promise(() => {}) })),
    ];
    await buffer.asked;
    stop.abort();
    expect(await Promise.all(outcomes)).toMatchObject([{ code: 'CANCELLED' }, { code: 'CANCELLED' }]);
    await buffer.dropped;
  });

  test('does not hear the signal of an open() that has resolved', async () => {
    const stop = new AbortController();
    const { model, image } = await withStalledImage({ signal: stop.signal });
    stop.abort();
    const repaired = model.repair();
    (await image.asked).end(PNG);
    expect(Buffer.from(await repaired).includes(PNG)).toBe(true);
  });
});

describe.each([
  ['HTTP 503', status(503), true],
  ['HTTP 404', status(404), false],
  ['a dropped connection', (response) => response.destroy(), true],
  [
    'half a file',
    (response) => response.writeHead(200, { 'content-length': 99 }).write('1', () => response.destroy()),
    true,
  ],
])('%s for a buffer is not a change', (_, fail, isTriedAgain) => {
  const hash = crc32(bin, crc32(gltf)).toString(16).padStart(8, '0');

  test('on the sender’s side', async () => {
    const { origin, routes } = await serveRoutes({ '/m.gltf': gltf, '/m.bin': fail });
    const model = await open(`${origin}/m.gltf`);
    const during = await model.link({ base: origin });
    routes['/m.bin'] = bin;
    const after = await model.link({ base: origin });
    expect([during, after].map((link) => contentsOf(link).head.hash)).toEqual([
      undefined,
      isTriedAgain ? hash : undefined,
    ]);
    for (const link of [during, after]) expect((await open(link)).warnings).toEqual([]);
  });

  test('on the receiver’s side', async () => {
    const { origin, routes } = await serveRoutes({ '/m.gltf': gltf, '/m.bin': bin });
    const link = await (await open(`${origin}/m.gltf`)).link({ base: origin });
    expect(contentsOf(link).head.hash).toBe(hash);
    routes['/m.bin'] = fail;
    const model = await open(link);
    expect(model.warnings).toEqual([]);
    expect((await model.inspect()).problems).toMatchObject([{ code: 'IO_ERROR' }]);
  });
});
