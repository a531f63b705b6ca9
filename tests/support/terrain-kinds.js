// The terrain as exporters write it in other ways: each of these is healthy, and takes another path through check.
import { GlbWriter } from '../../scripts/examples/glb.js';
import { seeded } from './files.js';
import { addTerrain, terrainFile } from './terrain.js';

const FLOAT = 5126;

function addRows(file, values, type, componentType = FLOAT, more = {}) {
  const count = values.length / (type === 'SCALAR' ? 1 : Number(type[3]) ** (type.startsWith('MAT') ? 2 : 1));
  return file.add('accessors', { bufferView: file.view(values), componentType, type, count, ...more });
}

const primitiveOf = (file) => file.json.meshes[0].primitives[0];

/** Each attribute in a view of its own. */
export function planarFile({ count, vertices, indices, min, max }) {
  const file = new GlbWriter();
  const column = (offset, width) => {
    const values = new Float32Array(width * count);
    for (let i = 0; i < values.length; i++) values[i] = vertices[8 * Math.floor(i / width) + offset + (i % width)];
    return values;
  };
  const attributes = {
    POSITION: addRows(file, column(0, 3), 'VEC3', FLOAT, { min, max }),
    NORMAL: addRows(file, column(3, 3), 'VEC3'),
    TEXCOORD_0: addRows(file, column(6, 2), 'VEC2'),
  };
  return file.show({ attributes, indices: addRows(file, indices, 'SCALAR', 5125) });
}

/** Along u, which is x. With v along z, up in the image is −z, which is normal × tangent. */
export function tangentsOf({ count, vertices }) {
  const tangents = new Float32Array(4 * count);
  for (let i = 0; i < count; i++) {
    const [x, y] = [vertices[8 * i + 3], vertices[8 * i + 4]];
    tangents.set([y / Math.hypot(x, y), -x / Math.hypot(x, y), 0, 1], 4 * i);
  }
  return tangents;
}

export function tangentFile(mesh, tangents = tangentsOf(mesh)) {
  const file = terrainFile(mesh);
  primitiveOf(file).attributes.TANGENT = addRows(file, tangents, 'VEC4');
  return file;
}

export const CHAIN = 16;

export function influencesOf({ count, vertices }) {
  const [joints, weights] = [new Uint8Array(4 * count), new Float32Array(4 * count)];
  for (let i = 0; i < count; i++) {
    const first = Math.min(Math.floor(vertices[8 * i] * CHAIN), CHAIN - 4);
    joints.set([first + 1, first + 2, first, first + 3], 4 * i);
    weights.set([0.5, 0.25, 0.125, 0.125], 4 * i);
  }
  return { joints, weights };
}

/** On a chain of joints along x, each bent a little from its bind pose, with an animation that bends one more. */
export function skinnedFile(mesh, { joints, weights } = influencesOf(mesh)) {
  const file = terrainFile(mesh);
  Object.assign(primitiveOf(file).attributes, {
    JOINTS_0: addRows(file, joints, 'VEC4', 5121),
    WEIGHTS_0: addRows(file, weights, 'VEC4'),
  });
  const bend = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];
  const chain = Array.from({ length: CHAIN }, (_, i) =>
    file.add('nodes', {
      translation: [1 / CHAIN, 0, 0],
      rotation: bend(0.05),
      children: i + 1 < CHAIN ? [i + 2] : undefined,
    }),
  );
  const matrices = chain.flatMap((_, i) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -(i + 1) / CHAIN, 0, 0, 1]);
  const inverseBindMatrices = addRows(file, Float32Array.from(matrices), 'MAT4');
  file.json.nodes[0].skin = file.add('skins', { joints: chain, inverseBindMatrices });
  file.json.scenes[0].nodes.push(chain[0]);
  const input = addRows(file, Float32Array.of(0, 1), 'SCALAR', FLOAT, { min: [0], max: [1] });
  const output = addRows(file, Float32Array.of(...bend(0), ...bend(1)), 'VEC4');
  file.add('animations', {
    samplers: [{ input, output }],
    channels: [{ sampler: 0, target: { node: chain[CHAIN / 2], path: 'rotation' } }],
  });
  return file;
}

/** With a sparse morph target, accessor 4, that lifts every hundredth vertex. */
export function morphedFile(mesh) {
  const file = terrainFile(mesh);
  const rows = Uint32Array.from({ length: Math.floor(mesh.count / 100) }, (_, i) => 100 * i);
  const lifts = Float32Array.from({ length: 3 * rows.length }, (_, i) => (i % 3 === 1 ? 0.25 : 0));
  const sparse = {
    count: rows.length,
    indices: { bufferView: file.view(rows), componentType: 5125 },
    values: { bufferView: file.view(lifts) },
  };
  const target = { componentType: FLOAT, type: 'VEC3', count: mesh.count, min: [0, 0, 0], max: [0, 0.25, 0], sparse };
  primitiveOf(file).targets = [{ POSITION: file.add('accessors', target) }];
  return file;
}

/** Its triangles in so many primitives, which all share the vertices. */
export function splitFile(mesh, parts) {
  const file = new GlbWriter();
  const list = file.view(mesh.indices);
  const { attributes } = addTerrain(file, mesh, file.view(mesh.vertices, { byteStride: 32 }), list);
  file.json.accessors.pop();
  const startOf = (part) => 3 * Math.floor((mesh.indices.length / 3) * (part / parts));
  const primitives = Array.from({ length: parts }, (_, part) => {
    const [byteOffset, count] = [4 * startOf(part), startOf(part + 1) - startOf(part)];
    const indices = file.add('accessors', { bufferView: list, byteOffset, componentType: 5125, type: 'SCALAR', count });
    return { attributes, indices };
  });
  file.show(primitives[0]).json.meshes[0].primitives = primitives;
  return file;
}

/** The same surface with its vertices in random order, as a scan can have them. */
export function shuffled(mesh) {
  const [places, random] = [new Uint32Array(mesh.count).map((_, i) => i), seeded(7)];
  for (let i = mesh.count - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [places[i], places[other]] = [places[other], places[i]];
  }
  const vertices = new Float32Array(mesh.vertices.length);
  for (let i = 0; i < vertices.length; i++) vertices[8 * places[i >> 3] + (i & 7)] = mesh.vertices[i];
  return { ...mesh, vertices, indices: mesh.indices.map((vertex) => places[vertex]) };
}
