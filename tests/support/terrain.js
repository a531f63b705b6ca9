// A healthy mesh of any size.
import { GlbWriter } from '../../scripts/examples/glb.js';

/** A rolling square of side × side vertices, each a position, a normal and a UV in 32 bytes. */
export function terrain(side) {
  const count = side * side;
  const vertices = new Float32Array(8 * count);
  const [min, max] = [
    [0, Number.POSITIVE_INFINITY, 0],
    [1, Number.NEGATIVE_INFINITY, 1],
  ];
  for (let i = 0; i < count; i++) {
    const [x, z] = [(i % side) / (side - 1), Math.floor(i / side) / (side - 1)];
    const y = Math.fround(0.05 * Math.sin(9 * x) * Math.cos(7 * z));
    const [dx, dz] = [0.45 * Math.cos(9 * x) * Math.cos(7 * z), -0.35 * Math.sin(9 * x) * Math.sin(7 * z)];
    const length = Math.hypot(dx, 1, dz);
    vertices.set([x, y, z, -dx / length, 1 / length, -dz / length, x, z], 8 * i);
    [min[1], max[1]] = [Math.min(min[1], y), Math.max(max[1], y)];
  }
  const indices = new Uint32Array(6 * (side - 1) ** 2);
  for (let quad = 0; quad < indices.length / 6; quad++) {
    const a = quad + Math.floor(quad / (side - 1));
    indices.set([a, a + side, a + 1, a + 1, a + side, a + side + 1], 6 * quad);
  }
  return { count, vertices, indices, min, max };
}

export function addTerrain(file, { count, indices, min, max }, vertexView, indexView) {
  const floats = (type, byteOffset, more) =>
    file.add('accessors', { bufferView: vertexView, byteOffset, componentType: 5126, type, count, ...more });
  return {
    attributes: {
      POSITION: floats('VEC3', 0, { min, max }),
      NORMAL: floats('VEC3', 12),
      TEXCOORD_0: floats('VEC2', 24),
    },
    indices: file.add('accessors', {
      bufferView: indexView,
      componentType: 5125,
      type: 'SCALAR',
      count: indices.length,
    }),
  };
}

/** Accessors 0 to 2 are the attributes, and 3 the indices. */
export function terrainFile(mesh) {
  const file = new GlbWriter();
  const views = [
    file.view(mesh.vertices, { byteStride: 32, target: 34962 }),
    file.view(mesh.indices, { target: 34963 }),
  ];
  return file.show(addTerrain(file, mesh, ...views));
}
