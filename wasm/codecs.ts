// What the module imports: the makers' own decoders, loaded when a file first needs them.
// js_decoders.h is the other side. The arrays are views into the module's memory.
import type { DracoDecoder } from './draco.js';

type Meshopt = typeof import('meshoptimizer/decoder').MeshoptDecoder;

let meshopt: Meshopt | undefined;
let generator: typeof import('meshoptimizer/tangents').MeshoptTangents | undefined;
let draco: DracoDecoder | undefined;

export async function loadCodec(name: string): Promise<void> {
  if (name === 'meshopt') {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    meshopt = MeshoptDecoder;
  } else if (name === 'tangents') {
    const { MeshoptTangents } = await import('meshoptimizer/tangents');
    await MeshoptTangents.ready;
    generator = MeshoptTangents;
  } else {
    const loaded = await (await import('./draco.js')).loadDraco();
    if (!draco?.healthy) draco = loaded;
  }
}

const floats = (bytes: Uint8Array) => new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

export const codecs = {
  ready: (name: string): boolean => Boolean({ meshopt, draco: draco?.healthy, tangents: generator }[name]),

  meshopt(mode: string, filter: string, count: number, stride: number, stream: Uint8Array, out: Uint8Array): number {
    try {
      meshopt?.decodeGltfBuffer(out, count, stride, stream, mode, filter);
      return 0;
    } catch (error) {
      // The decoder gives its status only in a message. Anything else is a lack of memory.
      const status = /Malformed buffer data: (-\d+)/.exec(String(error));
      if (!status) throw error;
      return Number(status[1]);
    }
  },

  dracoOpen: (stream: Uint8Array) => draco?.open(stream),
  dracoHasFloats: (id: number) => draco?.hasFloats(id) ?? false,
  dracoComponents: (id: number) => draco?.components(id) ?? 0,
  dracoCopy: (id: number, componentType: number, out: Uint8Array) => draco?.copy(id, componentType, out) ?? false,
  dracoClose: () => draco?.close(),

  tangents(positions: Uint8Array, normals: Uint8Array, uvs: Uint8Array, out: Uint8Array): void {
    floats(out).set(
      generator?.generateTangents(null, floats(positions), 3, floats(normals), 3, floats(uvs), 2, ['Compatible']) ?? [],
    );
  },
};
