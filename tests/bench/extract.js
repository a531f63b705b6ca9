// extract() for every mistake that the gallery lists on every model of the corpus.
//   node tests/bench/extract.js [--model PATTERN] [--failures]
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { open } from '../../dist/node/index.js';
import { fail } from '../../scripts/lib/process.js';
import { changes, errorCodes, loadElsewhere } from '../support/extracts.js';

const { values: flags } = parseArgs({
  options: { model: { type: 'string', default: '' }, failures: { type: 'boolean' } },
});
const corpus = fileURLToPath(new URL('../../../shared/corpus/models', import.meta.url));
if (!existsSync(corpus)) fail('This benchmark needs ../shared/corpus.');

async function outcomeOf(model, { overrides, accessor }) {
  const report = await model.extractReport({ overrides, accessor }).catch((error) => error);
  if (report instanceof Error) return [report.code === 'CANNOT_EXTRACT' ? 'Refused' : 'Failed', report.message];
  const errors = await errorCodes(report.bytes);
  if (errors.length > 0) return ['With a validator error', errors];
  const unloaded = await loadElsewhere(report.bytes).then(() => undefined, String);
  if (unloaded) return ['Not loaded by glTF-Transform or three.js', unloaded];
  const extract = await open(report.bytes);
  const isChanged = await changes(extract, report.expected);
  await extract.close();
  return isChanged
    ? ['Valid, loaded by both, and changed by the mistake']
    : ['Not changed by the mistake', report.change];
}

const counts = new Map();
let slowest = { ms: 0 };
for (const name of readdirSync(corpus, { recursive: true }).sort()) {
  if (!/\.gl(b|tf)$/.test(name) || !new RegExp(flags.model).test(name)) continue;
  const model = await open(join(corpus, name));
  for (const mistake of (await model.mistakes()).filter(({ id, family }) => id === family)) {
    const start = performance.now();
    const [outcome, why] = await outcomeOf(model, mistake);
    const ms = performance.now() - start;
    if (ms > slowest.ms) slowest = { ms, name: `${name} ${mistake.id}` };
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    if (why && flags.failures) console.log(`${outcome}: ${name} ${mistake.id}: ${why}`);
  }
  await model.close();
}
for (const [outcome, count] of counts) console.log(`| ${outcome} | ${count} |`);
console.log(`The slowest was ${slowest.name}, in ${Math.round(slowest.ms)} ms with its checks.`);
