// The checksums in a ZIP's central directory, which fflate neither verifies nor reveals (APPNOTE.TXT, 4.3).
import { crc32 } from '../crc32.js';

const END = 0x06054b50;
const END_64 = 0x06064b50;
const LOCATOR_64 = 0x07064b50;

export interface Checksum {
  isEncrypted: boolean;
  matches(member: Uint8Array): boolean;
}

/** In the directory's order. For an archive that fflate has listed, and so found to have a directory. */
export function zipChecksums(zip: Uint8Array): Checksum[] {
  const u16 = (at: number) => (zip[at] ?? 0) + (zip[at + 1] ?? 0) * 2 ** 8;
  const u32 = (at: number) => u16(at) + u16(at + 2) * 2 ** 16;
  let end = zip.length - 22;
  while (end > 0 && u32(end) !== END) end--;
  // An archive is under 4 GiB here, so the low half of a 64-bit field is all of it.
  const end64 = end >= 20 && u32(end - 20) === LOCATOR_64 ? u32(end - 12) : end;
  const is64 = end64 < end && u32(end64) === END_64;
  let at = u32(is64 ? end64 + 48 : end + 16);
  const members: Checksum[] = [];
  for (let left = is64 ? u32(end64 + 32) : u16(end + 8); left > 0; left--) {
    const crc = u32(at + 16);
    members.push({ isEncrypted: (u16(at + 8) & 1) === 1, matches: (member) => crc32(member) === crc });
    at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
  }
  return members;
}
