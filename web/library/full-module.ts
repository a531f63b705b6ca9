import wasm from '../../build/wasm/lens.wasm?url';

export { default as create } from '../../build/wasm/lens.js';
export const url: string = wasm;
