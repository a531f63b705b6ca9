// What every subcommand is, and the reading of its flags.
import type { Model } from '../library/index.js';
import type { OverrideInput } from '../library/links/linking.js';

export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;

export interface Invocation {
  flags: Flags;
  /** The arguments after FILE. */
  more: string[];
}

export interface Command {
  /** What follows "accessor-lens NAME FILE" in the help, and what it does. */
  usage: [string, string];
  /** Its own flags, for parseArgs. A name has one type in all commands. */
  options: Record<string, { type: 'string' | 'boolean'; multiple?: boolean }>;
  takesMore?: boolean;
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

export function overridesFlag(flags: Flags): OverrideInput[] | undefined {
  const text = textFlag(flags, 'overrides');
  try {
    return text === undefined ? undefined : [...JSON.parse(text)];
  } catch {
    throw new UsageError('--overrides must be a JSON list, such as [{"accessor":0,"as":{"byteStride":12}}].');
  }
}
