// What the module imports: the makers' own decoders, loaded when a file first needs them.
// js_decoders.h is the other side. The arrays are views into the module's memory.
import type { DracoDecoder } from './draco.js';

type Meshopt = typeof import('meshoptimizer/decoder').MeshoptDecoder;

let meshopt: Meshopt | undefined;
let draco: DracoDecoder | undefined;

export async function loadCodec(name: string): Promise<void> {
  if (name === 'meshopt') {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    meshopt = MeshoptDecoder;
  } else {
    const loaded = await (await import('./draco.js')).loadDraco();
    if (!draco?.healthy) draco = loaded;
  }
}

export const codecs = {
  ready: (name: string): boolean => (name === 'meshopt' ? meshopt !== undefined : draco?.healthy === true),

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
  dracoComponents: (id: number) => draco?.components(id) ?? 0,
  dracoCopy: (id: number, componentType: number, out: Uint8Array) => draco?.copy(id, componentType, out) ?? false,
  dracoClose: () => draco?.close(),
};
