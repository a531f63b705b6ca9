// The rule that reproduces what a program printed.
import type { CoreModel } from './core-model.js';
import type { Core, CoreFinding, Plain } from './core-types.js';
import { LensError, wording } from './error.js';
import { fromCoreOverride, type Override, type PartialRule, toObjectIndex } from './rule.js';
import type { CheckOptions } from './steps.js';
import { inSteps } from './steps.js';

export type ExplainStep = Plain<NonNullable<ReturnType<Core['explain']>>>;

export interface Explanation {
  accessor: number;
  /** read(accessor, { as, first }) gives the numbers, unless they are `inWorld`. Empty if they are right. */
  as: PartialRule;
  first: number;
  /** From the first printed row to the last that matches. */
  rows: number;
  /** False if the numbers could match by chance. The message then starts with what would settle it. */
  settled: boolean;
  /** The numbers are where a node or a skin puts the rows, and geometry({ overrides }) gives them. */
  inWorld: boolean;
  /** Whether it is the best match for one of the attributes in the text. Those come first. */
  leads: boolean;
  overrides: Override[];
  message: string;
}

export interface ExplainOptions extends CheckOptions {
  /** Without it, every accessor is tried. */
  accessor?: number;
  /** Is told why, when there is no match. */
  onNoMatch?: (message: string) => void;
}

/** Enough for the core to refuse a text as too long, without a copy of all of it. */
const LONGEST_SENT = 2 ** 21;

/** Runs the core's search to the end. `ask` takes one step, here or in a worker. */
export async function search(
  ask: (...args: Parameters<Core['explain']>) => Promise<ExplainStep>,
  printed: string,
  { accessor = -1, ...options }: ExplainOptions,
): Promise<ExplainStep> {
  return inSteps<ExplainStep>((previous) => ask(printed.slice(0, LONGEST_SENT), accessor, previous?.cursor), options);
}

function toText(printed: unknown): string {
  if (typeof printed === 'string') return printed;
  const isList = Array.isArray(printed) || (ArrayBuffer.isView(printed) && 'length' in printed);
  if (!isList) throw new LensError('INVALID_ARGUMENT', { case: 'printed' });
  const items = printed as unknown[];
  return items.slice(0, LONGEST_SENT).join(Array.isArray(items[0]) ? '\n' : ' ');
}

const paragraph = (sentences: CoreFinding[]) => sentences.map((sentence) => wording.finding(sentence)).join(' ');

export async function explain(model: CoreModel, printed: unknown, options: ExplainOptions): Promise<Explanation[]> {
  const accessor = options.accessor === undefined ? undefined : toObjectIndex('accessor', options.accessor);
  const { matches, sentences } = await search((...args) => model.explainStep(...args), toText(printed), {
    ...options,
    accessor,
  });
  if (matches.length === 0) options.onNoMatch?.(paragraph(sentences));
  return matches.map(({ sentences, overrides, ...match }) => ({
    ...match,
    overrides: overrides.map(fromCoreOverride),
    message: paragraph(sentences),
  }));
}
