// The main job, a link and an embed in Firefox. Playwright drives only its own build, so this uses Puppeteer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { findFirefox, needsXvfb } from '../../scripts/lib/browser.js';
import { coverage, difference, startServer } from '../support/browser.js';
import { example, examplePath, root } from '../support/files.js';
import { serveFiles } from '../support/serve.js';

const executablePath = findFirefox();

describe.skipIf(!executablePath)(
  executablePath ? 'in Firefox' : 'in Firefox (skipped: it or Xvfb is not installed)',
  () => {
    let browser;
    let server;
    let xvfb;
    beforeAll(async () => {
      const env = { ...process.env };
      if (needsXvfb) {
        xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
        env.DISPLAY = `:${String(await once(xvfb.stdout, 'data')).trim()}`;
      }
      server = await startServer();
      browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        env,
        extraPrefsFirefox: { 'webgl.force-enabled': true },
      });
    });
    afterAll(async () => {
      await browser?.close();
      server?.stop();
      xvfb?.kill();
    });

    async function visit(url) {
      const page = await browser.newPage();
      onTestFinished(() => page.close());
      await page.setViewport({ width: 1366, height: 768 });
      await page.goto(url);
      return page;
    }
    const textOf = (page, selector) =>
      page.$eval(`accessor-lens >>> ${selector}`, (node) => node.textContent).catch(() => '');

    async function expectMisread(page, stride) {
      await expect.poll(() => textOf(page, '.sentence')).toContain(`You step ${stride} bytes`);
      const addresses = await page.$eval('accessor-lens', async (lens) => {
        await lens.settled();
        const views = lens.shadowRoot.querySelectorAll('lens-viewport');
        return Array.from(views, ({ shadowRoot }) => shadowRoot.querySelector('canvas').toDataURL());
      });
      const [declared, yours] = addresses.map((address) => PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')));
      expect(coverage(declared)).toBeGreaterThan(0.03);
      expect(difference(declared, yours)).toBeGreaterThan(0.03);
    }

    test('a picked meshopt file is judged, misread by a typed stride, and still there after a reload', async () => {
      const page = await visit(server.url);
      await expectMisread(page, 12);
      await (await page.$('#files')).uploadFile(examplePath('teapot-meshopt'));
      await expect.poll(() => textOf(page, '.sentence')).toContain('as the file declares');
      await expect.poll(() => textOf(page, '.line .text')).toContain('No fault found');
      const stride = await page.$('accessor-lens >>> input[aria-label=byteStride]');
      await stride.evaluate((input) => input.select());
      await stride.type('6');
      await expectMisread(page, 6);
      await page.reload();
      await expectMisread(page, 6);
    });

    test('a link opens with its override', async () => {
      const model = await open(example('teapot-interleaved'));
      await expectMisread(
        await visit(await model.link({ base: server.url, overrides: [{ accessor: 0, as: { byteStride: 20 } }] })),
        20,
      );
    });

    test('an embed from another origin draws a Draco file', async () => {
      const site = await serveFiles({}, { folder: `${root}/dist`, headers: { 'access-control-allow-origin': '*' } });
      const { origin } = await serveFiles({
        '/index.html': `<script type="module" src="${site.origin}/accessor-lens.js"></script>
        <accessor-lens src="pot.glb" as="byteStride=8" panels="view rule"></accessor-lens>`,
        '/pot.glb': example('teapot-draco'),
      });
      await expectMisread(await visit(`${origin}/index.html`), 8);
    });
  },
);
