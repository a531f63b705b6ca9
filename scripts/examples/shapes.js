// Meshes from formulas, and plain files from meshes.
import { vec3 } from 'gl-matrix';
import { boundsOf, GlbWriter } from './glb.js';

/** @typedef {[number, number, number]} Triple */
/** @typedef {{ s: number, t: number, position: number[], normal: number[], tangent: number[], uv: number[] }} Vertex */
/** @typedef {{ vertices: Vertex[], indices: number[] }} Shape */

export const [BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5120, 5121, 5122, 5123, 5125, 5126];
export const VERTICES = { target: 34962 };
export const INDICES = { target: 34963 };
export const TURN = 2 * Math.PI;

export function writer() {
  const file = new GlbWriter();
  file.json.asset.generator = 'Accessor Lens examples';
  return file;
}

/** @param {Iterable<number>} values */
const tidy = (values) => Array.from(values, (value) => Math.round(value * 1e4) / 1e4 + 0);

/**
 * A grid over a surface. Seen from the front, s runs right and t up, each from 0 to 1. The texture is
 * repeated `tiles` times, and a negative first number mirrors it.
 * @param {(s: number, t: number) => Triple} at @param {number} across @param {number} up
 * @param {[number, number]} [tiles] @returns {Shape}
 */
export function sheet(at, across, up, [wide, high] = [1, 1]) {
  /** @type {Shape} */
  const shape = { vertices: [], indices: [] };
  const e = 1e-4;
  for (let j = 0; j <= up; j++) {
    for (let i = 0; i <= across; i++) {
      const [s, t] = [i / across, j / up];
      // A pole has no direction of its own, so it takes its neighbourhood's.
      const near = Math.min(Math.max(t, 2 * e), 1 - 2 * e);
      const right = vec3.normalize([], vec3.sub([], at(s + e, near), at(s - e, near)));
      const normal = vec3.normalize([], vec3.cross([], right, vec3.sub([], at(s, near + e), at(s, near - e))));
      shape.vertices.push({
        s,
        t,
        position: tidy(at(s, t)),
        normal: tidy(normal),
        tangent: [...tidy(vec3.scale([], right, Math.sign(wide))), Math.sign(wide)],
        uv: tidy([wide < 0 ? (s - 1) * wide : s * wide, (1 - t) * high]),
      });
      const [a, b] = [j * (across + 1) + i, (j + 1) * (across + 1) + i];
      if (i < across && j < up) shape.indices.push(a, a + 1, b + 1, a, b + 1, b);
    }
  }
  return shape;
}

/** @param {Shape[]} shapes @returns {Shape} */
export function joined(shapes) {
  /** @type {Shape} */
  const all = { vertices: [], indices: [] };
  for (const { vertices, indices } of shapes) {
    all.indices.push(...indices.map((index) => index + all.vertices.length));
    all.vertices.push(...vertices);
  }
  return all;
}

/**
 * A float accessor in a view of its own.
 * @param {GlbWriter} file @param {number[][]} rows @param {{ bounded?: boolean, view?: object }} [how]
 */
export function addFloats(file, rows, { bounded = false, view = VERTICES } = {}) {
  const values = new Float32Array(rows.flat());
  const width = values.length / rows.length;
  return file.add('accessors', {
    bufferView: file.view(values, view),
    componentType: FLOAT,
    type: width === 1 ? 'SCALAR' : width === 16 ? 'MAT4' : `VEC${width}`,
    count: rows.length,
    ...(bounded && boundsOf(values, width)),
  });
}

/** @param {GlbWriter} file @param {number[]} indices */
export function addIndices(file, indices) {
  const bufferView = file.view(new Uint16Array(indices), INDICES);
  return file.add('accessors', { bufferView, componentType: UNSIGNED_SHORT, type: 'SCALAR', count: indices.length });
}

/**
 * Keys are a second apart.
 * @param {GlbWriter} file @param {string} name @param {number[]} nodes @param {string} path @param {number[][]} keys
 */
export function animate(file, name, nodes, path, keys) {
  const times = keys.map((_, time) => [time]);
  const input = addFloats(file, times, { bounded: true, view: {} });
  const output = addFloats(file, keys, { view: {} });
  const channels = nodes.map((node) => ({ sampler: 0, target: { node, path } }));
  file.add('animations', { name, samplers: [{ input, output }], channels });
  return file;
}

/**
 * Skins the one mesh of a file to a chain of joints on the x axis, and returns their nodes.
 * @param {GlbWriter} file @param {number[]} places
 */
export function addChain(file, places) {
  const first = file.json.nodes.length;
  const joints = places.map((x, i) =>
    file.add('nodes', {
      name: `Joint ${i}`,
      translation: [x - (places[i - 1] ?? 0), 0, 0],
      ...(i + 1 < places.length && { children: [first + i + 1] }),
    }),
  );
  const matrices = places.map((x) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x + 0, 0, 0, 1]);
  file.json.nodes[0].skin = file.add('skins', { joints, inverseBindMatrices: addFloats(file, matrices, { view: {} }) });
  file.json.scenes[0].nodes.push(first);
  return joints;
}

/**
 * The joints and the weights, in 255ths, of a vertex that lies `along` a chain: 1.5 is halfway from joint 1 to 2.
 * @param {number} along @param {number} length
 */
export function influences(along, length) {
  const place = Math.min(Math.max(along, 0), length - 1);
  const joint = Math.floor(place);
  const next = Math.min(Math.round((place - joint) * 255), 254);
  return { joints: [joint, next > 0 ? joint + 1 : 0, 0, 0], weights: [255 - next, next, 0, 0] };
}

/** @param {GlbWriter} file @param {number[][]} rows of four @param {boolean} normalized */
export function addBytes(file, rows, normalized) {
  return file.add('accessors', {
    bufferView: file.view(new Uint8Array(rows.flat()), VERTICES),
    componentType: UNSIGNED_BYTE,
    ...(normalized && { normalized }),
    type: 'VEC4',
    count: rows.length,
  });
}
