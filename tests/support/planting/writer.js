// Writes a scene, with whatever faults have been set on its parts and on the plan. It shares no code with the core.
import { MeshoptEncoder } from 'meshoptimizer';
import { packGlb } from '../../../scripts/examples/glb.js';
import { rowsIn, WIDTHS } from './scenes.js';

await MeshoptEncoder.ready;

export const TYPES = {
  5120: { size: 1, set: 'setInt8', max: 127 },
  5121: { size: 1, set: 'setUint8', max: 255 },
  5122: { size: 2, set: 'setInt16', max: 32767 },
  5123: { size: 2, set: 'setUint16', max: 65535 },
  5124: { size: 4, set: 'setInt32' },
  5125: { size: 4, set: 'setUint32' },
  5126: { size: 4, set: 'setFloat32' },
  5130: { size: 8, set: 'setFloat64' },
};

const aligned = (size) => (size + 3) & ~3;
export const elementSize = (part) => TYPES[part.stored].size * WIDTHS[part.type];

/** The values that a reader should get. */
export const meant = ({ values, normalized, componentType }) =>
  normalized ? Float32Array.from(values, (value) => Math.max(value / TYPES[componentType].max, -1)) : values;

/**
 * A plan has a part for each accessor, and groups them into views.
 * `layout`: separate, shared (one view for attributes of one size, and one for indices) or interleaved.
 */
export function planFor(scene, { layout = 'separate', bounds = true, meshopt = false, indicesFirst = false } = {}) {
  const parts = new Map();
  const part = (column, role, name, primitive) => {
    if (!column) return undefined;
    if (!parts.has(column))
      parts.set(column, {
        ...column,
        role,
        name,
        primitive,
        stored: column.componentType,
        edits: [],
        index: parts.size,
      });
    return parts.get(column).index;
  };
  const indicesOf = (set, role, at) =>
    Object.fromEntries(Object.entries(set).map(([name, column]) => [name, part(column, role, name, at)]));
  const primitives = scene.primitives.map(({ attributes, indices, targets, mode }, at) => {
    if (indicesFirst) part(indices, 'indices', 'indices', at);
    return {
      attributes: indicesOf(attributes, 'attribute', at),
      indices: part(indices, 'indices', 'indices', at),
      targets: targets.length > 0 ? targets.map((target) => indicesOf(target, 'target', at)) : undefined,
      mode,
    };
  });
  const json = {
    asset: { version: '2.0' },
    scene: 0,
    meshes: [{ primitives }],
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
  };
  const node = () => json.nodes.push({}) - 1;
  if (scene.skin) {
    const joints = Array.from({ length: rowsIn(scene.skin) }, node);
    json.skins = [{ joints, inverseBindMatrices: part(scene.skin, 'skin', 'matrices') }];
    json.nodes[0].skin = 0;
    json.scenes[0].nodes.push(json.nodes.push({ children: joints }) - 1);
  }
  if (scene.channels.length > 0) {
    const samplers = scene.channels.map(({ path, input, output, interpolation }) => ({
      input: part(input, 'input', 'input'),
      output: part(output, 'output', path),
      interpolation,
    }));
    json.animations = [
      { samplers, channels: scene.channels.map(({ path }, sampler) => ({ sampler, target: { node: node(), path } })) },
    ];
  }
  const views = new Map();
  for (const each of parts.values()) {
    each.vertex = each.role === 'attribute' || each.role === 'target';
    const woven = layout === 'interleaved' && each.role === 'attribute';
    let key = woven ? `woven ${each.primitive} ${rowsIn(each)}` : each.index;
    if (layout === 'shared' && each.role !== 'skin') key = each.vertex ? `vertex ${elementSize(each)}` : each.role;
    if (!views.has(key)) views.set(key, { parts: [], woven, edits: [] });
    each.view = views.get(key);
    each.view.parts.push(each);
  }
  const quantized = [...parts.values()].some(
    ({ vertex, name, componentType, normalized }) =>
      vertex &&
      componentType !== 5126 &&
      (/^(POSITION|NORMAL|TANGENT)/.test(name) || (/^TEXCOORD/.test(name) && (!normalized || componentType % 2 === 0))),
  );
  if (quantized) json.extensionsUsed = json.extensionsRequired = ['KHR_mesh_quantization'];
  return { json, parts: [...parts.values()], views: [...views.values()], bounds, meshopt };
}

export function boundsOf({ values, type }, shift) {
  const width = WIDTHS[type];
  const [min, max] = [Array(width).fill(Number.POSITIVE_INFINITY), Array(width).fill(Number.NEGATIVE_INFINITY)];
  for (let i = 0; i < values.length; i++) {
    min[i % width] = Math.min(min[i % width], values[i] + shift);
    max[i % width] = Math.max(max[i % width], values[i] + shift);
  }
  return { min, max };
}

