// What is in sight, on a laptop and on a phone.
import { expect, test } from 'vitest';
import { useSite } from '../support/site.js';

const openPage = useSite();

async function expectInSight({ page }, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
    expect(Math.min(...margins), selector).toBeGreaterThan(-1.5);
  }
}
const VIEWS = ['[part=declared]', '[part=yours]'];

test('on a laptop everything is on one screen, whichever panel is open', async () => {
  const lens = await openPage({ viewport: { width: 1366, height: 657 } });
  await lens.page.locator('.bracket.yours').first().waitFor();
  await expectInSight(lens, '.bracket.declared', '.bracket.yours');
  for (const tab of await lens.page.getByRole('tab').all()) {
    await tab.click();
    await lens.settled();
    await expectInSight(lens, ...VIEWS, 'lens-verdict', '.sentence', 'lens-rule .foot', '[role=tabpanel]', 'header');
    expect(await lens.page.evaluate(() => document.documentElement.scrollHeight)).toBe(657);
  }
});

test.each([
  [390, 664],
  [844, 390],
])('on a phone of %i × %i both views stay in sight beside the value that is edited', async (width, height) => {
  const lens = await openPage({ viewport: { width, height } });
  for (const key of ['count', 'byteStride', 'componentType']) {
    await lens.control(key).focus();
    await expectInSight(lens, ...VIEWS, `[aria-label=${key}]`);
    const isUncovered = await lens.control(key).evaluate((field) => {
      const { x, y } = field.getBoundingClientRect();
      return field.getRootNode().elementFromPoint(x + 8, y + 8) === field;
    });
    expect(isUncovered, key).toBe(true);
  }
});

test('with no override there is one reading, and the greeting no longer asks for a mend', async () => {
  const lens = await openPage();
  await lens.control('byteStride').fill('32');
  await expect.poll(() => lens.control('Your reading').isVisible()).toBe(false);
  expect(await lens.page.locator('.bracket.yours').count()).toBe(0);
  expect(await lens.text('.welcome')).not.toContain('mend');
  await lens.tab('Values');
  await expect.poll(() => lens.page.locator('tbody tr').first().locator('td').count()).toBe(3);
});

test('Bytes goes to the row that was picked while it was closed, and what is typed does not outlive its accessor', async () => {
  const lens = await openPage();
  await lens.button(/COLOR_0/).click();
  await lens.tab('Values');
  await lens.page.getByLabel('Go to row').fill('5');
  await lens.page
    .locator('lens-outline')
    .getByRole('button', { name: /POSITION/ })
    .click();
  await expect.poll(() => lens.page.getByLabel('Go to row').inputValue()).toBe('');
  await lens.page.getByLabel('Go to row').fill('900');
  await lens.tab('Bytes');
  await expect.poll(() => lens.text('.bracket.declared.lit')).toBe('row 900');
});
