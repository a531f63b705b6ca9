// The element in other people's pages.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { coverage, difference } from '../support/browser.js';
import { example, root } from '../support/files.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const QUAD = '<accessor-lens src="example:quad" as="byteStride=8" panels="view"></accessor-lens>';

const startCdn = () => serveFiles({}, { folder: join(root, 'dist'), mount: '/some/path/' });

/** A page on one origin, with the element's script on another. */
async function host(body, { files, policy, ...options } = {}) {
  const cdn = await startCdn();
  const page = `<!doctype html><html lang="en"><script type="module" src="${cdn.origin}/some/path/accessor-lens.js"></script>${body}`;
  const headers = policy ? { 'content-security-policy': policy(cdn.origin) } : {};
  const { origin } = await serveFiles({ '/index.html': page, ...files }, { headers });
  return { ...(await openPage({ url: `${origin}/`, ...options })), cdn };
}

test.each([
  ['blob:', 1],
  ["'none'", 0],
])('it works from another origin under a strict policy with worker-src %s', async (allowed, workers) => {
  const lens = await host(
    '<accessor-lens src="example:quad" accessor="0" as="byteStride=8" panels="view rule bytes"></accessor-lens>',
    {
      policy: (cdn) => `default-src 'self' ${cdn}; script-src ${cdn} 'wasm-unsafe-eval'; worker-src ${allowed}`,
    },
  );
  const refused = [];
  lens.page.on('console', (message) => /Content Security Policy/.test(message.text()) && refused.push(message.text()));
  expect(await lens.state()).toMatchObject({ overrides: [{ accessor: 0, as: { byteStride: 8 } }], tab: 'bytes' });
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
  await expect.poll(() => lens.text('.byte')).toContain('bf');
  expect([lens.page.workers().length, refused]).toEqual([workers, []]);
  // A script that holds only a decoder's address is not the decoder.
  const decoders = lens.cdn.requests.filter(
    ({ path, body }) => /draco|meshopt_decoder/.test(path) && body.length > 200,
  );
  expect(decoders).toEqual([]);
  expect((await lens.outcomeOf(() => lens.set({ as: 'stride=8' }))).detail.code).toBe('INVALID_RULE');
});

describe('what is fetched', () => {
  const files = { '/m.glb': example('teapot-meshopt') };
  // By gzip -9 itself, as the docs state the figure. Node's zlib differs from it by up to 1%, depending on the version.
  const gzipped = (requests) =>
    requests.reduce((sum, { body }) => sum + execFileSync('gzip', ['-9'], { input: body }).length, 0);

  test('up to the first picture of a meshopt file, with every panel, is at most 220 KB gzipped', async () => {
    // The mark is a request, so that the server sees on which side of the picture each file falls.
    const mark = `<script>document.addEventListener('lens-ready', () => fetch(document.scripts[0].src + '/../LICENSE.txt'))</script>`;
    const { cdn } = await host(`${mark}<accessor-lens src="m.glb" as="byteStride=6"></accessor-lens>`, { files });
    const marked = () => cdn.requests.findIndex(({ path }) => path.endsWith('LICENSE.txt'));
    await expect.poll(marked).toBeGreaterThan(0);
    // The page and its worker share some scripts, which a real host lets the browser cache.
    const before = [...new Map(cdn.requests.slice(0, marked()).map((request) => [request.path, request])).values()];
    console.info(`Up to the first picture: ${gzipped(before)} bytes gzipped, in ${before.length} files`);
    expect(before.some(({ path }) => path.endsWith('.wasm'))).toBe(true);
    expect(gzipped(before)).toBeLessThanOrEqual(220_000);
  });

  test.each([
    [
      'en',
      'byteOrder=big',
      /^You put each value’s 4 bytes together in reverse order; glTF is always little-endian\. \w/,
    ],
    ['en', 'sparse=false', /^This changes nothing: the accessor has no sparse part\.$/],
    ['tr', 'byteOrder=big', /^Her değerin 4 baytını ters sırayla/],
  ])('for a figure in %s that opens with %s includes its whole caption', async (lang, as, caption) => {
    const lens = await host(
      `<accessor-lens lang="${lang}" src="example:quad" as="${as}" panels="view explanation"></accessor-lens>`,
    );
    await lens.settled();
    expect(await lens.text('.sentence')).toMatch(caption);
    expect(lens.cdn.requests.filter(({ path }) => path.includes('/findings-'))).toEqual([]);
  });

  test.each([
    ['byteOrder=big', 'in reverse order'],
    ['scale=10', 'You multiply each value by 10.'],
  ])('for a saved picture of %s includes its caption, though no panel shows one', async (as, caption) => {
    const { page } = await host(QUAD.replace('byteStride=8', as));
    const written = await page.locator('accessor-lens').evaluate(async (lens) => {
      const lines = [];
      CanvasRenderingContext2D.prototype.fillText = (line) => lines.push(line);
      await lens.picture();
      return lines.join(' ');
    });
    expect(written).toContain(caption);
  });

  test('for views, rule and explanation never includes the full module', async () => {
    const lens = await host('<accessor-lens src="m.glb" panels="view rule"></accessor-lens>', { files });
    await lens.control('byteStride').fill('6');
    await lens.control('Your reading').click();
    await expect.poll(() => lens.text('.sentence')).toMatch(/You step 6 bytes/);
    await lens.page.waitForTimeout(500);
    expect(lens.cdn.requests.filter(({ path }) => path.endsWith('.wasm'))).toHaveLength(1);
  });
});

