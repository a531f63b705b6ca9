// The files of the model that the command serves, as they are when they are asked for.
import { stat } from 'node:fs/promises';
import { writeReport } from '../library/links/write-report.js';
import { locate } from '../library/platform-node.js';
import { openSession } from '../library/session.js';
import { baseName, blobEntry, type Entry } from '../library/sources/entries.js';
import { addressBeside } from '../library/sources/remote.js';
import { gather, type OpenOptions, type Source } from '../library/sources/sources.js';

const FOLDER = '/model/';

export interface ServedModel {
  /** The query or the fragment that makes the page open it. */
  address: string;
  /** Only the model and the files that it names are at any path. */
  at(path: string): Promise<Entry | undefined>;
}

interface Listing {
  main?: Entry;
  named: { uri: string; find(): Promise<Entry | undefined> }[];
}

/** A pipe cannot be read again, and what was downloaded is kept. */
async function isOnDisk(source: Source): Promise<boolean> {
  if (typeof source !== 'string') return false;
  const stats = await stat(source.startsWith('file:') ? new URL(source) : source).catch(() => undefined);
  return Boolean(stats?.isFile() || stats?.isDirectory());
}

/** A file is not looked for until it is asked for, so that an image that stalls holds up nothing else. */
async function list(source: Source, options: OpenOptions, onDisk: boolean) {
  const session = await openSession(source, options);
  const { bundle } = session;
  // A saved report is served as one, so that the page restores all of its view.
  const report = bundle.view && blobEntry('report.zip', await writeReport(session, bundle.view));
  const companions = report ? [] : await session.run((core) => core.companions());
  if (onDisk) await session.close();
  const named = companions.map(({ path, uri }) => ({
    uri,
    async find() {
      const found = await (onDisk ? bundle : session).find(path, uri);
      return 'entry' in found ? found.entry : undefined;
    },
  }));
  return { main: report ?? bundle.main, named };
}

/** An export that does not open is served all the same, and the page says what is wrong with it. */
async function listBroken(path: string, options: OpenOptions): Promise<Listing> {
  const bundle = await gather(path, options).catch(() => undefined);
  const place = bundle ? undefined : await locate(path).catch(() => undefined);
  // Only a lone file has `find`. The other files of a folder are not the model.
  return { main: bundle?.main ?? (place && 'find' in place ? place.entries[0] : undefined), named: [] };
}

export async function serveModel(source: Source, options: OpenOptions): Promise<ServedModel> {
  const onDisk = await isOnDisk(source);
  const first = await list(source, options, onDisk);
  // Deep enough that a URI with ".." stays clear of the site's own paths.
  const depth = first.named.reduce((most, { uri }) => Math.max(most, uri.split('..').length - 1), 0);
  const base = new URL(`http://host${FOLDER}${'_/'.repeat(depth)}${encodeURIComponent(baseName(first.main.path))}`);
  const pathOf = (uri: string) => {
    try {
      return addressBeside(uri, base).pathname;
    } catch {
      return undefined;
    }
  };
  const indexed = ({ main, named }: Listing) => ({
    main,
    finders: new Map(named.map(({ uri, find }) => [pathOf(uri), find])),
  });
  let listing = indexed(first);
  const lookUp = async (path: string) => (path === base.pathname ? listing.main : listing.finders.get(path)?.());

  const at = async (path: string) => {
    const entry = await lookUp(path);
    if (!onDisk) return entry;
    // What came out of an archive cannot tell that it has changed, and a folder's listing lacks what was added since.
    const inDoubt = path === base.pathname || (!entry && path.startsWith(FOLDER));
    if (!inDoubt && !(await entry?.hasChanged?.()) && !(await listing.main?.hasChanged?.())) return entry;
    listing = indexed(await list(source, options, true).catch(() => listBroken(source as string, options)));
    return lookUp(path);
  };
  return { address: `?${new URLSearchParams({ file: base.pathname.slice(1) })}`, at };
}
