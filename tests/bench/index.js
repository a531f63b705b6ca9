// npm run bench -- [NAME...]: our times beside the peers', from one run. docs/figures.md has the method.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fail, root, run } from '../../scripts/lib/process.js';
import { toolchain } from '../../scripts/lib/toolchain.js';
import { dropping, gallery, striding } from './browser.js';
import { visiting } from './cold-visit.js';
import { input } from './inputs.js';
import { JOBS } from './jobs.js';

const ms = (time) => `${Number(time.toPrecision(time < 100 ? 2 : 3)).toLocaleString('en')} ms`;
const mb = (bytes) => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });

async function time(job, who, file, runs) {
  const flags = ['--expose-gc', '--max-old-space-size=8192'];
  const output = node(...flags, 'tests/bench/run-job.js', job, who, await input(file), String(runs));
  return JSON.parse(output.trim().split('\n').at(-1));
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

/** A row without a peer. */
const alone = (work, measured, goal, met) => row(work, measured, '', '', `${goal}: ${met ? 'met' : 'MISSED'}`);

async function within(work, job, file, most, runs = 3) {
  const ours = await time(job, 'ours', file, runs);
  alone(work, `${ms(ours.ms)}, ${mb(ours.peak)} resident`, `under ${mb(most)}`, ours.peak < most);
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
  meshopt: () => beside('Open a 1M-vertex meshopt GLB, read POSITION and indices', 1, 'load', '1M-meshopt', 25),
  gigabyte: () => beside('Open a 1 GB GLB of 200 meshes, read the first', 50, 'load', '1GB', 2, 200e6),
  accessors: () => beside('Open 100,000 accessors, read one mesh', 5, 'load', '100k-accessors', 3),
  check: () => beside('Open and `check` 1M vertices', 10, 'check', '1M', 3),
  async memory() {
    await within('Open and `check` 10M vertices', 'check', '10M', 300e6);
    await beside('Open 10M vertices and give the `verdict`', 5, 'verdict', '10M', 1, 300e6);
    await within('Open 10M vertices and `read` their positions, 120 MB', 'read', '10M', 120e6 + 150e6);
    await within('The command repairs a GLB with an accessor of 1 GiB', 'repair', '1GiB-accessor', 500e6, 1);
  },
  async gltf() {
    const who = '`JSON.parse` and `Buffer.from`';
    const [ours, peer] = [
      await time('embedded', 'ours', 'data-uri.gltf', 3),
      await time('embedded', who, 'data-uri.gltf', 3),
    ];
    expectEqual(ours.result, peer.result, who);
    const memory = { text: `${mb(ours.peak)} resident`, met: ours.peak <= peer.peak };
    compare(
      'Open and `check` a .gltf with a data URI of 100 MB',
      1,
      ours,
      { ...peer, who: `${who}, ${mb(peer.peak)},` },
      memory,
    );
    const [few, many] = [
      await time('check', 'ours', '500-files/model.gltf', 3),
      await time('check', 'ours', '5000-files/model.gltf', 3),
    ];
    // Linear, within the spread between runs.
    alone(
      'The same with 500 and 5,000 side files',
      `${ms(few.ms)} and ${ms(many.ms)}`,
      'at most 14× the time',
      many.ms <= 14 * few.ms,
    );
  },
  geometry: () => beside('`geometry()` of 1M skinned vertices', 5, 'geometry', '1M-skinned', 3),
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
  async visit() {
    const { ours, three } = await visiting(await input('1MB'));
    compare('Browser: a cold visit, until the first picture of a 1 MB GLB', 1, ours, { who: 'three.js', ...three });
  },
  async gallery() {
    const { first, last, count, longestTask } = await gallery(await input('100k-skinned'));
    const measured = `first of ${count} after ${ms(first)}, last after ${ms(last)}, longest task outside GL ${longestTask > 50 ? ms(longestTask) : 'under 50 ms'}`;
    alone(
      'Browser: the thumbnails of a skinned model of 100,000 vertices',
      measured,
      'one by one, no task over 50 ms',
      first < last && longestTask <= 50,
    );
  },
  async layouts() {
    const layouts = {
      '10M-planar': 'Each attribute in a view of its own',
      '10M-tiles': '100 meshes',
      '10M-big-tiles': '10 meshes',
      '10M-split': '50 primitives that share the vertices',
      '10M-meshopt-tiles': '100 meshes in meshopt views of their own',
      '10M-tangents': 'With tangents',
      '10M-skinned': 'With a skin',
      '10M-morphed': 'With a sparse morph target',
      '10M-shuffled': 'Vertices in random order',
      '10M-wrong-bounds': 'With wrong bounds',
      '40M': 'Interleaved, but 40M vertices',
    };
    console.log();
    row('10M vertices', '`check`', '`verdict`', 'Under 300 MB');
    row(...Array(4).fill('---'));
    for (const [file, layout] of Object.entries(layouts)) {
      const both = [await time('check', 'ours', file, 1), await time('verdict', 'ours', file, 1)];
      const met = both.every(({ peak }) => peak < 300e6);
      row(layout, ...both.map((one) => `${ms(one.ms)}, ${mb(one.peak)}`), met ? 'met' : 'MISSED');
    }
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
