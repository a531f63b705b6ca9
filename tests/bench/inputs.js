// The benchmark's files, made once into build/bench.
import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from 'gltfpack';
import { MeshoptEncoder } from 'meshoptimizer';
import { bytesOf, GlbWriter, packGlb } from '../../scripts/examples/glb.js';
import { root } from '../../scripts/lib/process.js';

const folder = join(root, 'build/bench');

/** A rolling square of side × side vertices, each a position, a normal and a UV in 32 bytes. */
function terrain(side) {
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

function addTerrain(file, { count, indices, min, max }, vertexView, indexView) {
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

function plain(side) {
  const [file, mesh] = [new GlbWriter(), terrain(side)];
  const views = [
    file.view(mesh.vertices, { byteStride: 32, target: 34962 }),
    file.view(mesh.indices, { target: 34963 }),
  ];
  return file.show(addTerrain(file, mesh, ...views)).glb;
}

/** Accessor 0 is normalized i16 positions at `stride`, and accessor 1 the indices. */
function quantized(stride, addView) {
  const [file, { count, vertices, indices, min, max }] = [new GlbWriter(), terrain(1000)];
  const toShort = (value) => Math.round(32767 * value);
  const rows = new Int16Array((count * stride) / 2);
  for (let i = 0; i < count; i++) for (const c of [0, 1, 2]) rows[(i * stride) / 2 + c] = toShort(vertices[8 * i + c]);
  file.require('KHR_mesh_quantization');
  const POSITION = file.add('accessors', {
    bufferView: addView(file, rows, stride, 'ATTRIBUTES', { byteStride: stride }),
    componentType: 5122,
    normalized: true,
    type: 'VEC3',
    count,
    min: min.map(toShort),
    max: max.map(toShort),
  });
  const bufferView = addView(file, indices, 4, 'TRIANGLES');
  const list = file.add('accessors', { bufferView, componentType: 5125, type: 'SCALAR', count: indices.length });
  return file.show({ attributes: { POSITION }, indices: list }).glb;
}

function meshoptView(file, values, byteStride, mode, more) {
  const count = values.byteLength / byteStride;
  return file.meshoptView(
    MeshoptEncoder.encodeGltfBuffer(bytesOf(values), count, byteStride, mode, 0),
    { count, byteStride, mode },
    more,
  );
}

/** `meshes` copies of one terrain in a grid, each with bytes of its own. Written piece by piece: it can be a gigabyte. */
function writeScene(path, meshes, side) {
  const [file, mesh] = [new GlbWriter(), terrain(side)];
  const across = Math.ceil(Math.sqrt(meshes));
  const buffer = file.json.buffers[0];
  const view = ({ byteLength }, more) => {
    buffer.byteLength += byteLength;
    return file.add('bufferViews', { buffer: 0, byteOffset: buffer.byteLength - byteLength, byteLength, ...more });
  };
  const nodes = Array.from({ length: meshes }, (_, i) => {
    const primitive = addTerrain(
      file,
      mesh,
      view(mesh.vertices, { byteStride: 32, target: 34962 }),
      view(mesh.indices, { target: 34963 }),
    );
    const translation = [1.1 * (i % across), 0, 1.1 * Math.floor(i / across)];
    return file.add('nodes', { mesh: file.add('meshes', { name: `Tile ${i}`, primitives: [primitive] }), translation });
  });
  file.json.scene = file.add('scenes', { nodes });
  const head = Buffer.concat([packGlb(file.json), bytesOf(new Uint32Array([buffer.byteLength, 0x004e4942]))]);
  head.writeUInt32LE(head.length + buffer.byteLength, 8);
  const tile = Buffer.concat([bytesOf(mesh.vertices), bytesOf(mesh.indices)]);
  const handle = openSync(path, 'w');
  for (const bytes of [head, ...Array(meshes).fill(tile)]) writeSync(handle, bytes);
  closeSync(handle);
}

const MAKERS = {
  '1M': (path) => writeFileSync(path, plain(1000)),
  '10M': (path) => writeScene(path, 1, 3163),
  '1M-i16': (path) =>
    writeFileSync(
      path,
      quantized(32, (file, values, _, __, more) => file.view(values, more)),
    ),
  '1M-meshopt': (path) => writeFileSync(path, quantized(8, meshoptView)),
  // -kv keeps the UVs, which no material uses.
  '1M-gltfpack': (path) =>
    pack(['-i', 'in.glb', '-o', 'out.glb', '-cc', '-kv'], {
      read: () => plain(1000),
      write: (_, bytes) => writeFileSync(path, bytes),
    }),
  // Without a material to hold their scale, quantized UVs would really differ.
  '1M-reordered': (path) =>
    pack(['-i', 'in.glb', '-o', 'out.glb', '-kv', '-vtf'], {
      read: () => plain(1000),
      write: (_, bytes) => writeFileSync(path, bytes),
    }),
  '1GB': (path) => writeScene(path, 200, 311),
  '10k-accessors': (path) => writeScene(path, 2500, 4),
  '100k-accessors': (path) => writeScene(path, 25_000, 4),
};

export async function input(name) {
  const path = join(folder, `${name}.glb`);
  if (existsSync(path)) return path;
  await MeshoptEncoder.ready;
  mkdirSync(folder, { recursive: true });
  await MAKERS[name](`${path}.part`);
  renameSync(`${path}.part`, path);
  return path;
}
