// Both readings as CSV. It holds only numbers and fixed words, so nothing from a file can become a formula.
import type { CoreReading, RowWindow } from '../library/module.js';
import { exactNumber } from '../words/wording.js';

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

export function csvRows({ declared, yours, states }: RowWindow, first: number, withHeader: boolean): string {
  const columns = (reading: CoreReading) => Array.from({ length: reading.components }, (_, component) => component);
  const names = (side: string, reading: CoreReading) =>
    columns(reading).map((c) => `${side}_${componentName(c, reading)}`);
  const cells = (reading: CoreReading, row: number) =>
    rowOf(reading, row)?.map((value) => valueText(value, reading)) ?? columns(reading).map(() => '');
  const lines = Array.from(states, (state, i) =>
    [first + i, ...cells(declared, first + i), ...cells(yours, first + i), ROW_STATES[state]].join(),
  );
  if (withHeader) lines.unshift(['row', ...names('declared', declared), ...names('yours', yours), 'state'].join());
  return lines.map((line) => `${line}\r\n`).join('');
}
