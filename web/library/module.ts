// The WebAssembly modules, shared by all models.
import { loadAsset } from '#platform';
import type { Module } from './core-types.js';
import { LensError } from './error.js';
import { arrayLike, copyOf } from './recycling.js';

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

/** The least module that a call can run on. Where the small one has not been started, all run on the full one. */
export type ModuleSize = 'small' | 'full';

export function isEnough(module: Module | undefined, size: ModuleSize): boolean {
  return module !== undefined && (module === full.live || (size === 'small' && module === small?.live));
}

export const isLoaded = (size: ModuleSize): boolean => isEnough(full.live ?? small?.live, size);

export function loadModule(size: ModuleSize = 'full'): Promise<Module> {
  return (size === 'small' && small && !full.live ? small : full).load();
}

export function isLive(module: Module): boolean {
  return module === full.live || module === small?.live;
}

/** After a trap the module's memory cannot be trusted. The next call gets a new instance. */
export function discard(module: Module): void {
  for (const loader of [full, small]) loader?.discard(module);
}
