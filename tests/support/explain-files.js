// Files for explain(): layouts that real models seldom have, and a mesh of any size.
import { GlbWriter, interleave } from '../../scripts/examples/glb.js';
import { seeded } from './files.js';

/** A rippled grid of side² vertices: POSITION, NORMAL and TEXCOORD_0 at stride 32, then u32 indices. */
function grid(side) {
  const count = side * side;
  const vertices = new Float32Array(count * 8);
  const indices = new Uint32Array((side - 1) ** 2 * 6);
  const [min, max] = [Array(3).fill(Number.POSITIVE_INFINITY), Array(3).fill(Number.NEGATIVE_INFINITY)];
  for (let i = 0, next = 0; i < count; i++) {
    const [column, row] = [i % side, Math.floor(i / side)];
    const [u, v] = [(column + 0.37) / side, (row + 0.61) / side];
    const [tilt, turn] = [0.4 + 0.3 * Math.sin(17 * u + 5 * v), 9 * v + 3 * u];
    const normal = [Math.sin(tilt) * Math.cos(turn), Math.cos(tilt), Math.sin(tilt) * Math.sin(turn)];
    vertices.set([3 * u - 1, Math.sin(11 * u) * Math.cos(7 * v), 2 * v + u / 7, ...normal, u, v], i * 8);
    for (let c = 0; c < 3; c++)
      [min[c], max[c]] = [Math.min(min[c], vertices[i * 8 + c]), Math.max(max[c], vertices[i * 8 + c])];
    if (column + 1 < side && row + 1 < side)
      indices.set([i, i + side, i + 1, i + 1, i + side, i + side + 1], 6 * next++);
  }
  const file = new GlbWriter();
  const bufferView = file.view(vertices, { byteStride: 32, target: 34962 });
  const floats = (type, byteOffset, more) =>
    file.add('accessors', { bufferView, byteOffset, componentType: 5126, type, count, ...more });
  const attributes = {
    POSITION: floats('VEC3', 0, { min, max }),
    NORMAL: floats('VEC3', 12),
    TEXCOORD_0: floats('VEC2', 24),
  };
  const list = {
    bufferView: file.view(indices, { target: 34963 }),
    componentType: 5125,
    type: 'SCALAR',
    count: indices.length,
  };
  return file.show({ attributes, indices: file.add('accessors', list) });
}

export const largeMesh = (side) => grid(side).glb;

/**
 * Accessors 0 to 3 are a grid's. Then: 4 TANGENT, packed; 5 COLOR_0, normalized u8; 6 JOINTS_0, u8; 7 a MAT3 of i16;
 * 8 quantized i16 positions at stride 8; 9 a sparse morph target; 10 u32 indices above 65,535.
 */
export function rareLayouts() {
  const side = 12;
  const count = side * side;
  const file = grid(side);
  const random = seeded(11);
  const noise = (ArrayType, width, low, high) =>
    ArrayType.from({ length: count * width }, () => low + random() * (high - low));
  const add = (data, componentType, type, more, view) =>
    file.add('accessors', { bufferView: file.view(data, view), componentType, type, count, ...more });
  const [primitive] = file.json.meshes[0].primitives;
  Object.assign(primitive.attributes, {
    TANGENT: add(noise(Float32Array, 4, -1, 1), 5126, 'VEC4'),
    COLOR_0: add(noise(Uint8Array, 4, 0, 256), 5121, 'VEC4', { normalized: true }),
    JOINTS_0: add(noise(Uint8Array, 4, 0, 40), 5121, 'VEC4'),
    _FRAME: add(noise(Int16Array, 12, -999, 999), 5122, 'MAT3'),
  });
  const quantized = interleave(count, 8, [[0, noise(Int16Array, 3, -16000, 16000)]]);
  const POSITION = add(quantized, 5122, 'VEC3', {}, { byteStride: 8 });
  const sparse = {
    count: count / 3,
    indices: {
      bufferView: file.view(Uint16Array.from({ length: count / 3 }, (_, i) => 3 * i + 1)),
      componentType: 5123,
    },
    values: { bufferView: file.view(noise(Float32Array, 1, -1, 1)) },
  };
  primitive.targets = [{ POSITION: add(noise(Float32Array, 3, -1, 1), 5126, 'VEC3', { sparse }) }];
  const indices = add(noise(Uint32Array, 1, 60_000, 90_000), 5125, 'SCALAR');
  file.json.meshes[0].primitives.push({ attributes: { POSITION }, indices });
  return file.glb;
}
