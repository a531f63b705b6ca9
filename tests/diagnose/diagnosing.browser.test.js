// Is it my file or my loader? The verdict and the Diagnose panel.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { accessibilityProblems } from '../support/axe.js';
import { cli } from '../support/browser.js';
import { largeMesh } from '../support/explain-files.js';
import {
  casePath,
  corpusFiles,
  describeCorpus,
  example,
  gltfText,
  packGlb,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { oracleAccessors, reportedErrors, validate } from '../support/oracles.js';
import { referenceRows } from '../support/reference.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const PATIENT = { timeout: 30_000 };
const teapot = example('teapot-interleaved');

function changed(glb, change) {
  const { json, bin } = unpackGlb(glb);
  change(json, bin);
  return packGlb(json, bin);
}

const strideless = changed(teapot, (json) => delete json.bufferViews[0].byteStride);
const printed = referenceRows(teapot, 1, { byteStride: 20, count: 48 })
  .slice(40)
  .map((row, i) => `n[${40 + i}] = (${row.map((value) => value.toFixed(6)).join(', ')})`)
  .join('\n');

const verdictOf = (lens) => expect.poll(() => lens.text('lens-verdict [aria-live]'), PATIENT);
const panelOf = (lens, selector) => expect.poll(() => lens.text(`[role=tabpanel] ${selector}`), PATIENT);

test('a clean file leads to the mistakes and to the paste box, and the views stay where they are', async () => {
  const lens = await openPage();
  const top = () => lens.page.locator('.views').evaluate((views) => views.getBoundingClientRect().top + scrollY);
  const before = await top();
  await verdictOf(lens).toMatch(/^No fault found .* No check can see .* loader mistakes\.$/);
  expect(await top()).toBe(before);

  await lens.button('Common mistakes').click();
  expect((await lens.state()).tab).toBe('mistakes');
  await lens.button('Paste your numbers').press('Enter');
  await lens.page.locator('#printed:focus').waitFor();
  await lens.page.keyboard.insertText(printed);
  await panelOf(lens, '.match').toContain('You step 20 bytes; use bufferView.byteStride, 32.');

  const { overrides } = await lens.state();
  await lens.page.evaluate(() =>
    document.addEventListener('lens-point', ({ detail }) => Object.assign(window, detail)),
  );
  await lens.page.locator('.match').first().press('Enter');
  expect(await lens.state()).toMatchObject({ accessor: 1, overrides: [{ accessor: 1, as: { byteStride: 20 } }] });
  expect(await lens.page.evaluate(() => window.row)).toBe(40);
  await lens.button('Undo').click();
  expect((await lens.state()).overrides).toEqual(overrides);
});

test('the paste box asks for more, says when nothing matches, and can keep to one accessor', async () => {
  const lens = await openPage();
  await lens.tab('Numbers');
  const box = lens.page.locator('#printed');
  for (const [text, answer] of [
    ['0 0 0\n'.repeat(8), 'all zeros'],
    ['<b>nothing</b>', 'no numbers'],
    ['91.1 92.2 93.3 94.4 95.5 96.6', 'No reading of this file'],
  ]) {
    await box.fill(text);
    await panelOf(lens, '.outcome').toContain(answer);
  }
  await lens.control('Search only accessors[0] (POSITION)').check();
  await panelOf(lens, '.outcome').toContain('No reading of accessors[0]');
});

test('text can be dragged into the paste box', async () => {
  const lens = await openPage({ viewport: { width: 1280, height: 1400 } });
  await lens.tab('Numbers');
  await lens.page.locator('#printed').click();
  const { x, y } = await lens.page.locator('#printed').boundingBox();
  const input = await lens.page.context().newCDPSession(lens.page);
  const data = { items: [{ mimeType: 'text/plain', data: printed }], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  await panelOf(lens, '.match').toContain('You step 20 bytes');
});

test('a faulty file gets one cause, a preview that can be undone, and a repaired GLB', async () => {
  const lens = await openPage();
  await lens.drop({ 'pot.glb': strideless });
  await verdictOf(lens).toMatch(/no stride.*32 bytes apart\.$/);
  await lens.button('See the evidence').click();
  await panelOf(lens, '.cause summary').toMatch(/^Explains \d+ findings/);
  expect(await lens.page.locator('.cause').count()).toBe(1);
  expect(await lens.page.locator('.evidence li').count()).toBeGreaterThan(0);
  await lens.page.locator('.cause summary').click();
  await panelOf(lens, '.cause details').toContain('MESH_PRIMITIVE_ACCESSOR_WITHOUT_BYTESTRIDE');

  await lens.button('Preview the fix').click();
  expect((await lens.state()).overrides).toEqual([0, 1, 2].map((accessor) => ({ accessor, as: { byteStride: 32 } })));
  await lens.button('Undo').click();
  expect((await lens.state()).overrides).toEqual([]);

  const [download] = await Promise.all([
    lens.page.waitForEvent('download'),
    lens.button('Download the repaired GLB').click(),
  ]);
  expect(download.suggestedFilename()).toBe('pot.repaired.glb');
  const repaired = new Uint8Array(readFileSync(await download.path()));
  const values = async (glb) => (await oracleAccessors(glb)).map((accessor) => accessor.getArray());
  expect(await values(repaired)).toEqual(await values(teapot));
  expect(reportedErrors(await validate(repaired))).toEqual([]);
  await panelOf(lens, '.changes').toMatch(/\w/);
});

test('a file is not called clean if it has errors, lacks its data, is damaged or is only a part', async () => {
  const lens = await openPage();
  await lens.drop({ 'a.glb': changed(teapot, (json) => Object.assign(json.meshes[0], { weights: [1] })) });
  await verdictOf(lens).toMatch(/1 weight for 0 morph targets/);
  await lens.drop({ 'a.gltf': Buffer.from(gltfText(triangle(), 'lost.bin')) });
  await verdictOf(lens).toMatch(/^Not all of it could be checked.*lost\.bin/);

  const random = seeded(4);
  const noise = (json, bin) =>
    bin.set(Uint8Array.from({ length: json.bufferViews[0].byteLength }, () => random() * 256));
  await lens.drop({ 'b.glb': changed(example('teapot-packed'), noise) });
  await lens.tab('Diagnose');
  await panelOf(lens, '.certainty').toMatch(/No fix is known|Several fixes fit/);
  expect(await lens.button('Download the repaired GLB').count()).toBe(0);

  const model = await open(largeMesh(120));
  const linked = await openPage({ url: await model.link({ base: lens.page.url().split('#')[0], maxLength: 3000 }) });
  await model.close();
  await verdictOf(linked).toMatch(/^The sender’s verdict.*Only an excerpt is here/);
});

test('the bug report and the receiver of an excerpt have the sender’s verdict', async () => {
  const lens = await openPage();
  await lens.drop({ 'pot.glb': strideless });
  const { message } = await (await open(strideless)).verdict();
  await verdictOf(lens).toBe(message);
  const { link, markdown } = await lens.page.evaluate(async () => {
    const element = document.querySelector('accessor-lens');
    const report = await element.linkReport();
    return { link: report.link, markdown: await element.bugReport(report) };
  });
  expect(markdown).toContain(`- Verdict: faulty. ${message}\n`);
  const linked = await openPage({ url: link });
  await verdictOf(linked).toBe(`The sender’s verdict on the whole file: ${message}`);
  await linked.button('See the evidence').click();
  await linked.button('Preview the fix').click();
  expect((await linked.state()).overrides).toEqual([0, 1, 2].map((accessor) => ({ accessor, as: { byteStride: 32 } })));
});

describeCorpus('the page and the command', () => {
  test('agree on every case and every model of the corpus', async () => {
    const folders = [casePath(''), dirname(dirname(corpusFiles('models')[0][1]))];
    const { stdout } = spawnSync(process.execPath, [cli, 'verdict', '--json', ...folders], { encoding: 'utf8' });
    const lens = await openPage({ viewport: { width: 800, height: 500 } });
    await lens.set({ panels: 'verdict' });
    // A browser does not read a gzip file of several members.
    for (const { file, message, error } of JSON.parse(stdout).filter(({ file }) => !file.endsWith('.gz'))) {
      const beside = file.endsWith('.gltf') ? readdirSync(dirname(file)).filter((name) => name.endsWith('.bin')) : [];
      const { detail } = await lens.pick([file, ...beside.map((name) => join(dirname(file), name))]);
      if (error) expect(detail.message, file).toBe(error.message);
      else await verdictOf(lens).toBe(message);
    }
  }, 600_000);
});

test('wrong bounds alone get a repaired GLB too', async () => {
  const lens = await openPage();
  await lens.drop({ 'pot.glb': changed(teapot, (json) => json.accessors[0].max.fill(99)) });
  await verdictOf(lens).toMatch(/^accessors\[0\]\.max\[0\] is 99/);
  await lens.button('See the evidence').click();
  const [download] = await Promise.all([
    lens.page.waitForEvent('download'),
    lens.button('Download the repaired GLB').click(),
  ]);
  expect(reportedErrors(await validate(new Uint8Array(readFileSync(await download.path()))))).toEqual([]);
});

test.each([
  ['light, wide', { colorScheme: 'light' }],
  ['dark, 360 px, Turkish', { colorScheme: 'dark', locale: 'tr', viewport: { width: 360, height: 700 } }],
])('axe-core finds nothing, and nothing overflows: %s', async (_, options) => {
  const lens = await openPage({ ...options, reducedMotion: 'reduce' });
  await lens.drop({ 'pot.glb': strideless });
  await lens.page.locator('lens-verdict .faulty button').click();
  for (const target of ['.cause summary', '.cause button']) await lens.page.locator(target).first().click();
  await lens.page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  expect(await accessibilityProblems(lens.page, { strict: true })).toEqual([]);
  await lens.page.locator('#numbers').click();
  await lens.page.locator('#printed').fill(printed);
  await lens.page.locator('.match').first().click();
  await lens.page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  expect(await accessibilityProblems(lens.page, { strict: true })).toEqual([]);
  expect(await lens.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});
