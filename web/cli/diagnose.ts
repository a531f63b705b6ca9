import { open as openFile, rm } from 'node:fs/promises';
import { accountsFor, type Diagnosis } from '../library/diagnosis.js';
import type { Finding } from '../library/index.js';
import { type Command, textFlag, UsageError } from './command.js';
import { printJson, printLines } from './print.js';
import { ruleText } from './text.js';

const MOST_LISTED = 8;

const some = (items: (string | number)[]) =>
  items.slice(0, MOST_LISTED).join(', ') +
  (items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '');

function* diagnosisText(diagnoses: Diagnosis[], findings: Finding[]): Generator<string> {
  if (diagnoses.length === 0) {
    yield 'This file’s geometry is sound, so suspect your loader: "accessor-lens explain" names its mistake.';
    if (findings.length > 0) yield `The file does break other rules of glTF: "accessor-lens check" lists them.`;
  }
  for (const [i, found] of diagnoses.filter(({ sameAs }) => sameAs === undefined).entries()) {
    const { accessor, accessors, fix, rivals, confidence, cause } = found;
    if (i > 0) yield '';
    yield found.message;
    yield accessors.length > 1
      ? `  accessors: ${some(accessors)}`
      : `  accessor: ${accessor}${cause.facts.semantic ? ` (${cause.facts.semantic})` : ''}`;
    yield* found.evidence.map((line) => `  - ${line}`);
    if (fix && Object.keys(fix).length > 0)
      yield `  fix: --accessor ${accessor} --as ${ruleText(fix)} (confidence ${Math.round(confidence * 100)}%)`;
    yield* rivals.map((rival) => `  or:  --accessor ${accessor} --as ${ruleText(rival)}`);
    const codes = new Set(findings.filter((finding) => accountsFor(found, finding)).map(({ code }) => code));
    if (codes.size > 0) yield `  explains: ${some([...codes])}`;
  }
}

/**
 * OUT must be new. That protects the model under any spelling of its path and through any link, and
 * also the .bin and the images that it reads.
 */
async function writeNew(path: string, bytes: Uint8Array): Promise<void> {
  const unwritable = ({ code }: NodeJS.ErrnoException) =>
    Object.assign(new Error(`${path} could not be written (${code}).`), { code: 'IO_ERROR' });
  const file = await openFile(path, 'wx').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw unwritable(error);
    throw new UsageError(`${path} exists, and --repair never overwrites a file. Give it a new name.`);
  });
  try {
    await file.writeFile(bytes);
  } catch (error) {
    await rm(path, { force: true });
    throw unwritable(error as NodeJS.ErrnoException);
  } finally {
    await file.close();
  }
}

export const diagnose: Command = {
  usage: ['[--repair OUT]', 'say how the file is wrong, and write a mended copy'],
  options: { repair: { type: 'string' } },
  async run(model, { flags }) {
    const out = textFlag(flags, 'repair');
    if (out === '' || out === '-') throw new UsageError('--repair needs the name of a new file.');
    const diagnoses = await model.diagnose();
    if (!flags.json) {
      const errors = (await model.check()).filter(({ severity }) => severity === 'error');
      await printLines(diagnosisText(diagnoses, errors));
    }
    if (out !== undefined) {
      const { bytes, changes } = await model.repairReport();
      await writeNew(out, bytes);
      const lines = ['', `Wrote ${out}${changes.length > 0 ? ':' : ', with nothing to change.'}`];
      // With --json, standard output holds only what diagnose() returns.
      await printLines(
        [...lines, ...changes.map(({ message }) => `  ${message}`)].slice(flags.json ? 1 : 0),
        flags.json ? process.stderr : process.stdout,
      );
    }
    if (flags.json) await printJson(diagnoses);
    return diagnoses.length > 0;
  },
};
