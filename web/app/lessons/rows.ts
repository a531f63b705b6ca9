// A few rows of an accessor under two rules.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import { type PartialRule, valueName } from '../../library/rule.js';
import { rowsOf, say, tuple } from './text.js';

export async function readBoth(lens: AccessorLens, accessor: number, as: PartialRule, first: number, rows: number) {
  const [declared = [], yours = []] = await Promise.all(
    [{}, as].map((rule) => rowsOf(lens, accessor, { as: rule, first, rows })),
  );
  const [{ rule }, { rule: wrong }] = [
    await lens.read(accessor, { rows: 0 }),
    await lens.read(accessor, { as, rows: 0 }),
  ];
  const name = (await lens.inspect()).accessors[accessor]?.uses[0]?.semantic ?? '';
  const facts = {
    componentType: valueName('componentType', rule.componentType),
    type: rule.type,
    stride: rule.byteStride,
    offset: rule.byteOffset,
    yourComponentType: valueName('componentType', wrong.componentType),
    yourType: wrong.type,
    yourStride: wrong.byteStride,
    yourOffset: wrong.byteOffset,
  };
  return { name, first, declared, yours, facts };
}
export type Both = Awaited<ReturnType<typeof readBoth>>;

export function compared({ name, first, declared, yours }: Both): unknown {
  // Indices read better along a line.
  const isList = declared[0]?.length === 1;
  const lines = isList ? [[declared.flat(), yours.flat()]] : declared.map((values, i) => [values, yours[i]]);
  const line = ([own = [], other]: (number[] | undefined)[], i: number) => {
    const text = other ? tuple(other) : '–';
    return html`<tr><th scope="row">${isList ? `${first}…` : first + i}</th><td>${tuple(own)}</td><td>${text === tuple(own) ? text : html`<mark>${text}</mark>`}</td></tr>`;
  };
  return html`<table class="compared">
    <caption>${name}</caption>
    <thead><tr><th scope="col">${say('lesson.row')}</th><th scope="col">${say('view.declared')}</th><th scope="col">${say('view.yours')}</th></tr></thead>
    <tbody>${lines.map(line)}</tbody>
  </table>`;
}

/** The same table, as a lab's `below`. */
export const comparedBelow = (both: Both): unknown => html`<div class="below">${compared(both)}</div>`;
