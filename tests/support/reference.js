// An independent reader for any rule, written from the documented rule with a DataView, one value
// at a time. It shares no code with the core.
import { MeshoptDecoder } from 'meshoptimizer';
import { unpackGlb, WIDTHS } from './files.js';

await MeshoptDecoder.ready;

function half(bits) {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

const TYPES = {
  5120: { size: 1, get: 'getInt8', max: 127 },
  5121: { size: 1, get: 'getUint8', max: 255 },
  5122: { size: 2, get: 'getInt16', max: 32767 },
  5123: { size: 2, get: 'getUint16', max: 65535 },
  5124: { size: 4, get: 'getInt32', max: 2 ** 31 - 1 },
  5125: { size: 4, get: 'getUint32', max: 2 ** 32 - 1 },
  5126: { size: 4, get: 'getFloat32' },
  5130: { size: 8, get: 'getFloat64' },
  5131: { size: 2, get: 'getUint16', convert: half },
};

/** Where each component is in an element, and the packed stride. */
export function shapeOf({ componentType, type, padding = true }) {
  const { size } = TYPES[componentType];
  const side = type.startsWith('MAT') ? Number(type[3]) : 0;
  const column = padding ? Math.ceil((side * size) / 4) * 4 : side * size;
  const offsets = Array.from({ length: WIDTHS[type] }, (_, i) =>
    side ? Math.floor(i / side) * column + (i % side) * size : i * size,
  );
  return { size, offsets, packed: side ? side * column : WIDTHS[type] * size };
}

/** The rows at `start`; null for one that is not wholly in `bytes`. */
function rowsAt(bytes, start, stride, count, rule) {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { get, max, convert = (value) => value } = TYPES[rule.componentType];
  const { size, offsets, packed } = shapeOf(rule);
  return Array.from({ length: count }, (_, row) => {
    const at = start + row * (stride || packed);
    if (at < 0 || at + offsets.at(-1) + size > bytes.length) return null;
    return offsets.map((offset) => {
      const value = convert(data[get](at + offset, rule.byteOrder !== 'big'));
      return rule.normalized && max ? Math.fround(Math.max(value / max, -1)) : value;
    });
  });
}

function locate(glb, viewIndex, rule) {
  const { json, bin, binOffset } = unpackGlb(glb);
  const buffer = bin.subarray(0, json.buffers[0].byteLength);
  const view = json.bufferViews[viewIndex];
  const packed = Object.values(view.extensions ?? {})[0];
  if (packed && rule.decompress === false) return [buffer, packed.byteOffset ?? 0];
  if (packed) {
    const decoded = new Uint8Array(packed.count * packed.byteStride);
    const stream = buffer.subarray(packed.byteOffset ?? 0).subarray(0, packed.byteLength);
    MeshoptDecoder.decodeGltfBuffer(
      decoded,
      packed.count,
      packed.byteStride,
      stream,
      packed.mode,
      rule.filter === false ? 'NONE' : packed.filter,
    );
    return [decoded, 0];
  }
  if (rule.origin === 'file') return [glb.subarray(0, binOffset + buffer.length), view.byteOffset ?? 0];
  return [buffer, rule.origin === 'buffer' ? 0 : (view.byteOffset ?? 0)];
}

/** Every row that the rule asks for, as numbers, or null where it is absent. */
export function referenceRows(glb, index, as) {
  const { json } = unpackGlb(glb);
  const { sparse, bufferView, ...accessor } = json.accessors[index];
  const rule = { byteOffset: 0, byteStride: json.bufferViews[bufferView]?.byteStride ?? 0, ...accessor, ...as };
  const replaces = sparse && as.sparse !== false;
  let rows = Array.from({ length: rule.count }, () => Array(WIDTHS[rule.type]).fill(0));
  if (bufferView === undefined && !replaces) return rows;
  if (bufferView !== undefined) {
    const [bytes, base] = locate(glb, bufferView, rule);
    rows = rowsAt(bytes, base + rule.byteOffset, rule.byteStride, rule.count, rule);
  }
  if (replaces) {
    const part = ({ bufferView, byteOffset = 0 }, format) => {
      const [bytes, base] = locate(glb, bufferView, {});
      return rowsAt(bytes, base + byteOffset, 0, sparse.count, format);
    };
    const values = part(sparse.values, rule);
    for (const [i, [row]] of part(sparse.indices, { ...sparse.indices, type: 'SCALAR' }).entries())
      if (row < rule.count) rows[row] = values[i];
  }
  const wraps = rule.indexBits && TYPES[rule.componentType].max && !rule.normalized;
  const wrap = (value) => (wraps ? Number(BigInt.asUintN(rule.indexBits, BigInt(value))) : value);
  return rows.map((row) => row?.map((value) => wrap(value) - (rule.indexBase ?? 0)) ?? null);
}

/** A reading of ours in the same form, for `wanted` rows. */
export function rowsOf({ first, rows, components, holes, values }, wanted) {
  return Array.from({ length: wanted }, (_, i) => {
    const absent = i >= rows || holes.some(({ begin, end }) => first + i >= begin && first + i < end);
    return absent ? null : Array.from(values.subarray(i * components, (i + 1) * components));
  });
}
