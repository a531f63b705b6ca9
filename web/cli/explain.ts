import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Explanation } from '../library/explain.js';
import { ruleText } from '../library/rule.js';
import { type Command, type Invocation, textFlag, UsageError } from './command.js';
import { bytesOf } from './input.js';
import { printLines, printResult, quotedJson } from './print.js';
import { accessorFlag, flagNumbers } from './selection.js';

/** More than the core takes, so that it refuses an endless input and does not wait for its end. */
const LONGEST_READ = 2 ** 22;

async function textOf(stream: Readable): Promise<string> {
  const bytes = await bytesOf(stream, LONGEST_READ);
  // PowerShell's ">" writes UTF-16.
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}

/** `carried` are the numbers in the link, which stand in if none are given. */
async function printedIn({ flags, more }: Invocation, carried?: string): Promise<string> {
  const [printed, input] = [textFlag(flags, 'printed'), textFlag(flags, 'input')];
  const words = more.join(' ') === '-' ? [] : more;
  if ([printed, input, words[0]].filter((given) => given !== undefined).length > 1)
    throw new UsageError('Give the numbers in one way: as arguments, with --printed, with --input or on stdin.');
  if (printed !== undefined || words.length > 0) return printed ?? words.join(' ');
  if (input !== undefined && input !== '-') {
    return textOf(createReadStream(input)).catch((error) =>
      Promise.reject(new UsageError(`--input ${input} cannot be read (${error.code}).`)),
    );
  }
  const isAsked = input === '-' || more.length > 0;
  if (typeof carried === 'string' && carried && !isAsked) return carried;
  if (process.stdin.isTTY) console.error('Paste what your program printed, then press Ctrl+D on a new line.');
  return textOf(process.stdin);
}

function* matchLines(matches: Explanation[], numberOf: (accessor: number) => number): Generator<string> {
  for (const [i, { accessor, as, first, rows, inWorld, leads, overrides, message }] of matches.entries()) {
    const rule = ruleText(as);
    if (i > 0) yield '';
    if (!leads && matches[i - 1]?.leads) yield 'Other matches:';
    yield message;
    if (inWorld) yield `  To see it: geometry FILE --overrides ${quotedJson(overrides)} --json`;
    else
      yield `  To see it: read FILE --accessor ${numberOf(accessor)}${rule && ` --as ${rule}`} --first ${first} --rows ${rows}`;
  }
}

export const explain: Command = {
  usage: [
    '[--accessor N] [NUMBERS… | --printed TEXT | --input PATH]',
    'find the rule that gives what your program printed, which can also come on stdin',
  ],
  options: { accessor: { type: 'string' }, printed: { type: 'string' }, input: { type: 'string' } },
  takesMore: true,
  async run(model, invocation) {
    const { flags } = invocation;
    const accessor = await accessorFlag(model, flags);
    const reasons: string[] = [];
    const matches = await model.explain(await printedIn(invocation, model.view.printed), {
      accessor,
      onNoMatch: (reason) => reasons.push(reason),
    });
    await printResult(flags, matches, matchLines(matches, await flagNumbers(model)));
    await printLines(reasons, flags.json ? process.stderr : process.stdout);
    return false;
  },
};
