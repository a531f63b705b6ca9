// From the wreck to the bytes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { accessibilityProblems } from '../support/axe.js';
import { coverage } from '../support/browser.js';
import { example, GlbWriter, scratch, unpackGlb } from '../support/files.js';
import { richFile } from '../support/rich.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folder = scratch();

/** The quad, whose POSITION is read at stride 8: your row 1 is (1, 1, 0), and the true one (1, 0, 1). */
async function openQuad(options) {
  const lens = await openPage({ viewport: { width: 1280, height: 1400 }, ...options });
  await lens.example('Quad');
  return lens;
}

const cells = (lens, selector) =>
  lens.page
    .locator(selector)
    .allInnerTexts()
    .then((texts) => texts.map((text) => text.trim()));

test('Bytes shows the buffer by owner, brackets both readings, and turns bytes into a number', async () => {
  const lens = await openQuad();
  await lens.tab('Bytes');
  const hex = Array.from(unpackGlb(example('quad')).bin, (byte) => byte.toString(16).padStart(2, '0'));
  await expect.poll(() => cells(lens, '.line .byte')).toEqual(hex);
  expect(await cells(lens, '.legend li')).toEqual(['POSITION', 'indices', 'edge of the view']);
  expect(await cells(lens, '.bracket.declared')).toEqual(['row 0', 'row 1', 'row 2', 'row 3']);

  await lens.page.locator('.line .byte').nth(13).click();
  await expect.poll(() => cells(lens, '.byte.in-declared')).toEqual(hex.slice(12, 24));
  expect(await lens.page.locator('.byte.in-yours').first().getAttribute('title')).toBe('8: POSITION');
  await expect
    .poll(() => lens.text('lens-anatomy section >> nth=0'))
    .toMatch(/00 00 80 3f.*at 12.*3f 80 00 00.*01111111.*exponent.*\+1 × 20 = 1/s);
});

test('for meshopt, Bytes shows the compressed, decoded and filtered bytes', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': example('teapot-meshopt') });
  await lens.button(/^NORMAL/).click();
  await lens.tab('Bytes');
  const model = await open(example('teapot-meshopt'));
  for (const [step, as] of [
    ['Compressed', { decompress: false }],
    ['Decoded', { filter: false }],
    ['Filtered', {}],
  ]) {
    await lens.button(step).click();
    const { values } = await model.read(1, {
      as: { ...as, componentType: 'u8', type: 'VEC4', normalized: false },
      rows: 2,
    });
    await expect
      .poll(async () => (await cells(lens, '.line .byte')).slice(0, 8).map((text) => Number.parseInt(text, 16)))
      .toEqual([...values]);
  }
});

