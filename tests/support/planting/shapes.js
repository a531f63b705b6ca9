// Meshes as plain arrays, and the faults of shape that can be planted in them. None changes how an accessor is declared.
import { boundsOf, GlbWriter } from '../../../scripts/examples/glb.js';

const triples = (list) => Array.from({ length: list.length / 3 }, (_, i) => Array.from(list.slice(3 * i, 3 * i + 3)));
export const mapTriples = (list, change) => triples(list).flatMap(change);
const reversed = (indices) => mapTriples(indices, ([a, b, c]) => [a, c, b]);
const negated = (values) => values?.map((value) => -value);

export function shuffled(count, random) {
  const order = Array.from({ length: count }, (_, i) => i);
  for (let i = count - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [order[i], order[other]] = [order[other], order[i]];
  }
  return order;
}

const reordered = (values, order) => values && order.flatMap((from) => values.slice(3 * from, 3 * from + 3));

/** Whether each edge, between places rounded to five digits of the mesh's size, has a partner that runs the other way. */
export function isClosed({ positions, indices }) {
  const { min, max } = boundsOf(new Float32Array(positions), 3);
  const size = Math.max(...max.map((high, axis) => high - min[axis]));
  const places = triples(positions).map((point) => point.map((value) => Math.round((1e5 * value) / size) + 0).join());
  const balance = new Map();
  for (const corners of triples(indices)) {
    for (const i of [0, 1, 2]) {
      const [from, to] = [places[corners[i]], places[corners[(i + 1) % 3]]];
      const key = [from, to].sort().join(' ');
      if (from !== to) balance.set(key, (balance.get(key) ?? 0) + (from < to ? 1 : -1));
    }
  }
  return [...balance.values()].every((sum) => sum === 0);
}

export const volumeOf = ({ positions, indices }) =>
  triples(indices).reduce((sum, corners) => {
    const [a, b, c] = corners.map((vertex) => positions.slice(3 * vertex, 3 * vertex + 3));
    return (
      sum +
      [0, 1, 2].reduce(
        (dot, i) => dot + a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
        0,
      ) /
        6
    );
  }, 0);

const CHANGES_OF_AXES = [
  ([x, y, z]) => [x, -z, y],
  ([x, y, z]) => [x, z, -y],
  ([x, y, z]) => [x, z, y],
  ([x, y, z]) => [x, y, -z],
];

/** Each has the code that names it, and gives the faulty mesh, or nothing where the mesh cannot have that fault. */
export const SHAPE_FAULTS = {
  reversedWinding: {
    code: 'WINDING_AGAINST_NORMALS',
    plant: (mesh) => mesh.normals && { ...mesh, indices: reversed(mesh.indices) },
  },
  negatedNormals: {
    code: 'WINDING_AGAINST_NORMALS',
    plant: (mesh) => mesh.normals && { ...mesh, normals: negated(mesh.normals) },
  },
  insideOut: {
    code: 'INSIDE_OUT',
    // A double-sided solid looks the same either way.
    plant: (mesh) =>
      isClosed(mesh) &&
      volumeOf(mesh) > 0 && {
        ...mesh,
        indices: reversed(mesh.indices),
        normals: negated(mesh.normals),
        material: undefined,
      },
  },
  otherAxes: {
    code: 'NORMALS_IN_OTHER_AXES',
    plant(mesh, random) {
      const normals =
        mesh.normals && mapTriples(mesh.normals, CHANGES_OF_AXES[Math.floor(random() * CHANGES_OF_AXES.length)]);
      return normals?.some((value, i) => Math.abs(value - mesh.normals[i]) > 0.5) && { ...mesh, normals };
    },
  },
  degenerate: {
    code: 'ONLY_DEGENERATE',
    plant: (mesh) => ({ ...mesh, indices: mapTriples(mesh.indices, ([a, b]) => [a, b, b]) }),
  },
  reorderedVertices: {
    code: 'SHREDDED',
    plant(mesh, random) {
      const order = shuffled(mesh.positions.length / 3, random);
      return { ...mesh, positions: reordered(mesh.positions, order), normals: reordered(mesh.normals, order) };
    },
  },
  foreignIndices: {
    code: 'STRAY_TRIANGLES',
    plant(mesh, random) {
      const triangles = mesh.indices.length / 3;
      const foreign = Array.from({ length: 3 * Math.max(20, Math.floor(triangles / 20)) }, () =>
        Math.floor((random() * mesh.positions.length) / 3),
      );
      const at = 3 * Math.floor(random() * (triangles + 1));
      return (
        triangles >= 200 && { ...mesh, indices: [...mesh.indices.slice(0, at), ...foreign, ...mesh.indices.slice(at)] }
      );
    },
  },
  reversedDuplicates: {
    code: 'REVERSED_DUPLICATES',
    plant: (mesh) => mesh.normals && { ...mesh, indices: [...mesh.indices, ...reversed(mesh.indices)] },
  },
};

const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };

