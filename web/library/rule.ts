// Rules and overrides as people write them. What a rule does to bytes is decided in src/accessor.
import { LensError } from './error.js';
import type { CoreOverride } from './module.js';

export type TypedArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export const TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4'] as const;
export const MODES = [
  'POINTS',
  'LINES',
  'LINE_LOOP',
  'LINE_STRIP',
  'TRIANGLES',
  'TRIANGLE_STRIP',
  'TRIANGLE_FAN',
] as const;
export const COMPONENT_TYPES = [
  { value: 5120, short: 'i8', name: 'BYTE' },
  { value: 5121, short: 'u8', name: 'UNSIGNED_BYTE' },
  { value: 5122, short: 'i16', name: 'SHORT' },
  { value: 5123, short: 'u16', name: 'UNSIGNED_SHORT' },
  { value: 5124, short: 'i32', name: 'INT' },
  { value: 5125, short: 'u32', name: 'UNSIGNED_INT' },
  { value: 5131, short: 'f16', name: 'HALF_FLOAT' },
  { value: 5126, short: 'f32', name: 'FLOAT' },
  { value: 5130, short: 'f64', name: 'DOUBLE' },
] as const;

export interface Rule {
  componentType: number;
  type: (typeof TYPES)[number];
  normalized: boolean;
  /** 0 asks for packed rows. In a result it is always the real step. */
  byteStride: number;
  byteOffset: number;
  count: number;
  byteOrder: 'little' | 'big';
  origin: 'view' | 'buffer' | 'file';
  sparse: boolean;
  padding: boolean;
  decompress: boolean;
  filter: boolean;
  indexBase: number;
  /** Keeps only so many low bits of each integer; 0 keeps all. */
  indexBits: number;
  /** Reads on past the buffer's byteLength, to the end of its file. */
  overrun: boolean;
  /** Where the buffer starts in its data. */
  bufferOffset: number;
  /** From where 0D 0A is read as 0A. */
  textMode: 'off' | 'buffer' | 'view';
  /** Of the sparse indices. */
  sparseByteOrder: 'little' | 'big';
}

export interface PrimitiveRule {
  mode: number;
  indexed: boolean;
  winding: 'ccw' | 'cw';
  transform: boolean;
}

/** The keys of a primitive that change only how it is shaded. */
export interface ShadingRule {
  doubleSided: boolean;
  tangents: 'file' | 'mikktspace' | 'derivatives';
  handedness: boolean;
  green: 'up' | 'down';
  orthogonalize: boolean;
  skinTangents: boolean;
  normalSpace: 'tangent' | 'object';
  split: boolean;
  anisotropy: boolean;
}

export type FullRule = Rule & PrimitiveRule & ShadingRule;
export type PartialRule = Partial<FullRule>;
export type RuleKey = keyof FullRule;

/** A partial rule, in which a componentType or a mode may also be given by name. */
export type RuleInput = Omit<PartialRule, 'componentType' | 'mode'> & {
  componentType?: number | string;
  mode?: number | string;
};

export type Target = { accessor: number } | { semantic: string } | { mesh: number; primitive?: number };
export type Override = Target & { as: PartialRule };

export type KeySpec =
  | { kind: 'flag' }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; choices: readonly { value: string | number; names: readonly string[] }[] };

const flag = { kind: 'flag' } as const;
const number = (min: number, max = Number.MAX_SAFE_INTEGER) => ({ kind: 'number', min, max }) as const;
const words = (...values: string[]) =>
  ({ kind: 'choice', choices: values.map((value) => ({ value, names: [value] })) }) as const;

const SHADING: Record<keyof ShadingRule, KeySpec> = {
  doubleSided: flag,
  tangents: words('file', 'mikktspace', 'derivatives'),
  handedness: flag,
  green: words('up', 'down'),
  orthogonalize: flag,
  skinTangents: flag,
  normalSpace: words('tangent', 'object'),
  split: flag,
  anisotropy: flag,
};

export const KEYS: Record<RuleKey, KeySpec> = {
  componentType: {
    kind: 'choice',
    choices: COMPONENT_TYPES.map(({ value, short, name }) => ({ value, names: [short, name] })),
  },
  type: words(...TYPES),
  normalized: flag,
  byteStride: number(0),
  byteOffset: number(-Number.MAX_SAFE_INTEGER),
  count: number(0),
  byteOrder: words('little', 'big'),
  origin: words('view', 'buffer', 'file'),
  sparse: flag,
  padding: flag,
  decompress: flag,
  filter: flag,
  indexBase: number(-(2 ** 32), 2 ** 32),
  indexBits: number(0, 32),
  overrun: flag,
  bufferOffset: number(-(2 ** 32), 2 ** 32),
  textMode: words('off', 'buffer', 'view'),
  sparseByteOrder: words('little', 'big'),
  mode: { kind: 'choice', choices: MODES.map((name, value) => ({ value, names: [name] })) },
  indexed: flag,
  winding: words('ccw', 'cw'),
  transform: flag,
  ...SHADING,
};

export const TANGENT_KEYS = Object.keys(SHADING) as readonly RuleKey[];
export const PRIMITIVE_KEYS: readonly RuleKey[] = ['mode', 'indexed', 'winding', 'transform', ...TANGENT_KEYS];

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
    const key = (Object.keys(KEYS) as RuleKey[]).find((known) => known.toLowerCase() === name.toLowerCase());
    if (!key) throw new LensError('INVALID_RULE', { case: 'key', key: name, allowed: Object.keys(KEYS).join(', ') });
    if (value !== undefined) rule[key] = toValue(key, value);
  }
  return rule;
}

/** A value as the spec or a programmer would name it. */
export function valueName(key: RuleKey, value: unknown): string {
  const spec = KEYS[key];
  return (spec.kind === 'choice' && spec.choices.find((choice) => choice.value === value)?.names[0]) || String(value);
}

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
    if (item?.accessor !== undefined) return { accessor: toObjectIndex('accessor', item.accessor), as };
    if (typeof item?.semantic === 'string') return { semantic: item.semantic, as };
    if (item?.mesh === undefined) throw new LensError('INVALID_ARGUMENT', { case: 'overrides' });
    const mesh = toObjectIndex('mesh', item.mesh);
    return item.primitive === undefined
      ? { mesh, as }
      : { mesh, primitive: toObjectIndex('primitive', item.primitive), as };
  });
}

export function toCoreOverride(override: Override): CoreOverride {
  return { accessor: -1, semantic: '', mesh: -1, primitive: -1, ...override };
}

export function fromCoreOverride({ accessor, semantic, mesh, primitive, as }: CoreOverride): Override {
  if (accessor >= 0) return { accessor, as };
  return mesh >= 0 ? { mesh, ...(primitive >= 0 && { primitive }), as } : { semantic, as };
}
