// What the rule's controls do to the list of overrides.
import { type Override, type PartialRule, PRIMITIVE_KEYS, type RuleKey, type Target } from '../library/rule.js';
import type { State } from './state.js';

function isFor(override: Override, target: Target): boolean {
  const fields = ['accessor', 'semantic', 'mesh', 'primitive'];
  return fields.every(
    (field) => (override as Record<string, unknown>)[field] === (target as Record<string, unknown>)[field],
  );
}

/** Where a change to a key goes. `semantic` is that of the selected accessor, if it has a use. */
function targetFor(state: State, semantic: string | undefined, key: RuleKey): Target {
  if (state.everyAccessor && semantic) return { semantic: PRIMITIVE_KEYS.includes(key) ? 'POSITION' : semantic };
  return PRIMITIVE_KEYS.includes(key) ? { mesh: state.mesh, primitive: state.primitive } : { accessor: state.accessor };
}

/** The targets whose value for a key the controls show, the one that wins last. */
function targetsOf(state: State, semantic: string | undefined, key: RuleKey): Target[] {
  const { accessor, mesh, primitive } = state;
  const isPrimitiveKey = PRIMITIVE_KEYS.includes(key);
  const semantics = [isPrimitiveKey ? 'POSITION' : undefined, semantic].flatMap((name) =>
    name ? [{ semantic: name }] : [],
  );
  const inPrimitive = isPrimitiveKey || /^[A-Z_]/.test(semantic ?? '') ? [{ mesh }, { mesh, primitive }] : [];
  return [...semantics, ...inPrimitive, { accessor }];
}

export function overriddenValue(state: State, semantic: string | undefined, key: RuleKey): PartialRule[RuleKey] {
  const bearing = targetsOf(state, semantic, key).flatMap((target) =>
    state.overrides.filter((override) => isFor(override, target)),
  );
  return bearing
    .map(({ as }) => as[key])
    .filter((value) => value !== undefined)
    .at(-1);
}

export function withRule(overrides: Override[], target: Target, rule: PartialRule): Override[] {
  if (!overrides.some((override) => isFor(override, target)))
    return Object.keys(rule).length > 0 ? [...overrides, { ...target, as: rule }] : overrides;
  return overrides.map((override) =>
    isFor(override, target) ? { ...override, as: { ...override.as, ...rule } } : override,
  );
}

function without(overrides: Override[], targets: Target[], key: RuleKey): Override[] {
  return overrides.flatMap((override) => {
    if (!targets.some((target) => isFor(override, target))) return [override];
    const { [key]: _, ...as } = override.as;
    return Object.keys(as).length > 0 ? [{ ...override, as }] : [];
  });
}

export function resetKey(state: State, semantic: string | undefined, key: RuleKey): Override[] {
  return without(state.overrides, targetsOf(state, semantic, key), key);
}

export function setKey(
  state: State,
  semantic: string | undefined,
  key: RuleKey,
  value: PartialRule[RuleKey],
): Override[] {
  const target = targetFor(state, semantic, key);
  // A narrower override of the same key would hide the change.
  const others = targetsOf(state, semantic, key).filter((other) => !isFor({ ...other, as: {} }, target));
  return withRule(without(state.overrides, others, key), target, { [key]: value });
}

/** Moves what is set on the selection between it alone and every accessor of its attribute. */
export function withScope(
  state: State,
  semantic: string,
  keys: RuleKey[],
  everyAccessor: boolean,
): Pick<State, 'overrides' | 'everyAccessor'> {
  let { overrides } = state;
  for (const key of keys) {
    const value = overriddenValue(state, semantic, key);
    if (value !== undefined) overrides = setKey({ ...state, overrides, everyAccessor }, semantic, key, value);
  }
  return { overrides, everyAccessor };
}
