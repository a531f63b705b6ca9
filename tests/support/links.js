// Link format 1 as docs/links.md describes it, written with Node's zlib. Only the dictionary is shared.
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY } from '../../web/library/links/dictionary.ts';

const dictionary = Buffer.from(DICTIONARY);
export const BASE = 'https://lens.example/';

export const packed = (bytes) => deflateRawSync(bytes, { dictionary }).toString('base64url');

export function sealed(head, data, version = 1) {
  const checksum = crc32(`${head}.${data}`).toString(16).padStart(8, '0');
  const rest = `${head}.${data}.${checksum}`;
  return `${BASE}#v${version}.${rest.length.toString(36)}.${rest}`;
}

export const linkOf = (head, data) => sealed(packed(JSON.stringify(head)), data ? packed(data) : '0');

export function contentsOf(link) {
  const [, , head, data] = new URL(link).hash.split('.');
  const inflate = (text) =>
    text !== '0' ? inflateRawSync(Buffer.from(text, 'base64url'), { dictionary }) : Buffer.alloc(0);
  return { head: JSON.parse(inflate(head)), data: inflate(data) };
}