/** A file with a node for each mesh. A mesh may have `normals`, `indices`, `mode`, a `material` and more of its `node`. */
export function fileOf(...meshes) {
  const file = new GlbWriter();
  const add = (values, width, componentType, more) =>
    file.add('accessors', {
      bufferView: file.view(values),
      componentType,
      type: TYPES[width],
      count: values.length / width,
      ...more,
    });
  const floats = (values, width, more) => add(new Float32Array(values), width, 5126, more);
  for (const { positions, normals, indices, mode, material, node, skin } of meshes) {
    const attributes = { POSITION: floats(positions, 3, boundsOf(new Float32Array(positions), 3)) };
    if (normals) attributes.NORMAL = floats(normals, 3);
    if (skin)
      Object.assign(attributes, {
        JOINTS_0: add(new Uint16Array(skin.joints), 4, 5123),
        WEIGHTS_0: floats(skin.weights, 4),
      });
    const primitive = {
      attributes,
      mode,
      indices: indices && add(new Uint32Array(indices), 1, 5125),
      material: material && file.add('materials', material),
    };
    const own = file.add('nodes', { mesh: file.add('meshes', { primitives: [primitive] }), ...node });
    if (!skin) continue;
    // `bones` have a parent and a place in the mesh's space. `order` and `matrices` list them for the skin and its matrices.
    const { bones, order = [...bones.keys()], matrices = order } = skin;
    const root = file.add('nodes', {});
    for (const { at, parent } of bones)
      file.add('nodes', { translation: at.map((value, axis) => value - (bones[parent]?.at[axis] ?? 0)) });
    for (const [i, { parent }] of bones.entries()) {
      const above = file.json.nodes[root + 1 + parent];
      above.children = [...(above.children ?? []), root + 1 + i];
    }
    const inverses = matrices.flatMap((bone) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...negated(bones[bone].at), 1]);
    file.json.nodes[own].skin = file.add('skins', {
      joints: order.map((bone) => root + 1 + bone),
      inverseBindMatrices: floats(inverses, 16),
    });
  }
  const children = new Set(file.json.nodes.flatMap((node) => node.children ?? []));
  file.json.scene = file.add('scenes', { nodes: [...file.json.nodes.keys()].filter((node) => !children.has(node)) });
  return file;
}

/** `at(u, v)` gives a point for u and v from 0 to 1. Its normals are those of the surface, by differences. */
export function surfaceOf(columns, rows, at) {
  const mesh = { positions: [], normals: [], indices: [] };
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const along = (du, dv) => at(u + du, v + dv).map((value, axis) => value - at(u - du, v - dv)[axis]);
      const [a, b] = [along(1e-4, 0), along(0, 1e-4)];
      const normal = [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
      mesh.positions.push(...at(u, v));
      mesh.normals.push(...normal.map((value) => value / Math.hypot(...normal)));
      const i = row * (columns + 1) + column;
      if (row < rows && column < columns)
        mesh.indices.push(i, i + 1, i + columns + 2, i, i + columns + 2, i + columns + 1);
    }
  }
  return mesh;
}

const TURN = 2 * Math.PI;

/** Closed, and facing outward. */
export const ring = (size = 1) =>
  surfaceOf(24, 12, (u, v) => {
    const radius = size * (1 + 0.4 * Math.cos(TURN * v));
    return [radius * Math.cos(TURN * u), 0.7 * radius * Math.sin(TURN * u), size * 0.4 * Math.sin(TURN * v)];
  });

/** Open, and facing up. */
export const hills = () => surfaceOf(16, 16, (u, v) => [u, 0.15 * Math.sin(7 * u) * Math.cos(5 * v), -v]);

export function joined(...meshes) {
  const all = { positions: [], normals: [], indices: [] };
  for (const { positions, normals, indices } of meshes) {
    all.indices.push(...indices.map((vertex) => vertex + all.positions.length / 3));
    all.positions.push(...positions);
    all.normals.push(...normals);
  }
  return all;
}

/** 24 vertices, with the normals of its faces. */
export const box = (size = 1) =>
  joined(
    ...[0, 1, 2].flatMap((axis) =>
      [1, -1].map((side) =>
        surfaceOf(1, 1, (u, v) => {
          const point = [side, side * (2 * u - 1), 2 * v - 1];
          return [0, 1, 2].map((i) => size * point[(i + 3 - axis) % 3]);
        }),
      ),
    ),
  );

/** The same with the normals of its corners. */
export const smoothBox = () => ({ ...box(), normals: box().positions.map((value) => value / Math.sqrt(3)) });

export const moved = (mesh, by) => ({ ...mesh, positions: mesh.positions.map((value, i) => value + by[i % 3]) });

/** An upright tube, skinned to a chain of `count` bones one unit apart. */
export function limb(count = 6) {
  const mesh = surfaceOf(8, 4 * count, (u, v) => [0.2 * Math.cos(TURN * u), count * v, -0.2 * Math.sin(TURN * u)]);
  const heights = triples(mesh.positions).map(([, y]) => Math.min(Math.floor(y), count - 1));
  const bones = Array.from({ length: count }, (_, i) => ({ at: [0, i, 0], parent: i - 1 }));
  return {
    ...mesh,
    skin: { bones, joints: heights.flatMap((bone) => [bone, 0, 0, 0]), weights: heights.flatMap(() => [1, 0, 0, 0]) },
  };
}
