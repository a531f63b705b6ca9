// The flags that say which accessor is meant, and how it is misread.
import type { Model } from '../library/index.js';
import type { OverrideInput } from '../library/links/linking.js';
import { numberOf, semanticOf } from '../library/names.js';
import { type Flags, overridesFlag, textFlag, UsageError } from './command.js';

/** Of an excerpt, a number is the original file's if the excerpt has that accessor. A name is looked for in the selected primitive first. */
export async function accessorFlag(model: Model, flags: Flags): Promise<number | undefined> {
  const given = textFlag(flags, 'accessor');
  if (given === undefined) return undefined;
  if (!/^(\d+|[a-z_].*)$/i.test(given))
    throw new UsageError(`--accessor must be a whole number, 0 or more, or a name such as POSITION; it is "${given}".`);
  const file = await model.inspect();
  if (/^\d/.test(given)) {
    const [number, originals] = [Number(given), file.excerpt ?? []];
    if (originals.includes(number)) return originals.indexOf(number);
    if (!file.excerpt || number < originals.length) return number;
    throw new UsageError(`The excerpt does not have accessor ${given}. It has ${originals.join(', ')}.`);
  }
  const names = file.accessors.map(({ uses }, i) =>
    uses.length > 0 ? uses.map(({ semantic }) => semantic) : [semanticOf(file, i) ?? ''],
  );
  const named = [...names.keys()].filter((i) => names[i]?.some((name) => name.toLowerCase() === given.toLowerCase()));
  const { accessor = -1 } = model.view;
  const { mesh = 0, primitive = 0 } = { ...file.accessors[accessor]?.uses[0], ...model.view };
  const isSelected = (i: number) =>
    file.accessors[i]?.uses.some((use) => use.mesh === mesh && use.primitive === primitive);
  const found = named.includes(accessor) ? accessor : (named.find(isSelected) ?? named[0]);
  if (found !== undefined) return found;
  const all = [...new Set(names.flat())].filter(Boolean).slice(0, 20);
  throw new UsageError(`No accessor is used as "${given}".${all.length > 0 ? ` The file has ${all.join(', ')}.` : ''}`);
}

/** Gives the number that --accessor takes for one of the model's own. */
export async function flagNumbers(model: Model): Promise<(accessor: number) => number> {
  const file = await model.inspect();
  return (accessor) => numberOf(file, accessor);
}

/** Those of --mistake, --overrides and --as, which without an accessor bears on the whole model. Undefined if none is given. */
export async function overridesIn(model: Model, flags: Flags, accessor?: number): Promise<OverrideInput[] | undefined> {
  const [as, id, listed] = [textFlag(flags, 'as'), textFlag(flags, 'mistake'), overridesFlag(flags)];
  const mistake = id === undefined ? undefined : (await model.mistakes()).find((each) => each.id === id);
  if (id !== undefined && !mistake)
    throw new UsageError(`No mistake "${id}" shows on this model. "accessor-lens mistakes FILE" lists those that do.`);
  if (as === undefined && !mistake && !listed) return undefined;
  const own = as === undefined ? [] : [accessor === undefined ? { as } : { accessor, as }];
  return [...(mistake?.overrides ?? []), ...(listed ?? []), ...own];
}
