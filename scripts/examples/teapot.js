// A teapot of our own: a body and a lid turned on a lathe, and a spout and a handle swept along curves.
import { vec3 } from 'gl-matrix';

/** @typedef {[number, number, number]} Triple */
/** @typedef {(u: number, v: number) => Triple} Surface u goes around, v along */

const TURN = 2 * Math.PI;
/** @type {Triple} */
const GLAZE = [0.02, 0.2, 0.52];
/** @type {Triple} */
const CREAM = [0.9, 0.84, 0.72];

/** A Catmull-Rom curve through the points, for t from 0 to 1. @param {Triple[]} points */
function curve(points) {
  /** @param {number} i */
  const at = (i) => /** @type {Triple} */ (points[Math.min(Math.max(i, 0), points.length - 1)]);
  return (/** @type {number} */ t) => {
    const span = Math.min(Math.max(Math.floor(t * (points.length - 1)), 0), points.length - 2);
    const slope = (/** @type {number} */ i) => vec3.scale([], vec3.sub([], at(i + 1), at(i - 1)), 0.5);
    // gl-matrix takes the two slopes between the two points.
    return /** @type {Triple} */ (
      vec3.hermite([], at(span), slope(span), slope(span + 1), at(span + 1), t * (points.length - 1) - span)
    );
  };
}

/** @param {[radius: number, height: number][]} profile @returns {Surface} */
function lathe(profile) {
  const along = curve(profile.map(([radius, height]) => [radius, height, 0]));
  return (u, v) => {
    const [radius, height] = along(v);
    return [radius * Math.sin(u * TURN), height, radius * Math.cos(u * TURN)];
  };
}

/** @param {[x: number, y: number, radius: number][]} path @returns {Surface} */
function tube(path) {
  const along = curve(path);
  return (u, v) => {
    const [x, y, radius] = along(v);
    const [ahead, behind] = [along(v + 1e-3), along(v - 1e-3)];
    const heading = Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]);
    const out = radius * Math.sin(u * TURN);
    return [x + out * Math.sin(heading), y - out * Math.cos(heading), radius * Math.cos(u * TURN)];
  };
}

/** @type {{surface: Surface, around: number, along: number, tiles: [number, number], cream: (v: number) => boolean}[]} */
const PARTS = [
  {
    surface: tube([
      [-1.05, -0.6, 0.12],
      [-1.65, -0.36, 0.1],
      [-2.05, 0.1, 0.1],
      [-1.95, 0.56, 0.11],
      [-1.45, 0.64, 0.12],
      [-1.0, 0.48, 0.14],
    ]),
    around: 12,
    along: 20,
    tiles: [0.25, 0.75],
    cream: () => true,
  },
  {
    surface: lathe([
      [0.01, -1],
      [0.7, -1],
      [0.86, -0.97],
      [1.12, -0.72],
      [1.34, -0.25],
      [1.3, 0.25],
      [1.04, 0.66],
      [0.8, 0.82],
      [0.78, 0.9],
      [0.68, 0.86],
    ]),
    around: 32,
    along: 27,
    tiles: [2, 1],
    cream: (v) => v < 0.24 || v > 0.76,
  },
  {
    surface: lathe([
      [0.7, 0.85],
      [0.6, 0.99],
      [0.3, 1.1],
      [0.1, 1.16],
      [0.13, 1.27],
      [0.2, 1.38],
      [0.13, 1.47],
      [0.01, 1.49],
    ]),
    around: 24,
    along: 14,
    tiles: [1, 0.5],
    cream: (v) => v > 0.4,
  },
  {
    surface: tube([
      [1.0, -0.42, 0.36],
      [1.55, -0.25, 0.27],
      [1.82, 0.2, 0.18],
      [2.0, 0.62, 0.14],
      [2.26, 0.86, 0.13],
    ]),
    around: 16,
    along: 16,
    tiles: [0.5, 0.5],
    cream: (v) => v > 0.9,
  },
];

/** Short numbers are easier to follow from one table to another. @param {Iterable<number>} values */
const rounded = (values) => Array.from(values, (value) => Math.round(value * 1000) / 1000 + 0);

export function teapot() {
  /** @type {Record<'positions' | 'normals' | 'uvs' | 'colors' | 'indices', number[]>} */
  const mesh = { positions: [], normals: [], uvs: [], colors: [], indices: [] };
  for (const { surface, around, along, tiles, cream } of PARTS) {
    const first = mesh.positions.length / 3;
    for (let j = 0; j <= along; j++) {
      for (let i = 0; i <= around; i++) {
        const [u, v, e] = [i / around, j / along, 1e-4];
        const normal = vec3.cross(
          [],
          vec3.sub([], surface(u + e, v), surface(u - e, v)),
          vec3.sub([], surface(u, v + e), surface(u, v - e)),
        );
        mesh.positions.push(...rounded(surface(u, v)));
        mesh.normals.push(...rounded(vec3.normalize([], normal)));
        mesh.uvs.push(...rounded([(u * tiles[0]) / 2, (v * tiles[1]) / 2]));
        mesh.colors.push(...(cream(v) ? CREAM : GLAZE).map((part) => Math.round(part * 255)), 255);
        const [a, b] = [first + j * (around + 1) + i, first + (j + 1) * (around + 1) + i];
        if (i < around && j < along) mesh.indices.push(a, a + 1, b + 1, a, b + 1, b);
      }
    }
  }
  return {
    count: mesh.positions.length / 3,
    positions: new Float32Array(mesh.positions),
    normals: new Float32Array(mesh.normals),
    uvs: new Float32Array(mesh.uvs),
    colors: new Uint8Array(mesh.colors),
    indices: new Uint16Array(mesh.indices),
  };
}
