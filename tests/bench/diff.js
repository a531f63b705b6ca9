// diff() on the corpus: dumps of a faulty loader, right copies by other tools, and spoiled files after gltfpack.
//   node tests/bench/diff.js [--seed N] [--faults N] [--only dumps|copies|spoiled] [--model PATTERN] [--failures]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { open } from '../../dist/node/index.js';
import { fail } from '../../scripts/lib/process.js';
import { gltfpack, objOf, PRINTERS, trianglesOf } from '../support/dumps.js';
import { FAULTS, load, READING_FAULTS } from '../support/faulty-loader.js';
import { io, oracleInput } from '../support/oracles.js';
import { dice } from '../support/planting/scenes.js';
import { SPOILERS } from '../support/spoiling.js';
import { plainGlb } from '../support/three.js';

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    faults: { type: 'string', default: '12' },
    only: { type: 'string' },
    model: { type: 'string', default: '' },
    failures: { type: 'boolean' },
  },
});
const corpus = fileURLToPath(new URL('../../../shared/corpus/models', import.meta.url));
if (!existsSync(corpus)) fail('This benchmark needs ../shared/corpus.');
const { next: random } = dice(Number(flags.seed));
const any = (items) => items[Math.floor(random() * items.length)];
const scratch = mkdtempSync(join(tmpdir(), 'accessor-lens-'));
/** The loader in tests/support is slow. */
const MOST_TRIANGLES = 30_000;

let slowest = { ms: 0 };
async function diffOf(model, source, name) {
  const start = performance.now();
  const found = await model.diff(source).catch((error) => error.message);
  const ms = performance.now() - start;
  if (ms > slowest.ms) slowest = { ms, name };
  if (ms > 2000 && flags.failures) console.log(`Slow: ${name} took ${Math.round(ms)} ms`);
  return found;
}

const tallies = new Map();
function tally(what, name, isGood, found) {
  const [good, all] = tallies.get(what) ?? [0, 0];
  tallies.set(what, [good + Number(isGood), all + 1]);
  const said = found.differences ? [found.message, ...found.differences.map(({ message }) => message)] : [found];
  if (!isGood && flags.failures) console.log(`${what}: ${name}: ${said.join(' ')}`);
}

/** In the loader's order, which is geometry()'s too. It does not use diff(). */
function areEqual(found, expected) {
  const drawn = (all) =>
    all.filter((corners) => corners.every(({ position }) => position.every((x) => Math.abs(x) < 3e38)));
  const [ours, theirs] = [drawn(found).flat(), drawn(expected).flat()];
  const size = theirs.reduce((most, { position }) => Math.max(most, ...position.map(Math.abs)), 0);
  const near = (a, b, error) =>
    !a ||
    !b?.every(Number.isFinite) ||
    a.every((x, c) => Math.abs(x - b[c]) <= error * Math.max(1, Math.abs(x) / Math.max(size, 1)));
  return (
    ours.length === theirs.length &&
    ours.every(
      ({ position, normal, uv }, i) =>
        near(position, theirs[i].position, 2e-4 * size) &&
        near(normal, theirs[i].normal, 5e-3) &&
        near(uv, theirs[i].uv, 1e-4),
    )
  );
}

async function dumps(name, path) {
  const glb = await plainGlb(path);
  const { json, resources } = await io.binaryToJSON(glb);
  const file = { json, bin: resources['@glb.bin'] };
  const primitives = (json.meshes ?? []).flatMap((mesh) => mesh.primitives);
  const isPlain = primitives.every(({ mode = 4, attributes }) => mode === 4 && 'POSITION' in attributes);
  if (!isPlain || json.scenes.length > 1 || json.accessors.some((one) => one.sparse || one.bufferView === undefined))
    return;
  if (json.extensionsUsed?.includes('EXT_mesh_gpu_instancing')) return;
  const right = load(file);
  if (right.length > MOST_TRIANGLES) return;
  const model = await open(glb);
  const dump = (triangles) => objOf(triangles, { print: any(Object.values(PRINTERS)), flipsV: random() < 0.5 });
  for (const [what, wrong] of [
    ['world', {}],
    ['mesh space', { noTransforms: true }],
  ]) {
    const found = await diffOf(model, dump(load(file, wrong)), name);
    tally(`Right OBJ dumps in ${what}, called the same`, name, found.same === true, found);
  }
  // OBJ may have either v, so a flipped one is no fault there.
  const faults = Object.entries({ ...FAULTS, ...READING_FAULTS }).filter(
    ([id]) => !/v-flipped|count-as-floats/.test(id),
  );
  const order = faults.map((fault) => [random(), fault]).sort(([a], [b]) => a - b);
  let left = Number(flags.faults);
  for (const [, [id, forms]] of order) {
    if (left === 0) break;
    let triangles;
    try {
      triangles = load(file, any(forms));
    } catch {
      // A real loader with this fault would crash on this file, and dump nothing.
      continue;
    }
    if (triangles.length === 0 || areEqual(right, triangles)) continue;
    left--;
    const found = await diffOf(model, dump(triangles), `${name} ${id}`);
    const [first] = found.mistakes ?? [];
    const isReproduced =
      first && areEqual(trianglesOf(await model.geometry({ overrides: first.overrides })), triangles);
    tally(
      'Faulty OBJ dumps whose first mistake reproduces them',
      `${name} ${id} (${first?.id})`,
      Boolean(isReproduced),
      found,
    );
  }
  await model.close();
}

