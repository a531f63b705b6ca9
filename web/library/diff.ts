// The core's comparison with a second mesh, in words.
import type { Wording } from '../words/wording.js';
import type { CoreDiff, CoreFinding } from './core-types.js';
import { fromCoreOverride, type Override } from './rule.js';

export interface Diff {
  same: boolean;
  /** The result, how the source was read, and what was not compared. */
  message: string;
  /** Worst first. */
  differences: { kind: string; message: string }[];
  /** Best first. Mistakes that are needed together each have an entry, with the overrides of them all. */
  mistakes: DiffMistake[];
  format: CoreDiff['format'];
  /** Where the source was found to be. */
  space: 'world' | 'mesh';
  /** Only if the source is this one primitive of several. */
  only?: { mesh: number; primitive: number };
  /** How far a vertex that matched is off at most, and how far one was allowed to be. */
  error: number;
  tolerance: number;
}

export interface DiffMistake {
  id: string;
  message: string;
  /** geometry({ overrides }) gives the source. */
  overrides: Override[];
  /** The ids of the mistakes that it needs with it. */
  together: string[];
}

type Reproduction = CoreDiff['causes'][number];

/** "DIFF_NOT_FINITE" as "notFinite". */
const kindOf = ({ code }: CoreFinding) =>
  code
    .slice('DIFF_'.length)
    .toLowerCase()
    .replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The name, the cause and the fix. Rare mistakes have only a name. */
export function mistakeText(words: Wording, id: string): [name: string, rest: string] {
  const keys = ['cause', 'fix'].map((part) => `mistake.${id}.${part}`).filter((key) => words.has(key));
  return [words.say(`mistake.${id}`), keys.map((key) => words.say(key)).join(' ')];
}

/** Where a reproduction holds, if that is not the whole scene in the world. */
export function scopeText(words: Wording, { inWorld, part }: Reproduction): string {
  return [part && words.say('diff.ofPart', { name: part }), !inWorld && words.say('diff.inMeshSpace')]
    .filter(Boolean)
    .join(' ');
}

function mistakesOf(words: Wording, cause: Reproduction, same: boolean): DiffMistake[] {
  return cause.mistakes.map((id) => {
    const [name, rest] = mistakeText(words, id);
    const together = cause.mistakes.filter((other) => other !== id);
    const others = together.map((other) => mistakeText(words, other)[0]).join('; ');
    const message = [
      same && words.say('diff.ifDrawn'),
      `${name}.`,
      rest,
      others && words.say('diff.together', { others }),
      scopeText(words, cause),
    ];
    return {
      id,
      message: message.filter(Boolean).join(' '),
      overrides: cause.overrides.map(fromCoreOverride),
      together,
    };
  });
}

/** Needs the topics "diff" and "mistakes". */
export function toDiff(words: Wording, found: CoreDiff): Diff {
  const { same, summary, differences, causes, format, inWorld, mesh, primitive, error, tolerance } = found;
  const all = causes.flatMap((cause) => mistakesOf(words, cause, same));
  return {
    same,
    message: summary.map((sentence) => words.finding(sentence)).join(' '),
    differences: differences.map((finding) => ({ kind: kindOf(finding), message: words.finding(finding) })),
    mistakes: all.filter(({ id }, i) => all.findIndex((other) => other.id === id) === i),
    format,
    space: inWorld ? 'world' : 'mesh',
    ...(mesh >= 0 && { only: { mesh, primitive } }),
    error,
    tolerance,
  };
}
