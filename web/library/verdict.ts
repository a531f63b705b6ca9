// The core's verdict on a file, in words.
import type * as Generated from '../../build/wasm/lens.js';
import { type Facts, firstSentence, type Sayable } from '../words/wording.js';
import type { CoreModel } from './core-model.js';
import type { Plain } from './core-types.js';
import { wording } from './error.js';
import type { Mend } from './mends.js';
import type { CheckOptions } from './steps.js';
import { inSteps } from './steps.js';

export type CoreVerdict = Plain<Generated.Verdict>;
export type CoreCause = Plain<Generated.Cause>;

export interface Cause {
  /** The kind of a diagnosis, or "transport", "invalid", "bounds", "mode", "shape" or "file". */
  kind: string;
  code: string;
  message: string;
  pointer: string;
  /** In an excerpt, this and the message have the numbering of the whole file. */
  accessor?: number;
  /** The codes of check's findings that follow from it. */
  explains: string[];
  /** What repair() can do about it on request, the likeliest first. */
  mends: Mend[];
}

export interface Verdict {
  outcome: 'faulty' | 'suspect' | 'unknown' | 'clean';
  /** One line. */
  message: string;
  causes: Cause[];
  /** What good files have too, and so does not change the outcome. */
  notes: Cause[];
  /** What could not be read, and then what is never looked at. */
  notChecked: string[];
  /** Files that its buffers name and that are not at hand. */
  missing: string[];
  /** Whether this is an excerpt, and the verdict is the one that its sender had on the whole file. */
  fromSender: boolean;
}

type Word = (finding: Sayable, more?: Facts) => string;

function ownLine(
  { outcome, causes, notes, allCauses, notChecked, accessors, fromSender }: CoreVerdict,
  word: Word,
): string {
  const say = (key: string, facts: Facts = {}) => word({ code: `outcome.${key}`, facts });
  const [first] = causes;
  if (first) {
    const cause = firstSentence(word(first.finding));
    const lead = first.certain ? cause : say('perhaps', { cause });
    return allCauses > 1 ? say('others', { lead, others: allCauses - 1 }) : lead;
  }
  const [unread] = notChecked;
  if (fromSender && unread?.facts.case === 'excerpt') return say('senderClean');
  if (outcome === 'unknown' && unread) return say('unknown', { reason: firstSentence(word(unread)) });
  if (notes[0]) return say('noted', { accessors, note: firstSentence(word(notes[0].finding)) });
  return say(accessors > 0 ? 'clean' : 'empty', { accessors });
}

/** For the page, the command and the bug report alike. It needs the topics of FINDINGS. */
export function verdictLine(verdict: CoreVerdict, word: Word): string {
  const line = ownLine(verdict, word);
  return verdict.fromSender ? word({ code: 'outcome.sender', facts: { verdict: line } }) : line;
}

export async function verdict(model: CoreModel, options: CheckOptions): Promise<Verdict> {
  const found = (await inSteps(() => model.verdictStep(), options)).verdict;
  const word: Word = (finding) => wording.finding(finding);
  const worded = ({ kind, finding, explains, mends }: CoreCause): Cause => ({
    kind,
    code: finding.code,
    message: word(finding),
    pointer: finding.pointer,
    ...(finding.accessor >= 0 && { accessor: finding.accessor }),
    explains: [...new Set(explains.map(({ code }) => code))],
    mends,
  });
  return {
    outcome: found.outcome,
    message: verdictLine(found, word),
    causes: found.causes.map(worded),
    notes: found.notes.map(worded),
    notChecked: found.notChecked.map((finding) => word(finding)),
    missing: found.missing,
    fromSender: found.fromSender,
  };
}
