// Some rows of both readings: side by side, or where that would not fit, yours under the declared one.
// With nothing overridden there is one reading.
import { css, html, nothing } from 'lit';
import { componentName, ROW_STATES, rowOf, valueText } from '../../library/cells.js';
import type { CoreReading, RowWindow } from '../../library/core-types.js';
import type { Wording } from '../../words/wording.js';
import type { OpenModel } from '../state/open-model.js';

export type Rows = RowWindow & { first: number };

export const LINE = 24;
/** In pixels: the rows' numbers and the sign of a difference, and the longest value of each size in bytes. */
const MARGINS = 114;
const CELLS: Record<number, number> = { 1: 50, 2: 64, 4: 116, 8: 194 };

export const tableStyles = css`
  table { width: 100%; border-spacing: 0; table-layout: fixed; font: 12px/24px var(--mono); text-align: right; }
  th, td { height: 24px; padding: 0 10px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 400; }
  thead th { background: var(--sunk); color: var(--soft); }
  thead .side { font: 600 13px/24px system-ui, sans-serif; text-align: left; color: var(--ink); }
  thead .side.yours { color: var(--yours); }
  tbody th { color: var(--soft); }
  .starts { border-left: 1px solid var(--line); }
  tbody tr { cursor: pointer; }
  tr.lit { background: var(--accent-wash); box-shadow: inset 3px 0 var(--accent); }
  td.differs { color: var(--yours); font-weight: 700; }
  td.sign { padding: 0; text-align: center; color: var(--yours); }
  td.absent { text-align: center; font-style: italic; color: var(--soft); }
  .stacked { table-layout: auto; }
  .stacked :is(th, td) { padding: 0 5px; }
  .stacked tr > :first-child:not(.starts) { width: 1%; overflow: visible; }
  .stacked tbody tr:nth-child(even) { box-shadow: inset 0 -1px var(--line); }
  .stacked tbody tr.lit { box-shadow: inset 3px 0 var(--accent); }
`;

const columnsOf = (...readings: CoreReading[]) =>
  Array.from({ length: Math.max(...readings.map(({ components }) => components), 1) }, (_, component) => component);

export function widthSideBySide({ declared, yours }: RowWindow): number {
  const size = Math.max(declared.values.BYTES_PER_ELEMENT, yours.values.BYTES_PER_ELEMENT);
  return MARGINS + (columnsOf(declared).length + columnsOf(yours).length) * (CELLS[size] ?? 0);
}

export function valuesTable(
  words: Wording,
  file: OpenModel,
  rows: Rows,
  total: number,
  shape: 'single' | 'beside' | 'stacked',
): unknown {
  const isStacked = shape === 'stacked';
  const { declared, yours, states, first } = rows;
  const columns = (reading: CoreReading) => (isStacked ? columnsOf(declared, yours) : columnsOf(reading));
  const heads = (reading: CoreReading) =>
    columnsOf(reading).map(
      (c) => html`<th scope="col" class=${c === 0 ? 'starts' : ''}>${componentName(c, reading) || '–'}</th>`,
    );
  const cursorAt = (row: number, component = 0) => ({ row, component, from: 'values' }) as const;
  const cells = (reading: CoreReading, row: number, against?: number[]) => {
    const values = rowOf(reading, row);
    if (!values) {
      const reason =
        row >= (reading.rule.count ?? 0) ? 'values.pastCount' : reading.leftOut > 0 ? 'owner.leftOut' : 'values.absent';
      return html`<td class="absent starts" colspan=${columns(reading).length}>${words.say(reason)}</td>`;
    }
    return values.map((value, component) => {
      const cursor = cursorAt(row, component);
      const differs = against && value !== against[component] && !Object.is(value, against[component]);
      return html`<td class="${component === 0 ? 'starts' : ''} ${differs ? 'differs' : ''}" @pointermove=${() => file.point('hovered', cursor)} @click=${() => file.point('pinned', cursor)}>${valueText(value, reading)}</td>`;
    });
  };
  const lines = Array.from(states, (state, i) => {
    const row = first + i;
    const same = ROW_STATES[state] === 'same';
    const lit = row === file.cursor?.row ? 'lit' : '';
    const left = html`<th scope="row" @click=${() => file.point('pinned', cursorAt(row))}>${row}</th>${cells(declared, row)}`;
    const right = html`<td class="sign">${same ? nothing : '≠'}</td>${cells(yours, row, same ? undefined : (rowOf(declared, row) ?? []))}`;
    return isStacked
      ? html`<tr class=${lit} aria-rowindex=${2 * row + 3}>${left}</tr><tr class=${lit} aria-rowindex=${2 * row + 4}>${right}</tr>`
      : html`<tr class=${lit} aria-rowindex=${row + 3}>${left}${shape === 'single' ? nothing : right}</tr>`;
  });
  const corner = html`<th scope="col" rowspan="2">${words.say('values.row')}</th>`;
  if (shape === 'single') {
    return html`<table aria-rowcount=${total + 2}>
      <colgroup><col width="84"><col span=${columns(declared).length}></colgroup>
      <thead>
        <tr>${corner}<th scope="colgroup" class="side starts" colspan=${columns(declared).length}>${words.say('view.declared')}</th></tr>
        <tr>${heads(declared)}</tr>
      </thead>
      <tbody>${lines}</tbody>
    </table>`;
  }
  if (isStacked) {
    return html`<table class="stacked" aria-rowcount=${2 * total + 2}>
      <thead>
        <tr>${corner}<th scope="colgroup" class="side starts" colspan=${columns(yours).length}>${words.say('values.above')} <span class="yours">${words.say('values.below')}</span></th></tr>
        <tr>${heads(yours.components > declared.components ? yours : declared)}</tr>
      </thead>
      <tbody>${lines}</tbody>
    </table>`;
  }
  return html`<table aria-rowcount=${total + 2}>
    <colgroup><col width="84"><col span=${columns(declared).length}><col width="30"><col span=${columns(yours).length}></colgroup>
    <thead>
      <tr>${corner}
        <th scope="colgroup" class="side starts" colspan=${columns(declared).length}>${words.say('view.declared')}</th>
        <th scope="col" rowspan="2"><span class="unseen">${words.say('values.state')}</span></th>
        <th scope="colgroup" class="side yours starts" colspan=${columns(yours).length}>${file.shownSecond?.name ?? words.say('view.yours')}</th></tr>
      <tr>${heads(declared)}${heads(yours)}</tr>
    </thead>
    <tbody>${lines}</tbody>
  </table>`;
}
