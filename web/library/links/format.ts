// The envelope of a share link, which docs/links.md describes: #v1.LENGTH.HEAD.DATA.CHECKSUM
import { crc32, hex32 } from '../crc32.js';
import { LensError } from '../error.js';
import { type SavedView, toSavedView } from '../view.js';
import { DICTIONARY } from './dictionary.js';

const LINK_VERSION = 1;
export const MOST_INFLATED = 2 ** 24;
/** Base64 of that much, if it does not compress at all. */
const LONGEST = Math.ceil(MOST_INFLATED * 1.34);

/** A link has an example, an address, or data. */
export interface Head {
  example?: string;
  url?: string;
  /** Of the files at the example or the address. */
  hash?: string;
  /** The paths and sizes of the files in the data. Without them, the data is one excerpt. */
  files?: [string, number][];
  choose?: string;
  view: SavedView;
}

export interface Envelope {
  head: Head;
  data: Uint8Array<ArrayBuffer>;
  /** The data as the link has it, for making a link to another view of the same file. */
  packed: string;
  /** The copy of the site that it points at, unless it is only a fragment. */
  base?: string;
}

/** Not an empty string: two dots in a row end a link in some chat programs. */
const NO_DATA = '0';

const utf8 = (text: string) => new TextEncoder().encode(text);
const damaged = (how: string) => new LensError('LINK_DAMAGED', { case: how });
const tooLarge = () => new LensError('LINK_TOO_LARGE', { limit: MOST_INFLATED });

export async function pack(bytes: Uint8Array): Promise<string> {
  const { deflateSync } = await import('fflate');
  const packed = deflateSync(bytes, { level: 9, dictionary: utf8(DICTIONARY) });
  const parts: string[] = [];
  for (let at = 0; at < packed.length; at += 3 * 4096)
    parts.push(btoa(String.fromCharCode(...packed.subarray(at, at + 3 * 4096))));
  return parts.join('').replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(text: string, most: number): Promise<Uint8Array<ArrayBuffer>> {
  const dictionary = utf8(DICTIONARY);
  const size = dictionary.length;
  // DecompressionStream takes no dictionary, but a stored block in front does the same.
  const stored = [0, size & 255, size >> 8, ~size & 255, (~size >> 8) & 255, ...dictionary];
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    start: (controller) => controller.enqueue(new Uint8Array(stored)),
    pull(controller) {
      if (at >= text.length) return controller.close();
      // In small pieces, since each is inflated whole before the limit can be applied.
      const piece = atob(
        text
          .slice(at, at + 4096)
          .replaceAll('-', '+')
          .replaceAll('_', '/'),
      );
      at += 4096;
      controller.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const next = () => reader.read().catch(() => Promise.reject(damaged('contents')));
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let inflated = -size;
  for (let part = await next(); !part.done; part = await next()) {
    parts.push(part.value);
    inflated += part.value.length;
    if (inflated <= most) continue;
    await reader.cancel().catch(() => {});
    throw tooLarge();
  }
  return new Uint8Array(await new Blob(parts).slice(size).arrayBuffer());
}

/** `packed` comes from pack(), or is empty. */
export async function encodeFragment(head: Head, packed = ''): Promise<string> {
  const body = `${await pack(utf8(JSON.stringify(head)))}.${packed || NO_DATA}`;
  // The checksum comes last because it ends in a letter or a digit, which no chat program drops.
  return `#v${LINK_VERSION}.${(body.length + 9).toString(36)}.${body}.${hex32(crc32(utf8(body)))}`;
}

function toHead(json: Uint8Array, size: number): Head {
  let given: Record<string, unknown>;
  try {
    given = { ...JSON.parse(new TextDecoder().decode(json)) };
  } catch {
    throw damaged('contents');
  }
  const { example, url, hash, files, choose, view } = given;
  const isFile = (file: unknown) =>
    Array.isArray(file) && typeof file[0] === 'string' && Number.isSafeInteger(file[1]) && file[1] >= 0;
  const sound =
    [example, url, hash, choose].every((text) => text === undefined || typeof text === 'string') &&
    [example !== undefined, url !== undefined, size > 0].filter(Boolean).length === 1 &&
    // Never a path: a link must not make its reader open a local file.
    (url === undefined || /^https?:\/\/./i.test(url as string)) &&
    (files === undefined ||
      (Array.isArray(files) && files.every(isFile) && files.reduce((sum, file) => sum + file[1], 0) === size));
  try {
    if (sound && (url === undefined || new URL(url as string)))
      return { example, url, hash, files, choose, view: toSavedView(view) } as Head;
  } catch (error) {
    // The checksum holds, so a rule that is not known here was written on purpose.
    if (error instanceof LensError && error.code === 'INVALID_RULE')
      throw new LensError('LINK_NEWER', { case: 'rule', key: error.facts.key ?? '' });
  }
  throw damaged('contents');
}

/** The copy of the site that a link points at. A reply should go to the same. */
export const baseOf = (link: string): string | undefined => /^[\s<]*(https?:\/\/[^#?\s]+)[^#\s]*#v/i.exec(link)?.[1];

/** `text` is one that isLink() accepts. */
export async function decodeLink(text: string): Promise<Envelope> {
  if (text.length > 2 * LONGEST) throw tooLarge();
  // Mail wraps long lines, and quoting and Markdown add their own marks.
  const fragment = text.slice(text.indexOf('#v') + 2).replace(/\s+|%0[AD]|%20|[\\>\u00ad\u200b]/gi, '');
  const [start, version = '', length] = /^(\d*)(?:\.([\da-z]+)\.)?/.exec(fragment) as RegExpExecArray;
  if (Number(version) > LINK_VERSION)
    throw new LensError('LINK_NEWER', { version: version.slice(0, 9), known: LINK_VERSION });
  if (length === undefined)
    throw /^\d*(\.[\da-z]*)?(\W|$)/.test(fragment) && fragment.length < 12
      ? new LensError('LINK_CUT_SHORT', { case: 'start' })
      : damaged('');
  const expected = Number.parseInt(length, 36);
  if (Number(version) !== LINK_VERSION) throw damaged('');
  if (expected > LONGEST) throw fragment.length > LONGEST ? tooLarge() : damaged('');

  const rest = fragment.slice(start.length);
  const [, head, field, checksum] = /^([\w-]*)\.([\w-]*)\.([\da-f]{8})/.exec(rest) ?? [];
  if (head === undefined) {
    const [arrived, , end] = /^[\w-]*(\.[\w-]*(\.[\da-f]*)?)?/.exec(rest) as RegExpExecArray;
    const have = arrived.length;
    // Only an ellipsis or the end of a sentence may follow what is left, and the checksum must be missing.
    const isStart = rest.length - have < 40 && !/\.[\da-f]{8}\b/.test(rest) && have < expected - (end ? 0 : 8);
    if (isStart) throw new LensError('LINK_CUT_SHORT', { have, expected });
    throw damaged('');
  }
  if (hex32(crc32(utf8(`${head}.${field}`))) !== checksum) throw damaged('');
  const packed = field === NO_DATA ? '' : (field as string);

  const json = await unpack(head, MOST_INFLATED);
  const data = packed ? await unpack(packed, MOST_INFLATED - json.length) : new Uint8Array();
  return { head: toHead(json, data.length), data, packed, base: baseOf(text) };
}
