// What the rule's controls do to the list of overrides.
import type { Contents } from '../../library/contents.js';
import {
  MODEL_KEYS,
  type Override,
  type PartialRule,
  PRIMITIVE_KEYS,
  type RuleKey,
  type Target,
} from '../../library/rule.js';
import type { Described } from './open-model.js';
import { type State, useOf } from './state.js';

/** What the controls act on. */
export interface Selection {
  contents: Contents;
  state: State;
  description?: Described;
}

function isFor(override: Override, target: Target): boolean {
  const fields = ['accessor', 'semantic', 'mesh', 'primitive'];
  return fields.every(
    (field) => (override as Record<string, unknown>)[field] === (target as Record<string, unknown>)[field],
  );
}

/** Where a change to a key goes. */
function targetFor({ contents, state }: Selection, key: RuleKey): Target {
  const { accessor, mesh, primitive, everyAccessor } = state;
  if (MODEL_KEYS.includes(key)) return {};
  if (PRIMITIVE_KEYS.includes(key)) {
    const { attributes = {} } = contents.meshes[mesh]?.primitives[primitive] ?? {};
    return everyAccessor && 'POSITION' in attributes ? { semantic: 'POSITION' } : { mesh, primitive };
  }
  const semantic = useOf(contents, state)?.semantic;
  return everyAccessor && semantic ? { semantic } : { accessor };
}

/**
 * The overrides through which a key reaches the selection, in the core's order: the one that wins is last. The
 * description can lag behind the state, so an edited override is known by its target, and a new one is the control's.
 */
function bearingOn(selection: Selection, key: RuleKey): Override[] {
  const { state, description } = selection;
  if (MODEL_KEYS.includes(key)) return state.overrides.filter(({ as }) => key in as);
  const now = (target: Override | Target) => {
    const same = state.overrides.filter((each) => each === target);
    return same.length > 0 ? same : state.overrides.filter((each) => isFor(each, target));
  };
  const isCurrent = (['accessor', 'mesh', 'primitive'] as const).every((name) => description?.[name] === state[name]);
  const places = (isCurrent && description?.[PRIMITIVE_KEYS.includes(key) ? 'onPrimitive' : 'onAccessor']) || [];
  const ranked = places.flatMap((place) => description?.overrides[place] ?? []).flatMap(now);
  const unranked = now(targetFor(selection, key)).filter((each) => !ranked.includes(each));
  return [...ranked, ...unranked].filter(({ as }) => as[key] !== undefined);
}

export function overriddenValue(selection: Selection, key: RuleKey): PartialRule[RuleKey] {
  return bearingOn(selection, key).at(-1)?.as[key];
}

export function withRule(overrides: Override[], target: Target, rule: PartialRule): Override[] {
  if (!overrides.some((override) => isFor(override, target)))
    return Object.keys(rule).length > 0 ? [...overrides, { ...target, as: rule }] : overrides;
  return overrides.map((override) =>
    isFor(override, target) ? { ...override, as: { ...override.as, ...rule } } : override,
  );
}

function without(overrides: Override[], from: Override[], key: RuleKey): Override[] {
  return overrides.flatMap((override) => {
    if (!from.includes(override)) return [override];
    const { [key]: _, ...as } = override.as;
    return Object.keys(as).length > 0 ? [{ ...override, as }] : [];
  });
}

export function resetKey(selection: Selection, key: RuleKey): Override[] {
  return without(selection.state.overrides, bearingOn(selection, key), key);
}

export function setKey(selection: Selection, key: RuleKey, value: PartialRule[RuleKey]): Override[] {
  const target = targetFor(selection, key);
  // A narrower override of the same key would hide the change.
  const others = bearingOn(selection, key).filter((override) => !isFor(override, target));
  return withRule(without(selection.state.overrides, others, key), target, { [key]: value });
}

/** Moves what is set on the selection between it alone and every accessor of its attribute. */
export function withScope(
  selection: Selection,
  keys: readonly RuleKey[],
  everyAccessor: boolean,
): Pick<State, 'overrides' | 'everyAccessor'> {
  const { contents, state, description } = selection;
  let { overrides } = state;
  for (const key of keys) {
    const value = overriddenValue(selection, key);
    if (value !== undefined)
      overrides = setKey({ contents, description, state: { ...state, overrides, everyAccessor } }, key, value);
  }
  return { overrides, everyAccessor };
}
