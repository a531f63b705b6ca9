/// <reference types="vite/client" />

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function create(options: Record<string, unknown>): Promise<import('draco3d').DecoderModule>;
}
