// The tangent lens: each switch changes what lesson 5 says that it changes, and nothing else.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { png } from '../../scripts/examples/png.js';
import { coverage, difference, launch, startServer, visit } from '../support/browser.js';
import { example, packGlb, unpackGlb } from '../support/files.js';

const FRONT = { yaw: 0, pitch: 0, distance: 3.55, target: [0, 0, 0] };
const openPage = async () =>
  visit(browser, `${server.url}?src=examples/quad.glb`, { viewport: { width: 1000, height: 700 } });

// One page serves them all: a dropped file starts afresh.
let server;
let browser;
let shared;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launch()]);
  shared = await openPage();
  // As an embed, which has two views of a fixed size whatever is overridden.
  await shared.page.locator('accessor-lens').evaluate((lens) => lens.removeAttribute('immersive'));
});
afterEach(() => expect(shared.errors).toEqual([]));
afterAll(async () => {
  server?.stop();
  await browser?.close();
});

/** Drops a file, as a user would, and opens the Tangents tab. */
async function openLens(file, view = {}) {
  const lens = shared;
  await lens.set({ view: {} });
  await lens.drop({ 'mine.glb': typeof file === 'string' ? example(file) : file });
  await lens.set({ view: { tab: 'tangents', camera: FRONT, ...view } });
  return lens;
}

function edited(name, change) {
  const { json, bin } = unpackGlb(example(name));
  change(json);
  return packGlb(json, bin);
}

/** Columns `from` to `to` of a picture, and its rows from `top` down, as shares of its size. */
function strip({ data, width, height }, from, to, top = 0) {
  const [left, right] = [Math.round(from * width), Math.round(to * width)];
  const rows = Array.from({ length: height }, (_, y) => data.subarray(4 * (y * width + left), 4 * (y * width + right)));
  const kept = rows.slice(Math.round(top * height));
  return { data: Buffer.concat(kept), width: right - left, height: kept.length };
}
const apartIn = ({ declared, yours }, from = 0, to = 1, top = 0) =>
  difference(strip(declared, from, to, top), strip(yours, from, to, top));

/** The numbers of a probe's card, by the name of their line. */
async function probed(lens, side) {
  await lens.settled();
  const card = lens.page.locator('div.probe').nth(side === 'yours' ? 1 : 0);
  const numbers = (text) =>
    text
      .replaceAll('−', '-')
      .match(/-?[\d.]+/g)
      ?.map(Number);
  const [T, B, N, n] = (await card.locator('tbody tr, tfoot tr').allInnerTexts()).map(numbers);
  const [uv, texel, amounts, [w], [light]] = (await card.locator('dd').allInnerTexts()).map(numbers);
  return { T: T.slice(0, 3), B: B.slice(0, 3), N: N.slice(0, 3), n, uv, texel: texel?.slice(0, 3), amounts, w, light };
}
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const near = (values, slack = 0.02) =>
  values.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= slack, `near ${value}`));

async function clickAt(lens, name, x, y) {
  const { width, height } = await lens.control(name).boundingBox();
  const before = String((await lens.state()).probe);
  await lens.control(name).click({ position: { x: width / 2 + x, y: height / 2 + y } });
  await expect.poll(async () => String((await lens.state()).probe)).not.toBe(before);
}

