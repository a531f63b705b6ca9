// Consent and stalled downloads in a browser, which hides where a redirect goes.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coverage, difference } from '../support/browser.js';
import { example, gltfText, root, triangle, unpackGlb } from '../support/files.js';
import { BASE, linkOf } from '../support/links.js';
import { serveFiles } from '../support/serve.js';
import { redirect, serveRoutes, stall } from '../support/serve-routes.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const file = triangle();
const gltf = gltfText(file, 'm.bin');
const fragmentTo = (url) => linkOf({ url, view: { overrides: [] } }).replace(BASE, '');
const alerts = (lens) => expect.poll(() => lens.text('[role=alert]'));
const agree = (lens) => lens.outcomeOf(() => lens.button('Fetch it').click());
const startOpening = (lens, source, view) =>
  lens.page.evaluate((args) => document.querySelector('accessor-lens').open(...args), [source, view]);

/** `home` has the site, and redirects a model and a buffer to `away`. */
async function twoHosts() {
  const away = await serveRoutes({ '/m.glb': file.glb, '/m.bin': file.bin });
  const routes = {
    '/m.glb': redirect(`${away.origin}/m.glb`),
    '/m.gltf': gltf,
    '/m.bin': redirect(`${away.origin}/m.bin`),
    '/old.glb': redirect('/new.glb'),
    '/new.glb': file.glb,
  };
  const home = await serveFiles(routes, { folder: join(root, 'dist') });
  return { home, away, other: await serveRoutes(routes) };
}

test.each(['index.html', 'embed.html'])('%s asks before a redirect leaves its origin', async (page) => {
  const { home, away } = await twoHosts();
  const site = `${home.origin}/${page}`;
  const lens = await openPage({ url: `${site}?src=old.glb` });
  expect(await lens.page.evaluate(() => window.heard)).toMatchObject([
    { type: 'lens-ready', detail: { address: `${home.origin}/old.glb` } },
  ]);
  for (const query of ['?src=m.glb', '?src=m.gltf', fragmentTo(`${home.origin}/m.glb`)]) {
    away.requests.length = 0;
    await lens.page.goto(site + query);
    await alerts(lens).toContain('redirects this request');
    expect(away.requests).toEqual([]);
    await lens.button('Fetch it').click();
    await expect.poll(async () => (await lens.state()) && !(await lens.text('[role=alert]'))).toBe(true);
    expect(away.requests).toHaveLength(1);
    expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.01);
  }
});

test('a yes to a link’s host is not a yes to its redirect, but a pasted address is followed', async () => {
  const { other, away } = await twoHosts();
  const lens = await openPage();
  await startOpening(lens, `${other.origin}/${fragmentTo(`${other.origin}/m.glb`)}`);
  await alerts(lens).toContain('This link opens a file from');
  expect(other.requests).toEqual([]);
  await lens.button('Fetch it').click();
  await alerts(lens).toContain('redirects this request');
  expect(away.requests).toEqual([]);
  expect(await agree(lens)).toMatchObject({ type: 'lens-ready', detail: { name: 'm.glb' } });

  await lens.outcomeOf(() => startOpening(lens, `${other.origin}/m.gltf`));
  expect(away.requests).toEqual(['/m.glb', '/m.bin']);
  expect(await lens.text('[role=alert]')).toBe('');
});

test('a redirect that CORS hides is not followed to find out why it failed', async () => {
  const away = await serveRoutes({ '/m.glb': file.glb });
  const closed = await serveRoutes({ '/m.glb': redirect(`${away.origin}/m.glb`) }, {});
  const lens = await openPage();
  await startOpening(lens, fragmentTo(`${closed.origin}/m.glb`));
  await lens.button('Fetch it').click();
  await alerts(lens).toMatch(/CORS|redirects this request/);
  expect(away.requests).toEqual([]);
});

test('the library trusts the page’s origin, and no list of hosts allows a hidden redirect', async () => {
  const { home, away, other } = await twoHosts();
  const { page } = await openPage({ url: `${home.origin}/embed.html?src=example:quad` });
  const attempt = (url, origins) =>
    page.evaluate(
      async ([link, origins]) => {
        const { open } = await new Function('return import("/library.js")')();
        const confirm = origins && ((url) => origins.includes(url.origin) || origins.includes(url.href));
        return open(link, { confirm }).then(
          () => 'opened',
          ({ code }) => code,
        );
      },
      [new URL(url).origin + fragmentTo(url), origins],
    );
  expect(await attempt(`${home.origin}/old.glb`)).toBe('opened');
  expect(await attempt(`${away.origin}/m.glb`)).toBe('LINK_NOT_FETCHED');
  expect(await attempt(`${home.origin}/m.glb`)).toBe('LINK_NOT_FETCHED');
  expect(await attempt(`${other.origin}/m.glb`, [other.origin, away.origin])).toBe('LINK_NOT_FETCHED');
  expect(away.requests).toEqual([]);
  expect(await attempt(`${other.origin}/m.glb`, [other.origin, 'about:unknown'])).toBe('LINK_NOT_FETCHED');
  expect(await attempt(`${other.origin}/m.glb`, [other.origin, 'about:unknown', away.origin])).toBe('opened');
});

test.each([
  ['base colour', {}],
  ['normal map', { tab: 'tangents' }],
])('a stalled %s holds up no picture, and shows when it comes', async (kind, view) => {
  const { json, bin } = unpackGlb(example('tangent-mask'));
  const { byteOffset = 0, byteLength } = json.bufferViews[json.images[0].bufferView];
  json.images[0] = { uri: 'a.png' };
  if (kind === 'base colour') json.materials[0] = { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } };
  const image = stall();
  const routes = { '/m.gltf': gltfText({ json }, 'm.bin'), '/m.bin': bin, '/a.png': image.route };
  const { origin } = await serveRoutes(routes);
  const lens = await openPage();
  expect((await lens.outcomeOf(() => startOpening(lens, `${origin}/m.gltf`, view))).type).toBe('lens-ready');
  const response = await image.asked;
  await lens.set({ as: 'byteStride=8' });
  const before = await lens.views();
  expect(difference(before.declared, before.yours)).toBeGreaterThan(0.01);
  response.end(bin.subarray(byteOffset, byteOffset + byteLength));
  await expect.poll(async () => difference(before.declared, (await lens.views()).declared)).toBeGreaterThan(0.001);
});
