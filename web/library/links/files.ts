// A model's own files, as they are to be passed on.
import { crc32, hex32 } from '../crc32.js';
import type { Session } from '../session.js';
import { baseName, type Entry, readFully } from '../sources/entries.js';

const PIECE = 2 ** 22;

export async function* piecesOf(entry: Entry): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < entry.size; offset += PIECE)
    yield await readFully(entry, offset, Math.min(PIECE, entry.size - offset));
}

/**
 * The model first, then the files that it names and that are there. Each has the path at which
 * its URI will find it, and nothing of the folders that they were in.
 */
export async function filesOf(session: Session): Promise<Entry[]> {
  const named = await session.run((core) => core.companions());
  const climbs = (path: string) => (/^(\.\.\/)*/.exec(path) as RegExpExecArray)[0].length / 3;
  const depth = named.reduce((most, { path }) => Math.max(most, climbs(path)), 0);
  const { main } = session.bundle;
  const files: Entry[] = [{ ...main, path: '_/'.repeat(depth) + baseName(main.path) }];
  for (const { uri, path } of named) {
    const found = await session.find(path, uri);
    if (!('entry' in found)) continue;
    const inside = /^(\/|[a-z][\w+.-]*:)/i.test(path) ? baseName(path) : path;
    files.push({ ...found.entry, path: '_/'.repeat(depth - climbs(inside)) + inside.slice(3 * climbs(inside)) });
  }
  return files;
}

const hashes = new WeakMap<Session, string>();

/** Of the model and its buffers, one after the other. Undefined while a buffer cannot be downloaded. */
export async function hashOf(session: Session): Promise<string | undefined> {
  if (hashes.has(session)) return hashes.get(session);
  const files = [session.bundle.main];
  for (const { uri, path, isBuffer } of await session.run((core) => core.companions())) {
    if (!isBuffer) continue;
    const found = await session.find(path, uri);
    if ('entry' in found) files.push(found.entry);
    // Leaving it out would make a hash of something that the server never had.
    else if (found.error) return undefined;
  }
  let crc = 0;
  for (const file of files) for await (const piece of piecesOf(file)) crc = crc32(piece, crc);
  hashes.set(session, hex32(crc));
  return hex32(crc);
}

/** The facts of LINK_CHANGED, if the model came by a link and is known not to be the one that the link was made from. */
export async function changeSinceLink(session: Session): Promise<Record<string, string> | undefined> {
  const { hash, url } = session.bundle.link?.head ?? {};
  if (hash === undefined || hash === ((await hashOf(session)) ?? hash)) return undefined;
  return url ? { host: new URL(url).host } : { case: 'example' };
}
