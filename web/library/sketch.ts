// A sketch as a file for other programs.
import { LensError } from './error.js';
import type { Session } from './session.js';

export type SketchFormat = 'glb' | 'gltf';

/** The .gltf is indented, and has its buffer as a data URI. */
export async function compile(session: Session, format: SketchFormat): Promise<Uint8Array> {
  if (format !== 'glb' && format !== 'gltf')
    throw new LensError('INVALID_ARGUMENT', { case: 'compileTo', value: String(format) });
  const { glb, json, bin } = await session.run((core) => core.compiledSketch());
  if (!glb) throw new LensError('INVALID_ARGUMENT', { case: 'notSketch' });
  const bytes = glb as Uint8Array;
  if (format === 'glb') return bytes;
  const root = JSON.parse(new TextDecoder().decode(bytes.subarray(json.begin, json.end)));
  const characters = Array.from(bytes.subarray(bin.begin, bin.end), (byte) => String.fromCharCode(byte));
  root.buffers[0].uri = `data:application/octet-stream;base64,${btoa(characters.join(''))}`;
  return new TextEncoder().encode(`${JSON.stringify(root, null, 2)}\n`);
}
