// A file with every way of storing an accessor, and where a rule's rows are in a GLB by the arithmetic of docs/rule.md.
import { MeshoptEncoder } from 'meshoptimizer';
import { GlbWriter, seeded, unpackGlb } from './files.js';
import { shapeOf } from './reference.js';

await MeshoptEncoder.ready;

/** Its accessors have names. The buffer's byteLength is too short for the last two. */
export function layoutsFile() {
  const file = new GlbWriter();
  const random = seeded(14);
  const bytes = (length, most = 256) => Uint8Array.from({ length }, () => random() * most);
  const floats = (length) => Float32Array.from({ length }, () => random() - 0.5);
  const add = (name, bufferView, componentType, type, count, more) =>
    file.add('accessors', { name, bufferView, componentType, type, count, ...more });
  const stream = (data, byteStride, filter) => {
    const count = data.length / byteStride;
    const encoded = MeshoptEncoder.encodeGltfBuffer(data, count, byteStride, 'ATTRIBUTES');
    return file.meshoptView(encoded, { count, byteStride, mode: 'ATTRIBUTES', filter });
  };
  const exponential = (count) =>
    stream(MeshoptEncoder.encodeFilterExp(floats(3 * count), count, 12, 15), 12, 'EXPONENTIAL');
  const sparse = (bufferView, indices = new Uint16Array([1, 4, 6])) => ({
    sparse: {
      count: 3,
      indices: { bufferView: file.view(indices), componentType: indices instanceof Uint8Array ? 5121 : 5123 },
      values: { bufferView },
    },
  });

  add('packed', file.view(floats(36)), 5126, 'VEC3', 12);
  const shared = file.view(floats(60), { byteStride: 20 });
  add('interleaved', shared, 5126, 'VEC3', 12);
  add('beside it', shared, 5126, 'VEC2', 12, { byteOffset: 12 });
  add('padded rows', file.view(bytes(96), { byteStride: 8 }), 5122, 'VEC3', 12, { normalized: true });
  add('colours', file.view(bytes(48)), 5121, 'VEC4', 12, { normalized: true });
  add('small', file.view(bytes(24, 100)), 5121, 'SCALAR', 24);
  add('signed', file.view(bytes(24)), 5120, 'VEC2', 12);
  add('newlines', file.view(new Uint16Array([1, 0x0a0d, 3, 4, 0x0a0d, 6, 7, 8])), 5123, 'SCALAR', 8);
  add('constant', file.view(new Uint8Array(160)), 5126, 'VEC2', 6, { byteOffset: 48 });
  add('one row', file.view(floats(3)), 5126, 'VEC3', 1);
  add('MAT2', file.view(bytes(48)), 5121, 'MAT2', 6);
  add('MAT3', file.view(bytes(96)), 5122, 'MAT3', 4);
  add('zeros', undefined, 5126, 'VEC3', 5);
  add('sparse', file.view(floats(24)), 5126, 'VEC3', 8, sparse(file.view(floats(9))));
  add('only sparse', undefined, 5123, 'VEC2', 8, sparse(file.view(bytes(12)), new Uint8Array([0, 2, 7])));
  add('meshopt', stream(bytes(96), 8), 5123, 'VEC4', 12);
  add('filtered', exponential(12), 5126, 'VEC3', 12);
  add('sparse meshopt', file.view(floats(24)), 5126, 'VEC3', 8, sparse(exponential(3)));
  add('last', file.view(floats(24), { byteStride: 12 }), 5126, 'VEC2', 7, { byteOffset: 4 });
  file.json.buffers[0].byteLength -= 12;
  add('cut short', file.json.bufferViews.length - 1, 5126, 'SCALAR', 8);
  add('past the end', file.json.bufferViews.length - 1, 5126, 'SCALAR', 2, { byteOffset: 4000 });
  return file;
}

/** `json` is that of a GLB whose BIN chunk starts at `binOffset`, or of a .gltf. */
export function arithmetic({ json, binOffset = 0 }, index, as = {}) {
  const accessor = json.accessors[index];
  const view = json.bufferViews[accessor.bufferView];
  const draco = json.meshes?.some(({ primitives }) => primitives.some((each) => each.extensions));
  const meshopt = Object.values(view?.extensions ?? {})[0];
  const rule = { byteOffset: 0, byteStride: view?.byteStride ?? 0, normalized: false, ...accessor, ...as };
  const { size, offsets, packed } = shapeOf(rule);
  const stride = rule.byteStride || packed;
  const isPlain = Boolean(view) && !meshopt;
  const { bufferOffset = 0, origin = 'view' } = as;
  const viewOffset = view?.byteOffset ?? 0;
  const bases = { view: bufferOffset + viewOffset, buffer: bufferOffset, file: viewOffset - binOffset };
  const start = (isPlain ? bases[origin] : 0) + rule.byteOffset;
  const isFloat = rule.componentType >= 5126;
  const isSigned = [5120, 5122, 5124].includes(rule.componentType);
  const divisor = rule.normalized && !isFloat ? 2 ** (8 * size - (isSigned ? 1 : 0)) - 1 : 0;
  const hasBase = Boolean(view || draco);
  const address = (row) => start + row * stride;
  return { rule, view, meshopt, isPlain, hasBase, size, offsets, stride, start, address, isFloat, isSigned, divisor };
}

/** A GLB with its parts, as arithmetic() takes them. */
export function parsed(glb) {
  const { json, binOffset } = unpackGlb(glb);
  return { source: glb, json, binOffset: json.buffers[0].uri ? 0 : binOffset };
}
