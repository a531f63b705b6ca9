// What the rule's controls do to the list of overrides.
import type { Contents } from '../../library/contents.js';
import { type Override, type PartialRule, PRIMITIVE_KEYS, type RuleKey, type Target } from '../../library/rule.js';
import { type State, useOf } from './state.js';

/** What the controls act on. */
export interface Selection {
  contents: Contents;
  state: State;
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
  if (PRIMITIVE_KEYS.includes(key)) {
    const { attributes = {} } = contents.meshes[mesh]?.primitives[primitive] ?? {};
    return everyAccessor && 'POSITION' in attributes ? { semantic: 'POSITION' } : { mesh, primitive };
  }
  const semantic = useOf(contents, state)?.semantic;
  return everyAccessor && semantic ? { semantic } : { accessor };
}

/**
 * The overrides through which a key reaches the selection, the one that wins last. A control must know before the
 * core has answered, so this follows src/rule/overrides.cpp, and a test holds the two together.
 */
function bearingOn({ contents, state }: Selection, key: RuleKey): Override[] {
  const { attributes = {}, indices } = contents.meshes[state.mesh]?.primitives[state.primitive] ?? {};
  const uses = contents.accessors[state.accessor]?.uses ?? [];
  const ofPrimitive = PRIMITIVE_KEYS.includes(key);
  const named = Object.entries({ ...attributes, ...(indices !== undefined && { indices }) });
  const accessors = ofPrimitive ? named.map(([, accessor]) => accessor) : [state.accessor];
  const semantics = ofPrimitive ? named.map(([name]) => name) : uses.map(({ semantic }) => semantic);
  const places = ofPrimitive ? [state] : uses.filter(({ role }) => role === 'attribute');
  const setting = state.overrides.filter(({ as }) => as[key] !== undefined);
  return [
    ...setting.filter((each) => 'semantic' in each && semantics.includes(each.semantic)),
    ...setting.filter(
      (each) =>
        'mesh' in each &&
        places.some(({ mesh, primitive }) => each.mesh === mesh && (each.primitive ?? primitive) === primitive),
    ),
    ...setting.filter((each) => 'accessor' in each && accessors.includes(each.accessor)),
  ];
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
  const { contents, state } = selection;
  let { overrides } = state;
  for (const key of keys) {
    const value = overriddenValue(selection, key);
    if (value !== undefined)
      overrides = setKey({ contents, state: { ...state, overrides, everyAccessor } }, key, value);
  }
  return { overrides, everyAccessor };
}
