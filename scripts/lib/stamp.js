// Knowing what is stale. A stamp file holds the hash of the inputs that last made an output.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { root } from './process.js';

/** Every file under a path of the checkout, in a fixed order. @param {string} path @returns {string[]} */
export function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @param {string[]} paths files or folders of the checkout */
export function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 16);
}

/**
 * Calls `make` unless it has already finished for these inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} make
 */
export function whenStale(stamp, inputs, make) {
  const path = resolve(root, stamp);
  const hash = hashOf(inputs);
  if (existsSync(path) && readFileSync(path, 'utf8') === hash) return;
  rmSync(path, { force: true });
  make();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, hash);
}
