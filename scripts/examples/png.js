// A small PNG writer. It deflates in JavaScript, because the output of Node's zlib depends on the build and the
// processor, and an example's bytes may never change.
import { crc32 } from 'node:zlib';
import { zlibSync } from 'fflate';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const [RGB, RGBA] = [2, 6];
const FILTER_UP = 2;

/** @param {number} value */
const bigEndian = (value) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

/** @param {string} type @param {Uint8Array[]} parts */
function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crc32(body))]);
}

/** @param {number[][][]} rows of [red, green, blue], with or without alpha, from the top */
export function png(rows) {
  const lines = rows.map((row) => row.flat());
  const filtered = lines.flatMap((line, y) => [FILTER_UP, ...line.map((byte, i) => byte - (lines[y - 1]?.[i] ?? 0))]);
  const format = Uint8Array.of(8, rows[0]?.[0]?.length === 4 ? RGBA : RGB, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', bigEndian(rows[0]?.length ?? 0), bigEndian(rows.length), format),
    chunk('IDAT', zlibSync(Uint8Array.from(filtered), { level: 9 })),
    chunk('IEND'),
  ]);
}
