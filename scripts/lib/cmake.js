import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './process.js';
import { toolchain } from './toolchain.js';

/** Configures and builds one preset of CMakePresets.json. @param {'wasm' | 'native'} preset */
export function buildPreset(preset) {
  const env = toolchain();
  const folder = join(root, 'build', preset);
  const rules = join(folder, 'build.ninja');
  // CMake cannot switch a build folder to another toolchain, or follow a checkout that has moved.
  const configured =
    existsSync(rules) &&
    [env.LENS_TOOLCHAIN, folder].every((path) => readFileSync(join(folder, 'CMakeCache.txt'), 'utf8').includes(path));
  if (!configured) {
    rmSync(folder, { recursive: true, force: true });
    run('cmake', ['--preset', preset, '--log-level=WARNING'], env);
  }
  run('cmake', ['--build', '--preset', preset], env);
}
