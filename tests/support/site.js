// One server and one browser for a test file, and a fresh page for each test.
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launch, startServer, visit } from './browser.js';

/** Its `server` and `browser` are there once the tests run. */
export function useHost(start = launch) {
  const host = {};
  beforeAll(async () => {
    [host.server, host.browser] = await Promise.all([startServer(), start()]);
  });
  afterAll(async () => {
    host.server?.stop();
    await host.browser?.close();
  });
  return host;
}

export function useSite(start) {
  const host = useHost(start);
  return async ({ url = host.server.url, mayThrow = false, ...options } = {}) => {
    const lens = await visit(host.browser, url, options);
    onTestFinished(async () => {
      await lens.close();
      if (!mayThrow) expect(lens.errors).toEqual([]);
    });
    return lens;
  };
}
