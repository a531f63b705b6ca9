// Plants faults of shape in the corpus's meshes, and reports how many of them the verdict notices.
//   node tests/bench/shapes.js [--seed N] [--files N] [--failures]
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { open } from '../../dist/node/index.js';
import { fail } from '../../scripts/lib/process.js';
import { io } from '../support/oracles.js';
import { dice } from '../support/planting/scenes.js';
import { fileOf, SHAPE_FAULTS, shuffled } from '../support/planting/shapes.js';

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    files: { type: 'string', default: '200' },
    failures: { type: 'boolean' },
  },
});
const corpus = fileURLToPath(new URL('../../../shared/corpus/models', import.meta.url));
if (!existsSync(corpus)) fail('This benchmark needs ../shared/corpus.');
const { next: random } = dice(Number(flags.seed));
const any = (items) => items[Math.floor(random() * items.length)];

/** As many as a box has. */
const LEAST_TRIANGLES = 12;
const MOST_VERTICES = 30_000;

const valuesOf = (accessor) =>
  accessor && Array.from({ length: accessor.getCount() }, (_, i) => accessor.getElement(i, [])).flat();

function meshOf(primitive, name) {
  const [positions, normals] = ['POSITION', 'NORMAL'].map((semantic) => primitive.getAttribute(semantic));
  if (!positions || primitive.getMode() !== 4 || positions.getCount() > MOST_VERTICES) return [];
  const indices = Array.from(primitive.getIndices()?.getArray() ?? Array(positions.getCount()).keys());
  const material = {
    doubleSided: primitive.getMaterial()?.getDoubleSided(),
    alphaMode: primitive.getMaterial()?.getAlphaMode(),
  };
  return indices.length < 3 * LEAST_TRIANGLES
    ? []
    : [{ name, positions: valuesOf(positions), normals: valuesOf(normals) ?? undefined, indices, material }];
}

async function documentAt(path) {
  const parsed = await io.readAsJSON(join(corpus, path));
  // glTF-Transform knows only the EXT name; the streams are the same to its decoder.
  const json = JSON.parse(JSON.stringify(parsed.json).replaceAll('KHR_meshopt_compression', 'EXT_meshopt_compression'));
  return io.readJSON({ ...parsed, json });
}

async function verdictOn(source) {
  const model = await open(source);
  return model.verdict().finally(() => model.close());
}

const paths = readdirSync(corpus, { recursive: true })
  .filter((name) => /\.gl(b|tf)$/.test(name))
  .sort();
const [models, rigs] = [[], []];
for (const path of paths) {
  const root = (await documentAt(path)).getRoot();
  const meshes = root
    .listMeshes()
    .flatMap((mesh, i) => mesh.listPrimitives().flatMap((primitive) => meshOf(primitive, `${path} ${i}`)));
  if (meshes.length > 0) models.push(meshes);
  if (meshes.length > 0 && root.listSkins().some((skin) => skin.listJoints().length >= 4)) rigs.push(path);
}

/** Shuffles skin.joints, and either its inverse bind matrices with it or not. */
async function shuffledRig(withMatrices) {
  const name = any(rigs);
  const document = await documentAt(name);
  for (const skin of document.getRoot().listSkins()) {
    const joints = skin.listJoints();
    const order = shuffled(joints.length, random);
    for (const joint of joints) skin.removeJoint(joint);
    for (const from of order) skin.addJoint(joints[from]);
    const matrices = skin.getInverseBindMatrices();
    if (withMatrices) matrices.setArray(Float32Array.from(order.flatMap((from) => matrices.getElement(from, []))));
  }
  return { name, glb: await io.writeBinary(document) };
}

/** A model is drawn first and then one of its meshes, so that a model of 500 boxes counts once. */
const planted = (plant) => () => {
  for (;;) {
    const mesh = plant(any(any(models)), random);
    if (mesh) return { name: mesh.name, glb: fileOf(mesh).glb };
  }
};

const KINDS = [
  ...Object.entries(SHAPE_FAULTS).map(([kind, { code, plant }]) => [kind, code, planted(plant)]),
  ['jointsAgainstJoints', 'FAR_JOINTS', () => shuffledRig(true)],
  ['jointsAgainstMatrices', 'JOINT_ORDER', () => shuffledRig(false)],
];

const files = Number(flags.files);
const percent = (some, all) => `${((100 * some) / all).toFixed(1)}%`;
const total = { noticed: 0, named: 0 };
console.log('| Fault | Noticed | Named |\n|---|---|---|');
for (const [kind, code, make] of KINDS) {
  let [noticed, named] = [0, 0];
  for (let i = 0; i < files; i++) {
    const { name, glb } = await make();
    const { outcome, causes, notes } = await verdictOn(glb);
    noticed += outcome === 'suspect' || outcome === 'faulty' ? 1 : 0;
    named += causes[0]?.code === code ? 1 : 0;
    if (flags.failures && causes[0]?.code !== code)
      console.warn(kind, name, outcome, [...causes, ...notes].map((each) => each.code).join(' '));
  }
  Object.assign(total, { noticed: total.noticed + noticed, named: total.named + named });
  console.log(`| ${kind} | ${percent(noticed, files)} | ${percent(named, files)} |`);
}
console.log(
  `| all | ${percent(total.noticed, files * KINDS.length)} | ${percent(total.named, files * KINDS.length)} |`,
);
for (const path of paths) {
  const { outcome, message } = await verdictOn(join(corpus, path));
  if (outcome !== 'clean') console.log(`${path}: ${outcome}: ${message}`);
}
