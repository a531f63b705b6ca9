// The WebAssembly modules, shared by all models, and their generated types.
import { loadAsset } from '#platform';
import type * as Generated from '../../build/wasm/lens.js';
import { LensError } from './error.js';
import { arrayLike, copyOf } from './recycling.js';

export type { Contents, Material, Use } from './contents.js';

export type Module = Generated.MainModule;
export type Core = Generated.Core;

/** Narrows the generated types to what really comes out: Embind types a string by all that it would accept. */
export type Plain<T> = ArrayBuffer extends T
  ? Extract<T, string | undefined>
  : T extends ArrayBufferView
    ? T
    : T extends object
      ? { [Key in keyof T]: Plain<T[Key]> }
      : T;

export type Description = Plain<Generated.Description>;
export type DescriptionRequest = Plain<Generated.DescriptionRequest>;
export type Anatomy = Plain<Generated.Anatomy>;
export type ByteWindow = Plain<Generated.ByteWindow>;
export type Comparison = Plain<Generated.Comparison>;
export type CoreFinding = Plain<Generated.Finding>;
export type CoreOverride = Plain<Generated.Override>;
export type CoreReading = Plain<Generated.Reading>;
export type Cut = Plain<Generated.Cut>;
export type Draw = Plain<Generated.Draw>;
export type Frame = Plain<Generated.Frame>;
export type FrameRequest = Plain<Generated.FrameRequest>;
export type Need = Plain<Generated.Need>;
export type Picked = Plain<Generated.Pick>;
export type Probe = Plain<Generated.Probe>;
export type NormalMapInfo = Plain<Generated.NormalMapInfo>;
export type SurfaceDraw = Plain<Generated.SurfaceDraw>;
export type TangentView = Plain<Generated.TangentView>;
export type Ray = Plain<Generated.Ray>;
export type RowPlace = Plain<Generated.RowPlace>;
export type RowWindow = Plain<Generated.RowWindow>;
export type RuleInUse = Plain<Generated.RuleInUse>;
export type Side = Plain<Generated.Side>;
export type Symptom = Plain<Generated.Symptom>;

type Build = typeof import('./full-module.js');

class Loader {
  live?: Module;
  readonly #build: () => Promise<Build>;
  #compiled?: Promise<WebAssembly.Module>;
  #loading?: Promise<Module>;

  constructor(build: () => Promise<Build>) {
    this.#build = build;
  }

  load(): Promise<Module> {
    this.#loading ??= this.#instantiate().catch((error) => {
      this.#compiled = this.#loading = undefined;
      throw new LensError('UNAVAILABLE', { name: 'WebAssembly', reason: String(error) });
    });
    return this.#loading;
  }

  discard(module: Module): void {
    if (module === this.live) this.live = this.#loading = undefined;
  }

  async #instantiate(): Promise<Module> {
    const { create, url } = await this.#build();
    this.#compiled ??= loadAsset(url).then((bytes) => WebAssembly.compile(bytes));
    const code = await this.#compiled;
    this.live = await new Promise<Module>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
        WebAssembly.instantiate(code, imports).then(done).catch(reject);
      };
      create({ instantiateWasm, arrayLike, copyOf }).then(resolve, reject);
    });
    return this.live;
  }
}

const full = new Loader(() => import('./full-module.js'));
let small: Loader | undefined;

/** For a host whose first download must be small. */
export function startSmall(build: Build): void {
  small ??= new Loader(async () => build);
}

/** Without a `method`, only the full module will do. */
export function serves(module: Module, method?: string): boolean {
  return module === full.live || (module === small?.live && method !== undefined && method in module.Core.prototype);
}

export async function loadModule(method?: string): Promise<Module> {
  const module = method && !full.live ? await small?.load() : undefined;
  return module && serves(module, method) ? module : full.load();
}

export function isLive(module: Module): boolean {
  return module === full.live || module === small?.live;
}

/** After a trap the module's memory cannot be trusted. The next call gets a new instance. */
export function discard(module: Module): void {
  for (const loader of [full, small]) loader?.discard(module);
}
