// The lessons, as a learner meets them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mistakes as catalogue } from '../../web/words/en/mistakes.ts';
import { accessibilityProblems } from '../support/axe.js';
import { coverage, difference } from '../support/browser.js';
import { example, root } from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { useHost } from '../support/site.js';

const LESSONS = ['vertices', 'chain', 'misreadings', 'compression', 'tangents', 'attributes', 'world'];
const violationsOn = (page) => accessibilityProblems(page, { strict: true });

const host = useHost();

/** Any error fails the test, except those that `expected` matches. */
async function openLesson(name, { expected, ...options } = {}) {
  const context = await host.browser.newContext({
    viewport: { width: 1000, height: 800 },
    locale: 'en-GB',
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
  page.on(
    'console',
    (message) => /GL_INVALID|WebGL: INVALID|GLSL|^lens-error/.test(message.text()) && errors.push(message.text()),
  );
  await page.addInitScript(() =>
    document.addEventListener('lens-error', ({ detail }) => console.log('lens-error', detail.message)),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
  });
  await page.goto(new URL(`lessons/${name}.html`, host.server.url).href);
  await page.locator('.lead').waitFor();
  return page;
}

/** One lab, scrolled to and ready. */
async function labOn(page, id) {
  const section = page.locator(`section#${id}`);
  const settled = async () => {
    await page.locator(`section#${id}[aria-busy=false]`).waitFor();
    await section.locator('accessor-lens').evaluate((lens) => lens.settled());
  };
  await section.evaluate((element) => element.scrollIntoView());
  await settled();
  const button = (name) => section.getByRole('button', { name, exact: typeof name === 'string' });
  return {
    section,
    settled,
    button,
    press: (name) => button(name).first().click().then(settled),
    slide: (value) => section.getByRole('slider').fill(String(value)).then(settled),
    texts: (selector) =>
      section
        .locator(selector)
        .allTextContents()
        .then((all) => all.map((text) => text.replace(/\s+/g, ' ').trim())),
    note: () => section.locator('.note').innerText(),
    state: () => section.locator('accessor-lens').evaluate((lens) => lens.state),
    async picture(name = 'Declared reading') {
      const address = await section.getByLabel(name, { exact: true }).evaluate((canvas) => canvas.toDataURL());
      return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
    },
  };
}

describe('the Vertex Field Lab', () => {
  const ROWS = ['V0(-1, 0, 1)', 'V1(1, 0, 1)', 'V2(1, 0, -1)', 'V3(-1, 0, -1)'];

  test('its three modes draw points, a triangle and a split quad, and light the steps that they use', async () => {
    const lab = await labOn(await openLesson('vertices'), 'field');
    const sphere = (row) => lab.section.locator(`[part=declared] .vertex[data-rows="${row}"]`);
    const dark = () =>
      lab.texts('.flow li:not(.on)').then((steps) => steps.map((step) => step.replace(' (not used)', '')));
    expect(await lab.texts('.rows button')).toEqual(ROWS);
    expect((await lab.texts('.aside')).join()).toMatch(
      /Ground.*GroundMesh.*5126 \(f32\), VEC3, count 4 ?min \(-1, 0, -1\), max \(1, 0, 1\)/,
    );
    expect(await lab.texts('[part=declared] .vertex')).toEqual(['V0', 'V1', 'V2', 'V3']);
    expect(coverage(await lab.picture())).toBeLessThan(0.002);
    expect(await dark()).toEqual(['indices', 'shared vertices', 'filled triangles']);

    await lab.press('Triangle Assembly');
    const triangle = coverage(await lab.picture());
    expect(triangle).toBeGreaterThan(0.05);
    expect(await lab.texts('.rows button')).toEqual(ROWS.with(3, `${ROWS[3]}unused`));
    expect(await lab.texts('.indices')).toEqual(['[0, 1, 2]']);
    expect([await sphere(3).count(), await lab.section.locator('.edge').count()]).toEqual([1, 0]);
    expect(await dark()).toEqual(['shared vertices']);

    await lab.press('Quad Split');
    expect(coverage(await lab.picture()) / triangle).toBeGreaterThan(1.5);
    expect(await lab.texts('.indices')).toEqual(['[0, 1, 2], [0, 2, 3]']);
    expect(await dark()).toEqual([]);
    const middles = await Promise.all([0, 2].map((row) => sphere(row).locator('.ball').boundingBox()));
    const [x, y] = [
      ['x', 'width'],
      ['y', 'height'],
    ].map(([at, size]) => middles.reduce((sum, box) => sum + box[at] + box[size] / 2, 0) / 2);
    const [red, green, blue] = PNG.sync.read(
      await lab.section.page().screenshot({ clip: { x, y, width: 1, height: 1 } }),
    ).data;
    expect(red > 220 && green < 130 && blue > 120 && blue < 210, `pink, not ${[red, green, blue]}`).toBe(true);
  });

  test('a row and its sphere light up together in one colour, from either end and from the keyboard', async () => {
    const lab = await labOn(await openLesson('vertices'), 'field');
    await lab.press('Triangle Assembly');
    const [rows, balls] = [lab.section.locator('.rows button'), lab.section.locator('[part=declared] .ball')];
    const sameColor = async () => {
      const backgrounds = await rows.evaluateAll((all) => all.map((row) => getComputedStyle(row).backgroundColor));
      const fills = await balls.evaluateAll((all) => all.map((ball) => getComputedStyle(ball).fill));
      return [0, 1, 2, 3].filter((row) => backgrounds[row] === fills[row]);
    };
    expect(await sameColor()).toEqual([]);
    await rows.nth(1).hover();
    await expect.poll(sameColor).toEqual([1]);
    await balls.nth(3).hover({ force: true });
    await expect.poll(sameColor).toEqual([3]);
    await lab.section.locator('#field-title').hover();
    await expect.poll(sameColor).toEqual([]);
    await rows.nth(2).focus();
    await expect.poll(sameColor).toEqual([2]);
  });

  test('the other face is culled, no indices take six rows, and the node moves no row', async () => {
    const page = await openLesson('vertices');
    const winding = await labOn(page, 'winding');
    const shows = [];
    for (const name of ['(V0, V1, V2)', '(V0, V2, V1)', 'Look from below', 'doubleSided']) {
      await winding.press(name);
      shows.push(coverage(await winding.picture('Your reading')) > 0);
    }
    expect(shows).toEqual([true, false, true, true]);

    const unindexed = await labOn(page, 'unindexed');
    const indexed = await unindexed.picture();
    await unindexed.press('Without indices');
    expect(await unindexed.note()).toMatch(/6 rows, 72 bytes/);
    expect(difference(await unindexed.picture(), indexed)).toBe(0);

    const node = await labOn(page, 'node');
    await node.slide(1);
    expect(await node.texts('[part=declared] .world')).toEqual([
      '(0, 0.5, 1)',
      '(2, 0.5, 1)',
      '(2, 0.5, -1)',
      '(0, 0.5, -1)',
    ]);
    expect(await node.texts('.rows button')).toEqual(ROWS);
  });
});

test('the chain is walked both ways with the file’s JSON, and the count is tested against the view', async () => {
  const page = await openLesson('chain');
  const walk = await labOn(page, 'ladder');
  const teapot = await walk.picture('Your reading');
  const seen = [];
  for (let step = 0; step < 10; step++) {
    seen.push((await walk.texts('.aside')).join());
    expect(await walk.texts('.knows dd')).toEqual([expect.stringMatching(/ .*\.$/), expect.stringMatching(/ .*\.$/)]);
    await walk.section.locator('.note button').click();
  }
  const expected = [
    /"mesh": 0/,
    /"primitives"/,
    /"attributes"/,
    /"POSITION": 0$/,
    /5126.*1861/,
    /"byteStride": 32/,
    /66 66 86 bf/,
  ];
  expect(seen).toEqual(
    [...expected, /0: \(-1.05, -0.6, 0.12\)/, /3, gl.FLOAT, false, 32/, /in vec3/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  await walk.press('.gltf and .bin');
  expect(await walk.texts('.aside')).toEqual([expect.stringMatching(/^buffer.*"uri": "teapot.bin"/)]);
  expect(difference(await walk.picture('Your reading'), teapot)).toBeGreaterThan(0.05);
  await walk.press('primitive');
  expect(difference(await walk.picture('Your reading'), teapot)).toBe(0);

  const link = () => walk.section.getByText('Open in the lens').getAttribute('href');
  // The link follows the lab a moment later, and until then is that of the GLB.
  await expect.poll(async () => JSON.stringify(contentsOf(await link()).head)).toContain('teapot.gltf');
  const other = await page.context().newPage();
  await other.goto(await link());
  await other.getByText('teapot.gltf').first().waitFor();
  await other.close();

  const fit = await labOn(page, 'fit');
  expect(await fit.note()).toMatch(/fits exactly/);
  await fit.slide(1861 + 10);
  expect(await fit.note()).toMatch(/overruns by 120 bytes/);
});

test('a prediction comes before its picture', async () => {
  const lab = await labOn(await openLesson('misreadings'), 'offset');
  const apart = async () => difference(await lab.picture(), await lab.picture('Your reading'));
  expect(await apart()).toBe(0);
  await lab.press('Nothing at all');
  expect(await apart()).toBeGreaterThan(0.05);
  expect(await lab.note()).toMatch(/^Not quite/);
  await lab.press(/^A smooth ball/);
  expect(await lab.note()).toMatch(/^Right/);
});

test('the stride is drawn before it is guessed at: each row lies under the bytes that it reads', async () => {
  const lab = await labOn(await openLesson('misreadings'), 'stride');
  // In bytes, of the 64 that two vertices of 12 + 12 + 8 take.
  const starts = (line) =>
    lab.section.locator(`.strip dd.${line}`).evaluate((row) => {
      const { left, width } = row.getBoundingClientRect();
      return Array.from(row.children, (box) => Math.round((64 * (box.getBoundingClientRect().left - left)) / width));
    });
  expect(await lab.texts('.owners span')).toEqual(['position', 'normal', 'UV', 'position', 'normal', 'UV']);
  expect(await starts('owners')).toEqual([0, 12, 24, 32, 44, 56]);
  expect(await starts('declared')).toEqual([0, 32]);
  expect(await starts('yours')).toEqual([0, 12, 24, 36, 48, 60]);
});

test('the game’s mistakes are the catalogue’s, and no two answers of a round give the same picture', async () => {
  const game = await labOn(await openLesson('misreadings'), 'game');
  const lens = game.section.locator('accessor-lens');
  for (let round = 1; round <= 5; round++) {
    const answers = await game.section
      .locator('.answers button')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.mistake));
    expect(await game.texts('.answers button')).toEqual(answers.map((id) => catalogue[`mistake.${id}`]));
    expect(answers.length).toBeGreaterThanOrEqual(3);
    const [{ overrides }, known] = [await game.state(), await lens.evaluate((element) => element.mistakes())];
    const truth = known.find((mistake) => JSON.stringify(mistake.overrides) === JSON.stringify(overrides));
    expect(coverage(await game.picture('Your reading'))).toBeGreaterThan(0.005);

    const pictures = [await game.picture()];
    for (const id of answers) {
      await lens.evaluate((element, view) => Object.assign(element, { view }).settled(), {
        overrides: known.find((mistake) => mistake.id === id).overrides,
      });
      const picture = await game.picture('Your reading');
      for (const other of pictures) expect(difference(picture, other), `${id} among ${answers}`).toBeGreaterThan(0.005);
      pictures.push(picture);
    }
    await game.section
      .locator(`[data-mistake=${round === 2 ? answers.find((id) => id !== truth.id) : truth.id}]`)
      .click();
    expect(await game.note()).toContain(`${round === 2 ? 'Not quite.' : 'Right!'} ${truth.name}. ${truth.cause}`);
    if (round < 5) await game.press('Next round');
  }
  expect(await game.note()).toContain('You named 4 of 5.');
});

test('the game outlasts a lost context, and offers to try again if it stays lost', async () => {
  const page = await openLesson('misreadings');
  const game = await labOn(page, 'game');
  const answers = game.section.locator('.answers button');
  const nextRoundLosing = async (losses) => {
    await answers.first().click();
    await page.evaluate((losses) => void Object.assign(window, { losses }), losses);
    await game.press('Next round');
  };
  await page.evaluate(() => {
    const { viewport } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.viewport = function (x, y, width, height) {
      // The size of the game's snapshots.
      if (width === 160 && window.losses-- > 0) this.getExtension('WEBGL_lose_context').loseContext();
      viewport.call(this, x, y, width, height);
    };
  });
  await nextRoundLosing(1);
  await expect.poll(() => answers.count()).toBeGreaterThanOrEqual(3);
  await nextRoundLosing(4);
  await expect.poll(game.note).toContain('this browser drew none');
  await game.press('Try again');
  await expect.poll(() => answers.count()).toBeGreaterThanOrEqual(3);
});

test('the sizes and the errors of lesson 4 are the files’ own', async () => {
  const page = await openLesson('compression');
  const quantize = await labOn(page, 'quantize');
  // Rounding to a grid moves a point by at most half its diagonal, and some of 1,861 come close.
  for (const [name, step] of [
    ['16-bit integers', 1 / 4096],
    ['8-bit integers', 1 / 48],
  ]) {
    await quantize.press(name);
    const share = Number(/([\d.]+) units/.exec(await quantize.note())[1]) / ((step * Math.sqrt(3)) / 2);
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(1.03);
  }
  const codecs = await labOn(page, 'codecs');
  const floats = await codecs.picture();
  for (const [name, steps] of [
    ['Quantized', ['+ scale by the node']],
    ['meshopt', ['+ decode meshopt', '+ scale by the node']],
    ['Draco', ['+ decode draco']],
  ]) {
    await codecs.press(name);
    expect(await codecs.note()).toContain(
      `${Math.round((100 * example(`teapot-${name.toLowerCase()}`).length) / example('teapot-packed').length)}%`,
    );
    expect(await codecs.texts('.flow .added')).toEqual(steps);
    expect(difference(await codecs.picture(), floats)).toBeLessThan(0.003);
  }
});

test('a lab opens in the lens as it stands, and hands over its file', async () => {
  const page = await openLesson('tangents');
  const lab = await labOn(page, 'mirror');
  await lab.press('cross(N, T)');
  const { overrides } = await lab.state();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    lab.section.getByText('Download this file').click(),
  ]);
  expect(readFileSync(await download.path()).equals(example('tangent-mask'))).toBe(true);
  await lab.section.getByText('Open in the lens').click();
  await page.waitForFunction(() => document.querySelector('accessor-lens[immersive]')?.state);
  expect(await page.evaluate(() => document.querySelector('accessor-lens').state)).toMatchObject({
    overrides,
    shading: 'lit',
  });
});

