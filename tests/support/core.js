// The calls that only the page makes, without a browser: the library's sources over the module that was built.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { toContents } from '../../web/library/contents.ts';
import { toCoreOverride } from '../../web/library/rule.ts';
import { openSession } from '../../web/library/session.ts';
import { root } from './files.js';

// Vite gives an asset's address from the root of the project.
vi.mock('#platform', async (original) => ({
  ...(await original()),
  loadAsset: (url) => readFile(url.startsWith('/@fs/') ? url.slice('/@fs'.length) : join(root, url)),
}));

/** It is closed when the test ends. */
export async function openCore(source) {
  const session = await openSession(source);
  onTestFinished(() => session.close());
  const call = (method, ...args) => session.run((core) => core[method](...args));
  return {
    call,
    contents: toContents(await call('inspect')),
    describe: ({ overrides, accessor = -1, mesh = -1, primitive = -1 }) =>
      call('describe', 0, { overrides: overrides.map(toCoreOverride), accessor, mesh, primitive, semantic: '' }),
  };
}
