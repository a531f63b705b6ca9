// How often explain() names a planted loader mistake, and how long it takes on a large mesh.
//   node tests/bench/explain.js [--seed N] [--cases N] [--only accuracy|speed] [--misses]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import validator from 'gltf-validator';
import { open } from '../../dist/node/index.js';
import { packGlb } from '../../scripts/examples/glb.js';
import { largeMesh, rareLayouts } from '../support/explain-files.js';
import { seeded, unpackGlb } from '../support/files.js';
import { judge, MISTAKES, plant, subjectsOf } from '../support/planting.js';
import { LABELLED, STYLES } from '../support/printing.js';

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    cases: { type: 'string', default: '300' },
    only: { type: 'string' },
    misses: { type: 'boolean' },
  },
});
const random = seeded(Number(flags.seed));
const pick = (list) => list[Math.floor(random() * list.length)];

/** A model as a GLB with one buffer of data, which is what the reference reader takes. */
function asGlb(path) {
  const bytes = new Uint8Array(readFileSync(path));
  const isGlb = path.endsWith('.glb');
  const json = isGlb ? unpackGlb(bytes).json : JSON.parse(new TextDecoder().decode(bytes));
  const [{ uri, ...buffer } = {}, ...others] = json.buffers ?? [];
  if (others.some((other) => other.uri) || json.extensionsUsed?.includes('KHR_draco_mesh_compression'))
    return undefined;
  if (uri === undefined) return isGlb ? bytes : undefined;
  const bin = uri.startsWith('data:')
    ? Buffer.from(uri.split(',')[1], 'base64')
    : readFileSync(join(dirname(path), decodeURIComponent(uri)));
  return packGlb({ ...json, buffers: [buffer, ...others] }, bin);
}

async function openModels() {
  const folder = fileURLToPath(new URL('../../../shared/corpus/models', import.meta.url));
  if (!existsSync(folder)) console.warn('../shared/corpus is absent, so only a made-up file is used.');
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true }).filter((name) => /\.gl(b|tf)$/.test(name))
    : [];
  const files = [...names.sort().map((name) => [name, asGlb(join(folder, name))]), ['made up', rareLayouts()]];
  const models = [];
  for (const [name, glb] of files) {
    const subjects = glb ? subjectsOf(glb, unpackGlb(glb).json) : [];
    if (subjects.length > 0) models.push({ name, subjects, model: await open(glb) });
  }
  return models;
}

function printTable(title, results, keyOf) {
  console.log(`\n| ${title} | Cases | First match | The planted rule itself |\n|---|--:|--:|--:|`);
  for (const key of new Set(results.map(keyOf))) {
    const some = results.filter((result) => keyOf(result) === key);
    const share = (...verdicts) =>
      `${((100 * some.filter(({ verdict }) => verdicts.includes(verdict)).length) / some.length).toFixed(1)}%`;
    console.log(`| ${key} | ${some.length} | ${share('planted', 'equivalent')} | ${share('planted')} |`);
  }
}

async function accuracy() {
  const models = await openModels();
  const results = [];
  for (const [kind, mistake] of Object.entries(MISTAKES)) {
    const wanted = Number(flags.cases) * (kind === 'Two at once' ? 4 : 1);
    for (let made = 0, tries = 0; made < wanted && tries < 2000 * wanted; tries++) {
      const { name, subjects, model } = pick(models);
      const style = pick(Object.keys(STYLES));
      const planted = plant(pick(subjects), mistake, STYLES[style], random, random() < 0.4);
      if (!planted) continue;
      const accessor = made++ % 2 ? planted.subject.index : undefined;
      const [match] = await model.explain(planted.text, { accessor }).catch(() => []);
      const verdict = judge(planted, match);
      const rows =
        planted.first === 0 ? 'from row 0' : style in LABELLED ? 'later rows, labelled' : 'later rows, unlabelled';
      results.push({ kind, style, verdict, given: `Accessor ${accessor === undefined ? 'not ' : ''}given, ${rows}` });
      if (flags.misses && verdict !== 'planted' && verdict !== 'equivalent') {
        const { subject, as, first, text } = planted;
        const found = match && [match.accessor, match.as, match.first, match.settled];
        console.log(
          JSON.stringify([
            verdict,
            name,
            style,
            accessor !== undefined,
            [subject.index, as, first],
            found,
            text.slice(0, 200),
          ]),
        );
      }
    }
  }
  console.log(`${models.length} models, seed ${flags.seed}`);
  printTable('Mistake', results, ({ kind }) => kind);
  for (const key of ['style', 'given'])
    printTable(
      key === 'style' ? 'Printed as' : 'Asked with',
      results.toSorted((a, b) => a[key].localeCompare(b[key])),
      (result) => result[key],
    );
  printTable('In all', results, () => 'All');
}

/** The least CPU time of three runs, in milliseconds. */
async function cpuTime(job) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const before = process.cpuUsage();
    await job();
    const { user, system } = process.cpuUsage(before);
    times.push(Math.round((user + system) / 1000));
  }
  return Math.min(...times);
}

async function speed() {
  const glb = largeMesh(1000);
  const source = await open(glb);
  const printed = async (accessor, as, first) => {
    const { values, components } = await source.read(accessor, { as, first, rows: 8 });
    return Array.from({ length: 8 }, (_, row) =>
      values.subarray(row * components, (row + 1) * components).join(' '),
    ).join('\n');
  };
  const texts = {
    'Stride ignored, from row 0': await printed(0, { byteStride: 12 }, 0),
    'Right numbers, from row 900,000': await printed(0, {}, 900_000),
    'u32 indices as u16, from row 5,000,000': await printed(3, { componentType: 5123 }, 5_000_000),
    'Stride 20 and offset 6, from row 700,000': await printed(0, { byteStride: 20, byteOffset: 6 }, 700_000),
    'The same, with the accessor given': await printed(0, { byteStride: 20, byteOffset: 6 }, 700_000),
    'No match, floats': Array.from({ length: 24 }, () => random().toFixed(6)).join(' '),
    'No match, small integers': Array.from({ length: 24 }, () => Math.floor(random() * 100)).join(' '),
  };
  console.log('\n| On 1,000,000 vertices, opening included | CPU time | Longest step | Matches |\n|---|--:|--:|--:|');
  console.log(`| The Khronos validator | ${await cpuTime(() => validator.validateBytes(glb))} ms | | |`);
  for (const [name, text] of Object.entries(texts)) {
    let [longest, matches] = [0, []];
    const time = await cpuTime(async () => {
      const model = await open(glb);
      let before = process.cpuUsage();
      longest = 0;
      const onProgress = () => {
        const { user, system } = process.cpuUsage(before);
        longest = Math.max(longest, Math.round((user + system) / 1000));
        before = process.cpuUsage();
      };
      matches = await model.explain(text, { onProgress, accessor: name.endsWith('given') ? 0 : undefined });
      await model.close();
    });
    console.log(`| ${name} | ${time} ms | ${longest} ms | ${matches.length} |`);
  }
}

if (flags.only !== 'speed') await accuracy();
if (flags.only !== 'accuracy') await speed();
