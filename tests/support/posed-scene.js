// A random scene with something for each mistake after the accessor to act on.
import { mat4, quat } from 'gl-matrix';
import { addAccessor, GlbWriter, seeded } from './files.js';

const VERTICES = 12;

export function posedScene(seed) {
  const random = seeded(seed);
  const file = new GlbWriter();
  const numbers = (count, size = 1) => Array.from({ length: count }, () => Math.fround((2 * random() - 1) * size));
  const floats = (values, type, more) => addAccessor(file, Float32Array.from(values), type, more);
  const rotation = () => Array.from(quat.normalize([], numbers(4)), Math.fround);
  const trs = () => ({ translation: numbers(3), rotation: rotation(), scale: numbers(3, 0.4).map((s) => 1 + s) });
  const matrix = ({ translation, rotation, scale } = trs()) =>
    mat4.fromRotationTranslationScale([], rotation, translation, scale);
  const shuffled = (list) =>
    list
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);

  const primitive = (attributes, more) => ({
    attributes: {
      POSITION: floats(numbers(3 * VERTICES), 'VEC3'),
      NORMAL: floats(
        Array.from({ length: VERTICES }, () => quat.normalize([], [...numbers(3), 0]).slice(0, 3)).flat(),
        'VEC3',
      ),
      TEXCOORD_0: floats(numbers(2 * VERTICES), 'VEC2'),
      ...attributes,
    },
    indices: addAccessor(file, Uint16Array.from(shuffled([...Array(VERTICES).keys()])), 'SCALAR'),
    ...more,
  });
  const mesh = (...primitives) => file.add('meshes', { primitives });
  const node = (fields) => file.add('nodes', fields);

  const rigid = mesh(primitive(), primitive());
  const targets = [0, 1].map(() => ({
    POSITION: floats(numbers(3 * VERTICES, 0.5), 'VEC3'),
    NORMAL: floats(numbers(3 * VERTICES, 0.5), 'VEC3'),
  }));
  const morphed = file.add('meshes', { primitives: [primitive({}, { targets })], weights: [0.6, 0.3] });
  mesh(primitive());
  const eight = Array.from({ length: VERTICES }, () => {
    const weights = numbers(8).map((weight) => 1.1 + weight);
    const sum = weights.reduce((a, b) => a + b);
    return { joints: shuffled([...Array(8).keys()]), weights: weights.map((weight) => weight / sum) };
  });
  const sets = [0, 1].flatMap((set) => [
    [
      `JOINTS_${set}`,
      addAccessor(file, Uint8Array.from(eight.flatMap(({ joints }) => joints.slice(4 * set, 4 * set + 4))), 'VEC4'),
    ],
    [
      `WEIGHTS_${set}`,
      floats(
        eight.flatMap(({ weights }) => weights.slice(4 * set, 4 * set + 4)),
        'VEC4',
      ),
    ],
  ]);
  const skinned = mesh(primitive(Object.fromEntries(sets)));

  const leaf = node({ mesh: rigid, ...trs() });
  const byMatrix = node({ mesh: rigid, matrix: matrix({ ...trs(), translation: numbers(3, 0.1) }), children: [leaf] });
  const mirrored = node({ mesh: rigid, ...trs(), scale: [-1, 1.5, 0.7] });
  const morphing = node({ mesh: morphed, ...trs() });
  const top = node({ ...trs(), children: [byMatrix, mirrored, morphing] });
  const joints = [];
  for (let i = 0; i < 8; i++) joints.push(node({ ...trs(), ...(i % 4 > 0 && { children: joints.slice(-1) }) }));
  const armature = node({ ...trs(), children: [joints[3], joints[7]] });
  const inverses = joints.flatMap(() => matrix({ ...trs(), translation: numbers(3, 0.1) }));
  const skin = file.add('skins', { joints: shuffled(joints), inverseBindMatrices: floats(inverses, 'MAT4') });
  file.json.scene = file.add('scenes', { nodes: [top, armature, node({ mesh: skinned, skin, ...trs() })] });

  const input = floats([0, 1], 'SCALAR');
  const [from, to] = [rotation(), rotation()];
  const opposed = quat.dot(from, to) > 0 ? to.map((value) => -value) : to;
  const tracks = [
    [leaf, 'rotation', 'LINEAR', floats([...from, ...opposed], 'VEC4')],
    [joints[2], 'rotation', 'LINEAR', floats([...rotation(), ...rotation()], 'VEC4')],
    [mirrored, 'translation', 'STEP', floats(numbers(6), 'VEC3')],
    [top, 'translation', 'CUBICSPLINE', floats(numbers(18), 'VEC3')],
    [morphing, 'weights', 'LINEAR', floats([0.1, 0.9, 0.8, 0.2], 'SCALAR')],
  ];
  file.add('animations', {
    samplers: tracks.map(([, , interpolation, output]) => ({ input, output, interpolation })),
    channels: tracks.map(([node, path], sampler) => ({ sampler, target: { node, path } })),
  });
  return file;
}
