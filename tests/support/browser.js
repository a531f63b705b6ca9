// The built site in Chromium, served by the command itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { findBrowser } from '../../scripts/lib/browser.js';
import { root } from '../../scripts/lib/process.js';

export const cli = join(root, 'dist/node/cli.js');

export async function startServer(...args) {
  const child = spawn(process.execPath, [cli, ...args, '--port', '0'], { stdio: ['ignore', 'pipe', 'pipe'] });
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    once(child, 'exit').then(() => Promise.reject(new Error(String(child.stderr.read())))),
  ]);
  return { url: /http\S+/.exec(line)[0], stop: () => child.kill() };
}

/** It draws with SwiftShader, which comes with it. */
export async function launchPlain(flags = []) {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error('No Chrome or Chromium was found. `npm test` gets one.');
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' };
  return chromium.launch({ executablePath, env, args: ['--enable-unsafe-swiftshader', '--disable-quic', ...flags] });
}

/** It draws with Mesa's llvmpipe if it can, which takes about a third off the time of a test. */
export async function launch() {
  if (process.platform !== 'linux') return launchPlain();
  const browser = await launchPlain([
    '--use-angle=gl-egl',
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    '--disable-gpu-compositing',
  ]);
  const page = await browser.newPage();
  const draws = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  await (draws ? page : browser).close();
  return draws ? browser : launchPlain();
}

/** In the page. A test is quicker than a person, and could reload before a dropped file has reached IndexedDB. */
async function filesCopied() {
  if (!(await indexedDB.databases()).some(({ name }) => name === 'accessor-lens')) return;
  await new Promise((resolve) => {
    indexedDB.open('accessor-lens').onsuccess = ({ target: { result } }) => {
      // A transaction waits for the writes that were begun before it.
      result.transaction('origins').objectStore('origins').count().onsuccess = () => resolve(result.close());
    };
  });
}

/** The page, with what a user does on it. `errors` collects what should never happen. */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: 'en-GB', ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
  page.on('console', (message) => /GL_INVALID|WebGL: INVALID|GLSL/.test(message.text()) && errors.push(message.text()));
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['lens-ready', 'lens-error'])
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
  });

  /** Does something, and returns the lens-ready or lens-error event that follows. */
  const outcomeOf = async (action) => {
    const before = await page.evaluate(() => window.heard?.length ?? 0);
    await action();
    return page.evaluate(async (index) => {
      while (!window.heard[index]) await new Promise((resolve) => setTimeout(resolve, 10));
      return window.heard[index];
    }, before);
  };
  const settled = () => page.evaluate(() => document.querySelector('accessor-lens').settled());
  const control = (name) => page.getByLabel(name, { exact: true });
  const view = async (name) => {
    await settled();
    const address = await control(name).evaluate((canvas) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
  };

  const lens = {
    page,
    errors,
    outcomeOf,
    settled,
    control,
    view,
    async reload() {
      await page.evaluate(filesCopied);
      await page.reload();
      await page.waitForFunction(() => window.heard.length > 0);
      return page.evaluate(() => window.heard[0]);
    },
    close: () => context.close(),
    state: () => page.evaluate(() => document.querySelector('accessor-lens').state),
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
    async example(name) {
      await page.getByRole('button', { name: 'Examples…' }).click();
      return outcomeOf(() => page.getByRole('button', { name }).click());
    },
    /** For comparing pictures: the views would give way to a notice or a longer toolbar. */
    async holdViews() {
      await page.addStyleTag({ content: 'accessor-lens::part(views) { flex: none; height: 378px; }' });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    },
    tab: (name) => page.getByRole('tab', { name }).click(),
    /** With nothing overridden the page shows one wide view. Its middle then stands for both. */
    async views() {
      const declared = await view('Declared reading');
      const { views } = await lens.state();
      if (views !== 'both' || (await control('Your reading').isVisible()))
        return { declared, yours: await view('Your reading') };
      const width = Math.round((declared.width - 2) / 2);
      const middle = new PNG({ width, height: declared.height });
      PNG.bitblt(declared, middle, (declared.width - width) >> 1, 0, width, declared.height, 0, 0);
      return { declared: middle, yours: middle };
    },
    text: async (selector) => (await page.locator(selector).allInnerTexts()).join('\n'),
    pick: (files) => outcomeOf(() => page.locator('input[type=file]').first().setInputFiles(files)),
    /** A real drop event with { name: bytes }. */
    startDrop: (files) =>
      page.evaluate(
        (entries) => {
          const dataTransfer = new DataTransfer();
          for (const [name, base64] of entries)
            dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
          document
            .querySelector('accessor-lens')
            .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
      ),
    drop: (files) => outcomeOf(() => lens.startDrop(files)),
    /** Sets properties of the element. */
    async set(properties) {
      await page.evaluate((values) => void Object.assign(document.querySelector('accessor-lens'), values), properties);
      await settled();
    },
  };
  await outcomeOf(() => page.goto(url));
  return lens;
}

/** The share of pixels that differ visibly. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) throw new Error('The views changed size.');
  let differing = 0;
  for (let i = 0; i < a.data.length; i += 4)
    if ([0, 1, 2, 3].some((c) => Math.abs(a.data[i + c] - b.data[i + c]) > 12)) differing++;
  return differing / (a.width * a.height);
}

/** The share of pixels on which something is drawn. */
export function coverage({ data, width, height }) {
  return data.filter((value, i) => i % 4 === 3 && value > 0).length / (width * height);
}
