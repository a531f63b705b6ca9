// Runs the examples in the README and the docs, by the language of their fence:
//   sh        each line, which must succeed
//   console   each line after "$ ", which must print the lines below it
//   js        the whole, with `model` open unless it imports; comments at the start of a line are what it prints
//   html      in browser/docs.test.js
// In what is printed, "…" stands for any text, and lines may be wrapped anywhere.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/browser.js';
import { BLOCKS, blocksIn, PAGES } from '../support/docs.js';
import {
  addAccessor,
  example,
  GlbWriter,
  gltfText,
  packGlb,
  root,
  scratch,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { fileOf, ring, SHAPE_FAULTS } from '../support/planting/shapes.js';

const folder = scratch();
const { scripts } = JSON.parse(readFileSync(join(root, 'package.json')));

function packedAtStride16() {
  const file = new GlbWriter();
  const values = Float32Array.from({ length: 24 * 3 }, (_, i) => i);
  const POSITION = addAccessor(file, values, 'VEC3');
  Object.assign(file.json.bufferViews[0], { byteStride: 16, target: 34962 });
  return file.show({ attributes: { POSITION } }).glb;
}

function wideIndicesDeclaredNarrow() {
  const { json, bin } = unpackGlb(example('teapot-wide-indices'));
  json.accessors[4].componentType = 5123;
  return packGlb(json, bin);
}

function positionsBesideNormals() {
  const file = new GlbWriter();
  const rows = [1.5, -2.25, 3.125, 0, 0.6, 0.8, 4.75, 5.5, -6.375, 1, 0, 0, 7.25, -8.5, 9.75, 0, 1, 0];
  const bufferView = file.view(new Float32Array(rows), { byteStride: 24 });
  const at = (byteOffset) =>
    file.add('accessors', { bufferView, byteOffset, componentType: 5126, type: 'VEC3', count: 3 });
  return file.show({ attributes: { POSITION: at(0), NORMAL: at(12) } }).glb;
}

/** What model.glb is on a page, if not the teapot. */
const MODELS = {
  'docs/check.md': packedAtStride16,
  'docs/diagnose.md': wideIndicesDeclaredNarrow,
  'docs/verdict.md': wideIndicesDeclaredNarrow,
  'docs/explain.md': positionsBesideNormals,
  'docs/shapes.md': () => fileOf(SHAPE_FAULTS.insideOut.plant(ring())).glb,
};

/** It takes the BIN chunk for packed positions. */
const MY_LOADER = `#!/usr/bin/env node
const glb = require('node:fs').readFileSync(process.argv[2]);
const bin = glb.subarray(28 + glb.readUInt32LE(12));
for (const row of [0, 1, 2]) console.log(...[0, 4, 8].map((at) => bin.readFloatLE(12 * row + at).toFixed(3)));`;

/** The options for a process in a folder that has the package and the page's files. */
function projectFor(page) {
  const cwd = folder({
    'package.json': '{}',
    'model.glb': MODELS[page]?.() ?? example('teapot-interleaved'),
    'my-loader': MY_LOADER,
    'stride.txt': readFileSync(join(root, 'docs/stride.txt')),
    'models/quad.glb': example('quad'),
    'assets/quad.glb': example('quad'),
    'assets/tree.gltf': gltfText(triangle(), 'tree.bin'),
    'assets/tree.bin': 'version https://git-lfs.github.com/spec/v1\n',
  });
  const bin = join(cwd, 'node_modules/.bin');
  chmodSync(join(cwd, 'my-loader'), 0o755);
  mkdirSync(bin, { recursive: true });
  symlinkSync(root, join(cwd, 'node_modules/accessor-lens'));
  symlinkSync(cli, join(bin, 'accessor-lens'));
  return { cwd, encoding: 'utf8', env: { ...process.env, PATH: bin + delimiter + process.env.PATH } };
}

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

function expectPrinted(output, shown) {
  const parts = oneLine(shown)
    .split(/ ?… ?/)
    .map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  expect(oneLine(output)).toMatch(new RegExp(`^${parts.join('.*')}$`));
}

/** npx only finds the command, slowly; package.test.js goes through it. */
const withoutNpx = (line) => line.replace(/\bnpx (?=accessor-lens)/g, '');

const shellLines = blocksIn('sh').flatMap(({ page, code }) => code.match(/^\S.*/gm).map((line) => ({ page, line })));
const serves = ({ line }) => /^(npx )?accessor-lens \S+\.glb/.test(line);
const builds = ({ line }) => line.startsWith('npm ');

test.each(shellLines.filter((each) => !serves(each) && !builds(each)))('$page: $line', ({ page, line }) => {
  const result = spawnSync('sh', ['-c', withoutNpx(line)], projectFor(page));
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S/) });
});

test.each(shellLines.filter(serves))('$page: $line serves its file', async ({ page, line }) => {
  // On a free port, to leave the usual one to whoever is using it.
  const child = spawn('sh', ['-c', `exec ${withoutNpx(line).replace(/ #.*/, '')} --port 0`], projectFor(page));
  onTestFinished(() => void child.kill());
  const url = new URL(/http\S+/.exec(await once(child.stdout, 'data'))[0]);
  const served = await (await fetch(new URL(url.searchParams.get('file'), url))).arrayBuffer();
  expect(Buffer.from(served).equals(example('teapot-interleaved'))).toBe(true);
});

test.each(blocksIn('console'))('$place prints what it shows', ({ page, code }) => {
  const project = projectFor(page);
  expect(code).toMatch(/^\$ /);
  for (const [, line, shown] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { status, stdout } = spawnSync('sh', ['-c', `{ ${withoutNpx(line)}\n} 2>&1`], project);
    expectPrinted(stdout, shown);
    expect([0, 1]).toContain(status);
  }
});

test.each(blocksIn('js'))('$place runs', ({ page, code }) => {
  const opening = "import { open } from 'accessor-lens'; const model = await open('model.glb');\n";
  const program = (/^import /m.test(code) ? '' : opening) + code;
  const result = spawnSync(process.execPath, ['--input-type=module', '--eval', program], projectFor(page));
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const shown = code.match(/(?<=^\/\/).*/gm);
  if (shown) expectPrinted(result.stdout, shown.join(' '));
});

// These build, test or benchmark, and so cannot be run from a test.
test('the npm scripts and the programs that the docs name exist', () => {
  const all = PAGES.map(({ text }) => text).join('\n');
  const named = all.match(/(?<=\bnpm run )[\w-]+|(?<=\bnpm )(start|test)\b/g);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
  const paths = all.match(/(?<=`(node )?)(tests|scripts|\.ci|\.github)\/[\w./-]+/g);
  expect(paths.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

const isSynopsis = ({ language, code }) => language === 'text' && code.startsWith('accessor-lens [FILE');
const isFolderTree = ({ language, code }) => language === 'text' && code.startsWith('src/');

test('the synopsis has the commands and flags of --help', () => {
  const [{ code }] = BLOCKS.filter(isSynopsis);
  const [, help] = spawnSync(process.execPath, [cli, '--help'], { encoding: 'utf8' }).stdout.split('\n\n');
  const words = (text) => text.match(/(?<=accessor-lens )[a-z]+|--[a-z-]+/g);
  expect(words(code)).toEqual(words(help));
});

test('no other block goes unrun', () => {
  const isRun = ({ language }) => ['sh', 'console', 'js', 'html'].includes(language);
  expect(BLOCKS.filter((block) => ![isRun, isSynopsis, isFolderTree].some((is) => is(block)))).toEqual([]);
});
