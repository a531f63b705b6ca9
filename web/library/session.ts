// One model in the module: calls go in one at a time, and whatever the core lacks is fetched for it.
// A call that waits for a download lets the others go first.
import { codecs, loadCodec } from '../../wasm/codecs.js';
import type { Core, CoreFinding, Module, Need, Plain } from './core-types.js';
import { LensError } from './error.js';
import { discard, isEnough, isLive, isLoaded, loadModule, type ModuleSize } from './module.js';
import { Companions } from './sources/companions.js';
import { type Companion, type Entry, fillerOf } from './sources/entries.js';
import { type Bundle, gather, type OpenOptions, type Source } from './sources/sources.js';
import { cancellable } from './steps.js';

/** Above this, bytes that the previous call did not use are dropped before the next. */
const KEEP_BYTES = 2 ** 28;
const PARALLEL_FETCHES = 8;

interface Instance {
  module: Module;
  core: Core;
}

/** An answer, or the files that must be looked for first. */
type Outcome<T> = { answer: Plain<T> } | { lacks: Need[] };

const instances = new Set<Instance>();

function free(instance: Instance): void {
  if (instances.delete(instance) && isLive(instance.module)) instance.core.delete();
}

/** Frees the memory of a model that is dropped without close(). */
const finalizer = new FinalizationRegistry(free);

export class Session {
  readonly bundle: Bundle;
  readonly companions: Companions;
  readonly #files = new Map<number, Entry>();
  #instance?: Instance;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(bundle: Bundle) {
    this.bundle = bundle;
    this.companions = new Companions(bundle.find);
  }

  /**
   * `call` is repeated until the core lacks nothing. An undefined answer rejects with the core's error.
   * `signal` ends the wait, and with it any download that no other call waits for.
   */
  async run<T>(
    call: (core: Core) => T | undefined,
    least: ModuleSize = 'full',
    signal?: AbortSignal,
  ): Promise<Plain<T>> {
    // Only the full module reads a sketch.
    const size = this.bundle.isText ? 'full' : least;
    // Outside the queue, so that pictures go on while the full module downloads.
    if (!isLoaded(size)) await cancellable(() => loadModule(size), signal);
    for (;;) {
      const outcome = await cancellable(() => this.#enqueue(() => this.#attempt(call, size)), signal);
      if ('answer' in outcome) return outcome.answer;
      await inBatches(outcome.lacks, ({ path, name, length }) => this.companions.find(path, name, signal, length));
    }
  }

  /** The file that one of the model's URIs leads to. `path` is the URI as the core decoded it. */
  find(path: string, uri: string, signal?: AbortSignal): ReturnType<Bundle['find']> {
    return this.companions.find(path, uri, signal);
  }

  /** Calls that are under way finish first, unless they wait for a file. */
  close(): Promise<void> {
    this.companions.stop();
    return this.#enqueue(async () => {
      this.#closed = true;
      this.#release();
      this.companions.clear();
    });
  }

  async #attempt<T>(call: (core: Core) => T | undefined, size: ModuleSize): Promise<Outcome<T>> {
    if (this.#closed) throw new LensError('CLOSED');
    const instance = await this.#open(size);
    if (instance.module.memoryInUse() > KEEP_BYTES) instance.core.trim();
    try {
      return await this.#answer(instance, call);
    } catch (error) {
      if (!(error instanceof LensError) || error.code !== 'OUT_OF_MEMORY' || !isLive(instance.module)) throw error;
      // Twice, since the first trim() keeps what has been used since the one before.
      for (const { module, core } of [...instances, ...instances]) if (isLive(module)) core.trim();
      return this.#answer(instance, call);
    }
  }

  #enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  #release(): void {
    if (this.#instance) free(this.#instance);
    finalizer.unregister(this);
    this.#instance = undefined;
    this.#files.clear();
  }

  /** Opens the file again if another model has brought the module down, or if the call needs a larger one. */
  async #open(size: ModuleSize): Promise<Instance> {
    if (this.#instance && isEnough(this.#instance.module, size)) return this.#instance;
    const module = await loadModule(size);
    this.#release();
    const instance = { module, core: new module.Core(codecs, this.bundle.main.size) };
    instances.add(instance);
    finalizer.register(this, instance, this);
    this.#instance = instance;
    this.#files.set(0, this.bundle.main);
    try {
      // No call can go ahead of this one, so it keeps its turn while it waits.
      const open = () => this.#answer(instance, (core) => core.open());
      for (let outcome = await open(); 'lacks' in outcome; outcome = await open())
        await inBatches(outcome.lacks, ({ path, name, length }) => this.companions.find(path, name, undefined, length));
      return instance;
    } catch (error) {
      if (error instanceof LensError && isLive(module)) error.attach(instance.core.findings() as CoreFinding[]);
      this.#release();
      throw error;
    }
  }

  async #answer<T>(instance: Instance, call: (core: Core) => T | undefined): Promise<Outcome<T>> {
    for (;;) {
      const [answer, needs] = guarded(instance, (core) => [call(core), core.needs() as Need[]] as const);
      if (needs.length === 0) {
        if (answer === undefined) throw errorOf(instance.core);
        return { answer: answer as Plain<T> };
      }
      // The core notes them again when the call is repeated.
      const lacks = needs.filter(({ kind, name }) => kind === 'file' && !this.companions.known(name));
      if (lacks.length > 0) return { lacks };
      await inBatches(needs, (need) => this.#supply(instance, need));
    }
  }

  async #supply(instance: Instance, { kind, file, offset, length, name }: Need): Promise<void> {
    if (kind === 'codec') {
      await loadCodec(name).catch((error) =>
        Promise.reject(new LensError('UNAVAILABLE', { name, reason: String(error) })),
      );
    } else if (kind === 'file') {
      const found = this.companions.known(name) as Companion;
      if ('entry' in found) this.#files.set(file, found.entry);
      guarded(instance, (core) =>
        'entry' in found
          ? core.attach(file, found.entry.size, found.foundAs ?? '', found.bySize ?? false)
          : core.refuse(file, found.reason),
      );
    } else {
      const filler = await fillerOf(this.#files.get(file) as Entry, offset, length);
      let failure: LensError | undefined;
      const fill = (room: Uint8Array) => {
        failure = filler(room);
        return !failure;
      };
      if (!guarded(instance, (core) => core.supply(file, offset, length, fill)))
        throw failure ?? errorOf(instance.core);
    }
  }
}

/** `signal` bears on this call only. */
export async function openSession(source: Source, options: OpenOptions = {}): Promise<Session> {
  return openBundle(await cancellable(() => gather(source, options), options.signal), options.signal);
}

export async function openBundle(bundle: Bundle, signal?: AbortSignal): Promise<Session> {
  const session = new Session(bundle);
  try {
    await session.run(() => true, 'small', signal);
    const refusal = session.companions.refusal();
    if (refusal) throw refusal;
    return session;
  } catch (error) {
    void session.close();
    throw error;
  }
}

async function inBatches(needs: Need[], meet: (need: Need) => Promise<unknown>): Promise<void> {
  for (let i = 0; i < needs.length; i += PARALLEL_FETCHES) {
    // All settle first: a late one must not touch a core that has been freed.
    const results = await Promise.allSettled(needs.slice(i, i + PARALLEL_FETCHES).map(meet));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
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