async function documentOf(path) {
  const document = await io.readJSON(await oracleInput(path));
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed())
    if (/compression/.test(extension.extensionName)) extension.dispose();
  for (const texture of root.listTextures()) if (!texture.getImage()) texture.setImage(new Uint8Array(4));
  for (const accessor of root.listAccessors()) accessor.setBuffer(root.listBuffers()[0]);
  for (const buffer of root.listBuffers().slice(1)) buffer.dispose();
  return document;
}

async function rewritten(path, change = () => {}) {
  const document = await documentOf(path);
  change(document);
  return io.writeBinary(document);
}

function assimp(path, format, extension) {
  const out = join(scratch, `${Math.random()}.${extension}`);
  if (spawnSync('assimp', ['export', path, out, `-f${format}`]).status !== 0) throw new Error('assimp cannot');
  return readFileSync(out);
}

const packed =
  (...options) =>
  async (path) =>
    gltfpack(await rewritten(path), options);
const COPIES = {
  gltfpack: packed(),
  'gltfpack -cc': packed('-cc'),
  'gltfpack -vpf -vtf -cc': packed('-vpf', '-vtf', '-cc'),
  'glTF-Transform': rewritten,
  'glTF-Transform, Draco': (path) =>
    rewritten(path, (document) => document.createExtension(KHRDracoMeshCompression).setRequired(true)),
  'glTF-Transform, meshopt': (path) =>
    rewritten(path, (document) =>
      document.createExtension(EXTMeshoptCompression).setRequired(true).setEncoderOptions({ method: 'filter' }),
    ),
  'assimp, GLB': (path) => assimp(path, 'glb2', 'glb'),
  'assimp, OBJ': (path) => assimp(path, 'objnomtl', 'obj'),
  'assimp, PLY': (path) => assimp(path, 'plyb', 'ply'),
};

async function copies(name, path) {
  const model = await open(path);
  for (const [tool, copy] of Object.entries(COPIES)) {
    // A tool that cannot read a file, or is not installed, makes no copy.
    const bytes = await Promise.resolve()
      .then(() => copy(path))
      .catch(() => undefined);
    const found = bytes && (await diffOf(model, bytes, name));
    if (found) tally(`Copies by ${tool}, called the same`, name, found.same === true, found);
  }
  await model.close();
}

async function spoiled(name, path) {
  const model = await open(path);
  for (const [kind, spoil] of Object.entries(SPOILERS)) {
    const document = await documentOf(path);
    const bytes = spoil(document) && (await gltfpack(await io.writeBinary(document)).catch(() => undefined));
    const found = bytes && (await diffOf(model, bytes, name));
    if (found) tally(`Spoiled (${kind}) and then packed, called different`, name, found.same === false, found);
  }
  await model.close();
}

const names = readdirSync(corpus, { recursive: true }).filter(
  (name) => /\.gl(b|tf)$/.test(name) && new RegExp(flags.model).test(name),
);
for (const [part, run] of Object.entries({ dumps, copies, spoiled })) {
  for (const name of (flags.only ?? part) === part ? names.sort() : []) await run(name, join(corpus, name));
}
rmSync(scratch, { recursive: true });
for (const [what, [good, all]] of tallies)
  console.log(`| ${what} | ${good} of ${all} | ${((100 * good) / all).toFixed(1)}% |`);
console.log(`The slowest was ${slowest.name}, in ${Math.round(slowest.ms)} ms.`);
