// What the sender took the overrides for, a fix or a mistake of the gallery, and what a bug report leaves out.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { difference } from '../support/browser.js';
import { addAccessor, example, GlbWriter, packGlb, scratch, seeded, unpackGlb } from '../support/files.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folder = scratch();
const PATIENT = { timeout: 30_000 };
const FIX = 'Your reading is the proposed fix.';

const inLens = (lens, job) => lens.page.locator('accessor-lens').first().evaluate(job);
const sentenceOf = (lens) => expect.poll(() => lens.text('lens-sentence .sentence'), PATIENT);
const linkOf = (lens) => inLens(lens, (element) => element.link());
const bugReportOf = (lens) => inLens(lens, async (element) => element.bugReport(await element.linkReport()));

/** Accessor 0 is POSITION and 1 the indices; `follow` adds what lies after them. */
function strip(follow, node) {
  const file = new GlbWriter();
  const POSITION = addAccessor(file, Float32Array.from({ length: 3000 }, seeded(2)), 'VEC3');
  const corners = Uint16Array.from({ length: 2994 }, (_, i) => Math.floor(i / 3) + (i % 3));
  file.show({ attributes: { POSITION }, indices: addAccessor(file, corners, 'SCALAR') }, node);
  follow(file);
  return file.glb;
}

test('a previewed fix stays a fix in the link, the Markdown, the PNG, the ZIP and after a reload', async () => {
  const { json, bin } = unpackGlb(example('teapot-interleaved'));
  delete json.bufferViews[0].byteStride;
  const sender = await openPage();
  await sender.pick(join(folder({ 'pot.glb': packGlb(json, bin) }), 'pot.glb'));
  await sender.tab('Diagnose');
  await sender.button('Preview the fix').first().click();
  await sentenceOf(sender).toContain(FIX);

  await sentenceOf(await openPage({ url: await linkOf(sender) })).toContain(FIX);

  const report = await bugReportOf(sender);
  expect(report).toContain(FIX);
  expect(report).toContain('| Rule | Declared | Proposed fix |');
  expect(report).not.toMatch(/Mine|You step/);

  const written = await inLens(sender, async (element) => {
    const { prototype } = CanvasRenderingContext2D;
    const [{ fillText }, texts] = [prototype, []];
    prototype.fillText = function (...args) {
      texts.push(args[0]);
      fillText.apply(this, args);
    };
    await element.picture();
    return texts.join(' ');
  });
  expect(written).toContain(FIX);

  const zip = await inLens(sender, async (element) => [
    ...new Uint8Array(await (await element.archive()).arrayBuffer()),
  ]);
  const other = await openPage();
  await other.drop({ 'pot.zip': zip });
  await sentenceOf(other).toContain(FIX);

  await sender.reload();
  await sentenceOf(sender).toContain(FIX);

  // Once it is changed it is the user's own rule, and undoing that brings the fix back.
  await sender.control('byteStride').fill('20');
  await sentenceOf(sender).toContain('You step 20 bytes');
  await sender.button('Undo').click();
  await sentenceOf(sender).toContain(FIX);
  await sender.set({ as: 'byteStride=16' });
  await sentenceOf(sender).toContain('You step 16 bytes');
});

const moreIndices = (file) =>
  addAccessor(
    file,
    Uint16Array.from({ length: 6000 }, (_, i) => (7 * i) % 1000),
    'SCALAR',
  );
// Half of its bytes make indices that exist, so the mistake shows in the picture.
const pixels = Uint16Array.from({ length: 6000 }, (_, i) => (i < 3000 ? 54321 : (7 * i) % 1000));
const image = (file) => file.add('images', { bufferView: file.view(pixels) });

async function sendMistake(glb, name) {
  const sender = await openPage();
  await sender.drop({ 'm.glb': glb });
  await sender.tab('Mistakes');
  await sender.button(name).click();
  const receiver = await openPage({ url: await linkOf(sender) });
  await expect.poll(() => receiver.text('lens-mistakes [aria-pressed=true]'), PATIENT).toMatch(name);
  return { sender, receiver };
}

test.each([
  [/Count taken as triangles/, () => strip(moreIndices), /excerpt/],
  [/transform/i, () => strip(() => {}, { translation: [4177864.5, 0, 0] }), /made-up offset/],
])('the mistake %s arrives picked, as two pictures that differ', async (name, make, notice) => {
  const { receiver } = await sendMistake(make(), name);
  const { declared, yours } = await receiver.views();
  expect(difference(declared, yours)).toBeGreaterThan(0.005);
  expect(await receiver.text('lens-notices .bar')).toMatch(notice);
});

test('a mistake that reads only an image arrives picked, and neither the link nor the Markdown has its rows', async () => {
  const { sender, receiver } = await sendMistake(strip(image), /Count taken as triangles/);
  expect(await receiver.text('lens-notices .bar')).toContain('were left out');
  const report = await bugReportOf(sender);
  expect(report).toContain('- Mistake: Count taken as triangles');
  expect(report.replace(/#v1\S+/, '')).not.toMatch(/54,?321/);
  const detailed = await inLens(sender, async (element) =>
    element.bugReport(await element.linkReport({ details: true })),
  );
  expect(detailed).toContain('| 2994 | absent | 54321 |');
});

test('a bug report gives no distance to a withheld row', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': strip(image) });
  await lens.set({ as: 'byteOffset=18000' });
  await expect.poll(() => lens.text('lens-sentence .figures')).toContain('off by up to');
  expect(await bugReportOf(lens)).not.toMatch(/off by up to|^\| 0 \|/m);
});
