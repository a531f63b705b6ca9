// The sentence, the controls and the panels tell of the same rule as the picture.
import { expect, test } from 'vitest';
import { example } from '../support/files.js';
import { layoutsFile } from '../support/layouts.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const texts = async (lens, selector) =>
  (await lens.page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

async function openWith(glb) {
  const lens = await openPage({ viewport: { width: 1280, height: 1400 } });
  await lens.drop({ 'm.glb': glb });
  return lens;
}

test('a mode that is set through POSITION shows, and can be changed, while NORMAL is selected', async () => {
  const lens = await openWith(example('teapot-interleaved'));
  await lens.set({ overrides: [{ accessor: 0, as: { mode: 1, handedness: false } }] });
  await lens.button(/^NORMAL/).click();
  await expect.poll(() => lens.control('mode').locator('option:checked').innerText()).toBe('LINES');
  await lens.control('mode').selectOption({ label: 'TRIANGLE_STRIP' });
  await expect.poll(() => lens.text('.sentence')).toMatch(/^You join the vertices as TRIANGLE_STRIP.*You ignore w/);
});

test('Code shows where bufferOffset moves the start, and names a key that it cannot show', async () => {
  const lens = await openWith(example('quad'));
  await lens.set({ overrides: [{ accessor: 0, as: { bufferOffset: 4, indexBase: 1 } }] });
  expect(await lens.text('.sentence')).toMatch(/^You take the buffer to start 4 bytes later than it does/);
  await lens.tab('Code');
  await expect.poll(() => texts(lens, '[data-api=webgl] mark')).toEqual(['0', '4']);
  expect(await texts(lens, '[data-api=webgl] .unshown')).toEqual(['Not in this code: indexBase 1.']);
  expect(await texts(lens, '[data-api=c] .unshown')).toEqual([]);
});

test.each(['sparse', 'only sparse', 'sparse meshopt'])(
  'Bytes and Chain lead to the value of a replaced row: %s',
  async (name) => {
    const { glb, json, bin } = layoutsFile();
    const accessor = json.accessors.findIndex((each) => each.name === name);
    const view = json.accessors[accessor].sparse.values.bufferView;
    const [row, size] = name === 'only sparse' ? [7, 4] : [6, 12];
    const base = name === 'sparse meshopt' ? 0 : json.bufferViews[view].byteOffset;
    const start = base + 2 * size;
    const lens = await openWith(glb);
    await lens.set({ accessor });
    await lens.tab('Values');
    await lens.page.getByLabel('Go to row').fill(String(row));

    await lens.tab('Bytes');
    const lit = lens.page.locator('.byte.in-declared');
    await expect
      .poll(() => lit.evaluateAll((bytes) => bytes.map(({ title }) => title)))
      .toEqual(Array.from({ length: size }, (_, i) => `${start + i}: sparse data`));
    if (base > 0)
      expect((await lit.allInnerTexts()).join('')).toBe(Buffer.from(bin).toString('hex', start, start + size));

    await lens.tab('Chain');
    const number = (value) => value.toLocaleString('en');
    await expect
      .poll(async () => (await texts(lens, '.sum tbody tr'))[0])
      .toContain(`${number(base)} + 0 + 2 × ${size} = ${number(start)}`);
    await expect.poll(() => texts(lens, 'lens-chain h3')).toContain(`bufferView bufferViews[${view}]`);
  },
);
