// Draco's own decoder behind the core's interface.
import type { DataType, Decoder, DecoderBuffer, DecoderModule, Mesh } from 'draco3d';
import wasmPath from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import createModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { loadAsset } from '#platform';

export async function loadDraco(): Promise<DracoDecoder> {
  const quiet = () => {};
  return new DracoDecoder(await createModule({ wasmBinary: await loadAsset(wasmPath), print: quiet, printErr: quiet }));
}

export class DracoDecoder {
  /** False once a stream has made the decoder trap. The core then asks for a new one. */
  healthy = true;
  readonly #module: DecoderModule;
  #open?: { decoder: Decoder; buffer: DecoderBuffer; mesh: Mesh };

  constructor(module: DecoderModule) {
    this.#module = module;
  }

  open(stream: Uint8Array): { points: number; faces: number } | undefined {
    const draco = this.#module;
    const shape = this.#guard(() => {
      this.#open = { decoder: new draco.Decoder(), buffer: new draco.DecoderBuffer(), mesh: new draco.Mesh() };
      const { decoder, buffer, mesh } = this.#open;
      buffer.Init(new Int8Array(stream.buffer, stream.byteOffset, stream.length), stream.length);
      const decoded = decoder.DecodeBufferToMesh(buffer, mesh).ok();
      return decoded ? { points: mesh.num_points() >>> 0, faces: mesh.num_faces() >>> 0 } : undefined;
    });
    if (!shape) this.close();
    return shape;
  }

  components(id: number): number {
    return this.#guard(() => this.#attribute(id)?.num_components()) ?? 0;
  }

  hasFloats(id: number): boolean {
    // The package's types leave this method out.
    const attribute = () => this.#attribute(id) as { data_type(): DataType } | undefined;
    return this.#guard(() => attribute()?.data_type()) === this.#module.DT_FLOAT32;
  }

  copy(id: number, componentType: number, out: Uint8Array): boolean {
    const draco = this.#module;
    const types: Record<number, DataType> = {
      5120: draco.DT_INT8,
      5121: draco.DT_UINT8,
      5122: draco.DT_INT16,
      5123: draco.DT_UINT16,
      5124: draco.DT_INT32,
      5125: draco.DT_UINT32,
      5126: draco.DT_FLOAT32,
    };
    const copied = this.#guard(() => {
      const type = types[componentType];
      const attribute = id < 0 ? undefined : this.#attribute(id);
      const pointer = this.#open && type !== undefined ? draco._malloc(out.length) >>> 0 : 0;
      if (!this.#open || type === undefined || pointer === 0) return false;
      const { decoder, mesh } = this.#open;
      // Both return a success flag, which the package's types leave out.
      const done: unknown = attribute
        ? decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, out.length, pointer)
        : decoder.GetTrianglesUInt32Array(mesh, out.length, pointer);
      if (done) out.set(draco.HEAPU8.subarray(pointer, pointer + out.length));
      draco._free(pointer);
      return Boolean(done);
    });
    return copied ?? false;
  }

  close(): void {
    this.#guard(() => {
      for (const object of Object.values(this.#open ?? {})) this.#module.destroy(object);
    });
    this.#open = undefined;
  }

  #attribute(id: number) {
    const attribute = this.#open?.decoder.GetAttributeByUniqueId(this.#open.mesh, id);
    // An id that the stream lacks gives a wrapper around a null pointer.
    const { getPointer } = this.#module as DecoderModule & { getPointer(object: unknown): number };
    return attribute && getPointer(attribute) !== 0 ? attribute : undefined;
  }

  #guard<T>(call: () => T): T | undefined {
    try {
      return this.healthy ? call() : undefined;
    } catch {
      this.healthy = false;
      return undefined;
    }
  }
}