describe('on the mask, whose left half is mirrored', () => {
  test('ignoring w alters the mirrored half and only that half, with the tab closed and through a link', async () => {
    const lens = await openLens('tangent-mask');
    expect(apartIn(await lens.views())).toBe(0);
    await lens.control('handedness').uncheck();
    const views = await lens.views();
    expect(apartIn(views, 0, 0.5)).toBeGreaterThan(0.04);
    expect(strip(views.yours, 0.505, 1).data.equals(strip(views.declared, 0.505, 1).data)).toBe(true);
    expect(await lens.text('.sentence')).toMatch(/You ignore w/);

    await lens.tab('Bytes');
    expect(difference((await lens.views()).yours, views.yours)).toBe(0);
    const overrides = (await lens.state()).overrides;
    const link = await lens.page.evaluate(
      async (view) => {
        const element = document.querySelector('accessor-lens');
        await element.open('example:tangent-mask', view);
        return element.link();
      },
      { overrides, camera: FRONT },
    );
    await lens.drop({ 'other.glb': example('quad') });
    await lens.set({ view: {} });
    await lens.page.evaluate((address) => document.querySelector('accessor-lens').open(address), link);
    expect(difference((await lens.views()).yours, views.yours)).toBe(0);
  });

  test('flipping green is the same as turning the light upside down, on both halves', async () => {
    const lens = await openLens('tangent-mask', { light: [0, 0.8] });
    await clickAt(lens, 'Declared reading', 42, -52);
    await lens.control('green').selectOption('down');
    const views = await lens.views();
    expect(Math.min(apartIn(views, 0, 0.5), apartIn(views, 0.5, 1))).toBeGreaterThan(0.04);
    const [declared, yours] = [await probed(lens, 'declared'), await probed(lens, 'yours')];
    expect(declared.n[1]).toBeGreaterThan(0.3);
    expect(yours.n).toEqual([declared.n[0], -declared.n[1], declared.n[2]]);
    await lens.set({ view: { light: [0, -0.8] } });
    expect((await probed(lens, 'yours')).light).toBe(declared.light);
  });

  test('TANGENT read as VEC3 loses w and drifts, and leaves the shape alone', async () => {
    const lens = await openLens('tangent-mask', { probe: [5] });
    await lens.control('TANGENT type').selectOption('VEC3');
    const views = await lens.views();
    expect(Math.min(apartIn(views, 0, 0.5), apartIn(views, 0.5, 1))).toBeGreaterThan(0.03);
    expect(coverage(views.yours)).toBe(coverage(views.declared));
    expect([(await probed(lens, 'declared')).w, (await probed(lens, 'yours')).w]).toEqual([-1, 1]);
  });

  test('the probe’s sum is the spec’s, and the shader arrives at the same normal', async () => {
    const scaled = edited('tangent-mask', (json) => Object.assign(json.materials[0].normalTexture, { scale: 0.5 }));
    const lens = await openLens(scaled, { shading: 'normals' });
    for (const source of ['file', 'mikktspace', 'derivatives']) {
      await lens.control('tangents').selectOption(source);
      for (const [x, y] of [
        [-55, -45],
        [30, -20],
      ]) {
        // The file's own tangents are no override, so there is one view.
        await clickAt(lens, source === 'file' ? 'Declared reading' : 'Your reading', x, y);
        const { T, B, N, n, texel, amounts, w } = await probed(lens, source === 'file' ? 'declared' : 'yours');
        expect(w).toBe(Math.sign(x));
        expect(amounts).toEqual(near(texel.map((value, i) => ((2 * value) / 255 - 1) * (i < 2 ? 0.5 : 1))));
        expect(Math.hypot(amounts[0], amounts[1])).toBeGreaterThan(0.1);
        expect(B).toEqual(
          near([0, 1, 2].map((i) => w * (N[(i + 1) % 3] * T[(i + 2) % 3] - N[(i + 2) % 3] * T[(i + 1) % 3]))),
        );
        const sum = [0, 1, 2].map((i) => dot([T[i], B[i], N[i]], amounts));
        expect(n).toEqual(near(sum.map((value) => value / Math.hypot(...sum))));
        const { data, width, height } = (await lens.views()).yours;
        const at = 4 * (Math.floor(height / 2 + y) * width + Math.floor(width / 2 + x));
        expect(Array.from(data.subarray(at, at + 3), (value) => value / 127.5 - 1)).toEqual(near(n, 0.06));
      }
    }
  });

  test.each([0, 3])('the probe ignores a normal map’s alpha of %i, as the shader does', async (alpha) => {
    const uri = `data:image/png;base64,${png([[[200, 90, 220, alpha]]]).toString('base64')}`;
    const file = edited('tangent-mask', (json) => {
      json.images[json.textures[json.materials[0].normalTexture.index].source] = { uri };
    });
    const lens = await openLens(file, { shading: 'normals' });
    const [x, y] = [30, -20];
    await clickAt(lens, 'Declared reading', x, y);
    const { texel, n } = await probed(lens, 'declared');
    expect(texel).toEqual([200, 90, 220]);
    const { data, width, height } = (await lens.views()).declared;
    const at = 4 * (Math.floor(height / 2 + y) * width + Math.floor(width / 2 + x));
    expect(Array.from(data.subarray(at, at + 3), (value) => value / 127.5 - 1)).toEqual(near(n, 0.06));
  });

  test('handedness colours the halves apart, glyphs and seams are drawn, and the light moves', async () => {
    const lens = await openLens('tangent-mask');
    const changes = async (action) => {
      const before = (await lens.views()).declared;
      await action();
      return difference((await lens.views()).declared, before);
    };
    expect(await changes(() => lens.control('T, B and N').check())).toBeGreaterThan(0.01);
    expect(await changes(() => lens.control('Seams').check())).toBeGreaterThan(0.001);
    expect(await lens.text('.key')).toMatch(/30 vertices at 25 places\s+TANGENT differs/);
    expect(await changes(() => lens.button(/^Move the light/).click({ position: { x: 45, y: 40 } }))).toBeGreaterThan(
      0.05,
    );
    expect(await changes(() => lens.button(/^Move the light/).press('ArrowUp'))).toBeGreaterThan(0.001);
    await lens.set({ view: { glyphs: false, seams: false } });
    await lens.button('Sign of w').click();
    const { declared } = await lens.views();
    const warmth = ({ data }) => data.reduce((sum, value, i) => sum + value * [1, 0, -1, 0][i % 4], 0);
    expect([warmth(strip(declared, 0, 0.5)), warmth(strip(declared, 0.5, 1))].map(Math.sign)).toEqual([1, -1]);
  });

  test('a mirroring node keeps the bumps bumps', async () => {
    const lens = await openLens('tangent-mask', { shading: 'normals' });
    const plain = (await lens.views()).declared;
    await openLens(
      edited('tangent-mask', (json) => Object.assign(json.nodes[0], { scale: [-1, 1, 1] })),
      { shading: 'normals' },
    );
    expect(difference((await lens.views()).declared, plain)).toBeLessThan(0.002);
  });
});

