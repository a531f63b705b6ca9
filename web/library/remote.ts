// Models at an address. Files are downloaded whole: CDNs have served shifted ranges, which would
// look like the very bug that the lens is for.
import { baseName, blobEntry, type Entry, type Place } from './entries.js';
import { LensError } from './error.js';

const LARGEST_FILE = 2 ** 32;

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
function rawAddress(url: URL): URL {
  const page = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+)$/.exec(url.pathname);
  if (!page || !/^(www\.)?github\.com$/.test(url.hostname)) return url;
  return new URL(`https://raw.githubusercontent.com/${page[1]}/${page[2]}`);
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
async function whyUnreachable(url: URL, signal?: AbortSignal): Promise<string> {
  const here = globalThis.location;
  if (!here || here.origin === url.origin) return 'network';
  if (here.origin.startsWith('https:') && url.protocol === 'http:' && !/^(localhost|127\.|\[::1\])/.test(url.hostname))
    return 'insecure';
  const probe = fetch(url, { mode: 'no-cors', method: 'HEAD', credentials: 'omit', signal });
  return probe.then(
    () => 'cors',
    () => 'network',
  );
}

async function download(url: URL, { signal, onProgress }: DownloadOptions): Promise<{ entry: Entry; from: URL }> {
  const name = nameOf(url);
  const refuse = (size: number) => new LensError('LIMIT_EXCEEDED', { case: 'file', size, limit: LARGEST_FILE });
  const stop = new AbortController();
  const cancel = () => stop.abort();
  signal?.addEventListener('abort', cancel);
  let answered = false;
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { signal: stop.signal });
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
    return { entry: blobEntry(name, new Blob(parts)), from: response.url ? new URL(response.url) : url };
  } catch (error) {
    cancel();
    if (signal?.aborted) throw new LensError('CANCELLED');
    if (error instanceof LensError) throw error;
    throw new LensError('IO_ERROR', {
      case: answered ? 'interrupted' : await whyUnreachable(url, signal),
      name: url.href,
      host: url.host,
    });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

export async function fetchPlace(address: URL, options: DownloadOptions): Promise<Place> {
  const { entry, from } = await download(rawAddress(address), options);
  const find: Place['find'] = async ([path = ''], uri) => {
    try {
      const url = addressBeside(uri, from);
      // The user asked for this site's file, not for whatever other site it names.
      if (url.origin !== from.origin) return { reason: 'remote' };
      return { entry: { ...(await download(url, options)).entry, path } };
    } catch (error) {
      if (error instanceof LensError && error.code === 'CANCELLED') throw error;
      return { reason: 'notServed' };
    }
  };
  return { entries: [entry], find };
}
