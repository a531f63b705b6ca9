// A desk lamp of boxes, each on a node under the one before: the least that shows the mistakes of a hierarchy.
import { boundsOf, GlbWriter } from './glb.js';

/** A turn about z, from a right triangle of whole numbers, so that no machine rounds it differently. @param {number} sine @param {number} cosine */
function turn(sine, cosine) {
  const length = Math.sqrt(sine * sine + cosine * cosine);
  return [0, 0, sine / length, cosine / length];
}

export function lamp() {
  const file = new GlbWriter();
  /** A box that stands on the origin, and is `flare` times as wide at its top. @param {string} name @param {number[]} size @param {number[]} color */
  const box = (name, [width = 0, height = 0], color, flare = 1) => {
    const corner = (/** @type {number} */ i) => {
      const half = (width / 2) * (i & 2 ? flare : 1);
      return [i & 1 ? half : -half, i & 2 ? height : 0, i & 4 ? half : -half];
    };
    const faces = ['0462', '1375', '0154', '2673', '0231', '4576'];
    const positions = Float32Array.from(
      faces.flatMap((face) => [0, 1, 2, 0, 2, 3].flatMap((i) => corner(Number(face[i])))),
    );
    const bufferView = file.view(positions, { target: 34962 });
    const POSITION = file.add('accessors', {
      bufferView,
      componentType: 5126,
      type: 'VEC3',
      count: 36,
      ...boundsOf(positions, 3),
    });
    const material = file.add('materials', {
      pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
    });
    return { name, mesh: file.add('meshes', { name, primitives: [{ attributes: { POSITION }, material }] }) };
  };
  file.json.nodes = [
    { ...box('base', [0.7, 0.1], [0.2, 0.22, 0.28], 0.8), children: [1] },
    {
      ...box('lower arm', [0.1, 0.9], [0.1, 0.35, 0.9]),
      translation: [0, 0.1, 0],
      rotation: turn(1, 4),
      children: [2],
    },
    {
      ...box('upper arm', [0.1, 0.8], [0.1, 0.65, 0.35]),
      translation: [0, 0.9, 0],
      rotation: turn(-3, 4),
      children: [3],
    },
    { ...box('shade', [0.14, 0.35], [0.95, 0.6, 0.08], 3.2), translation: [0, 0.8, 0], rotation: turn(-1, 1) },
  ];
  file.json.scene = file.add('scenes', { nodes: [0] });
  return file;
}