test('thirty elements share a context and a worker, load when near, rest when idle, and leave nothing', async () => {
  const spy = `<script>
    const counts = (window.counts = { contexts: 0, draws: 0, buffers: 0 });
    const watch = ({ prototype }, name, count) => {
      const original = prototype[name];
      prototype[name] = function (...args) { count(...args); return original.apply(this, args); };
    };
    watch(HTMLCanvasElement, 'getContext', (kind) => (counts.contexts += kind === 'webgl2'));
    watch(WebGL2RenderingContext, 'drawElementsInstanced', () => counts.draws++);
    watch(WebGL2RenderingContext, 'createBuffer', () => counts.buffers++);
    watch(WebGL2RenderingContext, 'deleteBuffer', () => counts.buffers--);
  </script>`;
  const lens = await host(spy + QUAD.repeat(30), { viewport: { width: 800, height: 600 } });
  const { page } = lens;
  const loaded = () => page.evaluate(() => window.heard.length);
  const counts = () => page.evaluate(() => window.counts);
  const all = page.locator('accessor-lens');
  await page.waitForTimeout(1000);
  expect(await loaded()).toBeLessThan(6);
  for (let i = 0; i < 30; i += 2) {
    await all.nth(i).scrollIntoViewIfNeeded();
    await expect.poll(loaded).toBeGreaterThanOrEqual(i + 2);
  }
  await all.evaluateAll((elements) => Promise.all(elements.map((element) => element.settled())));
  const { draws, contexts } = await counts();
  expect([contexts, page.workers().length]).toEqual([1, 1]);

  await page.mouse.wheel(0, -3000);
  await page.waitForTimeout(500);
  expect((await counts()).draws).toBe(draws);
  await all.last().evaluate((element) => Object.assign(element, { as: 'byteStride=4' }).settled());
  expect((await counts()).draws).toBe(draws + 1);

  await all.evaluateAll((elements) => elements.map((element) => element.remove()));
  await expect.poll(async () => [(await counts()).buffers, page.workers().length]).toEqual([0, 0]);
  await lens.outcomeOf(() => page.evaluate((tag) => document.body.insertAdjacentHTML('beforeend', tag), QUAD));
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
});

