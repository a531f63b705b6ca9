// A small GLB writer, for the examples and the tests. It writes what it is told, valid or not.

/** @typedef {Record<string, any>} Json */

/** @param {ArrayBufferView} array */
export const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** @param {Uint8Array} bytes @param {number} fill */
const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);

/** @param {number[]} words */
const u32 = (...words) => bytesOf(new Uint32Array(words));

/** @param {Json | Uint8Array} json an object, or its text @param {Uint8Array} [bin] */
export function packGlb(json, bin) {
  const text = padded(json instanceof Uint8Array ? json : Buffer.from(JSON.stringify(json)), 0x20);
  const chunks = [u32(text.length, 0x4e4f534a), text];
  if (bin?.length) chunks.push(u32(padded(bin, 0).length, 0x004e4942), padded(bin, 0));
  const body = Buffer.concat(chunks);
  return new Uint8Array(Buffer.concat([u32(0x46546c67, 2, 12 + body.length), body]));
}

/**
 * Rows of `stride` bytes, from columns of `count` rows each.
 * @param {number} count @param {number} stride @param {[offset: number, values: ArrayBufferView][]} columns
 */
export function interleave(count, stride, columns) {
  const rows = new Uint8Array(count * stride);
  for (const [offset, values] of columns) {
    const size = values.byteLength / count;
    for (let row = 0; row < count; row++)
      rows.set(bytesOf(values).subarray(row * size, (row + 1) * size), row * stride + offset);
  }
  return rows;
}

/** Per-component `min` and `max`. @param {ArrayLike<number>} values @param {number} width */
export function boundsOf(values, width) {
  const columns = Array.from({ length: width }, (_, c) => Array.from(values).filter((_, i) => i % width === c));
  return {
    min: columns.map((column) => column.reduce((a, b) => Math.min(a, b))),
    max: columns.map((column) => column.reduce((a, b) => Math.max(a, b))),
  };
}

export class GlbWriter {
  /** @type {Json} */
  json = { asset: { version: '2.0' }, buffers: [{ byteLength: 0 }] };
  /** @type {Uint8Array[]} */
  #parts = [];

  /** Appends to a top-level array, and returns the index. @param {string} list @param {Json} item @returns {number} */
  add(list, item) {
    this.json[list] ??= [];
    return this.json[list].push(item) - 1;
  }

  /** Appends bytes to the buffer, and returns where they are. @param {ArrayBufferView} data */
  append(data) {
    const place = { buffer: 0, byteOffset: this.json.buffers[0].byteLength, byteLength: data.byteLength };
    this.#parts.push(padded(bytesOf(data), 0));
    this.json.buffers[0].byteLength += (data.byteLength + 3) & ~3;
    return place;
  }

  /** @param {ArrayBufferView} data @param {Json} [more] */
  view(data, more) {
    return this.add('bufferViews', { ...this.append(data), ...more });
  }

  /**
   * A view whose bytes are a meshopt stream, over a fallback buffer without data.
   * @param {Uint8Array} stream @param {{count: number, byteStride: number, mode: string, filter?: string}} how
   * @param {Json} [more] @param {string} [extension]
   */
  meshoptView(stream, how, more, extension = 'EXT_meshopt_compression') {
    this.require(extension);
    this.json.buffers[1] ??= { byteLength: 0, extensions: { [extension]: { fallback: true } } };
    const place = { buffer: 1, byteOffset: this.json.buffers[1].byteLength, byteLength: how.count * how.byteStride };
    this.json.buffers[1].byteLength += (place.byteLength + 3) & ~3;
    return this.add('bufferViews', {
      ...place,
      ...more,
      extensions: { [extension]: { ...this.append(stream), ...how } },
    });
  }

  /** @param {string} extension */
  require(extension) {
    for (const list of ['extensionsUsed', 'extensionsRequired'])
      this.json[list] = [...new Set([...(this.json[list] ?? []), extension])];
  }

  /** One mesh on one node in one scene. @param {Json} primitive @param {Json} [node] @param {string} [name] */
  show(primitive, node, name) {
    const mesh = this.add('meshes', { name, primitives: [primitive] });
    this.json.scene = this.add('scenes', { nodes: [this.add('nodes', { mesh, ...node })] });
    return this;
  }

  get bin() {
    return new Uint8Array(Buffer.concat(this.#parts));
  }

  get glb() {
    return packGlb(this.json, this.bin);
  }
}
