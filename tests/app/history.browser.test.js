// Reload, Back and Forward bring back each entry's own files, choice, view and pasted numbers.
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { addAccessor, GlbWriter, gltfText, scratch, seeded } from '../support/files.js';
import { useSite } from '../support/site.js';

const openPage = useSite();
const folderWith = scratch();

/** A triangle whose second corner has x = `mark`, so that its bytes can be told from any other's. */
function marked(mark, padding = 0) {
  const file = new GlbWriter();
  const POSITION = addAccessor(file, new Float32Array([0, 0, 0, mark, 0, 0, 0, 1, 0]), 'VEC3');
  if (padding) file.view(new Uint8Array(padding));
  return file.show({ attributes: { POSITION } });
}
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])));

const shown = (lens) =>
  lens.page.evaluate(async () => {
    const element = document.querySelector('accessor-lens');
    const mark = await element.read(0).then(
      ({ values }) => values[3],
      () => 'lacking',
    );
    return { mark, stride: element.state.overrides[0]?.as.byteStride, printed: element.place.printed };
  });
const storedFiles = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('accessor-lens').onsuccess = ({ target: { result } }) => {
          result.transaction('origins').objectStore('origins').getAll().onsuccess = ({ target }) =>
            resolve(
              target.result.flatMap(({ source }) => (Array.isArray(source) ? source.map(({ path }) => path) : [])),
            );
        };
      }),
  );

test.each([1, 2])('a random walk agrees with a list of entries (seed %i)', async (seed) => {
  const random = seeded(seed);
  const lens = await openPage();
  const entries = [];
  let [at, marks] = [-1, 1];
  const push = (entry) => entries.splice(++at, entries.length, { printed: entries[at - 1]?.printed ?? '', ...entry });
  const steps = {
    async drop() {
      const file = marked(++marks);
      await lens.drop({ 'scene.zip': zipOf({ 'scene.gltf': gltfText(file, 'scene.bin'), 'scene.bin': file.bin }) });
      push({ mark: marks });
    },
    async choose() {
      await lens.startDrop({ 'two.zip': zipOf({ 'a.glb': marked(++marks).glb, 'b.glb': marked(++marks).glb }) });
      await lens.outcomeOf(() => lens.button('b.glb').click());
      push({ mark: marks });
    },
    async lack() {
      const file = marked(++marks);
      await lens.drop({ 'scene.gltf': gltfText(file, 'scene.bin') });
      push({ mark: 'lacking', waits: { mark: marks, bin: file.bin } });
    },
    async add() {
      const { waits } = entries[at];
      if (!waits) return;
      await lens.pick({ name: 'scene.bin', mimeType: 'application/octet-stream', buffer: Buffer.from(waits.bin) });
      Object.assign(entries[at], { mark: waits.mark, waits: undefined });
    },
    refuse: () => lens.drop({ 'page.glb': '<!doctype html><html></html>' }),
    async edit() {
      entries[at].stride = 16 + 4 * Math.floor(random() * 8);
      await lens.control('byteStride').fill(String(entries[at].stride));
    },
    async paste() {
      entries[at].printed = `${Math.floor(random() * 100)} 2 3`;
      await lens.tab('Numbers');
      await lens.page.locator('#printed').fill(entries[at].printed);
    },
    reload: () => lens.reload(),
    back: () => at > 0 && lens.outcomeOf(() => lens.page.goBack()).then(() => at--),
    forward: () => at < entries.length - 1 && lens.outcomeOf(() => lens.page.goForward()).then(() => at++),
  };
  const names = [...Object.keys(steps), 'add', 'back', 'back', 'forward', 'reload'];
  const taken = [];
  for (let i = 0; i < 45; i++) {
    taken.push(i === 0 ? 'drop' : names[Math.floor(random() * names.length)]);
    await steps[taken.at(-1)]();
    const { mark, stride, printed } = entries[at];
    expect(await shown(lens), taken.join(' ')).toEqual({ mark, stride, printed });
  }
});

test('Back from the lessons finds the dropped file, and Back closes Share', async () => {
  const lens = await openPage();
  await lens.drop({ 'm.glb': marked(7).glb });
  await lens.control('byteStride').fill('16');
  await lens.page.getByRole('link', { name: 'Lessons' }).click();
  await lens.page.getByText('1. ').waitFor();
  await lens.page.goBack();
  await expect.poll(() => shown(lens).catch(() => {})).toMatchObject({ mark: 7, stride: 16 });
  await lens.button('Share').click();
  await lens.page.locator('dialog.sheet').waitFor();
  await lens.page.goBack();
  await expect.poll(() => lens.page.locator('dialog.sheet').count()).toBe(0);
});

test('a large file is not copied, and dropping it again brings its view back', async () => {
  const lens = await openPage();
  const large = join(folderWith({ 'large.glb': marked(5, 33 << 20).glb }), 'large.glb');
  await lens.pick(large);
  await lens.control('byteStride').fill('20');
  expect(await storedFiles(lens.page)).toEqual([]);
  await lens.page.reload();
  await expect.poll(() => lens.text('.lost')).toContain('large.glb');
  await lens.pick(large);
  await expect.poll(() => shown(lens)).toMatchObject({ mark: 5, stride: 20 });
});

test('an example comes back from a reload that IndexedDB was too late for, and a dropped file is asked for', async () => {
  const lens = await openPage();
  const loseWrites = () => {
    IDBObjectStore.prototype.put = function () {
      return this.get('');
    };
  };
  await lens.page.addInitScript(loseWrites);
  await lens.page.goto(`${lens.page.url()}?lang=en`);
  await lens.page.waitForFunction(() => window.heard.length > 0);
  expect((await lens.reload()).detail.address).toBe('example:teapot-interleaved');
  await lens.drop({ 'm.glb': marked(7).glb });
  await lens.page.reload();
  await expect.poll(() => lens.text('.lost')).toContain('m.glb');
});

test('a new tab forgets the files of closed tabs, and keeps those of open ones', async () => {
  const { page, drop } = await openPage();
  await drop({ 'private.glb': marked(3).glb });
  const another = async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator('.sentence').waitFor();
    return other;
  };
  const second = await another();
  expect(await storedFiles(second)).toEqual(['private.glb']);
  await page.close();
  const third = await another();
  await expect.poll(() => storedFiles(third)).toEqual([]);
});
