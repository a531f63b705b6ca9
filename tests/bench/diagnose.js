// Plants faults in the corpus's meshes, and reports how many files come back exactly from repair().
//   node tests/bench/diagnose.js [--seed N] [--files N] [--made] [--only PART,…] [--kind KIND] [--failures]
//     [--answers FILE]
// The parts are one, two, inPlace, narrow, noise, draco, healthy, lookalikes and speed.
// --made uses generated meshes instead of the corpus. --answers appends each case's diagnoses to FILE, to be compared
// before and after a change.
import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { open } from '../../dist/node/index.js';
import { io, validate } from '../support/oracles.js';
import { FAULTS } from '../support/planting/faults.js';
import { plantInPlace } from '../support/planting/in-place.js';
import { LOOKALIKES, lookalike } from '../support/planting/lookalikes.js';
import { otherWriters, plantInDraco, plantNarrow, plantNoise } from '../support/planting/others.js';
import { dice, madeScene, scenesOf, surface } from '../support/planting/scenes.js';
import { judge, plant } from '../support/planting/trial.js';
import { planFor, write } from '../support/planting/writer.js';

const text = (value) => ({ type: 'string', default: value });
const { values: flags } = parseArgs({
  options: {
    seed: text('1'),
    files: text('100'),
    only: text('one,two,inPlace,narrow,noise,draco,healthy,lookalikes,speed'),
    kind: text(''),
    answers: text(''),
    made: { type: 'boolean' },
    failures: { type: 'boolean' },
  },
});
const FILES = Number(flags.files);
const KINDS = Object.keys(FAULTS);

const corpus = fileURLToPath(new URL('../../../shared/corpus/models', import.meta.url));
const made = flags.made || !existsSync(corpus);
if (made && !flags.made) console.warn('../shared/corpus is absent, so generated meshes are used.');
const paths = made
  ? []
  : readdirSync(corpus, { recursive: true })
      .filter((name) => /\.gl(b|tf)$/.test(name))
      .sort();

const models = [];
for (const path of paths) {
  const parsed = await io.readAsJSON(join(corpus, path));
  // glTF-Transform knows only the EXT name; the streams are the same to its decoder.
  const json = JSON.parse(JSON.stringify(parsed.json).replaceAll('KHR_meshopt_compression', 'EXT_meshopt_compression'));
  const scenes = scenesOf(await io.readJSON({ ...parsed, json }), path.split(/[\\/]/)[0]);
  if (scenes.length > 0) models.push(scenes);
}
/** Each model is as likely as any other, however many meshes it has. */
const sceneFrom = (random) => (made ? madeScene(random) : random.pick(random.pick(models)));

/** Tries `make` until it finds a scene with a place for its fault. */
async function tally(label, make, files = FILES) {
  const counts = { exact: 0, refused: 0, missed: 0, wrong: 0, invalid: 0, confidentlyWrong: 0, failedButLegal: 0 };
  const salt = [...label].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), Number(flags.seed));
  for (let file = 0; file < files; file++) {
    const random = dice(Math.imul(salt, 7919) + Math.imul(file, 104729));
    let planted;
    while (!planted) planted = await make(sceneFrom(random), random, file % 2 === 0);
    const { outcome, detail, diagnoses, legal } = await judge(planted);
    counts[outcome]++;
    if (flags.answers) appendFileSync(flags.answers, `${label} ${file} ${outcome} ${JSON.stringify(diagnoses)}\n`);
    if (outcome !== 'exact' && legal) counts.failedButLegal++;
    if (outcome === 'wrong' && diagnoses.every(({ confidence }) => confidence >= 0.9)) counts.confidentlyWrong++;
    if (outcome === 'exact' || !flags.failures || (outcome === 'refused' && /narrow|noise/.test(label))) continue;
    const said = diagnoses
      .slice(0, 4)
      .map(
        ({ accessor, kind, fix, rivals, confidence }) =>
          `${accessor} ${kind} ${JSON.stringify([fix, ...rivals])} ${confidence.toFixed(2)}`,
      );
    console.log(
      `${outcome} [${label} ${file}${file % 2 ? ', no min/max' : ''}] ${planted.name}\n    ${detail.slice(0, 40)} | ${said.join('; ')}`,
    );
  }
  return counts;
}

function report(title, rows) {
  const entries = Object.entries(rows);
  const all = {};
  for (const [, counts] of entries)
    for (const [key, count] of Object.entries(counts)) all[key] = (all[key] ?? 0) + count;
  const files = ({ confidentlyWrong, failedButLegal, ...counts }) => Object.values(counts).reduce((a, b) => a + b);
  console.log(`\n${title}`);
  console.table(
    Object.fromEntries(
      [...entries, ['all', all]].map(([kind, counts]) => [
        kind,
        { '%': Number(((100 * counts.exact) / files(counts)).toFixed(1)), ...counts },
      ]),
    ),
  );
}

