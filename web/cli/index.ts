#!/usr/bin/env node
// The command: it prints what the library returns. Exit status: 0 fine, 1 the file has errors,
// 2 could not run.
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { version } from '../../package.json';
import { LensError, open } from '../library/index.js';
import { plainText } from '../words/wording.js';
import { type Command, textFlag, UsageError, wholeNumber } from './command.js';
import { diagnose } from './diagnose.js';
import { explain } from './explain.js';
import { link, mayFetch } from './link.js';
import { printJson, printLines } from './print.js';
import { check, inspect, read } from './reading.js';
import { serve } from './serve.js';

const COMMANDS: Record<string, Command> = { inspect, check, read, diagnose, explain, link };

const usageLines = (call: string, purpose: string) => `  ${`accessor-lens ${call}`.trimEnd()}\n      ${purpose}`;

const HELP = `See how glTF bytes become geometry.

${usageLines('[FILE|LINK] [--port N]', 'serve the page on loopback, with FILE or LINK open')}
${Object.entries(COMMANDS)
  .map(([name, { usage }]) => usageLines(`${name} FILE ${usage[0]}`, usage[1]))
  .join('\n')}

FILE is a GLB, a .gltf, a ZIP or gzip of one, a folder, an http(s) address or a share link.
RULE replaces keys of the declared rule: --as componentType=u16,byteStride=12

  --json          print JSON instead of text
  --choose NAME   the model to open, where FILE holds several
  --root FOLDER   let a .gltf read files anywhere under FOLDER
  --fetch         fetch the file that a link names on another host, without asking
  --help, --version

Exit status: 0 fine, 1 the file has errors, 2 could not run.`;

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

/** parseArgs takes "-0.5" for flags. A space in front keeps it an argument, and means nothing in a number. */
const keepingNumbers = (arg: string) => (/^-(\.?\d|nan|inf)/i.test(arg) ? ` ${arg}` : arg);

async function main(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({
    args: args.map(keepingNumbers),
    options: OPTIONS,
    allowPositionals: true,
  });
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : version);
    return 0;
  }
  const [name = ''] = positionals;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const [file, ...more] = positionals.slice(command ? 1 : 0);
  if (more.length > 0 && !command?.takesMore)
    throw new UsageError(
      command
        ? `${name} takes one FILE.`
        : `There is no command "${name}". There are: ${Object.keys(COMMANDS).join(', ')}.`,
    );
  const allowed = ['choose', 'root', ...(command ? ['json', 'fetch', ...Object.keys(command.options)] : ['port'])];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with ${command ? name : 'serving the page'}. See --help.`);

  const options = { choose: textFlag(flags, 'choose'), root: textFlag(flags, 'root') };
  if (!command) {
    console.log(`Accessor Lens is at ${await serve(file, options, wholeNumber(flags, 'port'))}`);
    console.error('Press Ctrl+C to stop.');
    return 0;
  }
  if (file === undefined) throw new UsageError(`${name} needs a FILE.`);
  const model = await open(file, { ...options, confirm: (url) => mayFetch(url, file, flags) });
  await printLines(
    model.warnings.map(({ message }) => `accessor-lens: ${message}`),
    process.stderr,
  );
  return (await command.run(model, { flags, file, more })) ? 1 : 0;
}

// A reader such as `head` may stop early; that is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const { name, message, code = 'ERROR' } = error as Error & { code?: string };
  const details =
    error instanceof LensError ? { pointer: error.pointer, findings: error.findings, choices: error.choices } : {};
  if (process.argv.includes('--json')) await printJson({ error: { name, code, message, ...details } });
  const advice =
    { SEVERAL_MODELS: ' Name one with --choose.', LINK_NOT_FETCHED: ' To allow it, add --fetch.' }[code] ?? '';
  console.error(`accessor-lens: ${plainText(message)}${advice}${error instanceof LensError ? ` [${code}]` : ''}`);
  process.exitCode = 2;
}
