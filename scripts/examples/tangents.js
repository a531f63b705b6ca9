// The models of the Tangent Lab. In each, TANGENT is accessor 3 if it is there.
import { quat, vec3 } from 'gl-matrix';
import { halfFace, step, stud } from './reliefs.js';
import {
  addBytes,
  addChain,
  addFloats,
  addIndices,
  animate,
  influences,
  joined,
  sheet,
  TURN,
  writer,
} from './shapes.js';

/** @typedef {import('./shapes.js').Shape} Shape */
/** @typedef {import('./shapes.js').Triple} Triple */

const CLAMP = { wrapS: 33071, wrapT: 33071 };

/**
 * @param {string} name @param {Shape} shape
 * @param {{ color: number[], map?: Uint8Array, sampler?: object, tangents?: boolean }} look
 */
function model(name, { vertices, indices }, { color, map, sampler = {}, tangents = true }) {
  const file = writer();
  const rows = (/** @type {'position' | 'normal' | 'uv' | 'tangent'} */ key) => vertices.map((vertex) => vertex[key]);
  const attributes = {
    POSITION: addFloats(file, rows('position'), { bounded: true }),
    NORMAL: addFloats(file, rows('normal')),
    TEXCOORD_0: addFloats(file, rows('uv')),
    TANGENT: tangents ? addFloats(file, rows('tangent')) : undefined,
  };
  const triangles = addIndices(file, indices);
  const source = map && file.add('images', { bufferView: file.view(map), mimeType: 'image/png' });
  const material = file.add('materials', {
    doubleSided: true,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0, roughnessFactor: 0.45 },
    normalTexture: map && { index: file.add('textures', { source, sampler: file.add('samplers', sampler) }) },
  });
  return file.show({ attributes, indices: triangles, material }, { name }, name);
}

/** Both halves use one half of a face: the left one mirrors it. @param {number} lean of T towards N, in radians */
function mask(lean) {
  /** @param {number} from @returns {(s: number, t: number) => Triple} */
  const half = (from) => (s, t) => [
    2.5 * Math.sin((from + s) / 2.5),
    2 * t - 1,
    2.5 * Math.cos((from + s) / 2.5) - 2.5,
  ];
  const shape = joined([sheet(half(-1), 2, 4, [-1, 1]), sheet(half(0), 2, 4)]);
  for (const { tangent, normal } of lean ? shape.vertices : [])
    vec3.scaleAndAdd(tangent, vec3.scale([], tangent, Math.cos(lean)), normal, Math.sin(lean));
  return model('Mask', shape, { color: [0.72, 0.4, 0.16], map: halfFace(), sampler: CLAMP });
}

/** Its seam faces the first camera. */
function barrel() {
  const side = sheet((s, t) => [Math.sin(s * TURN), 1.57 * t - 0.785, Math.cos(s * TURN)], 16, 2, [8, 2]);
  return model('Barrel', side, { color: [0.1, 0.42, 0.44], map: stud() });
}

function cube() {
  /** @type {((a: number, b: number) => Triple)[]} */
  const faces = [
    (a, b) => [a, b, 1],
    (a, b) => [1, b, -a],
    (a, b) => [-a, b, -1],
    (a, b) => [-1, b, a],
    (a, b) => [a, 1, -b],
    (a, b) => [a, -1, b],
  ];
  const shape = joined(faces.map((face) => sheet((s, t) => face(2 * s - 1, 2 * t - 1), 1, 1)));
  return model('Cube', shape, { color: [0.24, 0.34, 0.7], map: stud() });
}

/** A disc that faces +z: s goes round it and t outwards. @param {number} hole @param {number} bulge */
const disc = (hole, bulge) => (/** @type {number} */ s, /** @type {number} */ t) => {
  const radius = hole + (1 - hole) * t;
  return /** @type {Triple} */ ([radius * Math.sin(s * TURN), radius * Math.cos(s * TURN), -bulge * radius ** 2]);
};

/** Few triangles under a texture that turns: where one frame for each triangle shows. */
const dish = () =>
  model('Dish', sheet(disc(0.12, 0), 10, 1, [1, 4]), { color: [0.5, 0.3, 0.62], map: step(), tangents: false });

/** It lies along x and faces +z, so at rest its tangent space is its object space. */
function arm() {
  const shape = sheet((s, t) => [3.2 * s - 1.6, 0.8 * t - 0.4, 0], 16, 2, [4, 1]);
  const file = model('Arm', shape, { color: [0.3, 0.52, 0.2], map: stud() });
  const pulls = shape.vertices.map(({ position: [x = 0] }) => influences((x + 1) / 0.4, 5));
  const [joints, weights] = [pulls.map(({ joints }) => joints), pulls.map(({ weights }) => weights)];
  Object.assign(file.json.meshes[0].primitives[0].attributes, {
    JOINTS_0: addBytes(file, joints, false),
    WEIGHTS_0: addBytes(file, weights, true),
  });
  const bend = Array.from(quat.setAxisAngle([], vec3.normalize([], [0, -0.22, 1]), 0.64));
  const chain = addChain(file, [-1.6, -0.8, -0.4, 0, 0.4]);
  return animate(file, 'Bend', chain.slice(1), 'rotation', [[0, 0, 0, 1], bend, [0, 0, 0, 1]]);
}

/** @param {(position: number[]) => number[]} grain the way that T should point */
function brushed(grain) {
  const shape = sheet(disc(0.002, 0.16), 48, 6);
  for (const vertex of shape.vertices) {
    const wanted = grain(vertex.position);
    const along = vec3.scaleAndAdd([], wanted, vertex.normal, -vec3.dot(wanted, vertex.normal));
    vertex.tangent = [...vec3.normalize([], along), 1];
  }
  const file = model('Lid', shape, { color: [0.8, 0.8, 0.84] });
  const [material] = file.json.materials;
  Object.assign(material.pbrMetallicRoughness, { metallicFactor: 1, roughnessFactor: 0.32 });
  material.extensions = { KHR_materials_anisotropy: { anisotropyStrength: 0.85 } };
  file.json.extensionsUsed = ['KHR_materials_anisotropy'];
  return file;
}

export const tangentModels = () => ({
  'tangent-mask': mask(0),
  'tangent-leaning': mask(1),
  'tangent-barrel': barrel(),
  'tangent-cube': cube(),
  'tangent-dish': dish(),
  'tangent-arm': arm(),
  'tangent-spun': brushed(([x = 0, y = 0]) => [x, y, 0]),
  'tangent-brushed': brushed(() => [1, 0, 0]),
});
