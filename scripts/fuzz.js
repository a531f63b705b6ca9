// Runs the fuzzers in tests/fuzz: npm run fuzz -- [--seconds N] [NAME...]
// With --brief, each makes a fixed number of runs from a fixed seed and speaks only if it fails.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPreset } from './lib/cmake.js';
import { fail, root, run, say } from './lib/process.js';
import { toolchain } from './lib/toolchain.js';

/** The longest input of each, and about five seconds' worth of runs. @type {Record<string, { length: number, runs: number }>} */
const TARGETS = {
  container: { length: 8192, runs: 10000 },
  json: { length: 8192, runs: 1000 },
  rule: { length: 256, runs: 1000 },
  excerpt: { length: 4096, runs: 1500 },
  printed: { length: 1024, runs: 1500 },
  dump: { length: 1024, runs: 1500 },
  sketch: { length: 512, runs: 1000 },
  diagnose: { length: 128, runs: 300 },
  meshopt: { length: 2048, runs: 5000 },
};

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '600' }, brief: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (!/^[1-9]\d*$/.test(values.seconds)) fail(`--seconds takes a whole number above 0, not ${values.seconds}.`);

const programs = join(root, 'build/native');
const seeds = join(root, 'build/fuzz/seeds');

/** @param {string} name */
function fuzz(name) {
  const target = TARGETS[name] ?? fail(`There is no fuzzer ${name}. There are: ${Object.keys(TARGETS).join(', ')}.`);
  // A long run goes on from what earlier ones found. A brief one starts afresh, to be the same each time.
  const corpus = join(root, 'build/fuzz', values.brief ? 'brief' : 'corpus', name);
  if (values.brief) rmSync(corpus, { recursive: true, force: true });
  for (const folder of [corpus, join(seeds, name)]) mkdirSync(folder, { recursive: true });
  const extent = values.brief
    ? ['-seed=1', `-runs=${target.runs}`, '-reload=0']
    : [`-max_total_time=${values.seconds}`];
  say(`Fuzzing ${name}: ${values.brief ? `${target.runs} runs` : `${values.seconds} s`}`);
  const { status, stderr } = spawnSync(
    join(programs, `fuzz_${name}`),
    [
      ...extent,
      `-max_len=${target.length}`,
      '-timeout=20',
      `-dict=${join(seeds, 'gltf.dict')}`,
      `-artifact_prefix=${join(root, 'build/fuzz', name)}-`,
      corpus,
      join(seeds, name),
    ],
    { env: toolchain(), stdio: ['ignore', 2, values.brief ? 'pipe' : 2], encoding: 'utf8', maxBuffer: 2 ** 26 },
  );
  if (status !== 0) fail(`${stderr ?? ''}The ${name} fuzzer failed. To see it again: build/native/fuzz_${name} INPUT`);
}

buildPreset('native');
rmSync(seeds, { recursive: true, force: true });
run(join(programs, 'write_seeds'), [seeds]);
for (const name of names) fuzz(name);
