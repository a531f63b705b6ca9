// One model in the module: calls go in one at a time, and whatever the core lacks is fetched for it.
import { codecs, loadCodec } from '../../wasm/codecs.js';
import type { Entry } from './entries.js';
import { LensError } from './error.js';
import {
  type Core,
  type CoreFinding,
  discard,
  isLive,
  loadModule,
  type Module,
  type Need,
  type Plain,
  serves,
} from './module.js';
import { type Bundle, gather, type OpenOptions, readFully, type Source } from './sources.js';

/** Above this, bytes that the previous call did not use are dropped before the next. */
const KEEP_BYTES = 2 ** 28;
const PARALLEL_FETCHES = 8;

interface Instance {
  module: Module;
  core: Core;
}

const instances = new Set<Instance>();

function free(instance: Instance): void {
  if (instances.delete(instance) && isLive(instance.module)) instance.core.delete();
}

/** Frees the memory of a model that is dropped without close(). */
const forgotten = new FinalizationRegistry(free);

export class Session {
  readonly bundle: Bundle;
  readonly #files = new Map<number, Entry>();
  /** By URI, so that a restarted module downloads nothing twice. */
  readonly #found = new Map<string, Awaited<ReturnType<Bundle['find']>>>();
  #instance?: Instance;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(bundle: Bundle) {
    this.bundle = bundle;
  }

  /**
   * `call` is repeated until the core lacks nothing. An undefined answer rejects with the core's error.
   * Naming the one `method` that it uses lets the small module serve it, where that has been started.
   */
  run<T>(call: (core: Core) => T | undefined, method?: string): Promise<Plain<T>> {
    return this.#enqueue(async () => {
      if (this.#closed) throw new LensError('CLOSED');
      const instance = await this.#open(method);
      if (instance.module.memoryInUse() > KEEP_BYTES) instance.core.trim();
      try {
        return await this.#answer(instance, call);
      } catch (error) {
        if (!(error instanceof LensError) || error.code !== 'OUT_OF_MEMORY' || !isLive(instance.module)) throw error;
        for (const { module, core } of [...instances, ...instances]) if (isLive(module)) core.trim();
        return this.#answer(instance, call);
      }
    });
  }

  /** The file that one of the model's URIs leads to. `path` is the URI as the core decoded it. */
  async find(path: string, uri: string): ReturnType<Bundle['find']> {
    const found = this.#found.get(uri) ?? (await this.bundle.find(path, uri));
    this.#found.set(uri, found);
    return found;
  }

  close(): Promise<void> {
    return this.#enqueue(async () => {
      this.#closed = true;
      this.#release();
      this.#found.clear();
    });
  }

  #enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  #release(): void {
    if (this.#instance) free(this.#instance);
    forgotten.unregister(this);
    this.#instance = undefined;
    this.#files.clear();
  }

  /** Opens the file again if another model has brought the module down, or if that lacks the method. */
  async #open(method?: string): Promise<Instance> {
    if (this.#instance && serves(this.#instance.module, method)) return this.#instance;
    const module = await loadModule(method);
    this.#release();
    const instance = { module, core: new module.Core(codecs, this.bundle.main.size) };
    instances.add(instance);
    forgotten.register(this, instance, this);
    this.#instance = instance;
    this.#files.set(0, this.bundle.main);
    try {
      await this.#answer(instance, (core) => core.open());
      return instance;
    } catch (error) {
      if (error instanceof LensError && isLive(module)) error.attach(instance.core.findings() as CoreFinding[]);
      this.#release();
      throw error;
    }
  }

  async #answer<T>(instance: Instance, call: (core: Core) => T | undefined): Promise<Plain<T>> {
    for (;;) {
      const [answer, needs] = guarded(instance, (core) => [call(core), core.needs() as Need[]] as const);
      if (needs.length === 0) {
        if (answer === undefined) throw errorOf(instance.core);
        return answer as Plain<T>;
      }
      for (let i = 0; i < needs.length; i += PARALLEL_FETCHES) {
        // All settle first: a late one must not touch a core that has been freed.
        const results = await Promise.allSettled(
          needs.slice(i, i + PARALLEL_FETCHES).map((need) => this.#supply(instance, need)),
        );
        for (const result of results) if (result.status === 'rejected') throw result.reason;
      }
    }
  }

  async #supply(instance: Instance, { kind, file, offset, length, name, path }: Need): Promise<void> {
    if (kind === 'codec') {
      await loadCodec(name).catch((error) =>
        Promise.reject(new LensError('UNAVAILABLE', { name, reason: String(error) })),
      );
    } else if (kind === 'file') {
      const found = await this.find(path, name);
      if ('entry' in found) this.#files.set(file, found.entry);
      guarded(instance, (core) =>
        'entry' in found ? core.attach(file, found.entry.size, found.foundAs ?? '') : core.refuse(file, found.reason),
      );
    } else {
      const bytes = await readFully(this.#files.get(file) as Entry, offset, length);
      if (!guarded(instance, (core) => core.supply(file, offset, bytes))) throw errorOf(instance.core);
    }
  }
}

export async function openSession(source: Source, options: OpenOptions = {}): Promise<Session> {
  const session = new Session(await gather(source, options));
  await session.run(() => true, 'open');
  return session;
}

function errorOf(core: Core): LensError {
  return LensError.from(core.error() as CoreFinding);
}

/** The core throws nothing, so an exception is a trap: an allocation that failed, or a bug. */
function guarded<T>({ module, core }: Instance, call: (core: Core) => T): T {
  if (!isLive(module)) throw new LensError('CRASHED', { reason: 'another model stopped it' });
  try {
    return call(core);
  } catch (error) {
    discard(module);
    const lacksMemory = error instanceof RangeError || /Aborted/.test(String(error));
    throw lacksMemory
      ? new LensError('OUT_OF_MEMORY', { case: 'plain' })
      : new LensError('CRASHED', { reason: String(error) });
  }
}