test('attributes are live, even while the file is still being opened', async () => {
  const lens = await host(QUAD);
  const { detail } = await lens.outcomeOf(() =>
    lens.page.evaluate(async () => {
      const element = document.querySelector('accessor-lens');
      element.setAttribute('src', 'example:teapot-packed');
      // At every turn until the picture is there, so that some change falls into each stage of opening.
      for (window.last = 100; window.heard.length < 2; await new Promise((resolve) => setTimeout(resolve)))
        element.setAttribute('as', `count=${++window.last}`);
    }),
  );
  expect(detail.name).toBe('teapot-packed.glb');
  await lens.settled();
  expect((await lens.state()).overrides).toEqual([
    { accessor: 0, as: { count: await lens.page.evaluate('window.last') } },
  ]);

  await lens.set({ view: { style: 'points', camera: { yaw: 1 } }, panels: 'view values' });
  expect(await lens.state()).toMatchObject({
    style: 'points',
    camera: { yaw: 1, pitch: 0.38 },
    tab: 'values',
    overrides: [{}],
  });
  expect((await lens.outcomeOf(() => lens.set({ view: '{"style":"oil"}' }))).detail.message).toMatch(/"style"/);
  expect((await lens.outcomeOf(() => lens.set({ panels: 'views rule' }))).detail.message).toMatch(/no panel "views"/);
  await lens.page.locator('accessor-lens').evaluate((element) => element.removeAttribute('src'));
  await expect.poll(lens.state).toBeUndefined();
});

test('a page themes it by properties and parts, and its other styles stay out', async () => {
  const style = `<style>
    body { letter-spacing: 9px; text-transform: uppercase; white-space: pre; direction: rtl; font: italic 40px serif; }
    canvas, p, h2 { display: none !important; }
    accessor-lens { --lens-background: rgb(1, 2, 3); --lens-view-height: 123px; }
    accessor-lens::part(explanation) { padding-left: 77px; }
  </style>`;
  const lens = await host(style + QUAD.replace('"view"', '"view explanation"'));
  const styleOf = (selector) =>
    lens.page
      .locator(selector)
      .first()
      .evaluate((node) => ({ ...getComputedStyle(node) }));
  expect(await styleOf('.sentence')).toMatchObject({
    display: 'block',
    letterSpacing: 'normal',
    textTransform: 'none',
    whiteSpace: 'normal',
    direction: 'ltr',
    fontStyle: 'normal',
    fontSize: '16px',
  });
  expect(await styleOf('.lens')).toMatchObject({ backgroundColor: 'rgb(1, 2, 3)' });
  expect(await styleOf('canvas')).toMatchObject({ height: '123px' });
  expect(await styleOf('lens-sentence')).toMatchObject({ paddingLeft: '77px' });
});

test('the wheel scrolls the page, also after a click in a view', async () => {
  const lens = await host(`${QUAD}<div style="height: 5000px"></div>`);
  const { camera } = await lens.state();
  await lens.control('Your reading').click();
  await lens.page.mouse.wheel(0, 120);
  await expect.poll(() => lens.page.evaluate('scrollY')).toBeGreaterThan(0);
  expect((await lens.state()).camera).toEqual(camera);
});

test('its content shows only where there is no WebGL2', async () => {
  const tag = QUAD.replace('><', '><p>A quad</p><');
  expect(await (await host(tag)).page.getByText('A quad').isVisible()).toBe(false);
  const refusal = `<script>HTMLCanvasElement.prototype.getContext = () => null</script>`;
  const lens = await host(refusal + tag);
  await expect.poll(() => lens.page.getByText('A quad').isVisible()).toBe(true);
  expect(lens.cdn.requests.filter(({ path }) => path.endsWith('.wasm'))).toEqual([]);
});

