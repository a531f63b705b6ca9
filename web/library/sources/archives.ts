// ZIP and gzip, within a limit on what they inflate to.
import { LensError } from '../error.js';
import { blobEntry, bytesEntry, type Entry, isSystemFile } from './entries.js';

export const MOST_INFLATED = 2 ** 31;
/** A gzip's stated size can be too low: it wraps at 4 GiB and covers only the last member. */
const UNSTATED_ALLOWANCE = 2 ** 27;

/** Shared by all the archives of one source, so that nesting them gains nothing. */
export interface Allowance {
  left: number;
}

function spend(allowance: Allowance, size: number): void {
  allowance.left -= size;
  if (allowance.left >= 0) return;
  throw new LensError('LIMIT_EXCEEDED', {
    case: 'archive',
    size: MOST_INFLATED - allowance.left,
    limit: MOST_INFLATED,
  });
}

/** macOS writes UTF-8 names without the flag that says so, and they come out as Latin-1. */
function zipName(name: string): string {
  const path = name.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
  try {
    // Reads Latin-1 characters as UTF-8 bytes, and throws if they are not.
    return decodeURIComponent(escape(path));
  } catch {
    return path;
  }
}

async function unzip(entry: Entry, allowance: Allowance): Promise<Entry[]> {
  const [{ unzipSync }, { zipChecksums }] = await Promise.all([import('fflate'), import('./zip-checksums.js')]);
  // Stored members take their own size, so an archive this large is past the limit too.
  if (entry.size > allowance.left) spend(allowance, entry.size);
  const bytes = await entry.read(0, entry.size);
  const isWanted = (name: string) => !/[\\/]$/.test(name) && !isSystemFile(zipName(name));
  const names: string[] = [];
  let inflated = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize, compression }) => {
      names.push(name);
      if (isWanted(name)) inflated += compression === 0 ? Math.max(size, originalSize) : originalSize;
      return false;
    },
  });
  spend(allowance, inflated);
  const checksums = new Map(zipChecksums(bytes).map((checksum, i) => [names[i] as string, checksum]));
  if (names.some((name) => isWanted(name) && checksums.get(name)?.isEncrypted)) throw new Error('encrypted');
  const members = unzipSync(bytes, { filter: ({ name }) => isWanted(name) });
  return Object.entries(members).map(([name, member]) => {
    // Damage in an archive would be diagnosed as a fault of the model.
    if (checksums.get(name)?.matches(member)) return bytesEntry(zipName(name), member);
    throw new LensError('ARCHIVE_DAMAGED', { case: 'checksum', name: entry.path, member: zipName(name) });
  });
}

async function gunzip(entry: Entry, allowance: Allowance): Promise<Entry[]> {
  const trailer = await entry.read(Math.max(entry.size - 4, 0), 4);
  const stated = trailer.reduceRight((size, byte) => size * 256 + byte, 0);
  // Deflate cannot do better than 1032 to 1, so a larger claim is a file cut short.
  if (stated > entry.size * 1032 && stated <= allowance.left) throw new Error('unexpected end of file');
  spend(allowance, stated);
  const packed = new Blob([(await entry.read(0, entry.size)) as Uint8Array<ArrayBuffer>]);
  const reader = packed.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > Math.max(stated, UNSTATED_ALLOWANCE)) {
      await reader.cancel();
      throw new LensError('LIMIT_EXCEEDED', { case: 'gzip', size: stated, limit: MOST_INFLATED });
    }
  }
  spend(allowance, size - stated);
  return [blobEntry(entry.path.replace(/\.gz(ip)?$/i, ''), new Blob(parts))];
}

export async function inflate(entry: Entry, kind: 'zip' | 'gzip', allowance: Allowance): Promise<Entry[]> {
  try {
    return await (kind === 'zip' ? unzip(entry, allowance) : gunzip(entry, allowance));
  } catch (error) {
    if (error instanceof LensError) throw error;
    throw new LensError('ARCHIVE_DAMAGED', { case: kind, name: entry.path, reason: (error as Error).message });
  }
}
