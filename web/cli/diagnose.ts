import type { Diagnosis, Verdict } from '../library/index.js';
import { toMends } from '../library/mends.js';
import { ruleText } from '../library/rule.js';
import { type Command, textFlag, UsageError } from './command.js';
import { writeNew } from './output-file.js';
import { printJson, printLines } from './print.js';
import { flagNumbers } from './selection.js';
import { adviceOn } from './verdict.js';

const MOST_LISTED = 8;

const some = (items: (string | number)[]) =>
  items.slice(0, MOST_LISTED).join(', ') +
  (items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '');

function* detailLines({ accessor, accessors, fix, rivals, confidence, cause, evidence }: Diagnosis): Generator<string> {
  yield accessors.length > 1
    ? `  accessors: ${some(accessors)}`
    : `  accessor: ${accessor}${cause.facts.semantic ? ` (${cause.facts.semantic})` : ''}`;
  yield* evidence.map((line) => `  - ${line}`);
  if (fix && Object.keys(fix).length > 0)
    yield `  fix: --accessor ${accessor} --as ${ruleText(fix)} (confidence ${Math.round(confidence * 100)}%)`;
  yield* rivals.map((rival) => `  or:  --accessor ${accessor} --as ${ruleText(rival)}`);
}

function* diagnosisText(verdict: Verdict, diagnoses: Diagnosis[]): Generator<string> {
  const byCause = new Map(diagnoses.map((found) => [found.message, found]));
  yield verdict.message;
  const mendLines = (mends: string[]) =>
    mends.map((mend, i) => `  ${i ? 'or:  ' : 'mend:'} --repair OUT --mend ${mend}`);
  for (const { message, explains, mends } of verdict.causes) {
    if (message !== verdict.message) yield* ['', message];
    const found = byCause.get(message);
    if (found) yield* detailLines(found);
    if (explains.length > 0) yield `  explains: ${some(explains)}`;
    yield* mendLines(mends);
  }
  for (const { message, mends } of verdict.notes) yield* ['', `Note: ${message}`, ...mendLines(mends)];
  yield* adviceOn(verdict);
}

export const diagnose: Command = {
  usage: ['[--repair OUT [--round] [--mend NAME,…]]', 'say how the file is wrong, and write a mended copy'],
  options: { repair: { type: 'string' }, round: { type: 'boolean' }, mend: { type: 'string' } },
  async run(model, { flags }) {
    const out = textFlag(flags, 'repair');
    if (out === '' || out === '-') throw new UsageError('--repair needs the name of a new file.');
    for (const name of ['round', 'mend'])
      if (flags[name] !== undefined && out === undefined) throw new UsageError(`--${name} goes with --repair OUT.`);
    const mend = toMends(textFlag(flags, 'mend'));
    const [verdict, diagnoses] = [await model.verdict(), await model.diagnose()];
    const numberOf = await flagNumbers(model);
    const asFlags = (found: Diagnosis) => ({
      ...found,
      accessor: numberOf(found.accessor),
      accessors: found.accessors.map(numberOf),
    });
    if (!flags.json) await printLines(diagnosisText(verdict, diagnoses.map(asFlags)));
    if (out !== undefined) {
      const { pieces, changes } = await model.repairStream({ round: flags.round === true, mend });
      await writeNew(out, pieces);
      const lines = ['', `Wrote ${out}${changes.length > 0 ? ':' : ', with nothing to change.'}`];
      // With --json, standard output holds only what diagnose() returns.
      await printLines(
        [...lines, ...changes.map(({ message }) => `  ${message}`)].slice(flags.json ? 1 : 0),
        flags.json ? process.stderr : process.stdout,
      );
    }
    if (flags.json) await printJson(diagnoses);
    return diagnoses.length > 0 || verdict.outcome === 'faulty';
  },
};
