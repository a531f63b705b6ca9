// npm run bench -- [NAME...]: our times beside the peers', from one run. docs/figures.md has the method.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fail, root, run } from '../../scripts/lib/process.js';
import { toolchain } from '../../scripts/lib/toolchain.js';
import { dropping, striding } from './browser.js';
import { input } from './inputs.js';
import { JOBS } from './jobs.js';

const ms = (time) => `${Number(time.toPrecision(time < 100 ? 2 : 3)).toLocaleString('en')} ms`;
const mb = (bytes) => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });

async function time(job, who, file, runs) {
  const flags = ['--expose-gc', '--max-old-space-size=8192'];
  return JSON.parse(node(...flags, 'tests/bench/run-job.js', job, who, await input(file), String(runs)));
}

function expectEqual(ours, theirs, who) {
  // The peers normalize in doubles, where we round to float32.
  const same =
    ours.length === theirs.length && ours.every((value, i) => Math.abs(value - theirs[i]) <= 1e-6 * Math.abs(value));
  assert(same, `${who} got ${theirs}, and we got ${ours}`);
}

/** `ours` and `peer` have `ms`. `also` is a second condition, with what was measured for it. */
function compare(work, goal, ours, peer, also) {
  const ratio = peer.ms / ours.ms;
  const met = ratio >= goal && (also?.met ?? true);
  row(
    work,
    ms(ours.ms) + (also ? `, ${also.text}` : ''),
    `${peer.who} ${ms(peer.ms)}`,
    `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`,
    `${goal}×: ${met ? 'met' : 'MISSED'}`,
  );
}

async function beside(work, goal, job, file, runs, mostMemory) {
  const ours = await time(job, 'ours', file, Math.max(runs, 5));
  const peers = [];
  for (const who of Object.keys(JOBS[job]).filter((name) => name !== 'ours')) {
    peers.push({ who, ...(await time(job, who, file, runs)) });
    expectEqual(ours.result, peers.at(-1).result, who);
  }
  const memory = mostMemory && { text: `${mb(ours.peak)} resident`, met: ours.peak < mostMemory };
  compare(work, goal, ours, peers.sort((a, b) => a.ms - b.ms)[0], memory);
}

const CASES = {
  kernel() {
    run('cmake', ['--build', '--preset', 'wasm', '--target', 'kernel_bench', '--', '--quiet'], toolchain());
    const all = node(join(root, 'build/wasm/kernel_bench.cjs'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const slowness = (each) => each.ms / each.memcpy;
    const missed = all.filter((each) => slowness(each) > 1.5);
    const [best, worst] = [0, -1].map((at) => all.sort((a, b) => slowness(a) - slowness(b)).at(at));
    const names = [...new Set(missed.map(({ format }) => format.slice(5)))].join(', ');
    row(
      `Kernel: 1M VEC3 at stride 32 with bounds, ${all.length / 2} formats, aligned and not`,
      `${ms(best.ms)} to ${ms(worst.ms)}`,
      `memcpy ${ms(worst.memcpy)}`,
      `${slowness(best).toFixed(1)} to ${slowness(worst).toFixed(1)}× its time`,
      `at most 1.5×: ${missed.length > 0 ? `MISSED for ${names}` : 'met'}`,
    );
  },
  read: () => beside('The same through `model.read`, i16 normalized', 2, 'reread', '1M-i16', 25),
  async meshopt() {
    await beside('Open a 1M-vertex meshopt GLB from gltfpack, read POSITION and indices', 1, 'load', '1M-gltfpack', 25);
    await beside('The same for a file that holds nothing else', 1, 'load', '1M-meshopt', 25);
  },
  gigabyte: () => beside('Open a 1 GB GLB of 200 meshes, read the first', 50, 'load', '1GB', 2, 200e6),
  accessors: () => beside('Open 100,000 accessors, read one mesh', 5, 'load', '100k-accessors', 3),
  check: () => beside('Open and `check` 1M vertices', 10, 'check', '1M', 3),
  async diff() {
    await input('1M');
    await beside('`diff` of 1M vertices with gltfpack’s reordered copy', 1, 'diff', '1M-reordered', 3);
  },
  async stride() {
    for (const [work, strides] of [
      ['Browser: change the stride on 1M vertices, to a multiple of 4', [12, 16, 20, 24, 28]],
      ['The same to a stride that splits floats', [13, 18, 23, 27, 30]],
    ]) {
      const { ours, plain, longestTask } = await striding(await input('1M'), strides);
      expectEqual(ours.result, plain.result, 'plain JavaScript');
      const text = `longest task ${longestTask > 0 ? ms(longestTask) : 'under 50 ms'}`;
      compare(work, 3, ours, { who: 'DataView', ...plain }, { text, met: longestTask === 0 });
    }
  },
  async drop() {
    const { ours, three } = await dropping(await input('1GB'));
    compare('Browser: drop the 1 GB file, until the first picture', 10, ours, { who: 'three.js', ...three });
  },
  async growth() {
    const files = ['1M', '10M', '10k-accessors', '100k-accessors'];
    console.log();
    row('Open and', '1M vertices', '10M vertices', '10,000 accessors', '100,000 accessors');
    row(...Array(5).fill('---'));
    for (const job of ['read', 'check', 'diagnose', 'link']) {
      const cells = [];
      for (const file of files) {
        const { ms: best, peak } = await time(job, 'ours', file, 3);
        cells.push(`${ms(best)}, ${mb(peak)}`);
      }
      row(`\`${job}\``, ...cells);
    }
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const unknown = names.find((name) => !Object.hasOwn(CASES, name));
if (unknown) fail(`There is no benchmark ${unknown}. There are: ${Object.keys(CASES).join(', ')}.`);
row('Work', 'Accessor Lens', 'Beside', 'Ratio', 'Goal');
row(...Array(5).fill('---'));
for (const name of names) await CASES[name]();
