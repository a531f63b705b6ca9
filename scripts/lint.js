// clang-format, clang-tidy, Biome, tsc and actionlint. With --fix, formats and applies safe fixes instead.
import { buildPreset } from './lib/cmake.js';
import { node, run, say } from './lib/process.js';
import { filesUnder } from './lib/stamp.js';
import { linter, toolchain } from './lib/toolchain.js';

const BIOME = 'node_modules/@biomejs/biome/bin/biome';

const env = toolchain();
const cpp = ['src', 'wasm', 'scripts', 'tests'].flatMap(filesUnder).filter((path) => /\.(cpp|h)$/.test(path));

if (process.argv.includes('--fix')) {
  run('clang-format', ['-i', ...cpp], env);
  node(BIOME, ['check', '--write']);
} else {
  // The type checker needs the module's generated types, and clang-tidy both compile databases.
  node('scripts/build.js');
  buildPreset('native');
  say('clang-format');
  run('clang-format', ['--dry-run', '--Werror', ...cpp], env);
  say('Biome');
  node(BIOME, ['ci', '--error-on-warnings']);
  say('tsc');
  node('node_modules/typescript/bin/tsc');
  say('actionlint');
  run(linter('actionlint'), filesUnder('.github/workflows'));
  say('clang-tidy');
  const tidy = ['-quiet', '-clang-tidy-binary', linter('clang-tidy')];
  run('run-clang-tidy', [...tidy, '-p', 'build/native'], env);
  const sysroot = `${env.LENS_TOOLCHAIN}/lib/emscripten-4.0.9/cache/sysroot`;
  const asEmscripten = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/compat`,
  ];
  run(
    'run-clang-tidy',
    [...tidy, '-p', 'build/wasm', ...asEmscripten.map((flag) => `-extra-arg=${flag}`), '/(scripts|wasm)/[^/]+\\.cpp$'],
    env,
  );
}
