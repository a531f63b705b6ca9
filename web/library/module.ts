// The WebAssembly module, shared by all models, and its generated types.
import { loadAsset } from '#platform';
import type * as Generated from '../../build/wasm/lens.js';
import createModule from '../../build/wasm/lens.js';
import wasmUrl from '../../build/wasm/lens.wasm?url';
import { LensError } from './error.js';

export type Module = Generated.MainModule;
export type Core = Generated.Core;

/**
 * Narrows the generated types to what really comes out: Embind types a string field by all that it
 * would accept, and a primitive's attributes cross as facts, which could hold texts too.
 */
export type Plain<T> = ArrayBuffer extends T
  ? Extract<T, string | undefined>
  : T extends ArrayBufferView
    ? T
    : T extends object
      ? { [Key in keyof T]: Key extends 'attributes' ? Record<string, number> : Plain<T[Key]> }
      : T;

export type Account = Plain<Generated.Account>;
export type AccountRequest = Plain<Generated.AccountRequest>;
export type Anatomy = Plain<Generated.Anatomy>;
export type ByteWindow = Plain<Generated.ByteWindow>;
export type Comparison = Plain<Generated.Comparison>;
export type Contents = Plain<Generated.Inspection>;
export type CoreFinding = Plain<Generated.Finding>;
export type CoreOverride = Plain<Generated.Override>;
export type CoreReading = Plain<Generated.Reading>;
export type Draw = Plain<Generated.Draw>;
export type Frame = Plain<Generated.Frame>;
export type FrameRequest = Plain<Generated.FrameRequest>;
export type Material = Plain<Generated.MaterialInfo>;
export type Need = Plain<Generated.Need>;
export type Picked = Plain<Generated.Pick>;
export type Ray = Plain<Generated.Ray>;
export type RowWindow = Plain<Generated.RowWindow>;
export type RuleInUse = Plain<Generated.RuleInUse>;
export type Side = Plain<Generated.Side>;
export type Symptom = Plain<Generated.Symptom>;
export type Use = Plain<Generated.Use>;

let compiled: Promise<WebAssembly.Module> | undefined;
let loading: Promise<Module> | undefined;
let live: Module | undefined;

async function instantiate(): Promise<Module> {
  try {
    compiled ??= loadAsset(wasmUrl).then((bytes) => WebAssembly.compile(bytes));
    const code = await compiled;
    live = await new Promise<Module>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
        WebAssembly.instantiate(code, imports).then(done).catch(reject);
      };
      createModule({ instantiateWasm }).then(resolve, reject);
    });
    return live;
  } catch (error) {
    compiled = loading = undefined;
    throw new LensError('UNAVAILABLE', { name: 'WebAssembly', reason: String(error) });
  }
}

export function loadModule(): Promise<Module> {
  loading ??= instantiate();
  return loading;
}

export function isLive(module: Module): boolean {
  return module === live;
}

/** After a trap the module's memory cannot be trusted. The next call gets a new instance. */
export function discard(module: Module): void {
  if (isLive(module)) live = loading = undefined;
}
