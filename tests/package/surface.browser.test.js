// The site's addresses and the element's events, which other people's pages and bookmarks rely on.
// Add to the lists, and never take from them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PANELS } from '../../web/element/layout.ts';
import { root } from '../support/files.js';
import { linkOf } from '../support/links.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const dist = join(root, 'dist');
const words = (text) => text.split(/\s+/);

/** The labs of each lesson, which are its fragments. */
const LESSONS = {
  vertices: 'field typing words plane winding unindexed node',
  chain: 'ladder references counts absent fit',
  misreadings: 'componentType stride offset type width free game',
  compression: 'quantize codecs skip',
  tangents: 'frame sum mirror vec3 green lean missing split skin object metal',
  attributes: 'parallel normal uv0 uv1 color joints morph',
  world: 'nodes bind targets card',
};

/** A page of a copy that is hosted under a path. */
async function visit(address) {
  const { origin } = await serveFiles({}, { folder: dist, mount: '/lens/' });
  return openPage({ url: `${origin}/lens/${address}` });
}
const languageOf = ({ page }) => page.locator('html').getAttribute('lang');
const nameOf = ({ page }) => page.evaluate(() => window.heard[0].detail.name);

test('the pages and the scripts', () => {
  const files = readdirSync(dist, { recursive: true });
  const lessons = ['index', ...Object.keys(LESSONS)].map((name) => `lessons/${name}.html`);
  expect(files.filter((path) => path.endsWith('.html')).sort()).toEqual(
    ['embed.html', 'index.html', 'sketch.html', ...lessons].sort(),
  );
  expect(files).toEqual(expect.arrayContaining(['accessor-lens.js', 'library.js', 'custom-elements.json']));
});

test.each(Object.entries(LESSONS))('the labs of lessons/%s.html, which takes lang', async (name, labs) => {
  const lens = await visit(`lessons/${name}.html?lang=tr`);
  expect((await lens.page.locator('.lab').evaluateAll((all) => all.map(({ id }) => id))).join(' ')).toBe(labs);
  expect(await languageOf(lens)).toBe('tr');
});

test('a lab’s address stays on that lab without scroll anchoring, as in WebKit', async () => {
  const html = `${readFileSync(join(dist, 'lessons/tangents.html'))}<style>* { overflow-anchor: none }</style>`;
  const { origin } = await serveFiles({ '/lessons/tangents.html': html }, { folder: dist });
  const { page } = await openPage({ url: `${origin}/lessons/tangents.html#mirror` });
  await page.locator('#sum[aria-busy=false] lens-tangents').waitFor();
  await page.locator('#sum accessor-lens').evaluate((lens) => lens.settled());
  await expect.poll(async () => Math.abs((await page.locator('#mirror').boundingBox()).y)).toBeLessThan(40);
});

test.each(['src=example:fish', 'src=examples/fish.glb', 'file=examples/fish.glb'])(
  'index.html takes %s, view and lang',
  async (source) => {
    const lens = await visit(`index.html?${source}&${new URLSearchParams({ view: '{"accessor":1}', lang: 'tr' })}`);
    expect([await nameOf(lens), (await lens.state()).accessor, await languageOf(lens)]).toEqual(['fish.glb', 1, 'tr']);
  },
);

test('embed.html takes the attributes', async () => {
  const attributes = {
    accessor: '1',
    as: 'count=3',
    overrides: '[{"accessor":0,"as":{"byteStride":8}}]',
    view: '{"style":"points"}',
    panels: 'view rule',
    theme: 'dark',
  };
  const lens = await visit(`embed.html?${new URLSearchParams({ src: 'example:quad', lang: 'tr', ...attributes })}`);
  expect([await nameOf(lens), await languageOf(lens)]).toEqual(['quad.glb', 'tr']);
  for (const [name, value] of Object.entries(attributes))
    expect(await lens.page.locator('accessor-lens').getAttribute(name)).toBe(value);
});

test.each(['', 'index.html', 'embed.html'])('"%s" takes a link’s fragment', async (page) => {
  const overrides = [{ accessor: 1, as: { count: 3 } }];
  const lens = await visit(page + new URL(linkOf({ example: 'quad', view: { overrides } })).hash);
  expect([await nameOf(lens), (await lens.state()).overrides]).toEqual(['quad.glb', overrides]);
});

test('the panels’ names', () => {
  expect([...PANELS].sort()).toEqual(
    words(
      'outline view verdict toolbar rule explanation bytes values chain mistakes diagnose check tangents code numbers diff',
    ).sort(),
  );
});

test('the events leave a shadow root, with these details', async () => {
  const { page } = await visit('embed.html?src=example:quad&panels=view');
  const { state, details } = await page.evaluate(async () => {
    const details = {};
    const after = (type, action) =>
      new Promise((resolve) => {
        document.addEventListener(
          type,
          ({ detail }) => resolve(Object.assign(details, { [type]: Object.keys(detail) })),
          { once: true },
        );
        action();
      });
    const lens = Object.assign(document.createElement('accessor-lens'), { loading: 'eager', panels: 'view' });
    document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(lens);
    await after('lens-ready', () => lens.setAttribute('src', 'example:quad'));
    await after('lens-change', () => lens.setAttribute('as', 'byteStride=8'));
    await after('lens-point', () => lens.point(1));
    await after('lens-error', () => lens.setAttribute('as', 'stride=8'));
    return { state: Object.keys(lens.state), details };
  });
  // The keys of the state are pinned with its type.
  expect(details).toEqual({
    'lens-ready': ['name', 'address', 'linked', ...state],
    'lens-change': state,
    'lens-point': ['row', 'accessor'],
    'lens-error': ['code', 'message', 'pointer'],
  });
});
