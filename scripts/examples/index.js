// Writes the example models into a folder: node scripts/examples/index.js FOLDER
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { boundsOf, bytesOf, GlbWriter, interleave } from './glb.js';
import { teapot } from './teapot.js';

const [BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, FLOAT] = [5120, 5121, 5122, 5123, 5126];
const VERTICES = { target: 34962 };
const INDICES = { target: 34963 };

const { count, positions, normals, uvs, colors, indices } = teapot();

function writer() {
  const file = new GlbWriter();
  file.json.asset.generator = 'Accessor Lens examples';
  return file;
}

function quad() {
  const file = writer();
  const corners = new Float32Array([-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1]);
  const POSITION = file.add('accessors', {
    bufferView: file.view(corners, VERTICES),
    componentType: FLOAT,
    type: 'VEC3',
    count: 4,
    ...boundsOf(corners, 3),
  });
  const bufferView = file.view(new Uint16Array([0, 1, 2, 0, 2, 3]), INDICES);
  const triangles = file.add('accessors', { bufferView, componentType: UNSIGNED_SHORT, type: 'SCALAR', count: 6 });
  return file.show({ attributes: { POSITION }, indices: triangles }, { name: 'Ground' }, 'GroundMesh');
}

/**
 * Every teapot has the same accessors in the same order; only their formats and views differ.
 * @param {GlbWriter} file @param {Record<'position' | 'normal' | 'uv' | 'color' | 'index', object>} places @param {object} [node]
 */
function assemble(file, { position, normal, uv, color, index }, node) {
  const attributes = {
    POSITION: file.add('accessors', {
      componentType: FLOAT,
      type: 'VEC3',
      count,
      ...boundsOf(positions, 3),
      ...position,
    }),
    NORMAL: file.add('accessors', { componentType: FLOAT, type: 'VEC3', count, ...normal }),
    TEXCOORD_0: file.add('accessors', { componentType: FLOAT, type: 'VEC2', count, ...uv }),
    COLOR_0: file.add('accessors', { componentType: UNSIGNED_BYTE, normalized: true, type: 'VEC4', count, ...color }),
  };
  const triangles = file.add('accessors', {
    componentType: UNSIGNED_SHORT,
    type: 'SCALAR',
    count: indices.length,
    ...index,
  });
  const material = file.add('materials', {
    name: 'Glaze',
    doubleSided: true,
    pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.3 },
  });
  return file.show({ attributes, indices: triangles, material }, { name: 'Teapot', ...node }, 'Teapot');
}

function packed() {
  const file = writer();
  const own = (/** @type {ArrayBufferView} */ data, target = VERTICES) => ({ bufferView: file.view(data, target) });
  return assemble(file, {
    position: own(positions),
    normal: own(normals),
    uv: own(uvs),
    color: own(colors),
    index: own(indices, INDICES),
  });
}

function interleaved() {
  const file = writer();
  const bufferView = file.view(
    interleave(count, 32, [
      [0, positions],
      [12, normals],
      [24, uvs],
    ]),
    { ...VERTICES, byteStride: 32 },
  );
  return assemble(file, {
    position: { bufferView },
    normal: { bufferView, byteOffset: 12 },
    uv: { bufferView, byteOffset: 24 },
    color: { bufferView: file.view(colors, VERTICES) },
    index: { bufferView: file.view(indices, INDICES) },
  });
}

/** @param {boolean} compress with meshopt, and its octahedral filter on the normals */
function quantized(compress) {
  const file = writer();
  file.require('KHR_mesh_quantization');
  /** @param {ArrayBufferView} data @param {number} byteStride @param {string} [filter] */
  const column = (data, byteStride, filter) => {
    const more = { ...VERTICES, byteStride };
    if (!compress) return file.view(data, more);
    const stream = MeshoptEncoder.encodeGltfBuffer(bytesOf(data), count, byteStride, 'ATTRIBUTES', 0);
    return file.meshoptView(stream, { count, byteStride, mode: 'ATTRIBUTES', filter }, more);
  };

  const step = 1 / 4096;
  const steps = Int16Array.from(positions, (value) => Math.round(value / step));
  const position = {
    bufferView: column(interleave(count, 8, [[0, steps]]), 8),
    componentType: SHORT,
    ...boundsOf(steps, 3),
  };
  const normalView = compress
    ? column(
        MeshoptEncoder.encodeFilterOct(new Float32Array(interleave(count, 16, [[0, normals]]).buffer), count, 4, 8),
        4,
        'OCTAHEDRAL',
      )
    : column(interleave(count, 4, [[0, Int8Array.from(normals, (value) => Math.round(value * 127))]]), 4);
  const uv = {
    bufferView: column(
      Uint16Array.from(uvs, (value) => Math.round(value * 65535)),
      4,
    ),
    componentType: UNSIGNED_SHORT,
    normalized: true,
  };
  const color = { bufferView: column(colors, 4) };
  const how = { count: indices.length, byteStride: 2, mode: 'TRIANGLES' };
  const indexView = compress
    ? file.meshoptView(MeshoptEncoder.encodeGltfBuffer(bytesOf(indices), how.count, 2, how.mode), how, INDICES)
    : file.view(indices, INDICES);
  const normal = { bufferView: normalView, componentType: BYTE, normalized: true };
  return assemble(
    file,
    { position, normal, uv, color, index: { bufferView: indexView } },
    { scale: [step, step, step] },
  );
}

await MeshoptEncoder.ready;
const folder = process.argv[2] ?? 'examples';
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const files = {
  quad: quad(),
  'teapot-packed': packed(),
  'teapot-interleaved': interleaved(),
  'teapot-quantized': quantized(false),
  'teapot-meshopt': quantized(true),
};
for (const [name, file] of Object.entries(files)) writeFileSync(join(folder, `${name}.glb`), file.glb);