test('the list is there without scripts, and the language follows the browser until it is switched', async () => {
  const main = /<main>(.*)<\/main>/s.exec(readFileSync(join(root, 'dist/lessons/index.html'), 'utf8'))[1];
  expect(Array.from(main.matchAll(/href="(\w+)\.html"/g), ([, name]) => name)).toEqual(LESSONS);
  const page = await openLesson('index', { locale: 'tr-TR' });
  const lang = () => page.locator('html').getAttribute('lang');
  expect([await lang(), await page.locator('main a').count()]).toEqual(['tr', LESSONS.length]);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('link', { name: /Vertex Alanı/ }).click();
  const lab = await labOn(page, 'field');
  await lab.press('Üçgen Kurma');
  await page.getByRole('button', { name: 'English' }).click();
  await expect.poll(lab.note).toMatch(/V3 is still in the list/);
  await page.reload();
  await page.locator('.lead').waitFor();
  expect([await lang(), await page.title()]).toEqual(['en', 'Vertex Field Lab · Accessor Lens']);
});

test.each(LESSONS)(
  '%s, in Turkish at 360 px: each mistake shows, each choice has its words, and axe-core passes',
  async (name) => {
    const colorScheme = LESSONS.indexOf(name) % 2 ? 'dark' : 'light';
    const page = await openLesson(name, { locale: 'tr', colorScheme, viewport: { width: 360, height: 700 } });
    for (const id of await page.locator('section').evaluateAll((all) => all.map((section) => section.id))) {
      const lab = await labOn(page, id);
      const choices = await lab.section.locator('.choices[role=group] button').all();
      const outcomes = new Set();
      for (const slider of await lab.section.locator('.slider input').all())
        await slider.evaluate((input) =>
          Object.assign(input, { value: 0.75 * input.max }).dispatchEvent(new Event('input')),
        );
      for (const choice of choices.length > 0 ? choices : [undefined]) {
        await choice?.evaluate((button) => button.click());
        await lab.settled();
        const text = await lab.section.innerText();
        expect(text, id).not.toMatch(/\b(lab|lesson|step|form|flow|game)\.\w|[{`]\w|undefined/);
        expect(await lab.section.locator('.links a').count()).toBeGreaterThanOrEqual(2);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
        outcomes.add(await lab.note());
        const { views, overrides } = await lab.state();
        if (views !== 'both') continue;
        const apart = difference(await lab.picture('Bildirilen okuma'), await lab.picture('Sizin okumanız'));
        expect(apart > 0.001, `${id}: ${JSON.stringify(overrides)}`).toBe(overrides.length > 0);
      }
      expect(outcomes.size, id).toBeGreaterThanOrEqual(id === 'ladder' ? 1 : Math.min(choices.length, 2));
    }
    expect(await violationsOn(page)).toEqual([]);
  },
);

test('a failed download can be tried again, and no other file is charted in its place', async () => {
  const page = await openLesson('index', { expected: /could not be reached .*teapot-draco/ });
  await page.context().route('**/teapot-draco.glb', (route) => route.abort());
  await page.goto(page.url().replace('index.html', 'compression.html#codecs'));
  const retry = page.locator('#codecs').getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  expect(await page.locator('#codecs .bars li').count()).toBe(0);
  await page.context().unrouteAll();
  await retry.click();
  await expect
    .poll(async () => new Set(await page.locator('#codecs .bars li span:nth-child(2)').allInnerTexts()).size)
    .toBe(4);
});

test('a reload keeps the place in a lesson and the round of the game', async () => {
  const page = await openLesson('misreadings');
  await page.locator('#game').scrollIntoViewIfNeeded();
  await page.locator('#game .answers button').first().click();
  await page.reload();
  await expect.poll(() => page.locator('#game .caption').first().innerText()).toMatch(/\b2\b.*\b5\b/);
  await expect.poll(async () => (await page.locator('#game').boundingBox()).y).toBeLessThan(page.viewportSize().height);
});

test('an address that names a lab stays at it while the labs above load, until the reader scrolls', async () => {
  const page = await openLesson('vertices');
  await page.goto(`${host.server.url}lessons/misreadings.html#game`);
  await page.locator('#game .answers button').first().waitFor();
  await page.getByRole('tab', { name: 'Bytes' }).waitFor();
  const topOfGame = async () => (await page.locator('#game').boundingBox()).y;
  await expect.poll(topOfGame).toBeLessThan(100);
  await expect
    .poll(async () => {
      await page.mouse.wheel(0, -2000);
      return topOfGame();
    })
    .toBeGreaterThan(1000);
});