test('without Gram-Schmidt a leaning tangent skews the shading; with it, the picture is the sound file’s', async () => {
  const lens = await openLens('tangent-mask');
  const sound = (await lens.views()).declared;
  await lens.control('orthogonalize').uncheck();
  expect(apartIn(await lens.views())).toBe(0);
  await openLens('tangent-leaning', { probe: [20] });
  await lens.control('orthogonalize').uncheck();
  const views = await lens.views();
  expect(difference(views.declared, sound)).toBe(0);
  expect(apartIn(views)).toBeGreaterThan(0.02);
  const [declared, yours] = [await probed(lens, 'declared'), await probed(lens, 'yours')];
  expect([dot(declared.T, declared.N), dot(yours.T, yours.N)]).toEqual(near([0, Math.sin(1)]));
});

test('without TANGENT, MikkTSpace’s frames are smooth across an edge and the derivatives’ jump by its angle', async () => {
  const lens = await openLens('tangent-dish');
  expect(await lens.control('tangents').inputValue()).toBe('mikktspace');
  await lens.control('tangents').selectOption('derivatives');
  expect(apartIn(await lens.views())).toBeGreaterThan(0.02);
  const tangents = { declared: [], yours: [] };
  // Two of the dish's ten wedges meet on the line straight down from its middle.
  for (const x of [-2, 2]) {
    await clickAt(lens, 'Declared reading', x, 90);
    for (const side of ['declared', 'yours']) tangents[side].push((await probed(lens, side)).T);
  }
  expect([dot(...tangents.declared), dot(...tangents.yours)]).toEqual(near([1, Math.cos(Math.PI / 5)]));
});

test('welding a cube leaves 8 of its 24 vertices, whose normals point along the diagonals', async () => {
  const lens = await openLens('tangent-cube', { seams: true, probe: [0, 0, 0] });
  await lens.control('split').uncheck();
  expect(apartIn(await lens.views())).toBeGreaterThan(0.05);
  expect(await lens.text('.key')).toMatch(/24 vertices at 8 places[\s\S]*8 vertices at 8 places/);
  expect((await probed(lens, 'declared')).N).toEqual([0, 0, 1]);
  expect((await probed(lens, 'yours')).N).toEqual(near([-1, -1, 1].map((sign) => sign / Math.sqrt(3))));
});

test('welding a UV seam spoils only the strip that ends on it', async () => {
  const lens = await openLens('tangent-barrel');
  await lens.control('split').uncheck();
  const views = await lens.views();
  expect(apartIn(views, 0.38, 0.5)).toBeGreaterThan(0.1);
  expect([apartIn(views, 0, 0.33), apartIn(views, 0.505, 1)]).toEqual([0, 0]);
});

