// Paths and the file system. A model reads only from its own folder down, unless given a wider root.
import { closeSync, openSync, readSync, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LensError } from './error.js';
import { bytesEntry, type Entry, type Found, isSystemFile, looseName, type Place } from './sources/entries.js';

const MOST_FILES = 20_000;

export async function loadAsset(url: string): Promise<ArrayBuffer> {
  return new Uint8Array(await readFile(new URL(url))).buffer;
}

/** Clearing it first would take as long as filling it. */
export const unfilledBuffer = (size: number): ArrayBuffer => Buffer.allocUnsafeSlow(size).buffer as ArrayBuffer;

/** Where the command serves the page, unless that port is busy. */
export const defaultBase = (): string => 'http://127.0.0.1:5126/';

/** The origin that a link may name unasked: the one that it starts with, which its reader can see. */
export function ownOrigin(link: string): string | undefined {
  const base = link.replace(/^[\s<]*|#.*/gs, '');
  const url = /^https?:/i.test(base) && URL.canParse(base) ? new URL(base) : undefined;
  // "https://example.org@elsewhere/" only looks like an address on example.org.
  return url && !url.username && !url.password ? url.origin : undefined;
}

export function exampleAddress(name: string): string {
  // This code is in dist/node.
  return join(fileURLToPath(import.meta.url), '../../examples', `${name}.glb`);
}

/** Opens the file for each read, so that a model that is never closed holds no handle. */
function fileEntry(file: string, path: string, stats: Stats): Entry {
  const readInto = (room: Uint8Array, offset: number) => {
    const handle = openSync(file, 'r');
    try {
      let filled = 0;
      for (let got = 1; got > 0 && filled < room.length; filled += got)
        got = readSync(handle, room, filled, Math.min(room.length - filled, 2 ** 30), offset + filled);
      return filled;
    } finally {
      closeSync(handle);
    }
  };
  const read = async (offset: number, length: number) => {
    const bytes = new Uint8Array(unfilledBuffer(length));
    return bytes.subarray(0, readInto(bytes, offset));
  };
  const isSame = (now: Stats) =>
    (['size', 'ino', 'mtimeMs', 'ctimeMs'] as const).every((key) => now[key] === stats[key]);
  const hasChanged = async () => !(await stat(file).then(isSame, () => false));
  return { path, size: stats.size, read, readInto, hasChanged };
}

function isInside(root: string, path: string): boolean {
  const steps = relative(root, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

/** Finds the name that a folder has for a step of a path, overlooking letter case and Unicode normalisation where it must. */
type NameFinder = (folder: string, step: string) => Promise<string | undefined>;

/** Each folder is listed once, however many files a model has in it. */
function nameFinder(): NameFinder {
  const listings = new Map<string, Promise<{ exact: Set<string>; loose: Map<string, string> }>>();
  const list = async (folder: string) => {
    const names = await readdir(folder).catch((): string[] => []);
    return { exact: new Set(names), loose: new Map(names.reverse().map((name) => [looseName(name), name])) };
  };
  return async (folder, step) => {
    if (step === '..') return step;
    const listing = listings.get(folder) ?? list(folder);
    listings.set(folder, listing);
    const { exact, loose } = await listing;
    return exact.has(step) ? step : loose.get(looseName(step));
  };
}

async function walk(folder: string, path: string, nameOf: NameFinder): Promise<string | undefined> {
  let at = folder;
  for (const step of path.split('/')) {
    const name = await nameOf(at, step);
    if (name === undefined) return undefined;
    at = join(at, name);
  }
  return at;
}

async function findBeside(folder: string, root: string, paths: string[], nameOf: NameFinder): Promise<Found> {
  let reason = 'missing';
  for (const path of paths) {
    if (!isInside(root, resolve(folder, path))) {
      reason = 'outside';
      continue;
    }
    const named = await walk(folder, isAbsolute(path) ? relative(folder, path).split(sep).join('/') : path, nameOf);
    const file = named && (await realpath(named).catch(() => undefined));
    if (!named || !file) continue;
    if (!isInside(root, file)) return { reason: 'outside' };
    const stats = await stat(file);
    if (stats.isFile()) return { entry: fileEntry(file, relative(folder, named).split(sep).join('/'), stats) };
  }
  return { reason };
}

/** Links are not followed: they could lead out of the folder. */
async function listFolder(folder: string, prefix: string, entries: Entry[]): Promise<Entry[]> {
  for (const item of await readdir(folder, { withFileTypes: true })) {
    const [file, path] = [join(folder, item.name), prefix + item.name];
    if (isSystemFile(path)) continue;
    if (entries.length === MOST_FILES) throw new LensError('LIMIT_EXCEEDED', { case: 'files', limit: MOST_FILES });
    if (item.isDirectory()) await listFolder(file, `${path}/`, entries);
    if (item.isFile()) entries.push(fileEntry(file, path, await stat(file)));
  }
  return entries;
}

export async function locate(text: string, root?: string): Promise<Place | URL> {
  try {
    const path = text.startsWith('file:') ? fileURLToPath(text) : resolve(text);
    const stats = await stat(path);
    if (stats.isDirectory()) return { entries: await listFolder(path, '', []) };
    // A pipe can be read only once, from its start.
    if (stats.isFIFO() || stats.isSocket()) return { entries: [bytesEntry(basename(path), await readFile(path))] };
    const folder = await realpath(dirname(path));
    const limit = root === undefined ? folder : await realpath(root);
    const nameOf = nameFinder();
    return {
      entries: [fileEntry(path, basename(path), stats)],
      find: (paths) => findBeside(folder, limit, paths, nameOf),
    };
  } catch (error) {
    if (error instanceof LensError) throw error;
    const { code, path = text } = error as NodeJS.ErrnoException;
    throw new LensError('IO_ERROR', {
      case: code === 'ENOENT' ? 'noFile' : 'unreadable',
      name: path,
      reason: code ?? '',
    });
  }
}
