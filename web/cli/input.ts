// What comes from a pipe or from the keyboard.
import { createInterface } from 'node:readline/promises';
import type { Readable } from 'node:stream';
import { plainText } from '../words/wording.js';
import { type Flags, UsageError } from './command.js';

const LARGEST_PIPED = 2 ** 30;

/** Stops once it has more than `most` bytes, so that an endless input ends. */
export async function bytesOf(stream: Readable, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}

/** FILE, as open() takes it. */
export async function sourceOf(file: string): Promise<string | Uint8Array> {
  if (file !== '-') return file;
  if (process.stdin.isTTY) throw new UsageError('"-" stands for a file on standard input, and none is piped in.');
  const bytes = await bytesOf(process.stdin, LARGEST_PIPED);
  if (bytes.length > LARGEST_PIPED) throw new UsageError('Standard input can hold 1 GiB. Give a larger file by name.');
  return bytes;
}

/** A link's own host may be asked for the file. For any other, the user must agree. */
export async function mayFetch(url: URL, link: string, flags: Flags): Promise<boolean> {
  if (flags.fetch || link.trim().startsWith(`${url.origin}/`)) return true;
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`The link names ${plainText(url.href)}\nFetch it? [y/N] `);
  terminal.close();
  return /^\s*y/i.test(answer);
}
