// The wasm core by itself, for what the library does not show: frames, the gallery and the cutter.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import create from '../../build/wasm/lens.js';
import { codecs, loadCodec } from '../../wasm/codecs.ts';
import { root } from './files.js';

const code = await WebAssembly.compile(readFileSync(join(root, 'build/wasm/lens.wasm')));
const { Core } = await create({
  copyOf: (values) => values.slice(),
  instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done),
});

/** Opens a GLB that needs no other file. Returns a function that calls a method of the core by name. */
export async function openCore(glb) {
  const core = new Core(codecs, glb.length);
  onTestFinished(() => core.delete());
  const ask = async (method, ...args) => {
    for (;;) {
      const [answer, needs] = [core[method](...args), core.needs()];
      if (needs.length === 0) return answer;
      for (const { kind, name, offset, length } of needs) {
        if (kind === 'file') throw new Error(`This GLB needs ${name}.`);
        kind === 'codec' ? await loadCodec(name) : core.supply(0, offset, glb.subarray(offset, offset + length));
      }
    }
  };
  await ask('open');
  return ask;
}
