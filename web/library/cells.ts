// A reading's rows and values, as a table shows them.
import { exactNumber } from '../words/wording.js';
import type { CoreReading } from './core-types.js';

/** By the core's RowState. */
export const ROW_STATES = ['same', 'changed', 'absent', 'extra'] as const;

/** Undefined for a row that is absent. */
export function rowOf({ first, rows, components, holes, values }: CoreReading, row: number): number[] | undefined {
  if (row < first || row >= first + rows || holes.some(({ begin, end }) => row >= begin && row < end)) return undefined;
  return Array.from(values.subarray((row - first) * components, (row - first + 1) * components));
}

export function componentName(
  component: number,
  { components, rule }: Pick<CoreReading, 'components' | 'rule'>,
): string {
  return components === 1 || rule.type?.startsWith('MAT') ? String(component) : ('xyzw'[component] ?? '');
}

export function valueText(value: number, { values }: CoreReading): string {
  return values instanceof Float32Array ? exactNumber(value) : String(value);
}

/** Undefined for a row that is absent. */
export const rowText = (reading: CoreReading, row: number): string | undefined =>
  rowOf(reading, row)
    ?.map((value) => valueText(value, reading))
    .join(', ');
