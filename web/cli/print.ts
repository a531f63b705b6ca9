// Writing to a terminal or a pipe: in pieces, at the reader's pace, with no control codes from a file.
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

/** Typed arrays become arrays, and numbers that are not finite become strings. */
function* jsonPieces(value: unknown): Generator<string> {
  if (typeof value === 'number') {
    yield Number.isFinite(value) ? `${Object.is(value, -0) ? '-0' : value}` : `"${value}"`;
  } else if (typeof value !== 'object' || value === null) {
    yield plainText(JSON.stringify(value ?? null));
  } else if (Symbol.iterator in value) {
    let separator = '';
    yield '[';
    for (const item of value as Iterable<unknown>) {
      yield separator;
      yield* jsonPieces(item);
      separator = ',';
    }
    yield ']';
  } else {
    yield '{';
    for (const [i, [key, item]] of Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .entries()) {
      yield `${i > 0 ? ',' : ''}${plainText(JSON.stringify(key))}:`;
      yield* jsonPieces(item);
    }
    yield '}';
  }
}

export async function printJson(value: unknown): Promise<void> {
  await print(jsonPieces(value), process.stdout);
  await print(['\n'], process.stdout);
}

/** A command's result: `value` with --json, else `lines`. */
export const printResult = (flags: Flags, value: unknown, lines: Iterable<string>): Promise<void> =>
  flags.json ? printJson(value) : printLines(lines);
