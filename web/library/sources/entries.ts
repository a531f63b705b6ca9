// Files that were handed over, wherever they came from, and finding one by a URI.
import { LensError } from '../error.js';

export interface Entry {
  /** With forward slashes, from the top of what was given. */
  path: string;
  size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
  /** Of a file on disk: reads at once into the caller's memory, which saves a copy. Returns how many bytes there were. */
  readInto?(room: Uint8Array, offset: number): number;
  /** Why a member of an archive cannot be unpacked. That matters only if the model needs it. */
  error?: LensError;
  /** Of a file on disk: whether it has been written, replaced or removed since it was found. */
  hasChanged?(): Promise<boolean>;
}

export interface Lack {
  /** A case of IO_ERROR. */
  reason: string;
  /** Of a download that failed or was refused, so that nothing is known of the file. */
  error?: LensError;
}

export type Found = { entry: Entry } | Lack;

export interface Place {
  entries: Entry[];
  address?: string;
  /** Looks for a file that is not among the entries, by the first of these paths that exists. */
  find?(paths: string[], uri: string, signal?: AbortSignal): Promise<Found>;
}

export function bytesEntry(path: string, bytes: Uint8Array): Entry {
  return { path, size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
}

export function blobEntry(path: string, blob: Blob): Entry {
  const read = async (offset: number, length: number) =>
    new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
  return { path, size: blob.size, read };
}

/** What archivers, file managers and package managers leave behind. */
export function isSystemFile(path: string): boolean {
  return /(^|\/)(__MACOSX|\._[^/]*|\.DS_Store|\.git|node_modules|Thumbs\.db)(\/|$)/.test(path);
}

/** Equal for names that macOS or Windows would take for the same file. */
export function looseName(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The core has left ".." only at the start of a path. */
function joined(folder: string, path: string): string {
  return folder && path.startsWith('../') ? joined(folderOf(folder.slice(0, -1)), path.slice(3)) : folder + path;
}

/** Files that may be a buffer's under another name. */
export interface Unnamed {
  given: Entry[];
  /** Added afterwards, the latest last. These may also replace a file that has the name but not the size. */
  added: Entry[];
}

export type Companion = Found & { foundAs?: string; bySize?: boolean };

/** The files beside a model. `path` is the URI as the core decoded it, and `size` one by which it may be known, or 0. */
export function companionFinder(place: Place, main: Entry, { given, added }: Unnamed) {
  const byName = finderByName(place, main);
  return async (path: string, uri: string, signal?: AbortSignal, size = 0): Promise<Companion> => {
    const named = await byName(path, uri, signal);
    const isFound = 'entry' in named;
    if (size === 0 || (isFound && named.entry.size === size)) return named;
    const fitting = (entries: Entry[]) => entries.filter((entry) => entry.size === size);
    const [only, other] = isFound || named.reason === 'packed' ? [] : fitting(given);
    const entry = fitting(added).at(-1) ?? (other ? undefined : only);
    return entry ? { entry, foundAs: entry.path, bySize: true } : named;
  };
}

function finderByName(place: Place, main: Entry) {
  const exact = new Map(place.entries.map((entry) => [entry.path, entry]));
  const loose = new Map(place.entries.map((entry) => [looseName(entry.path), entry]));
  const folder = folderOf(main.path);

  return async (path: string, uri: string, signal?: AbortSignal): Promise<Companion> => {
    // Exporters also write "%" unescaped, add a query, or keep a path from their own disk.
    const paths = [...new Set([path, uri, path.replace(/[?#].*/s, '')])];
    const name = baseName(path);
    const tries = [...paths.map((each) => joined(folder, each)), folder + name, name];
    const entry = tries
      .map((each) => exact.get(each) ?? loose.get(looseName(each)))
      .find((each) => each && each !== main);
    if (entry?.error) return { reason: 'packed' };
    const isAbsolutePath = /^(\/|[a-z]:\/|file:)/i.test(path);
    const found = entry ? { entry } : await place.find?.(isAbsolutePath ? [path, name] : paths, uri, signal);
    if (found && 'entry' in found) {
      return { ...found, foundAs: tries.slice(0, paths.length).includes(found.entry.path) ? '' : found.entry.path };
    }
    const isRemote = /^https?:/i.test(uri) && (found?.reason ?? 'missing') === 'missing';
    return { ...found, reason: isRemote ? 'remote' : (found?.reason ?? 'missing') };
  };
}

function unreadable({ path }: Entry, error: unknown): LensError {
  const { code, name } = error as Error & { code?: unknown };
  return new LensError('IO_ERROR', { case: 'unreadable', name: path, reason: typeof code === 'string' ? code : name });
}

const cutShort = ({ path }: Entry) => new LensError('IO_ERROR', { case: 'changed', name: path });

export async function readFully(entry: Entry, offset: number, length: number): Promise<Uint8Array> {
  const bytes = await entry.read(offset, length).catch((error) => Promise.reject(unreadable(entry, error)));
  if (bytes.length < length) throw cutShort(entry);
  return bytes;
}

/** Writes a range into room of its size. It returns its failure, since nothing may be thrown through the module. */
export type Filler = (room: Uint8Array) => LensError | undefined;

export async function fillerOf(entry: Entry, offset: number, length: number): Promise<Filler> {
  const { readInto } = entry;
  if (!readInto) {
    const bytes = await readFully(entry, offset, length);
    return (room) => void room.set(bytes);
  }
  return (room) => {
    try {
      return readInto(room, offset) < length ? cutShort(entry) : undefined;
    } catch (error) {
      return unreadable(entry, error);
    }
  };
}
