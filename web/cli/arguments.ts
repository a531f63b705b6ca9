// The command line: its help, its parsing, and what to say when it is wrong.
import { existsSync } from 'node:fs';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { compile, extract, figure } from './authoring.js';
import { type Command, type Flags, UsageError } from './command.js';
import { diagnose } from './diagnose.js';
import { diff } from './diff.js';
import { explain } from './explain.js';
import { geometry, mistakes } from './geometry.js';
import { link } from './link.js';
import { inspect, read } from './reading.js';
import { check, verdict } from './verdict.js';

const COMMANDS: Record<string, Command> = {
  inspect,
  verdict,
  check,
  read,
  geometry,
  mistakes,
  diagnose,
  explain,
  diff,
  link,
  extract,
  figure,
  compile,
};

const usageLines = (call: string, purpose: string) => `  ${`accessor-lens ${call}`.trimEnd()}\n      ${purpose}`;

export const HELP = `See how glTF bytes become geometry.

${usageLines('[FILE|LINK] [--port N]', 'serve the page on loopback, with FILE or LINK open')}
${Object.entries(COMMANDS)
  .map(([name, { usage }]) => usageLines(`${name} FILE ${usage[0]}`, usage[1]))
  .join('\n')}

FILE is a GLB, a .gltf, a ZIP or gzip of one, a sketch, a folder, an http(s) address, a share link,
or - for standard input. Given several, or a folder of models, verdict and check print a line for each.
RULE replaces keys of the declared rule: --as componentType=u16,byteStride=12
--accessor takes a number, or a name such as POSITION or indices.

  --json          print JSON instead of text
  --choose NAME   the model to open, where FILE holds several
  --root FOLDER   let a .gltf read files anywhere under FOLDER
  --fetch         follow a link or a redirect to another host, without asking
  --help, --version

Exit status: 0 fine, 1 the file has errors or differs, 2 could not run. With several files, the worst.`;

const OPTIONS: NonNullable<ParseArgsConfig['options']> = {
  ...Object.assign({}, ...Object.values(COMMANDS).map(({ options }) => options)),
  port: { type: 'string' },
  choose: { type: 'string' },
  root: { type: 'string' },
  fetch: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

/** Without a `command`, the page is served. */
export type Request =
  | { flags: Flags; command?: undefined; file?: string }
  | { flags: Flags; command: Command; file: string; more: string[] };

const commandNamed = (name = '') => (Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined);

function parse(args: string[]): { flags: Flags; words: string[] } {
  // parseArgs takes "-0.5" for flags, unless it has a space in front.
  const spaced = args.map((arg) => (/^-(\.?\d|nan|inf)/i.test(arg) ? ` ${arg}` : arg));
  // Not strict, because its own messages are written for programmers.
  const { values, tokens } = parseArgs({ args: spaced, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue, index } = token;
    const option = Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : undefined;
    if (!option) throw new UsageError(`There is no flag ${args[index]?.split('=')[0]}. See --help.`);
    if (option.type === 'boolean' && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (option.type === 'string' && (value === undefined || (!inlineValue && /^--[a-z]/.test(value))))
      throw new UsageError(`${rawName} needs a value. See --help.`);
    if (value !== undefined && !inlineValue && !option.multiple) values[name] = args[index + 1];
  }
  const words = tokens.flatMap(({ kind, index }) => (kind === 'positional' ? args.slice(index, index + 1) : []));
  return { flags: values, words };
}

/** With no command, the first word is the file to serve, unless it looks like a mistyped command. */
function checkServed([first, second]: string[]): void {
  if (first === undefined) return;
  if (commandNamed(second)) throw new UsageError(`The command comes first: accessor-lens ${second} FILE`);
  const isWord = /^[a-z]+$/i.test(first) && !existsSync(first);
  if (isWord && first === 'repair') throw new UsageError('To repair a file: accessor-lens diagnose FILE --repair OUT');
  if (isWord) {
    const names = Object.keys(COMMANDS).join(', ');
    throw new UsageError(`There is no command or file "${first}". The commands are ${names}. See --help.`);
  }
  if (second !== undefined) throw new UsageError('The page opens one FILE. A .gltf finds its other files by itself.');
}

export function requestOf(args: string[]): Request {
  const { flags, words } = parse(args);
  if (flags.help || flags.version) return { flags };
  const [name] = words;
  const command = commandNamed(name);
  if (!command) checkServed(words);
  const allowed = ['choose', 'root', ...(command ? ['json', 'fetch', ...Object.keys(command.options)] : ['port'])];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with ${command ? name : 'serving the page'}. See --help.`);

  const [file, ...more] = words.slice(command ? 1 : 0);
  // An unset variable in a script would otherwise stand for the current folder.
  if (file === '' || (command?.summarize && more.includes(''))) throw new UsageError('FILE is empty.');
  if (!command) return { flags, file };
  if (file === undefined) throw new UsageError(`${name} needs a FILE.`);
  if (more.length > 0 && !command.takesMore && !command.summarize)
    throw new UsageError(`${name} takes one FILE, and "${more[0]}" is another. See --help.`);
  return { flags, command, file, more };
}
