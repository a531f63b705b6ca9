// A fish with every kind of attribute, each stored as exporters often store it.
import { quat } from 'gl-matrix';
import { boundsOf, interleave } from './glb.js';
import {
  addBytes,
  addChain,
  addIndices,
  animate,
  FLOAT,
  influences,
  joined,
  sheet,
  TURN,
  UNSIGNED_SHORT,
  VERTICES,
  writer,
} from './shapes.js';

/** @typedef {import('./shapes.js').Triple} Triple */

const [ORANGE, WHITE, DARK] = [
  [245, 70, 6, 255],
  [240, 232, 220, 255],
  [6, 8, 16, 255],
];

/**
 * An ellipsoid with its poles on the x axis, which `warp` may bend.
 * @param {Triple} middle @param {Triple} radii @param {number} around @param {number} along
 * @param {(point: Triple) => Triple} [warp]
 */
function blob([x, y, z], [long, high, wide], around, along, warp = (point) => point) {
  const at = (/** @type {number} */ s, /** @type {number} */ t) => {
    const ring = Math.sin(t * Math.PI);
    const [up, out] = [-ring * Math.cos(s * TURN), -ring * Math.sin(s * TURN)];
    return warp([x - long * Math.cos(t * Math.PI), y + high * up, z + wide * out]);
  };
  return sheet(at, around, along);
}

function parts() {
  /** @param {number} slope @param {number} root @returns {(point: Triple) => Triple} */
  const swept = (slope, root) => (point) => [point[0], point[1] + slope * (point[0] - root), point[2]];
  const stripes = (/** @type {number} */ x) =>
    Math.abs(x + 0.42) < 0.12 || Math.abs(x - 0.33) < 0.12 ? WHITE : ORANGE;
  return [
    { shape: blob([-0.2, 0, 0], [1.15, 0.66, 0.4], 24, 36), color: stripes },
    ...[0.75, -0.75].map((slope) => ({
      shape: blob([1.15, 0, 0], [0.42, 0.24, 0.06], 8, 10, swept(slope, 0.8)),
      color: () => ORANGE,
    })),
    { shape: blob([-0.05, 0.62, 0], [0.5, 0.26, 0.05], 8, 10, swept(0.2, -0.05)), color: () => ORANGE },
    ...[0.26, -0.26].map((z) => ({ shape: blob([-0.92, 0.17, z], [0.09, 0.09, 0.07], 8, 6), color: () => DARK })),
  ];
}

/** A sparse morph target that swells the belly. @param {import('./glb.js').GlbWriter} file @param {number[][]} points */
function addBelly(file, points) {
  const deltas = points.map(([x = 0, y = 0, z = 0]) => {
    const share = Math.max(1 - ((x + 0.2) / 1.1) ** 4, 0) * Math.max(-y, 0);
    return [0, -0.55 * share, 1.6 * z * share].map((value) => Math.round(value * 1000) / 1000 + 0);
  });
  const moved = deltas.flatMap((delta, row) => (delta.some(Boolean) ? [row] : []));
  const sparse = {
    count: moved.length,
    indices: { bufferView: file.view(new Uint16Array(moved)), componentType: UNSIGNED_SHORT },
    values: { bufferView: file.view(new Float32Array(moved.flatMap((row) => deltas[row] ?? []))) },
  };
  const bounds = boundsOf(new Float32Array(deltas.flat()), 3);
  return file.add('accessors', { componentType: FLOAT, type: 'VEC3', count: points.length, sparse, ...bounds });
}

export function fish() {
  const file = writer();
  const { vertices, indices } = joined(parts().map(({ shape }) => shape));
  const count = vertices.length;
  const points = vertices.map(({ position }) => position);
  const positions = new Float32Array(points.flat());
  const normals = new Float32Array(vertices.flatMap(({ normal }) => normal));
  const shorts = (/** @type {number[]} */ values) => Uint16Array.from(values, (value) => Math.round(value * 65535));
  const wrapped = shorts(vertices.flatMap(({ uv }) => uv));
  const fromTheSide = shorts(points.flatMap(([x = 0, y = 0]) => [(x + 1.6) / 3.2, (1.6 - y) / 3.2]));
  const pair = (/** @type {ArrayBufferView} */ first, /** @type {ArrayBufferView} */ second) => {
    const size = first.byteLength / count;
    const rows = interleave(count, 2 * size, [
      [0, first],
      [size, second],
    ]);
    return file.view(rows, { ...VERTICES, byteStride: 2 * size });
  };
  const shape = { bufferView: pair(positions, normals), componentType: FLOAT, type: 'VEC3', count };
  const uvs = { bufferView: pair(wrapped, fromTheSide), componentType: UNSIGNED_SHORT, normalized: true };
  const colors = parts().flatMap(({ shape, color }) => shape.vertices.map(({ position: [x = 0] }) => color(x)));
  const pulls = points.map(([x = 0]) => influences((x + 0.5) / 0.5, 4));
  const [joints, weights] = [pulls.map(({ joints }) => joints), pulls.map(({ weights }) => weights)];
  const attributes = {
    POSITION: file.add('accessors', { ...shape, ...boundsOf(positions, 3) }),
    NORMAL: file.add('accessors', { ...shape, byteOffset: 12 }),
    TEXCOORD_0: file.add('accessors', { ...uvs, type: 'VEC2', count }),
    TEXCOORD_1: file.add('accessors', { ...uvs, type: 'VEC2', count, byteOffset: 4 }),
    COLOR_0: addBytes(file, colors, true),
    JOINTS_0: addBytes(file, joints, false),
    WEIGHTS_0: addBytes(file, weights, true),
  };
  const targets = [{ POSITION: addBelly(file, points) }];
  file.show({ attributes, targets, indices: addIndices(file, indices) }, { name: 'Fish' }, 'Fish');
  file.json.meshes[0].extras = { targetNames: ['Belly'] };
  const keys = [0, -0.3, 0, 0.3, 0].map((angle) => Array.from(quat.setAxisAngle([], [0, 1, 0], angle)));
  return animate(file, 'Swim', addChain(file, [-0.8, -0.25, 0.25, 0.75]).slice(1), 'rotation', keys);
}
