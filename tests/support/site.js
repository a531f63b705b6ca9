// One server and one browser for a test file, and a fresh page for each test.
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launch, startServer, visit } from './browser.js';

export function useSite() {
  let server;
  let browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launch()]);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return async ({ url = server.url, mayThrow = false, ...options } = {}) => {
    const lens = await visit(browser, url, options);
    onTestFinished(async () => {
      await lens.close();
      if (!mayThrow) expect(lens.errors).toEqual([]);
    });
    return lens;
  };
}
