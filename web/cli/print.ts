// Writing to a terminal or a pipe: in pieces, at the reader's pace, with no control codes from a file.
import { jsonPieces } from '../library/json.js';
import { plainText } from '../words/wording.js';
import type { Flags } from './command.js';

/** The same text in pieces that are worth a system call. */
export function* batches(pieces: Iterable<string>): Generator<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < 65536) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** Stops at a failure, such as a reader that has gone. The stream's error handler tells of it. */
export async function print(pieces: Iterable<string>, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  for (const batch of batches(pieces)) if (await new Promise((resolve) => stream.write(batch, resolve))) return;
}

export function printLines(lines: Iterable<string>, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  function* pieces() {
    for (const line of lines) yield `${plainText(line)}\n`;
  }
  return print(pieces(), stream);
}

export async function printJson(value: unknown): Promise<void> {
  await print(jsonPieces(value), process.stdout);
  await print(['\n'], process.stdout);
}

/** A command's result: `value` with --json, else `lines`. */
export const printResult = (flags: Flags, value: unknown, lines: Iterable<string>): Promise<void> =>
  flags.json ? printJson(value) : printLines(lines);

/** As one word of a command that is meant to be pasted into a shell. No text from a file can end the quotes. */
export const quotedJson = (value: unknown): string => `'${JSON.stringify(value).replaceAll("'", '\\u0027')}'`;
