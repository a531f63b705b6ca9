// Words and numbers as the lessons show them.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { ReadOptions } from '../../library/model.js';
import { english } from '../../words/index.js';
import { exactNumber, type Facts, type Wording } from '../../words/wording.js';

export let words = english;

export function useWords(loaded: Wording): void {
  words = loaded;
}

export const say = (key: string, facts?: Facts): string => words.say(key, facts);

/** Text between backticks is code. */
export const prose = (text: string): unknown =>
  text.split('`').map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/** As a program prints it, in either language. */
export const number = (value: number): string =>
  exactNumber(Number.isInteger(value) && Math.abs(value) < 1e9 ? value + 0 : Number(value.toPrecision(4))).replace(
    /^(-?\d(?:\.\d+)?)e\+/,
    '$1e',
  );

/** To two digits, for a size that the words call an upper bound. */
export function roundedUp(value: number): number {
  const nearest = Number(value.toPrecision(2));
  if (nearest >= value) return nearest;
  const lastDigit = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Number((nearest + lastDigit).toPrecision(2));
}

export const tuple = (values: number[]): string =>
  values.length === 1 ? number(values[0] as number) : `(${values.map(number).join(', ')})`;

/** An accessor's rows, as the core reads them. */
export async function rowsOf(lens: AccessorLens, accessor: number, options?: ReadOptions): Promise<number[][]> {
  const { values, components, rows } = await lens.read(accessor, options);
  return Array.from({ length: rows }, (_, row) =>
    Array.from(values.subarray(row * components, (row + 1) * components)),
  );
}

/** The characters that fit beside a lens. */
const COLUMNS = 35;

/** JSON with what fits kept on one line. `lead` is what stands before it there. */
export function jsonText(value: unknown, indent = '', lead = ''): string {
  if (typeof value !== 'object' || value === null) return lead + JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([key, item]) => jsonText(item, inner, isList ? '' : `"${key}": `));
  const [open, close] = isList ? '[]' : '{}';
  const line = `${lead}${open}${items.join(', ')}${close}`;
  if (indent.length + line.length < COLUMNS && !line.includes('\n')) return line;
  return `${lead}${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

export const listing = (text: string): unknown => html`<pre>${text}</pre>`;
