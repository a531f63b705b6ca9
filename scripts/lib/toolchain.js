// The npm packages and the pinned C++ toolchain.
import { readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fail, root, run, say, which } from './process.js';
import { hashOf, whenStale } from './stamp.js';

export function installPackages() {
  whenStale('node_modules/.accessor-lens-stamp', ['package-lock.json'], () => {
    say('Installing the npm packages');
    // Without --ignore-scripts, `prepare` would call this script again.
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--no-dry-run', '--no-global']);
  });
}

/**
 * Installs an environment file outside the checkout, so that every clone shares the download and
 * Emscripten's compiled system libraries.
 * @param {string} file @param {string} what
 */
function installEnvironment(file, what) {
  const cache =
    process.env.ACCESSOR_LENS_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'accessor-lens');
  const prefix = resolve(cache, hashOf([file]));
  whenStale(join(prefix, '.installed'), [file], () => {
    const manager = which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
    if (!manager) {
      fail(
        'The C++ toolchain comes from conda-forge, but micromamba, mamba and conda are not on PATH.\n' +
          'Install one (`brew install micromamba`, or see "Micromamba Installation" at mamba.readthedocs.io) and run this again.',
      );
    }
    say(`Installing ${what} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    // The three managers read environment files differently, but all take a list of packages.
    const packages = readFileSync(join(root, file), 'utf8').match(/[\w-]+=[\w.]+/g) ?? [];
    run(manager, ['create', '--yes', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  });
  return prefix;
}

/** @param {'actionlint' | 'clang-tidy'} name */
export const linter = (name) =>
  join(installEnvironment('environment-lint.yml', 'the linters (once, about 1 GB)'), 'bin', name);

/** Installs what is missing, and returns the environment variables under which the tools run. */
export function toolchain() {
  const prefix = installEnvironment('environment.yml', 'the C++ toolchain (once, about 3 GB)');
  const binaryen = installEnvironment('environment-binaryen.yml', 'binaryen');
  return {
    ...process.env,
    PATH: [join(prefix, 'bin'), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    CONDA_PREFIX: prefix,
    LENS_TOOLCHAIN: prefix,
    EM_BINARYEN_ROOT: binaryen,
  };
}
