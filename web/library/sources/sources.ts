// From whatever a caller has to one model file and a way to find the files beside it.
import { exampleAddress, locate, ownOrigin } from '#platform';
import { LensError } from '../error.js';
import type { Envelope } from '../links/format.js';
import { loadModule } from '../module.js';
import { isLink, REPORT_FILE, type SavedView } from '../view.js';
import { type Confirm, Consent } from './consent.js';
import {
  baseName,
  blobEntry,
  bytesEntry,
  companionFinder,
  type Entry,
  isSystemFile,
  type Place,
  readFully,
} from './entries.js';
import { type DownloadOptions, fetchPlace, rawAddress } from './remote.js';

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
  /**
   * Asked, once for each origin, before a request to where a share link or a redirect leads. Only `true` allows it.
   * Without it, a link may name only its own origin, or in a browser the page's.
   */
  confirm?: Confirm;
  /** Follows every redirect of an address that is not a link's, as a browser does for an image. @internal */
  trusted?: boolean;
}

export interface Bundle {
  main: Entry;
  /** Whether it is plain text, as a sketch is. */
  isText: boolean;
  /** Every model in the source. */
  choices: string[];
  find: ReturnType<typeof companionFinder>;
  /** An http(s) address or "example:NAME", if anyone can get the model from there. */
  address?: string;
  /** Of a share link or a saved report. */
  view?: SavedView;
  link?: Envelope;
}

function toEntry(item: Blob | NamedBlob): Entry {
  if (item instanceof Blob) {
    const { webkitRelativePath, name } = item as Partial<File>;
    return blobEntry(webkitRelativePath || name || 'model', item);
  }
  if (item?.blob instanceof Blob) return blobEntry(String(item.path), item.blob);
  throw new LensError('INVALID_ARGUMENT', { case: 'source' });
}

/** `ofLink` is given for an address that a link names. Any other is the caller's own choice. */
async function toPlace(source: Source, options: OpenOptions, ofLink?: Consent): Promise<Place> {
  if (typeof source === 'string' || source instanceof URL) {
    const example = /^example:([\w-]+)$/.exec(String(source))?.[1];
    const text = example ? exampleAddress(example) : String(source);
    const isAddress = /^\s*(https?|blob|data):/i.test(text);
    const place = await Promise.resolve()
      .then(() => (isAddress ? new URL(text) : locate(text, options.root)))
      .catch((error) =>
        Promise.reject(error instanceof LensError ? error : new LensError('IO_ERROR', { case: 'address', name: text })),
      );
    const address = example ? String(source) : place instanceof URL && /^https?:$/.test(place.protocol) && place.href;
    const isChosen = Boolean(example) || !(ofLink || options.confirm);
    const consent = ofLink ?? (options.trusted ? undefined : new Consent(options.confirm));
    const found = place instanceof URL ? await fetchPlace(place, options, consent, isChosen) : place;
    // A bundler may have renamed an example, or made it a data URL.
    const entries = example ? found.entries.map((entry) => ({ ...entry, path: `${example}.glb` })) : found.entries;
    return { ...found, entries, ...(address && { address }) };
  }
  if (ArrayBuffer.isView(source))
    return { entries: [bytesEntry('model', new Uint8Array(source.buffer, source.byteOffset, source.byteLength))] };
  if (source instanceof ArrayBuffer) return { entries: [bytesEntry('model', new Uint8Array(source))] };
  if (source instanceof Blob) return { entries: [toEntry(source)] };
  if (typeof source?.[Symbol.iterator] !== 'function') throw new LensError('INVALID_ARGUMENT', { case: 'source' });
  const entries = Array.from(source, toEntry);
  return { entries: entries.length > 1 ? entries.filter(({ path }) => !isSystemFile(path)) : entries };
}

