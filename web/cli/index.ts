#!/usr/bin/env node
// The command: it prints what the library returns. Exit status: 0 fine, 1 the file has errors,
// 2 could not run.
import { version } from '../../package.json';
import { LensError, open } from '../library/index.js';
import { isLink } from '../library/view.js';
import { plainText } from '../words/wording.js';
import { HELP, requestOf } from './arguments.js';
import { type Target, textFlag, wholeNumber } from './command.js';
import { confirmFor, sourceOf } from './input.js';
import { printJson, printLines } from './print.js';
import { receivedLines } from './received.js';
import { serve } from './serve.js';
import { runOnEach, targetsOf } from './several.js';

async function main(args: string[]): Promise<number> {
  const request = requestOf(args);
  const { flags } = request;
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : version);
    return 0;
  }
  const options = { choose: textFlag(flags, 'choose'), root: textFlag(flags, 'root') };
  if (!request.command) {
    const port = wholeNumber(flags, 'port');
    const source = request.file === undefined ? undefined : await sourceOf(request.file);
    console.log(`Accessor Lens is at ${await serve(source, options, port)}`);
    console.error('Press Ctrl+C to stop.');
    return 0;
  }
  const { command, file, more } = request;
  const openTarget = async ({ file, folder }: Target) => {
    const confirm = confirmFor(file, flags);
    const model = await open(await sourceOf(file), { ...options, root: options.root ?? folder, confirm });
    await printLines(
      model.warnings.map(({ message }) => `accessor-lens: ${message}`),
      process.stderr,
    );
    if (isLink(file)) for await (const line of receivedLines(model)) await printLines([line], process.stderr);
    return model;
  };
  const status = await command.runUnopened?.(file, request, openTarget);
  if (status !== undefined) return status;
  const takesFolders = command.summarize && (options.choose === undefined || more.length > 0);
  const [first = { file }, ...rest] = takesFolders ? await targetsOf([file, ...more]) : [];
  if (command.summarize && rest.length > 0) return runOnEach(command.summarize, [first, ...rest], flags, openTarget);
  return (await command.run(await openTarget(first), request)) ? 1 : 0;
}

// A reader such as `head` may stop early. The command then goes on in silence, to its true exit status.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`accessor-lens: The output could not be written (${code}).`);
  process.exit(2);
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const { name, message, code = 'ERROR' } = error as Error & { code?: string };
  const details =
    error instanceof LensError ? { pointer: error.pointer, findings: error.findings, choices: error.choices } : {};
  if (process.argv.includes('--json')) await printJson({ error: { name, code, message, ...details } });
  const choose = error instanceof LensError && error.facts.ofSecond ? '--choose-other' : '--choose';
  const advice =
    { SEVERAL_MODELS: ` Name one with ${choose}.`, LINK_NOT_FETCHED: ' To allow it, add --fetch.' }[code] ?? '';
  console.error(`accessor-lens: ${plainText(message)}${advice}${error instanceof LensError ? ` [${code}]` : ''}`);
  process.exitCode = 2;
}
