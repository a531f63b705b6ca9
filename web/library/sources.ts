// From whatever a caller has to one model file and a way to find the files beside it.
import { locate } from '#platform';
import { inflate, MOST_INFLATED } from './archives.js';
import { baseName, blobEntry, bytesEntry, companionFinder, type Entry, isLitter, type Place } from './entries.js';
import { LensError } from './error.js';
import { loadModule } from './module.js';
import { type DownloadOptions, fetchPlace } from './remote.js';

/** A file from a folder, with its path in that folder. */
export interface NamedBlob {
  path: string;
  blob: Blob;
}

export type Source = string | URL | Uint8Array | ArrayBuffer | Blob | Iterable<Blob | NamedBlob>;

export interface OpenOptions extends DownloadOptions {
  /** Which model to open where there are several: one of the `choices` of a SEVERAL_MODELS error. */
  choose?: string;
  /** In Node, the folder from which a .gltf may read. By default, its own. */
  root?: string;
  /** More files for the model's URIs to find, such as a .bin that was missing. */
  files?: Iterable<Blob | NamedBlob>;
}

export interface Bundle {
  main: Entry;
  /** Every model in the source. */
  choices: string[];
  find: ReturnType<typeof companionFinder>;
}

function toEntry(item: Blob | NamedBlob): Entry {
  if (item instanceof Blob) {
    const { webkitRelativePath, name } = item as Partial<File>;
    return blobEntry(webkitRelativePath || name || 'model', item);
  }
  if (item?.blob instanceof Blob) return blobEntry(String(item.path), item.blob);
  throw new LensError('INVALID_ARGUMENT', { case: 'source' });
}

async function toPlace(source: Source, options: OpenOptions): Promise<Place> {
  if (typeof source === 'string' || source instanceof URL) {
    const text = String(source);
    const isAddress = /^\s*(https?|blob|data):/i.test(text);
    const place = await Promise.resolve()
      .then(() => (isAddress ? new URL(text) : locate(text, options.root)))
      .catch((error) =>
        Promise.reject(error instanceof LensError ? error : new LensError('IO_ERROR', { case: 'address', name: text })),
      );
    return place instanceof URL ? fetchPlace(place, options) : place;
  }
  if (ArrayBuffer.isView(source))
    return { entries: [bytesEntry('model', new Uint8Array(source.buffer, source.byteOffset, source.byteLength))] };
  if (source instanceof ArrayBuffer) return { entries: [bytesEntry('model', new Uint8Array(source))] };
  if (source instanceof Blob) return { entries: [toEntry(source)] };
  if (typeof source?.[Symbol.iterator] !== 'function') throw new LensError('INVALID_ARGUMENT', { case: 'source' });
  const entries = Array.from(source, toEntry);
  return { entries: entries.length > 1 ? entries.filter(({ path }) => !isLitter(path)) : entries };
}

export async function readFully(entry: Entry, offset: number, length: number): Promise<Uint8Array> {
  const bytes = await entry.read(offset, length).catch((error: Error & { code?: unknown }) => {
    throw new LensError('IO_ERROR', {
      case: 'unreadable',
      name: entry.path,
      reason: typeof error.code === 'string' ? error.code : error.name,
    });
  });
  if (bytes.length < length) throw new LensError('IO_ERROR', { case: 'changed', name: entry.path });
  return bytes;
}

/** What the core takes each file for. Archives give their members too, two levels deep. */
async function identify(entries: Entry[], allowance = { left: MOST_INFLATED }, depth = 0): Promise<Map<Entry, string>> {
  const module = await loadModule();
  const kinds = new Map<Entry, string>();
  for (const entry of entries)
    kinds.set(entry, module.sniff(await readFully(entry, 0, Math.min(entry.size, module.sniffLength))));
  const hasModel = [...kinds.values()].some(isModel);
  // A project folder's own models are what was meant, not those in the archives lying about in it.
  if (depth === 2 || (hasModel && entries.length > 8)) return kinds;
  for (const [entry, kind] of [...kinds]) {
    if (kind !== 'zip' && kind !== 'gzip') continue;
    try {
      for (const [member, its] of await identify(await inflate(entry, kind, allowance), allowance, depth + 1))
        kinds.set(member, its);
      if (!hasModel) kinds.delete(entry);
    } catch (error) {
      if (!hasModel) throw error;
    }
  }
  return kinds;
}

function isModel(kind: string): boolean {
  return kind === 'glb' || kind === 'gltf';
}

function chooseMain(kinds: Map<Entry, string>, choose?: string): { main: Entry; choices: string[] } {
  const all = [...kinds.keys()];
  let models = all.filter((entry) => isModel(kinds.get(entry) ?? ''));
  // With no model, whatever claims to be one is opened, so that the error says what it really is.
  if (models.length === 0) models = all.length === 1 ? all : all.filter(({ path }) => /\.gl(b|tf)$/i.test(path));
  const choices = models.map(({ path }) => path).sort();
  const main = choose === undefined && models.length === 1 ? models[0] : models.find(({ path }) => path === choose);
  if (main) return { main, choices };
  const listed = (paths: string[]) => paths.slice(0, 5).join(', ') + (paths.length > 5 ? ', …' : '');
  if (models.length === 0)
    throw new LensError('NO_MODEL', {
      case: all.length > 0 ? '' : 'empty',
      names: listed(all.map(({ path }) => path)),
    });
  throw Object.assign(new LensError('SEVERAL_MODELS', { size: models.length, names: listed(choices) }), { choices });
}

export async function gather(source: Source, options: OpenOptions): Promise<Bundle> {
  const place = await toPlace(source, options);
  const kinds = await identify(place.entries);
  const { main, choices } = chooseMain(kinds, options.choose);
  const added = options.files ? [...(await identify(Array.from(options.files, toEntry))).keys()] : [];
  // A dropped folder has its own name in front, which the model's URIs need not know.
  const flattened = added.map((entry) => ({ ...entry, path: baseName(entry.path) }));
  return {
    main,
    choices,
    find: companionFinder({ ...place, entries: [...kinds.keys(), ...flattened, ...added] }, main),
  };
}