/** The kind of each file, as the core identifies it. Archives give their members too, two levels deep. */
async function identify(entries: Entry[], allowance = { spent: 0 }, depth = 0): Promise<Map<Entry, string>> {
  const module = await loadModule('small');
  const kinds = new Map<Entry, string>();
  for (const entry of entries)
    kinds.set(entry, module.sniff(await readFully(entry, 0, Math.min(entry.size, module.sniffLength))));
  const hasModel = [...kinds.values()].some(isModel);
  // A project folder's own models are what was meant, not those in the archives lying about in it.
  if (depth === 2 || (hasModel && entries.length > 8)) return kinds;
  for (const [entry, kind] of [...kinds]) {
    if (kind !== 'zip' && kind !== 'gzip') continue;
    try {
      const { inflate } = await import('./archives.js');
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
  const lost = all.find(({ error }) => error);
  if (lost && models.length === 0) throw lost.error;
  // Opening another model in its place would be a surprise.
  models.push(...all.filter(({ error, path }) => error && /\.gl(b|tf)$/i.test(path)));
  // With no model, whatever claims to be one is opened, so that the error says what it really is.
  if (models.length === 0) models = all.length === 1 ? all : all.filter(({ path }) => /\.gl(b|tf)$/i.test(path));
  const choices = models.map(({ path }) => path).sort();
  const main = choose === undefined && models.length === 1 ? models[0] : models.find(({ path }) => path === choose);
  if (main?.error) throw main.error;
  if (main) return { main, choices };
  const listed = (paths: string[]) => paths.slice(0, 5).join(', ') + (paths.length > 5 ? ', …' : '');
  if (models.length === 0)
    throw new LensError('NO_MODEL', {
      case: all.length > 0 ? '' : 'empty',
      names: listed(all.map(({ path }) => path)),
    });
  const facts = {
    size: models.length,
    names: listed(choices),
    ...(choose !== undefined && { case: 'choose', choose }),
  };
  throw Object.assign(new LensError('SEVERAL_MODELS', facts), { choices });
}

/** The files that are no image and no model, and are not named after another model. */
function unnamedIn(kinds: Map<Entry, string>, main: Entry): Entry[] {
  const stem = ({ path }: Entry) => path.replace(/\.[^./]*$/, '');
  const others = [...kinds].filter(([entry, kind]) => isModel(kind) && stem(entry) !== stem(main));
  const taken = new Set(others.map(([entry]) => stem(entry)));
  return [...kinds]
    .filter(([entry, kind]) => /^(binary|text|draco)$/.test(kind) && !taken.has(stem(entry)))
    .map(([entry]) => entry);
}

async function placeOfLink(text: string, { head, data }: Envelope, options: OpenOptions): Promise<Place> {
  if (head.example !== undefined) {
    if (!/^[\w-]+$/.test(head.example)) throw new LensError('LINK_DAMAGED', { case: 'contents' });
    return toPlace(`example:${head.example}`, options);
  }
  if (head.url !== undefined) {
    const url = new URL(head.url);
    const consent = new Consent(options.confirm ?? (({ origin }) => origin === ownOrigin(text) && origin !== 'null'));
    await consent.require(rawAddress(url));
    return toPlace(url, options, consent);
  }
  let end = 0;
  const entries = (head.files ?? [['excerpt.glb', data.length]]).map(([path, size]) => {
    end += size;
    return bytesEntry(path, data.subarray(end - size, end));
  });
  return { entries };
}

export async function gather(source: Source, options: OpenOptions): Promise<Bundle> {
  const isText = typeof source === 'string' || source instanceof URL;
  const link =
    isText && isLink(String(source))
      ? await (await import('../links/format.js')).decodeLink(String(source))
      : undefined;
  const place = await (link ? placeOfLink(String(source), link, options) : toPlace(source, options));
  const kinds = await identify(place.entries);
  const saved = link ? undefined : [...kinds.keys()].find(({ path }) => baseName(path) === REPORT_FILE);
  // A saved report opens whole or not at all.
  for (const { error } of saved ? kinds.keys() : []) if (error) throw error;
  const report = saved && (await (await import('./report.js')).readReport(saved));
  if (saved) kinds.delete(saved);
  const stored = link?.head ?? report;
  const { main, choices } = chooseMain(kinds, options.choose ?? stored?.choose);
  const addedKinds = await identify(Array.from(options.files ?? [], toEntry));
  const added = [...addedKinds.keys()];
  // A dropped folder has its own name in front, which the model's URIs need not know.
  const flattened = added.map((entry) => ({ ...entry, path: baseName(entry.path) }));
  return {
    main,
    isText: kinds.get(main) === 'text',
    choices,
    find: companionFinder({ ...place, entries: [...kinds.keys(), ...flattened, ...added] }, main, {
      given: unnamedIn(kinds, main),
      added: unnamedIn(addedKinds, main),
    }),
    address: options.files ? undefined : place.address,
    view: (stored?.choose ?? main.path) === main.path ? stored?.view : undefined,
    link: options.files ? undefined : link,
  };
}
