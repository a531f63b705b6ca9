// diff: one file against a second mesh, or a folder against another.
import { relative } from 'node:path';
import type { Diff, DiffOptions, Model } from '../library/index.js';
import { type Command, type Flags, numbersIn, poseFlags, type Target, textFlag, UsageError } from './command.js';
import { confirmFor, sourceOf } from './input.js';
import { printResult, quotedJson } from './print.js';
import { filesIn, isFolder, MODEL_NAME, reportEach, type Summary, thenClose } from './several.js';

/** A .bin is not among them, since it mostly belongs to a .gltf. */
const MESH_NAME = /\.(glb|gltf|vrm|obj|ply|csv|tsv)(\.gz)?$/i;

function optionsOf(flags: Flags, { file, folder }: Target): DiffOptions {
  return {
    ...poseFlags(flags),
    tolerance: numbersIn(flags, 'tolerance')?.[0],
    layout: textFlag(flags, 'layout'),
    indices: textFlag(flags, 'indices'),
    whole: Boolean(flags.whole),
    choose: textFlag(flags, 'choose-other'),
    root: textFlag(flags, 'root') ?? folder,
    confirm: confirmFor(file, flags),
  };
}

function* diffLines({ same, message, differences, mistakes }: Diff): Generator<string> {
  yield `${same ? 'same' : 'different'}: ${message}`;
  for (const difference of differences) yield `  - ${difference.message}`;
  if (mistakes.length > 0) yield '';
  for (const { id, message } of mistakes) yield `${id}: ${message}`;
  if (mistakes[0]) yield* ['', `To reproduce it: geometry FILE --overrides ${quotedJson(mistakes[0].overrides)}`];
}

/** By their paths, with or without the extension. Each file of either folder is in one pair. */
async function pairsIn(first: string, second: string): Promise<[name: string, Target?, Target?][]> {
  const named = async (folder: string, pattern: RegExp) =>
    (await filesIn(folder, pattern)).map((target) => ({ folder, ...target, name: relative(folder, target.file) }));
  const [models, others] = [await named(first, MODEL_NAME), await named(second, MESH_NAME)];
  if (models.length === 0) throw new UsageError(`${first} has no .glb or .gltf in it.`);
  if (models.length === 1 && others.length === 1) return [[models[0]?.name ?? '', models[0], others[0]]];
  const stem = (name: string) => name.replace(MESH_NAME, '');
  const names = new Set(models.map(({ name }) => name));
  const exact = new Map(others.filter(({ name }) => names.has(name)).map((other) => [other.name, other]));
  const rest = new Map<string, typeof others>();
  for (const other of others)
    if (!names.has(other.name)) rest.set(stem(other.name), [...(rest.get(stem(other.name)) ?? []), other]);
  const pairs = models.map((model): [string, Target?, Target?] => [
    model.name,
    model,
    exact.get(model.name) ?? rest.get(stem(model.name))?.shift(),
  ]);
  return [
    ...pairs,
    ...[...rest.values()].flat().map((other): [string, undefined, Target] => [other.name, undefined, other]),
  ];
}

async function diffFolders(first: string, second: string, flags: Flags, open: (target: Target) => Promise<Model>) {
  const compare = async (own?: Target, other?: Target): Promise<Summary> => {
    const only = own ? first : second;
    if (!own || !other)
      return { line: `different: It is only in ${only}.`, json: { same: false, onlyIn: only }, failed: true };
    return thenClose(open(own), async (model) => {
      const found = await model.diff(other.file, optionsOf(flags, other));
      const [worst] = found.differences;
      const why = found.mistakes[0] ? ` (${found.mistakes[0].id})` : '';
      const line = worst ? `different: ${worst.message}${why}` : `same: ${found.message}`;
      return { line, json: found, failed: !found.same };
    });
  };
  const pairs = await pairsIn(first, second);
  return reportEach(
    pairs.map(([file, own, other]) => [file, () => compare(own, other)]),
    flags,
  );
}

const text = { type: 'string' } as const;

export const diff: Command = {
  usage: [
    'OTHER [--tolerance DISTANCE] [--animation N [--time SECONDS]] [--whole]\n        [--layout TEXT] [--indices PATH] [--choose-other NAME]',
    'compare with another glTF, an OBJ, a PLY, a table or a raw buffer; or a folder with another',
  ],
  options: {
    ...{ tolerance: text, animation: text, time: text, layout: text, indices: text, 'choose-other': text },
    whole: { type: 'boolean' },
  },
  takesMore: true,
  async runUnopened(file, { flags, more: [other, third] }, open) {
    if (third !== undefined) throw new UsageError(`diff takes two files, and "${third}" is another. See --help.`);
    if (other === '' || (other === undefined && flags.layout === undefined))
      throw new UsageError('diff needs a second file to compare with, or --layout.');
    if (file === '-' && other === '-') throw new UsageError('Only one of the two files can come on standard input.');
    if (other !== undefined && (await isFolder(file)) && (await isFolder(other)))
      return diffFolders(file, other, flags, open);
    return undefined;
  },
  async run(model, { flags, more: [other] }) {
    const source = other === undefined ? undefined : await sourceOf(other);
    const found = await model.diff(source, optionsOf(flags, { file: other ?? '' }));
    await printResult(flags, found, diffLines(found));
    return !found.same;
  },
};
