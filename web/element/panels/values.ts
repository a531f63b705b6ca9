// Both readings as numbers, side by side.
import { css, html, nothing } from 'lit';
import type { CoreReading, RowWindow } from '../../library/module.js';
import type { PartialRule } from '../../library/rule.js';
import { componentName, ROW_STATES, rowOf, rowText, valueText } from '../cells.js';
import type { Cursor, Opened } from '../opened.js';
import { define, Part } from '../part.js';
import { redrawOnResize } from '../resizing.js';
import { save } from '../save.js';
import { common } from '../styles.js';
import { Query } from './query.js';
import { Scroller, scrollerStyles } from './scroller.js';

const COPIED_ROWS = 10_000;
const SAVED_AT_ONCE = 32_768;

export default class ValuesPanel extends Part {
  static override styles = [
    common,
    scrollerStyles,
    css`
      .bar { margin-bottom: 8px; }
      input { width: 110px; }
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
    `,
  ];

  readonly #scroller = new Scroller(this, 24, 12, 48);
  readonly #window = new Query<RowWindow & { first: number }>(this);
  #subject: unknown[] = [];
  #followed?: Cursor;
  #status = '';
  #saving?: AbortController;

  constructor() {
    super();
    redrawOnResize(this);
  }

  protected show(opened: Opened): unknown {
    const { account, as, state, cursor } = opened;
    if (state.accessor < 0) return html`<p class="empty">${this.say('say.nothing')}</p>`;
    const scroller = this.#scroller;
    if (as) {
      scroller.setTotal(Math.max(account?.declared?.rule.count ?? 0, account?.yours?.rule.count ?? 0));
      if (this.#subject[0] !== opened || this.#subject[1] !== state.accessor) scroller.goTo(0);
      const subject = [opened, state.accessor, JSON.stringify(as)];
      if (subject.some((part, i) => part !== this.#subject[i])) this.#status = '';
      this.#subject = subject;
      if (cursor && cursor !== this.#followed && cursor.from !== 'values') scroller.reveal(cursor.row);
      this.#followed = cursor;
      const [first, rows] = [scroller.first, Math.min(scroller.visible, scroller.total)];
      this.#window.ask(opened, [state.accessor, as, first, rows], async () => ({
        ...(await opened.model.call('rows', state.accessor, as, first, rows)),
        first,
      }));
    }
    const { value: window, failure } = this.#window;
    if (failure) return html`<p class="empty">${this.word(failure)}</p>`;
    if (!window) return nothing;
    const keydown = (event: KeyboardEvent) => {
      const step = scroller.stepOf(event);
      if (step === undefined) return;
      event.preventDefault();
      this.#goTo(opened, (opened.pinned?.row ?? scroller.first - Math.sign(step)) + step);
    };
    return html`
      ${this.#controls(opened, as ?? {})}
      ${scroller.render(this.say('values.title'), this.#table(opened, window), { keydown, leave: () => opened.point('hovered', undefined) })}
      <p class="unseen" role="status">${opened.pinned ? this.#spoken(window, opened.pinned.row) : nothing}</p>`;
  }

  #goTo(opened: Opened, wanted: number): void {
    const row = Math.max(Math.min(wanted, this.#scroller.total - 1), 0);
    opened.point('pinned', { row, component: 0, instance: 0, from: 'values' });
    this.#scroller.reveal(row);
  }

  #tell(key: string, facts = {}): void {
    this.#status = key && this.say(key, facts);
    this.requestUpdate();
  }

  #controls(opened: Opened, as: PartialRule): unknown {
    const jump = ({ target }: Event) => {
      const row = (target as HTMLInputElement).valueAsNumber;
      if (Number.isInteger(row)) this.#goTo(opened, row);
    };
    const find = async (from: number) => {
      const row = await opened.model.call('nextDifference', opened.state.accessor, as, from);
      this.#tell(row >= 0 ? '' : from > 0 ? 'values.noMore' : 'values.none');
      if (row >= 0) this.#goTo(opened, row);
    };
    return html`<div class="bar">
      <label><span class="soft">${this.say('values.goTo')}</span><input type="number" min="0" step="1" @input=${jump}></label>
      <button @click=${() => find(0).catch(opened.report)}>${this.say('values.first')}</button>
      <button @click=${() => find((opened.pinned?.row ?? -1) + 1).catch(opened.report)}>${this.say('values.next')}</button>
      <span class="soft" role="status">${this.#status || this.say('values.rows', { rows: this.#scroller.total })}</span>
      <span class="push">
        <button @click=${() => this.#copy(opened, as)}>${this.say('values.copy')}</button>
        <button @click=${() => (this.#saving ? this.#saving.abort() : this.#save(opened, as).catch(opened.report))}>${this.say(this.#saving ? 'notice.cancel' : 'values.save')}</button>
      </span>
    </div>`;
  }