async function byKind(title, kindsWith) {
  const rows = {};
  for (const kind of flags.kind ? flags.kind.split(',') : KINDS)
    rows[kind] = await tally(`${title} ${kind}`, (scene, random, bounds) =>
      plant(scene, kindsWith(kind, random), random, bounds),
    );
  report(title, rows);
}

async function healthy() {
  const random = dice(Number(flags.seed));
  const groups = { 'corpus models': paths.map((path) => [path, join(corpus, path)]), 'our writer': [] };
  for (let file = 0; file < 5 * FILES; file++) {
    const { name, source } = plant(sceneFrom(random), [], random, file % 2 === 0);
    groups['our writer'].push([name, source]);
    if (file >= FILES) continue;
    const scene = sceneFrom(random);
    for (const [writer, bytes] of await otherWriters(write(planFor(scene)), random)) {
      groups[writer] ??= [];
      groups[writer].push([scene.name, bytes]);
    }
  }
  const rows = {};
  for (const [group, files] of Object.entries(groups)) {
    rows[group] = { files: files.length, diagnosed: 0 };
    for (const [name, source] of files) {
      const model = await open(source);
      const [first] = await model.diagnose();
      if (first) rows[group].diagnosed++;
      if (first && flags.failures) console.log(`${group}: ${name}: ${first.message} ${first.evidence.join(' ')}`);
      await model.close();
    }
  }
  console.log('\nHealthy files');
  console.table(rows);
}

async function lookalikes() {
  const rows = {};
  for (const kind of Object.keys(LOOKALIKES)) {
    const random = dice(Number(flags.seed));
    rows[kind] = { files: FILES, diagnosed: 0, repairable: 0 };
    for (let file = 0; file < FILES; file++) {
      let valid;
      while (!valid) valid = lookalike(kind, sceneFrom(random), random);
      const model = await open(valid.source);
      const found = await model.diagnose();
      await model.close();
      if (found.length > 0) rows[kind].diagnosed++;
      if (found.some(({ repairable }) => repairable)) rows[kind].repairable++;
      if (found[0] && flags.failures) console.log(`${valid.name}: ${found[0].message} ${found[0].evidence.join(' ')}`);
    }
  }
  console.log('\nValid files that look like faults');
  console.table(rows);
}

async function speed() {
  const primitive = surface(dice(1), 1000, 1000, { closed: true });
  delete primitive.attributes.TANGENT;
  const scene = { primitives: [primitive], channels: [] };
  const cases = {
    healthy() {},
    'stride missing': (plan) => plan.views[0].edits.push((view) => delete view.byteStride),
    'u32 indices declared u16': (plan) =>
      plan.parts[3].edits.push((accessor) => Object.assign(accessor, { componentType: 5123 })),
    'indices from 1': (plan) => Object.assign(plan.parts[3], { base: 1 }),
    'big-endian': (plan) => plan.parts.map((part) => Object.assign(part, { big: true })),
    'text mode': (plan) => Object.assign(plan, { textMode: 'chunk' }),
  };
  const best = async (job) => {
    const times = [];
    for (let run = 0; run < 3; run++) {
      const start = process.cpuUsage();
      await job();
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1000);
    }
    return Math.round(Math.min(...times));
  };
  const using = (bytes, method) => async () => {
    const model = await open(bytes);
    await model[method]();
    await model.close();
  };
  const sound = write(planFor(scene, { layout: 'interleaved' }));
  const rows = { 'the Khronos validator, healthy': { diagnose: await best(() => validate(sound)) } };
  for (const [name, change] of Object.entries(cases)) {
    const plan = planFor(scene, { layout: 'interleaved' });
    change(plan);
    const bytes = write(plan);
    rows[name] = {
      diagnose: await best(using(bytes, 'diagnose')),
      repair: await best(using(bytes, 'repair')),
    };
  }
  console.log('\n1M vertices: milliseconds of CPU from the bytes, best of 3');
  console.table(rows);
}

const PARTS = {
  one: () => byKind('One fault', (kind) => [kind]),
  two: () => byKind('Two faults', (kind, random) => [kind, random.pick(KINDS)]),
  narrow: async () =>
    report('Index type too narrow (refusing is right where the indices are not certain)', {
      narrow: await tally('narrow', plantNarrow),
    }),
  noise: async () =>
    report('Noise in one accessor (refusing is right)', { noise: await tally('noise', plantNoise, 3 * FILES) }),
  draco: async () => report('Inside Draco', { draco: await tally('draco', plantInDraco) }),
  inPlace: async () => {
    if (made) return;
    const make = (faults) => (_, random, bounds) =>
      plantInPlace(join(corpus, random.pick(paths)), faults, random, bounds);
    report('In whole models, as their writers laid them out', {
      one: await tally('in place', make(1), 3 * FILES),
      two: await tally('two in place', make(2), 3 * FILES),
    });
  },
  healthy,
  lookalikes,
  speed,
};
for (const part of flags.only.split(',')) await PARTS[part]();
