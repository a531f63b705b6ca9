// One teapot, stored in several ways.
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { boundsOf, bytesOf, interleave } from './glb.js';
import {
  BYTE,
  FLOAT,
  INDICES,
  SHORT,
  UNSIGNED_BYTE,
  UNSIGNED_INT,
  UNSIGNED_SHORT,
  VERTICES,
  writer,
} from './shapes.js';
import { teapot } from './teapot.js';

const { count, positions, normals, uvs, colors, indices } = teapot();

/**
 * Every teapot has the same accessors in the same order; only their formats and views differ.
 * @param {import('./glb.js').GlbWriter} file @param {Record<'position' | 'normal' | 'uv' | 'color' | 'index', object>} places @param {object} [node]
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

/** @param {boolean} [wide] with 32-bit indices */
function packed(wide) {
  const file = writer();
  const own = (/** @type {ArrayBufferView} */ data, target = VERTICES) => ({ bufferView: file.view(data, target) });
  return assemble(file, {
    position: own(positions),
    normal: own(normals),
    uv: own(uvs),
    color: own(colors),
    index: wide ? { ...own(Uint32Array.from(indices), INDICES), componentType: UNSIGNED_INT } : own(indices, INDICES),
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

/** @param {boolean} compress with meshopt, and its octahedral filter on the normals @param {8 | 16} [bits] of a position */
function quantized(compress, bits = 16) {
  const file = writer();
  file.require('KHR_mesh_quantization');
  /** @param {ArrayBufferView} data @param {number} byteStride @param {string} [filter] */
  const column = (data, byteStride, filter) => {
    const more = { ...VERTICES, byteStride };
    if (!compress) return file.view(data, more);
    const stream = MeshoptEncoder.encodeGltfBuffer(bytesOf(data), count, byteStride, 'ATTRIBUTES', 0);
    return file.meshoptView(stream, { count, byteStride, mode: 'ATTRIBUTES', filter }, more);
  };

  const step = bits === 16 ? 1 / 4096 : 1 / 48;
  const steps = new (bits === 16 ? Int16Array : Int8Array)(Array.from(positions, (value) => Math.round(value / step)));
  const position = {
    bufferView: column(interleave(count, bits / 2, [[0, steps]]), bits / 2),
    componentType: bits === 16 ? SHORT : BYTE,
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

/** @param {any} module Draco's encoder, whose published types lack most of it */
function dracoCompressed(module) {
  const [encoder, builder, mesh] = [new module.Encoder(), new module.MeshBuilder(), new module.Mesh()];
  builder.AddFacesToMesh(mesh, indices.length / 3, Uint32Array.from(indices));
  const attributes = {
    POSITION: builder.AddFloatAttribute(mesh, module.POSITION, count, 3, positions),
    NORMAL: builder.AddFloatAttribute(mesh, module.NORMAL, count, 3, normals),
    TEXCOORD_0: builder.AddFloatAttribute(mesh, module.TEX_COORD, count, 2, uvs),
    COLOR_0: builder.AddUInt8Attribute(mesh, module.COLOR, count, 4, colors),
  };
  for (const [kind, bits] of Object.entries({ POSITION: 14, NORMAL: 8, TEX_COORD: 12 }))
    encoder.SetAttributeQuantization(module[kind], bits);
  encoder.SetTrackEncodedProperties(true);
  const out = new module.DracoInt8Array();
  const stream = Int8Array.from({ length: encoder.EncodeMeshToDracoBuffer(mesh, out) }, (_, i) => out.GetValue(i));

  const file = writer();
  file.require('KHR_draco_mesh_compression');
  const rows = { count: encoder.GetNumberOfEncodedPoints() };
  const index = { count: 3 * encoder.GetNumberOfEncodedFaces() };
  assemble(file, { position: rows, normal: rows, uv: rows, color: rows, index });
  file.json.meshes[0].primitives[0].extensions = {
    KHR_draco_mesh_compression: { bufferView: file.view(stream), attributes },
  };
  return file;
}

export async function teapots() {
  await MeshoptEncoder.ready;
  return {
    'teapot-packed': packed(),
    'teapot-interleaved': interleaved(),
    'teapot-wide-indices': packed(true),
    'teapot-quantized': quantized(false),
    'teapot-8-bit': quantized(false, 8),
    'teapot-meshopt': quantized(true),
    'teapot-draco': dracoCompressed(await draco.createEncoderModule()),
  };
}
