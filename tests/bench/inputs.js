// The benchmark's files, made once into build/bench.
import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pack } from 'gltfpack';
import { MeshoptEncoder } from 'meshoptimizer';
import { boundsOf, bytesOf, GlbWriter, packGlb } from '../../scripts/examples/glb.js';
import { root } from '../../scripts/lib/process.js';
import { seeded } from '../support/files.js';
import { addTerrain, terrain, terrainFile } from '../support/terrain.js';
import { morphedFile, planarFile, shuffled, skinnedFile, splitFile, tangentFile } from '../support/terrain-kinds.js';

const folder = join(root, 'build/bench');

const plain = (side) => terrainFile(terrain(side)).glb;

/** A .gltf whose one buffer is a data URI of 100 MB. */
function embedded() {
  const { json, bin } = terrainFile(terrain(1158));
  json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(bin).toString('base64')}`;
  return JSON.stringify(json);
}

/** A .gltf with so many small meshes, each in a .bin of its own. */
function writeSideFiles(path, count) {
  const [file, mesh] = [new GlbWriter(), terrain(4)];
  const bin = Buffer.concat([bytesOf(mesh.vertices), bytesOf(mesh.indices)]);
  const byteOffset = mesh.vertices.byteLength;
  file.json.buffers = Array.from({ length: count }, (_, buffer) => {
    writeFileSync(join(dirname(path), `${buffer}.bin`), bin);
    const vertices = file.add('bufferViews', { buffer, byteLength: byteOffset, byteStride: 32 });
    const indices = file.add('bufferViews', { buffer, byteOffset, byteLength: mesh.indices.byteLength });
    file.add('meshes', { primitives: [addTerrain(file, mesh, vertices, indices)] });
    return { uri: `${buffer}.bin`, byteLength: bin.length };
  });
  writeFileSync(path, JSON.stringify(file.json));
}

/** A cloud of points in one accessor of 1 GiB, beside a small mesh whose view has lost its byteStride. */
function writeCloud(path) {
  const file = terrainFile(terrain(32));
  delete file.json.bufferViews[0].byteStride;
  const [{ bin }, random, tiles] = [file, seeded(1), 1366];
  const tile = Float32Array.from({ length: 3 << 16 }, random);
  const byteLength = tiles * tile.byteLength;
  const bufferView = file.add('bufferViews', { buffer: 0, byteOffset: bin.length, byteLength });
  const cloud = { bufferView, componentType: 5126, type: 'VEC3', count: byteLength / 12, ...boundsOf(tile, 3) };
  file.json.meshes[0].primitives.push({ mode: 0, attributes: { POSITION: file.add('accessors', cloud) } });
  file.json.buffers[0].byteLength += byteLength;
  writeGlb(path, file.json, [bin, ...Array(tiles).fill(bytesOf(tile))]);
}

/** Piece by piece: it can be a gigabyte. */
function writeGlb(path, json, pieces) {
  const { byteLength } = json.buffers[0];
  const head = Buffer.concat([packGlb(json), bytesOf(new Uint32Array([byteLength, 0x004e4942]))]);
  head.writeUInt32LE(head.length + byteLength, 8);
  const handle = openSync(path, 'w');
  for (const bytes of [head, ...pieces]) writeSync(handle, bytes);
  closeSync(handle);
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

function meshoptTiles(meshes, side) {
  const [file, mesh] = [new GlbWriter(), terrain(side)];
  for (let i = 0; i < meshes; i++) {
    const vertices = meshoptView(file, mesh.vertices, 32, 'ATTRIBUTES', { byteStride: 32 });
    file.show(addTerrain(file, mesh, vertices, meshoptView(file, mesh.indices, 4, 'TRIANGLES')));
  }
  return file.glb;
}

/** `meshes` copies of one terrain in a grid, each with bytes of its own. */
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
  writeGlb(
    path,
    file.json,
    Array(meshes)
      .fill([bytesOf(mesh.vertices), bytesOf(mesh.indices)])
      .flat(),
  );
}

/** Writes the terrain of 10M vertices as `make` lays it out. */
const tenMillion = (make) => (path) => {
  const { json, bin } = make(terrain(3163));
  writeGlb(path, json, [bin]);
};

const MAKERS = {
  '1M': (path) => writeFileSync(path, plain(1000)),
  '10M': (path) => writeScene(path, 1, 3163),
  '10M-tiles': (path) => writeScene(path, 100, 317),
  '10M-big-tiles': (path) => writeScene(path, 10, 1000),
  '10M-meshopt-tiles': (path) => writeFileSync(path, meshoptTiles(100, 317)),
  '40M': (path) => writeScene(path, 1, 6325),
  '10M-planar': tenMillion(planarFile),
  '10M-split': tenMillion((mesh) => splitFile(mesh, 50)),
  '10M-tangents': tenMillion(tangentFile),
  '10M-skinned': tenMillion(skinnedFile),
  '10M-morphed': tenMillion(morphedFile),
  '10M-shuffled': tenMillion((mesh) => terrainFile(shuffled(mesh))),
  '10M-wrong-bounds': tenMillion((mesh) => terrainFile({ ...mesh, max: [0.5, 0.5, 0.5] })),
  '1M-i16': (path) =>
    writeFileSync(
      path,
      quantized(32, (file, values, _, __, more) => file.view(values, more)),
    ),
  '1M-meshopt': (path) => writeFileSync(path, quantized(8, meshoptView)),
  // -kv keeps the UVs. Without a material to hold their scale, quantized ones would really differ.
  '1M-reordered': (path) =>
    pack(['-i', 'in.glb', '-o', 'out.glb', '-kv', '-vtf'], {
      read: () => plain(1000),
      write: (_, bytes) => writeFileSync(path, bytes),
    }),
  '1GB': (path) => writeScene(path, 200, 311),
  '10k-accessors': (path) => writeScene(path, 2500, 4),
  '100k-accessors': (path) => writeScene(path, 25_000, 4),
  '1MB': (path) => writeFileSync(path, plain(135)),
  '100k-skinned': (path) => writeFileSync(path, skinnedFile(terrain(317)).glb),
  '1M-skinned': (path) => writeFileSync(path, skinnedFile(terrain(1000)).glb),
  '1GiB-accessor': writeCloud,
  'data-uri.gltf': (path) => writeFileSync(path, embedded()),
  '500-files/model.gltf': (path) => writeSideFiles(path, 500),
  '5000-files/model.gltf': (path) => writeSideFiles(path, 5000),
};

export async function input(name) {
  const path = join(folder, name.endsWith('.gltf') ? name : `${name}.glb`);
  if (existsSync(path)) return path;
  await MeshoptEncoder.ready;
  mkdirSync(dirname(path), { recursive: true });
  await MAKERS[name](`${path}.part`);
  renameSync(`${path}.part`, path);
  return path;
}
