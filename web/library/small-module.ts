import wasm from '../../build/wasm/small.wasm?url';

export { default as create } from '../../build/wasm/small.js';
export const url: string = wasm;