test('Values marks differences, finds the first, and copies and saves CSV', async () => {
  const lens = await openQuad({ permissions: ['clipboard-read', 'clipboard-write'] });
  await lens.tab('Values');
  await lens.button('First difference').click();
  await expect.poll(() => cells(lens, 'tr.lit > *')).toEqual(['1', '1', '0', '1', '≠', '1', '1', '0']);
  expect(await cells(lens, 'tr.lit .differs')).toEqual(['1', '0']);
  const csv = [
    'row,declared_x,declared_y,declared_z,yours_x,yours_y,yours_z,state',
    '0,-1,0,1,-1,0,1,same',
    '1,1,0,1,1,1,0,changed',
    '2,1,0,-1,0,1,1,changed',
    '3,-1,0,-1,1,0,-1,changed',
    '',
  ];
  const [download] = await Promise.all([lens.page.waitForEvent('download'), lens.button('Save CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual(csv);
  await lens.button('Copy CSV').click();
  await expect
    .poll(async () => (await lens.page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/))
    .toEqual(csv);
});

test('on a phone, Values puts your row under the declared one, and both are in sight', async () => {
  const lens = await openQuad({ viewport: { width: 360, height: 1400 } });
  await lens.tab('Values');
  await lens.button('First difference').click();
  await expect.poll(() => cells(lens, 'tr.lit > *')).toEqual(['1', '1', '0', '1', '≠', '1', '1', '0']);
  const [declared, yours] = await Promise.all(
    [0, 1].map((line) => lens.page.locator('tr.lit td:last-child').nth(line).boundingBox()),
  );
  expect([yours.x, yours.y]).toEqual([declared.x, declared.y + declared.height]);
  expect(yours.x + yours.width).toBeLessThanOrEqual(360);
});

test('both panels reach any of 10 million rows with a few in the DOM', async () => {
  const lens = await openPage();
  const file = new GlbWriter();
  const count = 10_000_000;
  file.add('accessors', {
    bufferView: file.view(new Uint32Array(count).map((_, row) => row * 2)),
    componentType: 5125,
    type: 'SCALAR',
    count,
  });
  await lens.pick(join(folder({ 'm.glb': file.glb }), 'm.glb'));
  const scrollToEnd = () =>
    lens.page.locator('.scroller').evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await lens.tab('Values');
  await lens.page.locator('tbody tr').first().waitFor();
  await scrollToEnd();
  await expect.poll(() => cells(lens, 'tbody tr:last-child > *')).toEqual(['9999999', '19999998']);
  await lens.page.getByLabel('Go to row').fill('7654321');
  await expect.poll(() => cells(lens, 'tr.lit td:last-child')).toEqual(['15308642']);
  expect(await lens.page.locator('tbody tr').count()).toBeLessThan(20);
  await lens.tab('Bytes');
  // 15308642 is 0x00e99762.
  await expect.poll(() => cells(lens, '.byte.in-declared')).toEqual(['62', '97', 'e9', '00']);
  await scrollToEnd();
  await expect.poll(async () => (await cells(lens, '.bracket.declared')).at(-1)).toBe('row 9999999');
  expect(await lens.page.locator('.line .byte').count()).toBeLessThan(300);
});

test('a row, a byte and a vertex light each other, and an index lights its triangle', async () => {
  const lens = await openQuad();
  await lens.tab('Values');
  const markOf = async (view) => {
    const box = await lens.page.locator('lens-viewport').nth(view).locator('circle').boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  await lens.page.locator('tbody tr:nth-child(3) td').first().hover();
  await expect.poll(() => lens.page.locator('svg text').allTextContents()).toEqual(['2', '2']);
  const places = [await markOf(0), await markOf(1)];
  for (const [x, y] of places) {
    await lens.page.mouse.move(0, 0);
    await expect.poll(() => lens.page.locator('circle').count()).toBe(0);
    await lens.page.mouse.move(x, y);
    await expect.poll(() => cells(lens, 'tr.lit th')).toEqual(['2']);
  }
  await lens.page.mouse.click(...places[0]);
  await lens.tab('Bytes');
  await expect.poll(() => cells(lens, '.bracket.declared.lit')).toEqual(['row 2']);

  await lens.button(/^indices/).click();
  await lens.page.locator('.bracket.declared', { hasText: '4' }).click();
  // Index row 4 of 0 1 2 0 2 3 names vertex 2.
  await expect.poll(() => lens.page.locator('polygon').count()).toBe(2);
  expect(await markOf(0)).toEqual(places[0]);
});

test('the chain shows real JSON, marks the overridden field and works out the sum', async () => {
  const lens = await openPage();
  await lens.set({ accessor: 1, as: 'byteStride=12' });
  await lens.tab('Chain');
  await expect
    .poll(() => lens.text('lens-chain ol'))
    .toMatch(/node.*mesh.*primitive.*accessors\[1\].*"byteOffset": 12.*bufferView.*buffer.*decode.*GPU slot/s);
  expect(await cells(lens, 'li.changed .json div:has(mark)')).toEqual(['"byteStride": 32 yours: 12']);
  expect((await cells(lens, '.sum tbody tr')).map((row) => row.replace(/\s+/g, ' '))).toEqual([
    'declared 0 + 12 + 1 × 32 = 44 in the buffer',
    'yours 0 + 12 + 1 × 12 = 24 in the buffer',
  ]);
});

test('the explanation says when an override changes nothing, and why', async () => {
  const lens = await openQuad();
  await lens.set({ overrides: [{ accessor: 0, as: { normalized: true } }] });
  expect(await lens.text('.sentence')).toBe('This changes nothing: normalized applies only to integers.');
});

test('Mistakes draws the user’s model under each mistake that changes it, and a click applies one', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': example('teapot-quantized') });
  await lens.tab('Mistakes');
  await expect
    .poll(() => cells(lens, 'lens-mistakes .name'))
    .toEqual(expect.arrayContaining(['Stride ignored', 'Floats assumed', 'Node transform skipped']));
  expect(await cells(lens, 'lens-mistakes .name')).not.toContain('Compression skipped');
  const thumbnail = () =>
    lens.page
      .locator('lens-mistakes canvas')
      .first()
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 300, 200).data]);
  await expect.poll(async () => coverage({ data: await thumbnail(), width: 300, height: 200 })).toBeGreaterThan(0.05);
  await lens.button(/^Stride ignored/).click();
  expect((await lens.state()).overrides).toEqual(
    ['POSITION', 'NORMAL'].map((semantic) => ({ semantic, as: { byteStride: 0 } })),
  );
  expect(await lens.text('lens-mistakes dl')).toMatch(/Cause.*Fix.*bufferView\.byteStride/s);
});

/** Runs a vertexAttribPointer line on a buffer, and returns what the vertex shader gets, or the GL error. */
function runOnGpu([line, bytes, count]) {
  const gl = document.createElement('canvas').getContext('webgl2');
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, 'layout(location=0) in vec4 a; out vec4 b; void main() { b = a; }'],
    [gl.FRAGMENT_SHADER, 'void main() {}'],
  ];
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ['b'], gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Uint8Array(bytes), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  new Function('gl', 'location', line)(gl, 0);
  if (gl.getError()) return 'refused';
  const out = new Float32Array(4 * count);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, out, gl.STREAM_READ);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, count);
  gl.endTransformFeedback();
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, out);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return [...out];
}

