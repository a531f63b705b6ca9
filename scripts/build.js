// Installs what is missing and builds what is stale: the module, the examples, and dist/.
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPreset } from './lib/cmake.js';
import { notices } from './lib/notices.js';
import { node, root, say } from './lib/process.js';
import { whenStale } from './lib/stamp.js';
import { installPackages } from './lib/toolchain.js';

installPackages();

whenStale(
  'build/wasm/.stamp',
  ['src', 'wasm', 'scripts/tables.cpp', 'CMakeLists.txt', 'CMakePresets.json', 'environment.yml'],
  () => {
    say('Compiling the core to WebAssembly (the first time takes a few minutes)');
    buildPreset('wasm');
  },
);

whenStale('build/.examples-stamp', ['scripts/examples', 'package-lock.json'], () => {
  say('Making the example models');
  rmSync(join(root, 'build/public/examples'), { recursive: true, force: true });
  node('scripts/examples/index.js', ['build/public/examples']);
});

const inputs = [
  'web',
  'wasm',
  'build/wasm/tables.ts',
  'build/wasm/lens.js',
  'build/wasm/lens.wasm',
  'build/wasm/small.js',
  'build/wasm/small.wasm',
  'build/public',
  'scripts',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.js',
  'package.json',
  'package-lock.json',
  'NOTICES.md',
  'LICENSE',
];
whenStale('dist/node/.stamp', inputs, () => {
  say('Bundling the site, the library and the command into dist/');
  node('node_modules/vite/bin/vite.js', ['build']);
  for (const mode of ['worker', 'node']) node('node_modules/vite/bin/vite.js', ['build', '--mode', mode]);
  node('node_modules/typescript/bin/tsc', ['--project', 'tsconfig.types.json']);
  for (const name of ['lens.d.ts', 'small.d.ts'])
    cpSync(join(root, 'build/wasm', name), join(root, 'dist/types/build/wasm', name));
  node('scripts/manifest.js');
  writeFileSync(join(root, 'dist/NOTICES.txt'), notices());
  cpSync(join(root, 'LICENSE'), join(root, 'dist/LICENSE.txt'));
  chmodSync(join(root, 'dist/node/cli.js'), 0o755);
});
