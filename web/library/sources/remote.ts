// Models at an address. Files are downloaded whole: CDNs have served shifted ranges, which would
// look like the very bug that the lens is for.
import { LensError } from '../error.js';
import { loadModule } from '../module.js';
import { type Consent, HIDDEN } from './consent.js';
import { baseName, blobEntry, type Entry, type Place } from './entries.js';

const LARGEST_FILE = 2 ** 32;
/** As in the Fetch standard. */
const MOST_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const GITHUB_RAW = 'https://raw.githubusercontent.com';
const GITHUB_MEDIA = 'https://media.githubusercontent.com';

export interface Progress {
  name: string;
  loaded: number;
  /** 0 if the server does not say. */
  total: number;
}

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A file's page on GitHub cannot be read from another site; its raw form can. */
export function rawAddress(url: URL): URL {
  const page = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+)$/.exec(url.pathname);
  if (!page || !/^(www\.)?github\.com$/.test(url.hostname)) return url;
  return new URL(`${GITHUB_RAW}/${page[1]}/${page[2]}`);
}

/** Where a model at `base` has the file that `uri` names. Of a path on its exporter's disk, only the name is of use. */
export function addressBeside(uri: string, base: URL): URL {
  const path = uri.replaceAll('\\', '/');
  return new URL(/^([a-z]:\/|file:)/i.test(path) ? `./${baseName(path)}` : path, base);
}

function nameOf(url: URL): string {
  const name = /^https?:$/.test(url.protocol) ? baseName(url.pathname) || url.hostname : 'model';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A browser tells a script nothing of why a request failed. If one that reads nothing gets through, it was CORS. */
async function whyUnreachable(url: URL, mayFollow: boolean, signal?: AbortSignal): Promise<string> {
  const here = globalThis.location;
  if (!here || here.origin === url.origin) return 'network';
  if (here.origin.startsWith('https:') && url.protocol === 'http:' && !/^(localhost|127\.|\[::1\])/.test(url.hostname))
    return 'insecure';
  // Such a request cannot be kept from following a redirect.
  if (!mayFollow) return 'networkOrCors';
  const probe = fetch(url, { mode: 'no-cors', method: 'HEAD', credentials: 'omit', signal });
  return probe.then(
    () => 'cors',
    () => 'network',
  );
}

/** Fetch, with consent before a redirect leaves the origin. `address` itself must have it already. */
async function request(
  address: URL,
  signal: AbortSignal,
  consent?: Consent,
): Promise<{ response: Response; url: URL }> {
  const get = async (url: URL, init?: RequestInit) => {
    const response = await fetch(url, { ...init, signal }).catch(async () => {
      const facts = { case: await whyUnreachable(url, !init, signal), name: url.href, host: url.host };
      throw new LensError('IO_ERROR', facts);
    });
    return { response, url: response.url ? new URL(response.url) : url };
  };
  if (!consent) return get(address);
  for (let url = address, left = MOST_REDIRECTS; left >= 0; left--) {
    const { response } = await get(url, { redirect: 'manual' });
    // A browser shows where a redirect goes only by going there. It can be told to stay on the page's own origin.
    if (response.type === 'opaqueredirect') {
      const atHome = await get(url, { mode: 'same-origin' }).catch(() => undefined);
      if (atHome) return atHome;
      await consent.require(new URL(HIDDEN), address);
      const followed = await get(url);
      await consent.require(followed.url, address);
      return followed;
    }
    const target = REDIRECTS.includes(response.status) ? response.headers.get('location') : null;
    if (target === null) return { response, url };
    response.body?.cancel().catch(() => {});
    const next = webAddress(target, url);
    if (!next) break;
    await consent.require(next, address);
    url = next;
  }
  throw new LensError('IO_ERROR', { case: 'redirects', name: address.href });
}

function webAddress(text: string, base: URL): URL | undefined {
  try {
    // A header arrives as one character for each byte, and servers do send UTF-8 in this one.
    const url = new URL(
      text.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`),
      base,
    );
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Without `consent`, it follows any redirect. `from` is where the file was in the end. */
async function download(
  url: URL,
  { signal, onProgress }: DownloadOptions,
  consent?: Consent,
): Promise<{ entry: Entry; from: URL }> {
  const name = nameOf(url);
  const refuse = (size: number) => new LensError('LIMIT_EXCEEDED', { case: 'file', size, limit: LARGEST_FILE });
  const stop = new AbortController();
  const cancel = () => stop.abort();
  signal?.addEventListener('abort', cancel);
  let answered = false;
  try {
    signal?.throwIfAborted();
    const { response, url: from } = await request(url, stop.signal, consent);
    answered = true;
    if (!response.ok)
      throw new LensError('IO_ERROR', { case: 'http', name: url.href, status: String(response.status) });
    const total = Number(response.headers.get('content-length')) || 0;
    if (total > LARGEST_FILE) throw refuse(total);
    const reader = response.body?.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let loaded = 0;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      parts.push(part.value);
      loaded += part.value.length;
      if (loaded > LARGEST_FILE) throw refuse(loaded);
      onProgress?.({ name, loaded, total: loaded <= total ? total : 0 });
    }
    return { entry: blobEntry(name, new Blob(parts)), from };
  } catch (error) {
    cancel();
    if (signal?.aborted) throw new LensError('CANCELLED');
    // Before an answer, any other error is one that `confirm` threw.
    if (error instanceof LensError || !answered) throw error;
    throw new LensError('IO_ERROR', { case: 'interrupted', name: url.href, host: url.host });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** For a file in Git LFS, GitHub's raw address gives only a pointer, and its media host the file. `from` stays the former. */
async function downloadPastLfs(url: URL, options: DownloadOptions, consent?: Consent): ReturnType<typeof download> {
  const found = await download(url, options, consent);
  const { entry, from } = found;
  if (from.origin !== GITHUB_RAW) return found;
  const module = await loadModule('small');
  if (module.sniff(await entry.read(0, module.sniffLength)) !== 'lfs') return found;
  const media = new URL(`${GITHUB_MEDIA}/media${from.pathname}${from.search}`);
  // It is the same file, from the same company.
  consent?.grant(media);
  return download(media, options, consent).then(
    (real) => ({ entry: real.entry, from }),
    // Then the pointer is what there is, and the verdict says so.
    (error) => (error.code === 'IO_ERROR' ? found : Promise.reject(error)),
  );
}

/**
 * `address` must be one that may be requested. `consent` is needed for the redirects of the model and of the files
 * beside it, or only of the latter if `isChosen`. `signal` bears on the model's own download only.
 */
export async function fetchPlace(
  address: URL,
  options: DownloadOptions,
  consent: Consent | undefined,
  isChosen: boolean,
): Promise<Place> {
  const first = rawAddress(address);
  consent?.grant(first);
  const { entry, from } = await downloadPastLfs(first, options, isChosen ? undefined : consent);
  consent?.grant(from);
  const { onProgress } = options;
  const find: Place['find'] = async ([path = ''], uri, signal) => {
    let url: URL;
    try {
      url = addressBeside(uri, from);
    } catch {
      return { reason: 'notServed' };
    }
    // The user asked for this site's file, not for whatever other site it names.
    if (url.origin !== from.origin) return { reason: 'remote' };
    try {
      return { entry: { ...(await downloadPastLfs(url, { signal, onProgress }, consent)).entry, path } };
    } catch (error) {
      if (!(error instanceof LensError) || error.code === 'CANCELLED') throw error;
      return { reason: error.code === 'LINK_NOT_FETCHED' ? 'redirected' : 'notServed', error };
    }
  };
  return { entries: [entry], find };
}