describe('when the GPU fails', () => {
  /** Lists the contexts asked for and counts the links. `onLink` runs in place of each link, and may call `link`. */
  const spy = ({ refuses = false, onLink = 'link()' }) => `<script>
    Object.assign(window, { contexts: [], links: 0 });
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind !== 'webgl2') return getContext.call(this, kind, options);
      contexts.push(${refuses} ? null : getContext.call(this, kind, options));
      return contexts.at(-1);
    };
    const { linkProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      const link = () => linkProgram.call(this, program);
      links++;
      ${onLink};
    };
  </script>`;
  const repaint = async (lens) => {
    for (const as of ['byteStride=4', 'byteStride=16']) await lens.set({ as });
  };

  test.each([
    ['there is no WebGL2', { refuses: true }],
    ['the program does not link', { onLink: '' }],
  ])('because %s, one context is asked for and none is kept', async (_, fault) => {
    const lens = await host(spy(fault) + QUAD, { mayThrow: true });
    await repaint(lens);
    expect(await lens.text('.notes p')).toContain('no WebGL2');
    const snapshot = () =>
      document
        .querySelector('accessor-lens')
        .snapshot()
        .catch(({ code }) => code);
    expect(await lens.page.evaluate(snapshot)).toBe('NO_WEBGL');
    expect(await lens.page.evaluate('contexts.map((gl) => gl?.isContextLost() ?? true)')).toEqual([true]);
  });

  test('by losing the context during the first link, the picture still comes', async () => {
    const onLink = `links === 1 ? this.getExtension('WEBGL_lose_context').loseContext() : link()`;
    const lens = await host(spy({ onLink }) + QUAD.replace('><', '><p>A quad</p><'));
    await expect.poll(async () => coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
    expect(await lens.page.getByText('A quad').isVisible()).toBe(false);
  });

  test('to link the tangent lens, that is tried once and the plain picture stands in', async () => {
    const lens = await host(spy({ onLink: 'if (links === 1) link()' }) + QUAD.replace('quad', 'tangent-mask'), {
      mayThrow: true,
    });
    await lens.set({ view: { shading: 'normals' } });
    await repaint(lens);
    expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
    expect(await lens.page.evaluate('links')).toBe(3);
  });
});

test('both snippets that Embed copies show the current state on another site', async () => {
  const cdn = await startCdn();
  const lens = await openPage({ url: `${cdn.origin}/some/path/` });
  await lens.control('byteStride').fill('16');
  await lens.control('Declared reading').press('ArrowUp');
  await lens.button('Embed').click();
  await expect.poll(() => lens.page.locator('#iframe').inputValue()).toContain('embed.html');
  const [script, iframe] = await lens.page
    .locator('dialog textarea')
    .evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(script).toContain('src="example:teapot-interleaved" accessor="0" as="byteStride=16"');
  const { origin } = await serveFiles({ '/index.html': `<body style="margin: 0">${script}`, '/framed.html': iframe });

  const { overrides, camera } = await lens.state();
  const expected = { overrides, camera: { pitch: expect.closeTo(camera.pitch, 4) } };
  const embedded = await openPage({ url: `${origin}/` });
  expect(await embedded.state()).toMatchObject(expected);
  const { declared, yours } = await embedded.views();
  expect(difference(declared, yours)).toBeGreaterThan(0.05);
  await embedded.page.goto(`${origin}/framed.html`);
  const framed = embedded.page.frameLocator('iframe').locator('accessor-lens');
  await expect.poll(() => framed.evaluate((element) => element.state)).toMatchObject(expected);
  for (const width of [700, 800, 1000]) {
    await embedded.page.setViewportSize({ width, height: 900 });
    await expect.poll(() => framed.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  }
});

test('Embed previews the panels that are ticked, and its tag carries a model that came by a link', async () => {
  const cdn = await startCdn();
  const link = await (await open(example('quad'))).link({ base: `${cdn.origin}/some/path/` });
  const lens = await openPage({ url: link });
  await lens.button('Embed').click();
  await lens.control('Rule').uncheck();
  await lens.control('Values').check();
  await lens.page.locator('dialog lens-values tbody tr').first().waitFor();
  expect(await lens.page.locator('dialog lens-rule').count()).toBe(0);
  const { origin } = await serveFiles({ '/index.html': await lens.page.locator('#script').inputValue() });
  const embedded = await openPage({ url: `${origin}/` });
  expect(coverage((await embedded.views()).declared)).toBeGreaterThan(0.05);
});

test('importing it where there is no DOM throws nothing and sets no DOM global', () => {
  const code = `const { AccessorLens } = await import(${JSON.stringify(pathToFileURL(join(root, 'dist/accessor-lens.js')))});
    console.log(typeof AccessorLens, ['window', 'document', 'HTMLElement', 'customElements'].filter((name) => name in globalThis));`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' })).toBe(
    'function []\n',
  );
});