/** Sets each part's `offset`. */
function viewBytes(view) {
  const { parts, woven, unpadded } = view;
  const step = (part) => (part.vertex && !unpadded ? aligned(elementSize(part)) : elementSize(part));
  const lead = view.foreign?.length ?? 0;
  let end = lead;
  for (const part of parts) {
    const size = TYPES[part.stored].size;
    if (!woven) end = lead + Math.ceil((end - lead) / Math.min(size, 4)) * Math.min(size, 4);
    part.offset = end;
    end += woven ? step(part) : step(part) * rowsIn(part);
  }
  const stride = woven ? end - lead : step(parts[0]);
  const bytes = Buffer.alloc(woven ? lead + stride * rowsIn(parts[0]) : end);
  bytes.set(view.foreign ?? []);
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const { values, type, stored, offset, big, base = 0, ...part } of parts) {
    const { size, set } = TYPES[stored];
    const [width, each] = [WIDTHS[type], woven ? stride : step({ ...part, type, stored })];
    for (let i = 0; i < values.length; i++)
      data[set](offset + Math.floor(i / width) * each + (i % width) * size, values[i] + base, !big);
    for (let i = 0; part.noise && i < values.length * size; i++)
      bytes[offset + Math.floor(i / size / width) * each + (i % (size * width))] = part.noise.below(256);
  }
  const strided = parts[0].vertex && (parts.length > 1 || stride !== elementSize(parts[0]));
  return { bytes, stride: strided ? stride : undefined };
}

export const inTextMode = (bytes) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\n', '\r\n'), 'latin1');

/** Gives { json, bin }. */
export function layOut(plan) {
  const json = structuredClone(plan.json);
  Object.assign(json, { accessors: [], bufferViews: [] });
  const pieces = [];
  let [length, skew, decoded] = [0, 0, 0];
  const append = (bytes) => {
    pieces.push(bytes);
    length += bytes.length;
  };
  for (const view of plan.views) {
    let { bytes, stride } = viewBytes(view);
    const padding = -(length + skew) & 3;
    if (plan.padding === 'unwritten') skew += padding;
    else if (plan.padding !== 'none') append(Buffer.alloc(padding));
    const entry = { buffer: 0, byteOffset: length + skew, byteLength: bytes.length, byteStride: stride };
    if (plan.meshopt) {
      const byteStride = stride % 4 === 0 && bytes.length % stride === 0 ? stride : 4;
      const count = Math.ceil(bytes.length / byteStride);
      const whole = Buffer.concat([bytes], count * byteStride);
      bytes = MeshoptEncoder.encodeGltfBuffer(whole, count, byteStride, 'ATTRIBUTES', 0);
      const stream = {
        buffer: 0,
        byteOffset: entry.byteOffset,
        byteLength: bytes.length,
        count,
        byteStride,
        mode: 'ATTRIBUTES',
      };
      Object.assign(entry, {
        buffer: 1,
        byteOffset: decoded,
        byteLength: whole.length,
        extensions: { EXT_meshopt_compression: stream },
      });
      decoded += whole.length;
    }
    append(plan.textMode === 'views' ? inTextMode(bytes) : bytes);
    for (const part of view.parts) {
      const wanted = plan.bounds === 'all' || (plan.bounds && (part.name === 'POSITION' || part.role === 'input'));
      json.accessors[part.index] = {
        bufferView: json.bufferViews.length,
        byteOffset: part.offset - (view.foreign?.length ?? 0),
        componentType: part.stored,
        normalized: part.normalized || undefined,
        type: part.type,
        count: rowsIn(part),
        ...(wanted && boundsOf(part, part.base ?? 0)),
      };
      for (const edit of part.edits) edit(json.accessors[part.index], entry);
    }
    for (const edit of view.edits) edit(entry);
    json.bufferViews.push(entry);
  }
  json.buffers = [{ byteLength: length + skew + (plan.prefixCounted ? plan.prefix.length : 0) }];
  if (plan.meshopt) {
    json.buffers.push({ byteLength: decoded, extensions: { EXT_meshopt_compression: { fallback: true } } });
    json.extensionsUsed = json.extensionsRequired = [...(json.extensionsUsed ?? []), 'EXT_meshopt_compression'];
  }
  return { json, bin: Buffer.concat([plan.prefix ?? Buffer.alloc(0), ...pieces]) };
}

/** What open() takes. */
export function write(plan) {
  const { json, bin } = layOut(plan);
  if (plan.textMode === 'glb')
    return new Uint8Array(inTextMode(packGlb(Buffer.from(JSON.stringify(json, null, plan.indent)), bin)));
  if (plan.textMode === 'chunk') return packGlb(json, inTextMode(bin));
  if (plan.textMode !== 'bin') return packGlb(json, bin);
  json.buffers[0].uri = 'data.bin';
  return [new File([JSON.stringify(json)], 'model.gltf'), new File([inTextMode(bin)], 'data.bin')];
}
