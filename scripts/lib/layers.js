// Dependencies point one way: docs/architecture.md. This lists every include and import that does not.
import { posix } from 'node:path';

/** Each may use those before it. */
const CORE = [
  'base',
  'container',
  'gltf',
  'codec',
  'rule',
  'accessor',
  'scene',
  'picture',
  'tangents',
  'describe',
  'gallery',
  'shape',
  'check',
  'diagnose',
  'explain',
  'diff',
  'verdict',
  'repair',
  'excerpt',
  'extract',
  'sketch',
  'model.h',
  'model.cpp',
];

/** What each folder may import, besides its own files. @type {Record<string, string[]>} */
const WEB = {
  wasm: [],
  'web/words': [],
  'web/library': ['web/words', 'wasm', 'build/wasm'],
  'web/worker': ['web/words', 'web/library'],
  'web/render': ['web/library'],
  'web/element': ['web/words', 'web/library', 'web/worker', 'web/render'],
  'web/app': ['web/words', 'web/library', 'web/element'],
  'web/cli': ['web/words', 'web/library', 'package.json'],
};

/** @param {string} path @param {string} text */
function* coreFaults(path, text) {
  const own = path.split('/')[1] ?? '';
  for (const [, bracket, name = ''] of text.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)) {
    const top = name.split('/')[0] ?? '';
    const isAllowed =
      bracket === '"'
        ? CORE.slice(0, CORE.indexOf(own) + 1).includes(top)
        : !/^(emscripten|filesystem|fstream|iostream|unistd)/.test(top) && (top !== 'nlohmann' || own === 'gltf');
    if (!isAllowed) yield `includes ${name}`;
  }
}

/** Static, dynamic and type-only alike. @param {string} text */
const importsIn = (text) =>
  Array.from(text.matchAll(/(?:\bfrom|\bimport)\s*\(?\s*'([^']+)'/g), ([, name = '']) => name);

/** @param {string} path @param {string} text */
function* webFaults(path, text) {
  const own = Object.keys(WEB).find((folder) => path.startsWith(`${folder}/`));
  for (const name of importsIn(text)) {
    const target = posix.join(posix.dirname(path), name);
    const isAllowed = name.startsWith('.')
      ? [own, ...(WEB[own ?? ''] ?? [])].some((folder) => `${target}/`.startsWith(`${folder}/`))
      : !name.startsWith('node:') || own === 'web/cli' || path.endsWith('-node.ts');
    if (!isAllowed) yield `imports ${name}`;
  }
  if (/\bnew DataView\b/.test(text)) yield 'reads bytes with a DataView, which is the work of src/';
}

/** @param {string} path from the root, with forward slashes @param {string} text @returns {string[]} */
export function layerFaults(path, text) {
  const faults = path.startsWith('src/') ? coreFaults(path, text) : path.endsWith('.ts') ? webFaults(path, text) : [];
  return Array.from(faults, (fault) => `${path} ${fault}`);
}

/** @param {Map<string, string>} sources the text of each TypeScript file, by its path @returns {string[]} */
export function importCycles(sources) {
  /** @type {string[]} */
  const cycles = [];
  const visited = new Set();
  /** @param {string} path @param {string[]} importers */
  const visit = (path, importers) => {
    if (importers.includes(path)) cycles.push([...importers.slice(importers.indexOf(path)), path].join(' → '));
    if (visited.has(path)) return;
    visited.add(path);
    for (const name of new Set(importsIn(sources.get(path) ?? '')))
      if (name.startsWith('.'))
        visit(posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts'), [...importers, path]);
  };
  for (const path of sources.keys()) visit(path, []);
  return cycles;
}
