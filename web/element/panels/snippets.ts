// A rule as a programmer would write it. A line is text with arguments in it, so that the arguments
// in which two rules differ can be marked.
import type { LaidOutRule } from '../../library/core-types.js';
import { COMPONENT_TYPES, type RuleKey, valueName } from '../../library/rule.js';
import { hasLine } from './loader-lines.js';

export type Api = 'webgl' | 'webgpu' | 'c';

/** Fixed text, or a named argument. */
export type Token = string | { name: string; text: string };

export interface Subject {
  isIndices: boolean;
  mode: number;
}

const arg = (name: string, value: unknown): Token => ({ name, text: String(value) });

/** Like a template string, but the values stay apart from the text. */
function code(texts: TemplateStringsArray, ...values: (Token | Token[])[]): Token[] {
  return texts.flatMap((text, i) => [text, values[i] ?? []].flat());
}

function typeOf({ rule }: LaidOutRule) {
  const { short, name } = COMPONENT_TYPES.find(({ value }) => value === rule.componentType) ?? {
    short: 'f32',
    name: 'FLOAT',
  };
  return { name, kind: short[0] as 'i' | 'u' | 'f', bits: Number(short.slice(1)) };
}

function webgl(use: LaidOutRule, { isIndices, mode }: Subject): Token[] {
  const { rule, start } = use;
  const type = arg('type', `gl.${typeOf(use).name}`);
  if (isIndices)
    return code`gl.drawElements(${arg('mode', `gl.${valueName('mode', mode)}`)}, ${arg('count', rule.count)}, ${type}, ${arg('offset', start)});`;
  return use.columnStarts.flatMap(
    (offset, column) =>
      code`${column > 0 ? '\n' : ''}gl.vertexAttribPointer(location${column > 0 ? ` + ${column}` : ''}, ${arg('size', use.height)}, ${type}, ${arg('normalized', rule.normalized)}, ${arg('stride', rule.byteStride)}, ${arg(`offset${column}`, offset)});`,
  );
}

function webgpu(use: LaidOutRule, { isIndices }: Subject): Token[] {
  const { rule, start } = use;
  const { kind, bits } = typeOf(use);
  const family = kind === 'f' ? 'float' : `${kind === 'i' ? 's' : 'u'}${rule.normalized ? 'norm' : 'int'}`;
  if (isIndices) {
    return code`pass.setIndexBuffer(buffer, ${arg('format', `'${family}${bits}'`)}, ${arg('offset', start)});\npass.drawIndexed(${arg('count', rule.count)}${rule.indexBase ? code`, 1, 0, ${arg('base', -rule.indexBase)}` : ''});`;
  }
  const size = use.height;
  const attributes = use.attributeOffsets.flatMap(
    (offset, column) =>
      code`    { shaderLocation: ${String(column)}, format: ${arg('format', `'${family}${bits}${size > 1 ? `x${size}` : ''}'`)}, offset: ${arg(`offset${column}`, offset)} },\n`,
  );
  return code`const layout = {\n  arrayStride: ${arg('stride', rule.byteStride)},\n  attributes: [\n${attributes}  ],\n};\npass.setVertexBuffer(0, buffer, ${arg('start', use.boundAt)});`;
}

function c(use: LaidOutRule): Token[] {
  const { rule, start, components, height, paddedColumn, divisor, mask } = use;
  const { kind, bits } = typeOf(use);
  const name =
    kind === 'f' ? ({ 16: '_Float16', 32: 'float' }[bits] ?? 'double') : `${kind === 'u' ? 'u' : ''}int${bits}_t`;
  const within = paddedColumn ? `c / ${height} * ${paddedColumn} + c % ${height} * sizeof v` : 'c * sizeof v';
  let value = mask ? `(v & 0x${mask.toString(16)})` : 'v';
  if (divisor) value = kind === 'u' ? `v / ${divisor}.0` : `fmax(v / ${divisor}.0, -1)`;
  if (rule.indexBase) value = `(double)${value} - ${rule.indexBase}`;
  const swap = rule.byteOrder === 'big' && bits > 8 ? code`    ${arg('swap', 'reverse_bytes(&v, sizeof v);')}\n` : '';
  return code`for (size_t row = 0; row < ${arg('count', rule.count)}; row++) {
  const uint8_t *at = buffer + ${arg('start', start)} + row * ${arg('stride', rule.byteStride)};
  for (int c = 0; c < ${arg('size', components)}; c++) {
    ${arg('type', name)} v;
    memcpy(&v, at + ${arg('within', within)}, sizeof v);
${swap}    *out++ = ${arg('value', value)};
  }
}`;
}

export function snippet(api: Api, use: LaidOutRule, subject: Subject): Token[] {
  return { webgl, webgpu, c }[api](use, subject);
}

/** The keys that every snippet has in its format, its start or its stride. */
const IN_ALL: RuleKey[] = ['componentType', 'byteOffset', 'origin', 'bufferOffset'];
const IN_LAYOUT: RuleKey[] = ['type', 'normalized', 'byteStride', 'padding'];

/** The keys in which your rule is not the declared one, and for which the API's snippet has no argument. */
export function unshownKeys(api: Api, declared: LaidOutRule, yours: LaidOutRule, { isIndices }: Subject): RuleKey[] {
  const own: Record<Api, RuleKey[]> = {
    webgl: isIndices ? ['count'] : IN_LAYOUT,
    webgpu: isIndices ? ['count', 'normalized', 'indexBase'] : IN_LAYOUT,
    c: [...IN_LAYOUT, 'count', 'byteOrder', 'indexBase', 'indexBits'],
  };
  // Decoded bytes do not move with their stream, and another offset can cancel the move.
  const isMoved = yours.kind !== 'decoded' && yours.kind !== 'filtered' && yours.start !== declared.start;
  const shown = [...IN_ALL, ...own[api]].filter((key) => key !== 'bufferOffset' || isMoved);
  const keys = Object.keys(yours.rule) as RuleKey[];
  return keys.filter((key) => yours.rule[key] !== declared.rule[key] && !shown.includes(key) && !hasLine(key));
}
