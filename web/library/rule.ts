// Rules and overrides as people write them. The keys are those of src/rule/keys.inc.
import { KEY_TABLE, type ModelRule, type PrimitiveRule, type Rule, type ShadingRule } from '../../build/wasm/tables.js';
import type { CoreOverride } from './core-types.js';
import { LensError } from './error.js';

export type TypedArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export type { ModelRule, PrimitiveRule, Rule };
export type FullRule = Required<Rule> & PrimitiveRule & ShadingRule & ModelRule;
export type PartialRule = Partial<FullRule>;
export type RuleKey = keyof FullRule;

/** A partial rule, in which a componentType or a mode may also be given by name. */
export type RuleInput = Omit<PartialRule, 'componentType' | 'mode' | 'scale' | 'worldScale'> & {
  componentType?: number | string;
  mode?: number | string;
  scale?: number | string;
  worldScale?: number | string;
};

/** With none of these, an override bears on the whole model. */
export type Target = { accessor: number } | { semantic: string } | { mesh: number; primitive?: number } | object;
export type Override = Target & { as: PartialRule };

export type KeyValues =
  | { kind: 'flag'; usual: boolean }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; choices: readonly { value: string | number; names: readonly string[] }[] };

export const KEYS: Record<RuleKey, KeyValues & { scope: string; stage: string }> = KEY_TABLE;
export const ALL_KEYS = Object.keys(KEYS) as readonly RuleKey[];
export const SHADING_KEYS = ALL_KEYS.filter((key) => KEYS[key].scope === 'shading');
export const PRIMITIVE_KEYS = ALL_KEYS.filter((key) => /primitive|shading/.test(KEYS[key].scope));
export const MODEL_KEYS = ALL_KEYS.filter((key) => KEYS[key].scope === 'model');
/** What a loader does once the accessors are read. No file declares these. */
export const LATER_KEYS = [...ALL_KEYS.filter((key) => KEYS[key].stage === 'values'), ...MODEL_KEYS];

/** What a right loader has for one of LATER_KEYS. */
export function usualValue(key: RuleKey): FullRule[RuleKey] {
  const spec = KEYS[key];
  if (spec.kind === 'flag') return spec.usual;
  return spec.kind === 'choice' ? (spec.choices[0]?.value as FullRule[RuleKey]) : 0;
}

export const MODES = KEY_TABLE.mode.choices.map(({ names }) => names[0]);
export const COMPONENT_TYPES = KEY_TABLE.componentType.choices.map(({ value, names: [short, name] }) => ({
  value,
  short,
  name,
}));

function toValue(key: RuleKey, given: unknown): FullRule[RuleKey] {
  const spec = KEYS[key];
  const text = typeof given === 'object' ? '' : String(given).trim().toLowerCase();
  const facts = { key, value: String(given) };
  if (spec.kind === 'flag') {
    if (/^(true|false|1|0)$/.test(text)) return text === 'true' || text === '1';
    throw new LensError('INVALID_RULE', { ...facts, case: 'choice', allowed: 'true, false' });
  }
  if (spec.kind === 'number') {
    const value = text === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= spec.min && value <= spec.max) return value;
    throw new LensError('INVALID_RULE', { ...facts, case: 'range', min: spec.min, max: spec.max });
  }
  const choice = spec.choices.find(({ value, names }) =>
    [value, ...names].some((name) => String(name).toLowerCase() === text),
  );
  if (choice) return choice.value as FullRule[RuleKey];
  const allowed = spec.choices
    .map(({ value, names }) => (value === names[0] ? value : `${names[0]} (${value})`))
    .join(', ');
  throw new LensError('INVALID_RULE', { ...facts, case: 'choice', allowed });
}

/** Checks a rule, given as an object or as text like "componentType=u16,byteStride=12". */
export function toRule(given: RuleInput | string | undefined | null): PartialRule {
  if (given !== undefined && typeof given !== 'object' && typeof given !== 'string')
    throw new LensError('INVALID_ARGUMENT', { case: 'rule' });
  const pairs =
    typeof given === 'string'
      ? given
          .replace(/\s*=\s*/g, '=')
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map((pair) => /^([^=]*)=?(.*)$/s.exec(pair)?.slice(1) ?? [])
      : Object.entries(given ?? {});
  const rule: Record<string, unknown> = {};
  for (const [name = '', value] of pairs) {
    const key = ALL_KEYS.find((known) => known.toLowerCase() === name.toLowerCase());
    if (!key) throw new LensError('INVALID_RULE', { case: 'key', key: name, allowed: ALL_KEYS.join(', ') });
    if (value !== undefined) rule[key] = toValue(key, value);
  }
  return rule;
}

/** A value as the spec or a programmer would name it. */
export function valueName(key: RuleKey, value: unknown): string {
  const spec = KEYS[key];
  return (spec.kind === 'choice' && spec.choices.find((choice) => choice.value === value)?.names[0]) || String(value);
}

/** As toRule() and --as take it. */
export const ruleText = (rule: PartialRule): string =>
  Object.entries(rule)
    .map(([key, value]) => `${key}=${valueName(key as RuleKey, value)}`)
    .join(',');

/** A row, or an index into one of the file's arrays. */
export function toIndex(name: string, value: unknown, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw new LensError('INVALID_ARGUMENT', { name, value: String(value) });
}

/** The core's indices are 32 bits wide, and must not wrap on the way in. */
export const toObjectIndex = (name: string, value: unknown): number => toIndex(name, value, 2 ** 31 - 1);

export function toOverrides(given: unknown): Override[] {
  if (!Array.isArray(given)) throw new LensError('INVALID_ARGUMENT', { case: 'overrides' });
  return given.map((item): Override => {
    const as = toRule(item?.as);
    const keys = Object.keys(item ?? {});
    // A misspelt or empty target must not widen an override, nor a key outside "as" go unheeded.
    const isWidened = item?.semantic === '' || (item?.semantic !== undefined && item.mesh !== undefined);
    if (isWidened || (!keys.includes('as') && keys.some((key) => !/^(accessor|semantic|mesh|primitive)$/.test(key))))
      throw new LensError('INVALID_ARGUMENT', { case: 'overrides' });
    if (item?.accessor !== undefined) return { accessor: toObjectIndex('accessor', item.accessor), as };
    if (typeof item?.semantic === 'string') return { semantic: item.semantic, as };
    if (keys.join() === 'as') return { as };
    if (item?.mesh === undefined) throw new LensError('INVALID_ARGUMENT', { case: 'overrides' });
    const mesh = toObjectIndex('mesh', item.mesh);
    return item.primitive === undefined
      ? { mesh, as }
      : { mesh, primitive: toObjectIndex('primitive', item.primitive), as };
  });
}

export function toFinite(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new LensError('INVALID_ARGUMENT', { case: 'finite', name, value: String(value) });
}

export function toCoreOverride(override: Override): CoreOverride {
  return { accessor: -1, semantic: '', mesh: -1, primitive: -1, ...override };
}

export function fromCoreOverride({ accessor, semantic, mesh, primitive, as }: CoreOverride): Override {
  if (accessor >= 0) return { accessor, as };
  if (mesh >= 0) return { mesh, ...(primitive >= 0 && { primitive }), as };
  return semantic ? { semantic, as } : { as };
}

export { CLIP_SHARE } from '../../build/wasm/tables.js';
