// geometry and mistakes.
import type { GeometryOptions, Mistake, Model } from '../library/index.js';
import { panels } from '../words/en/panels.js';
import { type Command, type Flags, numbersIn, poseFlags, textFlag, UsageError, wholeNumber } from './command.js';
import { objLines } from './obj.js';
import { writeNew } from './output-file.js';
import { batches, print, printJson, printLines, printResult } from './print.js';
import { overridesIn } from './selection.js';

async function optionsOf(model: Model, flags: Flags): Promise<GeometryOptions> {
  return {
    overrides: await overridesIn(model, flags),
    scene: wholeNumber(flags, 'scene'),
    ...poseFlags(flags),
    weights: numbersIn(flags, 'weights'),
  };
}

const text = { type: 'string' } as const;

export const geometry: Command = {
  usage: [
    '[--out FILE.obj] [--scene N] [--animation N [--time SECONDS]] [--weights W,…]\n        [--mistake ID] [--as RULE] [--overrides JSON]',
    'write the posed scene in world space, as OBJ',
  ],
  options: {
    ...{ out: text, scene: text, animation: text, time: text, weights: text, mistake: text, overrides: text },
    as: { type: 'string', multiple: true },
  },
  async run(model, { flags }) {
    const out = textFlag(flags, 'out');
    if (out === '') throw new UsageError('--out needs the name of a new file.');
    const all = await model.geometry(await optionsOf(model, flags));
    const isToFile = out !== undefined && out !== '-';
    if (isToFile) await writeNew(out, batches(objLines(all)));
    if (flags.json) await printJson(all);
    else
      await (isToFile
        ? printLines([`Wrote ${out}, with ${all.length} ${all.length === 1 ? 'object' : 'objects'}.`])
        : print(objLines(all)));
    return false;
  },
};

function* mistakeLines(all: Mistake[]): Generator<string> {
  if (all.length === 0) yield panels['mistakes.none'];
  const firsts = all.filter(({ family }, i) => family !== all[i - 1]?.family);
  for (const look of new Set(firsts.map((mistake) => mistake.look))) {
    yield panels[`look.${look}`];
    for (const { id, name, cause, fix, family, pose } of firsts.filter((mistake) => mistake.look === look)) {
      yield* [`  ${id}: ${name}`, `    ${cause}`, `    Fix: ${fix}`];
      const when = Object.entries(pose).map(
        ([flag, value]) => `--${flag} ${typeof value === 'number' ? Number(value.toPrecision(5)) : value}`,
      );
      if (when.length > 0) yield `    Shows with: ${when.join(' ')}`;
      const others = all.filter((other) => other.family === family && other.id !== id);
      if (others.length > 0) yield `    Other forms: ${others.map((other) => other.id).join(', ')}`;
    }
    yield '';
  }
  if (all.length > 0) yield 'To get what one draws: accessor-lens geometry FILE --mistake ID';
}

export const mistakes: Command = {
  usage: ['', 'list the mistakes of loaders that would visibly change this model'],
  options: {},
  async run(model, { flags }) {
    const all = await model.mistakes();
    await printResult(flags, all, mistakeLines(all));
    return false;
  },
};
