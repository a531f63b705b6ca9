import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// The tests run against dist/, as users do. `npm test` builds it first.
export default defineConfig({
  // For the few tests that import a list from the sources.
  resolve: { alias: { '#platform': fileURLToPath(new URL('web/library/platform.ts', import.meta.url)) } },
  test: {
    include: ['tests/*/*.test.js'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
