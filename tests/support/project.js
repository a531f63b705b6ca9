// An empty folder into which the packed package has been installed, as a user would get it.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.js';

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** `tools` are packages of this checkout that the project borrows, so that nothing large is downloaded. */
export function installInto(folder, ...tools) {
  // npm runs `prepare` when it packs a folder, which would rebuild dist/ under the other tests. So a copy is packed.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json')));
  const copy = join(folder, '.package');
  for (const path of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const [{ filename, files }] = JSON.parse(npm(copy, 'pack', '--json'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', join(copy, filename));
  for (const name of tools) symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  return files.map(({ path }) => path);
}
