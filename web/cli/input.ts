// What comes from a pipe or from the keyboard.
import { createInterface } from 'node:readline/promises';
import type { Readable } from 'node:stream';
import { ownOrigin } from '../library/platform-node.js';
import type { Confirm } from '../library/sources/consent.js';
import { rawAddress } from '../library/sources/remote.js';
import { isLink } from '../library/view.js';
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

/** Whether giving FILE already allows the request: a link allows its own origin, and an address its redirect. */
function isImplied(file: string, url: URL, from?: URL): boolean {
  if (isLink(file)) return url.origin === ownOrigin(file);
  return URL.canParse(file) && from?.href === rawAddress(new URL(file)).href;
}

/** The `confirm` for one FILE. For any origin that it does not imply, the user must agree. */
export function confirmFor(file: string, flags: Flags): Confirm {
  return async (url, from) => {
    if (flags.fetch || isImplied(file, url, from)) return true;
    if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    const news = `${from ? `${from.href} redirects to` : 'The link names'} ${url.href}`;
    // Ctrl+D closes the terminal, and the question is never answered.
    const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
    const answer = await Promise.race([terminal.question(`${plainText(news)}\nFetch it? [y/N] `), closed]).catch(
      () => '',
    );
    terminal.close();
    return /^\s*y/i.test(answer);
  };
}
