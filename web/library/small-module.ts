export { default as create } from '../../build/wasm/small.js';
export { default as url } from '../../build/wasm/small.wasm?url';