test('the WebGL line gives the core’s values on a GPU, and is refused where the note says so', async () => {
  const lens = await openPage({ mayThrow: true });
  const glb = example('teapot-interleaved');
  const [model, bytes] = [await open(glb), [...unpackGlb(glb).bin]];
  await lens.tab('Code');
  const figure = '[data-api=webgl]:last-child';
  await lens.page.locator(figure).waitFor();
  expect(await cells(lens, `${figure} mark`)).toEqual(['12']);
  const accepted = [
    '',
    'byteStride=12',
    'componentType=i16,normalized=true,type=VEC4',
    'componentType=u8,byteStride=7,byteOffset=3',
    'componentType=u16,type=VEC2,origin=buffer',
  ];
  for (const as of [...accepted, 'byteStride=13', 'byteOffset=2', 'byteStride=256,count=8', 'componentType=f64']) {
    await lens.set({ accessor: 1, as });
    const result = await lens.page.evaluate(runOnGpu, [await lens.text(`${figure} code`), bytes, 8]);
    expect((await lens.text(`${figure} .refusal`)) === '', as).toBe(accepted.includes(as));
    if (!accepted.includes(as)) {
      expect(result, as).toBe('refused');
      continue;
    }
    const { values, components } = await model.read(1, { as, rows: 8 });
    for (const [i, value] of values.entries())
      expect(result[Math.floor(i / components) * 4 + (i % components)], as).toBeCloseTo(value, 5);
  }
});

test('the language follows the browser, then the switch, and an element’s own lang', async () => {
  const lens = await openPage({ locale: 'tr-TR' });
  await lens.control('Bildirilen okuma').waitFor();
  expect(await lens.page.locator('html').getAttribute('lang')).toBe('tr');
  expect(await lens.text('.sentence')).toContain('bayt');
  await lens.button('English').click();
  await lens.control('Declared reading').waitFor();
  await lens.set({ lang: 'tr' });
  await lens.control('Bildirilen okuma').waitFor();
});

test('a language in the address goes on to the lessons, and does not undo the switch', async () => {
  const lens = await openPage();
  await lens.page.goto(`${lens.page.url()}?lang=tr`);
  expect(await lens.page.getByRole('link', { name: 'Dersler' }).getAttribute('href')).toMatch(/\?lang=tr$/);
  await lens.button('English').click();
  await lens.reload();
  expect(await lens.page.locator('html').getAttribute('lang')).toBe('en');
});

describe('axe-core finds nothing serious, and nothing overflows', () => {
  test.each([
    ['light, wide', { colorScheme: 'light' }],
    [
      'dark, 360 px, Turkish',
      { colorScheme: 'dark', locale: 'tr', viewport: { width: 360, height: 600 }, reducedMotion: 'reduce' },
    ],
  ])('%s', async (_, options) => {
    const lens = await openPage(options);
    const { file } = richFile();
    file.json.accessors[0].max[0] = 5;
    await lens.drop({ 'm.glb': file.glb });
    await lens.set({ accessor: 6, as: 'byteStride=12,byteOrder=big' });
    for (const tab of await lens.page.getByRole('tab').all()) {
      await tab.click();
      await lens.page.locator('[role=tabpanel] :is(.scroller, li, figure, #files ~ .bar)').first().waitFor();
      await lens.page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
      expect(await accessibilityProblems(lens.page)).toEqual([]);
      expect(await lens.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    }
  });
});

test.each([
  [{ componentType: 5123 }, /2 bytes for one u16.*step 6 bytes instead of 12/],
  [{ byteOffset: 12 }, /start 12 bytes late.*exactly 1 row.*your row 0 is the file’s row 1/],
  [{ type: 'VEC4', byteStride: 24 }, /^You step 24 bytes, but vertices are 12 apart/],
  [{ componentType: 5123, byteOffset: 1000 }, /u16.*You start 1,000 bytes late/],
  [{ byteStride: 1, count: 1 }, /^You read 1 row, but there are 4\.$/],
  [{ indexBits: 8 }, /changes nothing.*only to plain integers/],
])('the explanation of %j names the keys that matter', async (as, sentence) => {
  const lens = await openQuad();
  await lens.set({ overrides: [{ accessor: 0, as }] });
  expect(await lens.text('.sentence')).toMatch(sentence);
});

test('typing through the declared value, and undoing after a reset, both work', async () => {
  const lens = await openQuad();
  await lens.control('byteStride').selectText();
  await lens.page.keyboard.type('128');
  await lens.settled();
  expect(await lens.control('byteStride').inputValue()).toBe('128');
  await lens.button('Reset all').click();
  await lens.page.keyboard.press('Control+z');
  expect((await lens.state()).overrides).toEqual([{ accessor: 0, as: { byteStride: 128 } }]);
});

test('the explanation keeps up while an animation plays', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': richFile().file.glb });
  await lens.control('Animation').selectOption('0');
  await lens.button('Play').click();
  await lens.control('byteStride').fill('12');
  await expect.poll(() => lens.text('.sentence')).toContain('You step 12 bytes');
});
