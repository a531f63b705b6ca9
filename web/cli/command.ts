// What every subcommand is, and the reading of its flags.
import type { Model } from '../library/index.js';
import type { OverrideInput } from '../library/links/linking.js';

export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;

export interface Invocation {
  flags: Flags;
  file: string;
  /** The arguments after FILE. */
  more: string[];
}

export interface Target {
  file: string;
  /** The folder in which it was found, from all of which it may read. */
  folder?: string;
}

export interface Command {
  /** What follows "accessor-lens NAME FILE" in the help, and what it does. */
  usage: [string, string];
  /** Its own flags, for parseArgs. A name has one type in all commands. */
  options: Record<string, { type: 'string' | 'boolean'; multiple?: boolean }>;
  takesMore?: boolean;
  /** Comes before FILE is opened. If it gives an exit status, it has done all. */
  runUnopened?(
    file: string,
    invocation: Invocation,
    open: (target: Target) => Promise<Model>,
  ): Promise<number | undefined>;
  /** Prints the result, and tells whether the file has errors. */
  run(model: Model, invocation: Invocation): Promise<boolean>;
  /** For a command that takes several files: its result for one of them. */
  summarize?(model: Model, flags: Flags): Promise<{ line: string; json: object; failed: boolean }>;
}

export class UsageError extends Error {
  readonly code = 'USAGE';
}

export function textFlag(flags: Flags, name: string): string | undefined {
  return flags[name] === undefined ? undefined : [flags[name]].flat().join(',');
}

export function wholeNumber(flags: Flags, name: string): number | undefined {
  const given = textFlag(flags, name);
  if (given !== undefined && !/^\d+$/.test(given))
    throw new UsageError(`--${name} must be a whole number, 0 or more; it is "${given}".`);
  return given === undefined ? undefined : Number(given);
}

export function numbersIn(flags: Flags, name: string): number[] | undefined {
  const given = textFlag(flags, name);
  const numbers = given?.split(',').map((text) => (text.trim() === '' ? Number.NaN : Number(text)));
  if (numbers && (!numbers.every(Number.isFinite) || (name !== 'weights' && numbers.length > 1)))
    throw new UsageError(
      `--${name} takes ${name === 'weights' ? 'numbers' : 'a number'} such as 0.5; it is "${given}".`,
    );
  return numbers;
}

export function poseFlags(flags: Flags): { animation?: number; time?: number } {
  if (flags.time !== undefined && flags.animation === undefined)
    throw new UsageError('--time goes with --animation N.');
  return { animation: wholeNumber(flags, 'animation'), time: numbersIn(flags, 'time')?.[0] };
}

export function overridesFlag(flags: Flags): OverrideInput[] | undefined {
  const text = textFlag(flags, 'overrides');
  try {
    return text === undefined ? undefined : [...JSON.parse(text)];
  } catch {
    throw new UsageError('--overrides must be a JSON list, such as [{"accessor":0,"as":{"byteStride":12}}].');
  }
}
