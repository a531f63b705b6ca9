// Files for the tests: the corpus where it is present, the examples, and ones made on the spot.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe } from 'vitest';
import { boundsOf, GlbWriter } from '../../scripts/examples/glb.js';
import { root } from '../../scripts/lib/process.js';

export { boundsOf, bytesOf, GlbWriter, interleave, packGlb } from '../../scripts/examples/glb.js';
export { root };

const corpus = join(root, '../shared/corpus');

export const casePath = (name) => join(root, '../shared/cases', name);
export const examplePath = (name) => join(root, 'dist/examples', `${name}.glb`);
export const example = (name) => new Uint8Array(readFileSync(examplePath(name)));

/** The .glb and .gltf files under a folder of the corpus, as [name, path]. */
export function corpusFiles(folder) {
  if (!existsSync(corpus)) return [];
  const names = readdirSync(join(corpus, folder), { recursive: true }).filter((name) => /\.gl(b|tf)$/.test(name));
  return names.sort().map((name) => [name, join(corpus, folder, name)]);
}

export function describeCorpus(title, body) {
  if (!existsSync(corpus)) console.warn(`Skipped, because ../shared/corpus is absent: ${title}`);
  describe.skipIf(!existsSync(corpus))(title, body);
}

/** Returns a function that writes { path: contents } into a new folder, removed after the suite. */
export function scratch() {
  const top = mkdtempSync(join(tmpdir(), 'accessor-lens-'));
  afterAll(() => rmSync(top, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(top, 'case-'));
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    return folder;
  };
}

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
export const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** Adds packed values in a view of their own, with their bounds. */
export function addAccessor(file, values, type, more) {
  const width = WIDTHS[type];
  const componentType = COMPONENT_TYPES[values.constructor.name];
  return file.add('accessors', {
    bufferView: file.view(values),
    componentType,
    type,
    count: values.length / width,
    ...boundsOf(values, width),
    ...more,
  });
}

export const CORNERS = [0, 0, 0, 1, 0, 0, 0, 2, 0.5];

/** Accessor 0 is CORNERS; accessor 1 is the u16 indices 0, 1, 2. */
export function triangle() {
  const file = new GlbWriter();
  const POSITION = addAccessor(file, new Float32Array(CORNERS), 'VEC3');
  return file.show({ attributes: { POSITION }, indices: addAccessor(file, new Uint16Array([0, 1, 2]), 'SCALAR') });
}

/** The JSON text of a .gltf whose one buffer is at `uri`, or in a data URI. */
export function gltfText(
  file,
  uri = `data:application/octet-stream;base64,${Buffer.from(file.bin).toString('base64')}`,
) {
  return JSON.stringify(
    { ...file.json, buffers: [{ ...file.json.buffers[0], uri }, ...file.json.buffers.slice(1)] },
    null,
    2,
  );
}

export function unpackGlb(bytes) {
  const buffer = Buffer.from(bytes);
  const end = 20 + buffer.readUInt32LE(12);
  return {
    json: JSON.parse(buffer.subarray(20, end)),
    bin: new Uint8Array(buffer.subarray(end + 8)),
    binOffset: end + 8,
  };
}

/** A seeded generator of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) / 2 ** 24;
  };
}

/** The error of a promise that must reject. */
export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It should have been refused.')),
    (error) => error,
  );
