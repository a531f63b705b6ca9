export { default as create } from '../../build/wasm/lens.js';
export { default as url } from '../../build/wasm/lens.wasm?url';
