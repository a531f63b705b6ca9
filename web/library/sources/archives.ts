// ZIP and gzip, within a limit on what they inflate to.
import { crc32 } from '../crc32.js';
import { LensError } from '../error.js';
import { blobEntry, bytesEntry, type Entry, isSystemFile } from './entries.js';

export const MOST_INFLATED = 2 ** 31;
/** A gzip's stated size can be too low: it wraps at 4 GiB and covers only the last member. */
const UNSTATED_ALLOWANCE = 2 ** 27;
/** So much can inflate to 64 MiB before the limit is looked at again. */
const GZIP_STEP = 2 ** 16;
const [STORED, DEFLATE] = [0, 8];

/** Shared by all the archives of one source, so that nesting them gains nothing. */
export interface Allowance {
  spent: number;
}

function spend(allowance: Allowance, size: number): void {
  allowance.spent += size;
  if (allowance.spent <= MOST_INFLATED) return;
  throw new LensError('LIMIT_EXCEEDED', {
    case: 'archive',
    size: allowance.spent,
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
  if (allowance.spent + entry.size > MOST_INFLATED) spend(allowance, entry.size);
  const bytes = await entry.read(0, entry.size);
  const isWanted = (name: string) => !/[\\/]$/.test(name) && !isSystemFile(zipName(name));
  const methods = new Map<string, number>();
  const names: string[] = [];
  let inflated = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize, compression }) => {
      names.push(name);
      if (!isWanted(name)) return false;
      methods.set(name, compression);
      inflated += compression === STORED ? Math.max(size, originalSize) : originalSize;
      return false;
    },
  });
  spend(allowance, inflated);
  const checksums = new Map(zipChecksums(bytes).map((checksum, i) => [names[i] as string, checksum]));
  const obstacle = (name: string, method = methods.get(name) as number) => {
    if (checksums.get(name)?.isEncrypted) return 'password';
    return method === STORED || method === DEFLATE ? undefined : 'method';
  };
  const members = new Map(
    Object.entries(unzipSync(bytes, { filter: ({ name }) => isWanted(name) && !obstacle(name) })),
  );
  return Array.from(methods, ([name, method]) => {
    const member = members.get(name);
    if (member && checksums.get(name)?.matches(member)) return bytesEntry(zipName(name), member);
    const facts = { case: obstacle(name) ?? 'checksum', name: entry.path, member: zipName(name), method };
    const error = new LensError('ARCHIVE_DAMAGED', facts);
    // Damage in an archive would be diagnosed as a fault of the model.
    if (member) throw error;
    return { ...bytesEntry(zipName(name), new Uint8Array()), error };
  });
}

/** Browsers' own DecompressionStream refuses a second member, which `cat` and bgzip make. */
async function gunzip(entry: Entry, allowance: Allowance): Promise<Entry[]> {
  const numberIn = (bytes: Uint8Array) => bytes.reduceRight((size, byte) => size * 256 + byte, 0);
  const stated = numberIn(await entry.read(Math.max(entry.size - 4, 0), 4));
  // Deflate cannot do better than 1032 to 1, so a larger claim is a file cut short.
  if (stated > entry.size * 1032 && allowance.spent + stated <= MOST_INFLATED)
    throw new Error('unexpected end of file');
  spend(allowance, stated);
  const [{ Gunzip }, bytes] = await Promise.all([import('fflate'), entry.read(0, entry.size)]);
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  let checksum = 0;
  const stream = new Gunzip((part) => {
    parts.push(part as Uint8Array<ArrayBuffer>);
    checksum = crc32(part, checksum);
    size += part.length;
    if (size > Math.max(stated, UNSTATED_ALLOWANCE))
      throw new LensError('LIMIT_EXCEEDED', { case: 'gzip', size: stated, limit: MOST_INFLATED });
  });
  // fflate leaves the checksum at the end of each member unread.
  const endMember = (end: number) => {
    if (numberIn(bytes.subarray(end - 8, end - 4)) !== checksum) throw new Error('checksum');
    checksum = 0;
  };
  stream.onmember = endMember;
  for (let at = 0; at < bytes.length; at += GZIP_STEP) stream.push(bytes.subarray(at, at + GZIP_STEP));
  endMember(bytes.length);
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
