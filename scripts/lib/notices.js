import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './process.js';

/** The others in NOTICES.md come without a file of their own, under one of these same licences. */
const BUNDLED = ['lit', 'gl-matrix', 'comlink', 'fflate', 'idb-keyval', 'meshoptimizer'];

/** NOTICES.md, then the licence of each npm package in the bundle. */
export function notices() {
  const texts = BUNDLED.map((name) => {
    const folder = join(root, 'node_modules', name);
    const file = readdirSync(folder).find((each) => /^LICEN[SC]E/.test(each)) ?? 'LICENSE';
    return `## ${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return [readFileSync(join(root, 'NOTICES.md'), 'utf8'), ...texts].join('\n');
}
