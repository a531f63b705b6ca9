#!/usr/bin/env node
// The command: it prints what the library returns. Exit status: 0 fine, 1 the file has errors,
// 2 could not run.
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { type Finding, LensError, type Model, open } from '../library/index.js';
import { toRule } from '../library/rule.js';
import { plainText } from '../words/wording.js';
import { printJson, printLines } from './print.js';
import { serve } from './serve.js';
import { checkText, findingLines, inspectText, readText } from './text.js';

const HELP = `See how glTF bytes become geometry.

  accessor-lens [FILE] [--port N]    serve the page on loopback, with FILE open
  accessor-lens inspect FILE         list meshes, accessors and bufferViews
  accessor-lens check FILE           list what is wrong with the file
  accessor-lens read FILE --accessor N [--as RULE] [--first N] [--rows N]
                                     print an accessor's values

FILE is a GLB, a .gltf, a ZIP or gzip of one, a folder or an http(s) address.
RULE replaces keys of the declared rule: --as componentType=u16,byteStride=12

  --json          print JSON instead of text
  --choose NAME   the model to open, where FILE holds several
  --root FOLDER   let a .gltf read files anywhere under FOLDER
  --help, --version

Exit status: 0 fine, 1 the file has errors, 2 could not run.`;

const text = { type: 'string' } as const;
const OPTIONS = {
  accessor: text,
  as: { type: 'string', multiple: true },
  first: text,
  rows: text,
  port: text,
  choose: text,
  root: text,
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

class UsageError extends Error {
  readonly code = 'USAGE';
}

function wholeNumber(flags: Flags, name: 'accessor' | 'first' | 'rows' | 'port'): number | undefined {
  const given = flags[name];
  if (given !== undefined && !/^\d+$/.test(given))
    throw new UsageError(`--${name} must be a whole number, 0 or more; it is "${given}".`);
  return given === undefined ? undefined : Number(given);
}

interface Command {
  flags: (keyof Flags)[];
  /** Prints the result, and returns the findings that decide the exit status. */
  run(model: Model, flags: Flags): Promise<Finding[]>;
}

const COMMANDS: Record<string, Command> = {
  inspect: {
    flags: [],
    async run(model, flags) {
      const inspection = await model.inspect();
      await (flags.json ? printJson(inspection) : printLines(inspectText(inspection)));
      return inspection.problems;
    },
  },
  check: {
    flags: [],
    async run(model, flags) {
      const findings = await model.check();
      await (flags.json ? printJson(findings) : printLines(checkText(findings)));
      return findings;
    },
  },
  read: {
    flags: ['accessor', 'as', 'first', 'rows'],
    async run(model, flags) {
      const accessor = wholeNumber(flags, 'accessor');
      if (accessor === undefined)
        throw new UsageError('read needs --accessor N. "accessor-lens inspect FILE" lists them.');
      const as = toRule(flags.as?.join(','));
      const reading = await model.read(accessor, {
        as,
        first: wholeNumber(flags, 'first'),
        rows: wholeNumber(flags, 'rows'),
      });
      const inspection = await model.inspect();
      await (flags.json ? printJson(reading) : printLines(readText(inspection, accessor, as, reading)));
      const cutShort = reading.absent > 0 && Object.keys(as).length === 0;
      const errors = inspection.problems.filter(
        (found) =>
          found.severity === 'error' &&
          (found.accessor === accessor || (cutShort && !found.pointer.startsWith('/accessors'))),
      );
      await printLines(errors.flatMap(findingLines), process.stderr);
      return errors;
    },
  },
};

async function main(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : version);
    return 0;
  }
  const [name = ''] = positionals;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const [file, ...extra] = positionals.slice(command ? 1 : 0);
  if (extra.length > 0)
    throw new UsageError(
      command
        ? `${name} takes one FILE.`
        : `There is no command "${name}". There are: ${Object.keys(COMMANDS).join(', ')}.`,
    );
  const allowed = ['choose', 'root', ...(command ? ['json', ...command.flags] : ['port'])];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with ${command ? name : 'serving the page'}. See --help.`);

  const options = { choose: flags.choose, root: flags.root };
  if (!command) {
    console.log(`Accessor Lens is at ${await serve(file, options, wholeNumber(flags, 'port'))}`);
    console.error('Press Ctrl+C to stop.');
    return 0;
  }
  if (file === undefined) throw new UsageError(`${name} needs a FILE.`);
  const findings = await command.run(await open(file, options), flags);
  return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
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
  const advice = code === 'SEVERAL_MODELS' ? ' Name one with --choose.' : '';
  console.error(`accessor-lens: ${plainText(message)}${advice}${error instanceof LensError ? ` [${code}]` : ''}`);
  process.exitCode = 2;
}
