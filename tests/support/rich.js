// A valid file with every kind of accessor use: a strip of quads that is skinned, morphed and animated.
import { addAccessor, GlbWriter, interleave } from './files.js';

export function richFile() {
  const file = new GlbWriter();
  const count = 6;
  const floats = (make) => new Float32Array(Array.from({ length: count }, (_, i) => make(i % 2, i >> 1)).flat());
  const add = (values, type, more) => addAccessor(file, values, type, more);

  const rows = interleave(count, 24, [
    [0, floats((x, y) => [x, y, 0])],
    [12, floats(() => [0, 0, 1])],
  ]);
  const shared = {
    bufferView: file.view(rows, { byteStride: 24, target: 34962 }),
    componentType: 5126,
    type: 'VEC3',
    count,
  };
  const attributes = {
    POSITION: file.add('accessors', { ...shared, min: [0, 0, 0], max: [1, 2, 0] }),
    NORMAL: file.add('accessors', { ...shared, byteOffset: 12 }),
    TANGENT: add(
      floats(() => [1, 0, 0, -1]),
      'VEC4',
    ),
    TEXCOORD_0: add(
      floats((x, y) => [x, y / 2]),
      'VEC2',
    ),
    COLOR_0: add(
      floats((x, y) => [x, y / 2, 0.5]),
      'VEC3',
    ),
    JOINTS_0: add(Uint8Array.from(floats((_, y) => [y > 1 ? 1 : 0, y === 1 ? 1 : 0, 0, 0])), 'VEC4'),
    WEIGHTS_0: add(
      floats((_, y) => (y === 1 ? [0.5, 0.5, 0, 0] : [1, 0, 0, 0])),
      'VEC4',
    ),
    _HEAT: add(
      floats((x, y) => [x + 2 * y]),
      'SCALAR',
    ),
  };
  const indices = add(new Uint16Array([0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4]), 'SCALAR');
  const sparse = {
    count: 2,
    indices: { bufferView: file.view(new Uint8Array([1, 3])), componentType: 5121 },
    values: { bufferView: file.view(new Float32Array([0.5, 0, 0, 1, 0.25, 0])) },
  };
  const target = file.add('accessors', {
    componentType: 5126,
    type: 'VEC3',
    count,
    min: [0, 0, 0],
    max: [1, 0.25, 0],
    sparse,
  });
  const mesh = file.add('meshes', {
    name: 'Strip',
    weights: [0],
    primitives: [{ attributes, indices, targets: [{ POSITION: target }] }],
  });

  const unmoved = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1];
  const inverseBindMatrices = add(new Float32Array([...unmoved(0), ...unmoved(-1)]), 'MAT4');
  file.json.nodes = [{ mesh, skin: 0 }, { children: [2] }, { translation: [0, 1, 0] }];
  file.add('skins', { inverseBindMatrices, joints: [1, 2] });
  file.json.scene = file.add('scenes', { nodes: [0, 1] });

  const input = add(new Float32Array([0, 1, 2]), 'SCALAR');
  const output = add(
    new Float32Array([0, 1, 2].flatMap((i) => [0, 0, Math.sin((i * Math.PI) / 8), Math.cos((i * Math.PI) / 8)])),
    'VEC4',
  );
  file.add('animations', {
    name: 'Bend',
    samplers: [{ input, output }],
    channels: [{ sampler: 0, target: { node: 2, path: 'rotation' } }],
  });
  return { file, accessors: { ...attributes, indices, target, inverseBindMatrices, input, output } };
}
