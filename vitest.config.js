import { defineConfig } from 'vitest/config';

// The tests run against dist/, as users do. `npm test` builds it first.
export default defineConfig({
  test: {
    include: ['tests/{library,browser}/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