  async #copy({ model, state }: Opened, as: PartialRule): Promise<void> {
    const first = this.#scroller.total > COPIED_ROWS ? this.#scroller.first : 0;
    const rows = Math.min(this.#scroller.total - first, COPIED_ROWS);
    try {
      await navigator.clipboard.writeText(await (await model.csv(state.accessor, as, first, rows, true)).text());
      this.#tell('values.copied', { rows, first });
    } catch {
      this.#tell('values.notCopied');
    }
  }

  async #save({ model, state, account }: Opened, as: PartialRule): Promise<void> {
    const saving = new AbortController();
    this.#saving = saving;
    // A count can be absurd; rows that neither reading has are not written.
    const { declaredRows = 0, yourRows = 0 } = account?.comparison ?? {};
    const total = Math.min(this.#scroller.total, Math.max(account?.declared?.rule.count ?? 0, declaredRows, yourRows));
    const parts: Blob[] = [];
    try {
      for (let first = 0; (first < total || first === 0) && !saving.signal.aborted; first += SAVED_AT_ONCE) {
        this.#tell('values.saving', { share: first / (total || 1) });
        parts.push(await model.csv(state.accessor, as, first, Math.min(SAVED_AT_ONCE, total - first), first === 0));
      }
    } finally {
      this.#saving = undefined;
      this.#tell('');
    }
    if (!saving.signal.aborted) save(new Blob(parts, { type: 'text/csv' }), `accessor-${state.accessor}.csv`);
  }

  #spoken({ declared, yours }: RowWindow, row: number): string {
    const text = (reading: CoreReading) => rowText(reading, row) ?? this.say('values.absent');
    return this.say('values.spoken', { row, declared: text(declared), yours: text(yours) });
  }

  #table(opened: Opened, { declared, yours, states, first }: RowWindow & { first: number }): unknown {
    const columns = (reading: CoreReading) =>
      Array.from({ length: Math.max(reading.components, 1) }, (_, component) => component);
    const heads = (reading: CoreReading) =>
      columns(reading).map(
        (c) => html`<th scope="col" class=${c === 0 ? 'starts' : ''}>${componentName(c, reading) || '–'}</th>`,
      );
    const cells = (reading: CoreReading, row: number, against?: number[]) => {
      const values = rowOf(reading, row);
      if (!values)
        return html`<td class="absent starts" colspan=${columns(reading).length}>${this.say(row < (reading.rule.count ?? 0) ? (reading.leftOut > 0 ? 'owner.leftOut' : 'values.absent') : 'values.pastCount')}</td>`;
      return values.map((value, component) => {
        const cursor = { row, component, instance: 0, from: 'values' } as const;
        const differs = against && value !== against[component] && !Object.is(value, against[component]);
        return html`<td class="${component === 0 ? 'starts' : ''} ${differs ? 'differs' : ''}" @pointermove=${() => opened.point('hovered', cursor)} @click=${() => opened.point('pinned', cursor)}>${valueText(value, reading)}</td>`;
      });
    };
    const width = 114 + 124 * (columns(declared).length + columns(yours).length);
    return html`<table aria-rowcount=${this.#scroller.total + 2} .style=${`min-width: ${width}px`}>
      <colgroup><col width="84"><col span=${columns(declared).length}><col width="30"><col span=${columns(yours).length}></colgroup>
      <thead>
        <tr><th scope="col" rowspan="2">${this.say('values.row')}</th>
          <th scope="colgroup" class="side starts" colspan=${columns(declared).length}>${this.say('view.declared')}</th>
          <th scope="col" rowspan="2"><span class="unseen">${this.say('values.state')}</span></th>
          <th scope="colgroup" class="side yours starts" colspan=${columns(yours).length}>${this.say('view.yours')}</th></tr>
        <tr>${heads(declared)}${heads(yours)}</tr>
      </thead>
      <tbody>${Array.from(states, (state, i) => {
        const row = first + i;
        const same = ROW_STATES[state] === 'same';
        return html`<tr class=${row === opened.cursor?.row ? 'lit' : ''} aria-rowindex=${row + 3}>
          <th scope="row" @click=${() => this.#goTo(opened, row)}>${row}</th>${cells(declared, row)}
          <td class="sign">${same ? nothing : '≠'}</td>${cells(yours, row, same ? undefined : (rowOf(declared, row) ?? []))}
        </tr>`;
      })}</tbody>
    </table>`;
  }
}

define('lens-values', ValuesPanel);
