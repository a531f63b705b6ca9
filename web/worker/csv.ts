// Both readings as CSV. It holds only numbers and fixed words, so nothing from a file can become a formula.
import { componentName, ROW_STATES, rowOf, valueText } from '../library/cells.js';
import type { CoreReading, RowWindow } from '../library/core-types.js';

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