test.each([
  ['skinTangents', (control) => control.uncheck()],
  ['normalSpace', (control) => control.selectOption('object')],
])('%s shows only once the arm bends, and only where it does', async (key, change) => {
  const lens = await openLens('tangent-arm', { animation: 0, time: 0, probe: [30] });
  await change(lens.control(key));
  expect(apartIn(await lens.views())).toBe(0);
  await lens.set({ view: { time: 1 } });
  const views = await lens.views();
  expect(apartIn(views)).toBeGreaterThan(0.01);
  expect(coverage(strip(views.yours, 0, 0.23, 0.45))).toBeGreaterThan(0.05);
  expect(apartIn(views, 0, 0.23, 0.45)).toBe(0);
  const [declared, yours] = [await probed(lens, 'declared'), await probed(lens, 'yours')];
  // Four joints have turned the tip by 0.64 each.
  expect(declared.T[0]).toBeCloseTo(Math.cos(4 * 0.64), 1);
  expect(yours.T[0]).toBeGreaterThan(0.9);
  expect(yours.N).toEqual(key === 'skinTangents' ? declared.N : [0, 0, 1]);
});

test('anisotropy stretches the highlight along T, with no normal map', async () => {
  /** How much wider than tall the brightest part is. */
  const stretch = ({ data, width }) => {
    const most = data.reduce((top, value, i) => (i % 4 === 0 ? Math.max(top, value) : top), 0);
    const bright = [...data.keys()].filter((i) => i % 4 === 0 && data[i + 3] === 255 && data[i] > 0.8 * most);
    const span = (values) => Math.max(...values) - Math.min(...values);
    return span(bright.map((i) => (i / 4) % width)) / span(bright.map((i) => Math.floor(i / 4 / width)));
  };
  const lens = await openLens('tangent-brushed', { light: [0, 0] });
  await lens.control('anisotropy').uncheck();
  const { declared, yours } = await lens.views();
  expect(stretch(declared)).toBeGreaterThan(2);
  expect(stretch(yours)).toBeCloseTo(1, 1);
});

test('a back face is hatched, culled or drawn, as asked', async () => {
  const lens = await openLens('quad-reversed', { camera: { ...FRONT, pitch: 0.8 } });
  expect(coverage((await lens.views()).declared)).toBeGreaterThan(0.05);
  await lens.control('Cull back faces').check();
  await lens.control('doubleSided').check();
  const { declared, yours } = await lens.views();
  expect(coverage(declared)).toBe(0);
  expect(coverage(yours)).toBeGreaterThan(0.05);
});

test('test bumps stand in for a normal map that cannot be decoded, and say so', async () => {
  const lens = await openLens(edited('tangent-mask', (json) => Object.assign(json.images[0], { bufferView: 0 })));
  await lens.control('green').selectOption('down');
  expect(apartIn(await lens.views())).toBeGreaterThan(0.04);
  expect(await lens.text('.notes')).toMatch(/test bumps stand in/);
});

test('the generator is fetched only for a file that lacks tangents', async () => {
  const lens = await openPage();
  const fetched = [];
  lens.page.context().on('request', (request) => fetched.push(request.url()));
  for (const [name, isFetched] of [
    ['tangent-mask', false],
    ['tangent-dish', true],
  ]) {
    await lens.drop({ 'm.glb': example(name) });
    await lens.tab('Tangents');
    await lens.settled();
    expect(fetched.some((url) => url.includes('meshopt_tangents'))).toBe(isFetched);
  }
});

test('the key counts the mirrored triangles and frames them, and the probe says when there is no such triangle', async () => {
  const lens = await openLens('tangent-mask', { shading: 'handedness' });
  const { json } = unpackGlb(example('tangent-mask'));
  const half = json.accessors[json.meshes[0].primitives[0].indices].count / 6;
  const counts = lens.page.locator('[part=declared] .key button');
  await expect.poll(() => counts.allInnerTexts()).toEqual([`${half} triangles`, `${half} triangles`]);
  await counts.last().click();
  // The mirrored half is the left one.
  await expect.poll(async () => (await lens.state()).camera.target[0]).toBeLessThan(-0.2);
  await lens.page.getByLabel('Triangle', { exact: true }).fill('99999');
  await expect.poll(() => lens.text('lens-tangents .bar')).toContain('does not draw that triangle');
});
