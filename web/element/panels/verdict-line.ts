// The verdict in one line, for the verdict's panel and the Diagnose panel.
import { type CoreVerdict, verdictLine } from '../../library/verdict.js';
import { FINDINGS } from '../../words/wording.js';
import type { Examination } from '../state/checks.js';
import type { Lens } from '../state/lens.js';

export interface WordedExamination extends Examination {
  outcome: CoreVerdict['outcome'] | 'working' | 'failed';
  /** The verdict, or why there is none yet. */
  line: string;
}

export function inWords(lens: Lens, examination: Examination): WordedExamination {
  const { failure, verdict, progress } = examination;
  const worded = (outcome: WordedExamination['outcome'], line: string) => ({ ...examination, outcome, line });
  if (failure) return worded('failed', lens.words.say('verdict.failed', { reason: lens.word(failure) }));
  if (verdict && lens.knows(FINDINGS))
    return worded(
      verdict.outcome,
      verdictLine(verdict, (finding) => lens.word(finding)),
    );
  return worded(
    'working',
    lens.words.say(progress.total > 1 ? 'verdict.progress' : 'verdict.working', { ...progress }),
  );
}
