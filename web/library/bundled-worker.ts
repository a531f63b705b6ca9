// A page's own bundler leaves worker.js and its imports behind, but copies any file that is named by a plain URL.
// So there is a second worker in one file, and it is told where the bundler has put the rest.
import draco from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import lens from '../../build/wasm/lens.wasm?url';
import small from '../../build/wasm/small.wasm?url';
import { EXAMPLE_NAMES } from './examples.js';
import { exampleAddress } from './platform.js';

export const script = new URL(/* @vite-ignore */ './worker-bundled.js', import.meta.url);

/** By the first part of a .wasm file's name, or by an example's name. */
export const addresses: Record<string, string> = {
  draco_decoder_gltf: draco,
  lens,
  small,
  ...Object.fromEntries(EXAMPLE_NAMES.map((name) => [name, exampleAddress(name)])),
};
