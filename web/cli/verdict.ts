// verdict and check: the two commands that judge a file, or many.
import type { Finding, Verdict } from '../library/index.js';
import { type Command, type Flags, textFlag, UsageError } from './command.js';
import { printResult } from './print.js';
import { checkSummary, checkText } from './text.js';

/** `levels` go from the worst down, and the first is the default. Gives those that count as a failure. */
function failing<Level extends string>(flags: Flags, levels: Level[]): Level[] {
  const given = textFlag(flags, 'fail-on') ?? levels[0];
  const last = levels.indexOf(given as Level);
  if (last < 0) throw new UsageError(`--fail-on must be one of ${levels.join(', ')}; it is "${given}".`);
  return levels.slice(0, last + 1);
}

const failingOutcomes = (flags: Flags) => failing<Verdict['outcome']>(flags, ['faulty', 'suspect', 'unknown']);
const failingSeverities = (flags: Flags) => failing<Finding['severity']>(flags, ['error', 'warning', 'info']);

/** A missing file is no fault of the model, but check calls it an error, and no build should pass with one. */
const fails = ({ outcome, missing }: Verdict, flags: Flags) =>
  failingOutcomes(flags).includes(outcome) || missing.length > 0;

const hasFailures = (findings: Finding[], flags: Flags) => {
  const severities = failingSeverities(flags);
  return findings.some(({ severity }) => severities.includes(severity));
};

/** What follows a verdict in which nothing was found. */
export function adviceOn({ causes, notChecked, outcome }: Verdict): string[] {
  if (causes.length > 0) return [];
  const lines = ['', 'Not checked:', ...notChecked.map((line) => `  - ${line}`)];
  const loader = '"accessor-lens explain" names a loader’s mistake from the numbers that it printed.';
  return outcome === 'clean' ? [...lines, '', loader] : lines;
}

export const verdict: Command = {
  usage: ['[FILE…] [--fail-on faulty|suspect|unknown]', 'say in a line whether the file is at fault'],
  options: { 'fail-on': { type: 'string' } },
  async run(model, { flags }) {
    const found = await model.verdict();
    const failed = fails(found, flags);
    await printResult(flags, found, [`${found.outcome}: ${found.message}`]);
    return failed;
  },
  async summarize(model, flags) {
    const found = await model.verdict();
    return { line: `${found.outcome}: ${found.message}`, json: found, failed: fails(found, flags) };
  },
};

export const check: Command = {
  usage: ['[FILE…] [--fail-on error|warning|info]', 'list what is wrong with the file'],
  options: { 'fail-on': { type: 'string' } },
  async run(model, { flags }) {
    const findings = await model.check();
    const failed = hasFailures(findings, flags);
    await printResult(flags, findings, checkText(findings));
    return failed;
  },
  async summarize(model, flags) {
    const findings = await model.check();
    const [first] = findings;
    const line = checkSummary(findings) + (first ? ` ${first.code}: ${first.message}` : '');
    return { line, json: { findings }, failed: hasFailures(findings, flags) };
  },
};
