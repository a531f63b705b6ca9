// Both readings as numbers, with ways to move through them and to take them away.
import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { rowText } from '../../library/cells.js';
import type { CoreReading, RowWindow } from '../../library/core-types.js';
import type { PartialRule } from '../../library/rule.js';
import { define } from '../part.js';
import { save } from '../save.js';
import type { Cursor, OpenModel } from '../state/open-model.js';
import { Panel } from './panel.js';
import { Query } from './query.js';
import { Scroller, scrollerStyles } from './scroller.js';
import { LINE, type Rows, tableStyles, valuesTable, widthSideBySide } from './values-table.js';

const LINES = 12;
const SCROLLBAR = 18;
const COPIED_ROWS = 10_000;
const SAVED_AT_ONCE = 32_768;

export default class ValuesPanel extends Panel {
  static override followsSize = true;
  static override styles = [
    scrollerStyles,
    tableStyles,
    css`
      .bar { margin-bottom: 8px; }
      input { width: 110px; }
    `,
  ];

  readonly #scroller = new Scroller(this, LINE, LINES, 2 * LINE);
  readonly #window = new Query<Rows>(this);
  #subject: unknown[] = [];
  #followed?: Cursor;
  #status = '';
  #saving?: AbortController;

  protected show(file: OpenModel): unknown {
    const { description, as, state, cursor, shownSecond: second } = file;
    if (state.accessor < 0) return html`<p class="empty">${this.say('say.nothing')}</p>`;
    const scroller = this.#scroller;
    if (as) {
      scroller.setTotal(Math.max(description?.declared?.rule.count ?? 0, description?.yours?.rule.count ?? 0));
      if (this.#subject[0] !== file || this.#subject[1] !== state.accessor) scroller.goTo(0);
      const subject = [file, state.accessor, JSON.stringify(as)];
      if (subject.some((part, i) => part !== this.#subject[i])) this.#status = '';
      this.#subject = subject;
      if (cursor && cursor !== this.#followed && cursor.from !== 'values') scroller.reveal(cursor.row);
      this.#followed = cursor;
      const [first, rows] = [scroller.first, Math.min(scroller.visible, scroller.total)];
      this.#window.ask(file, [state.accessor, as, first, rows, second?.id], async () => ({
        ...(await file.model.ask((remote) => remote.rows(state.accessor, as, first, rows, Boolean(second)))),
        first,
      }));
    }
    const { value: window, failure } = this.#window;
    if (failure) return html`<p class="empty">${this.word(failure)}</p>`;
    if (!window) return nothing;
    const isStacked = widthSideBySide(window) > this.clientWidth - SCROLLBAR;
    const shape = this.lens.isOneReading ? 'single' : isStacked ? 'stacked' : 'beside';
    const perRow = shape === 'stacked' ? 2 : 1;
    scroller.reshape(perRow * LINE, this.linesThatFit(perRow * LINE, 2 * LINE + 8, LINES / perRow));
    const keydown = (event: KeyboardEvent) => {
      const step = scroller.stepOf(event);
      if (step === undefined) return;
      event.preventDefault();
      this.#goTo(file, (file.pinned?.row ?? scroller.first - Math.sign(step)) + step);
    };
    return html`
      ${this.#controls(file, as ?? {})}
      ${scroller.render(this.say('values.title'), valuesTable(this.lens.words, file, window, scroller.total, shape), { keydown, leave: () => file.point('hovered') })}
      <p class="unseen" role="status">${file.pinned ? this.#spoken(window, file.pinned.row) : nothing}</p>`;
  }

  #goTo(file: OpenModel, wanted: number): void {
    const row = Math.max(Math.min(wanted, this.#scroller.total - 1), 0);
    file.point('pinned', { row, from: 'values' });
    this.#scroller.reveal(row);
  }

  #tell(key: string, facts = {}): void {
    this.#status = key && this.say(key, facts);
    this.requestUpdate();
  }

  #controls(file: OpenModel, as: PartialRule): unknown {
    const jump = ({ target }: Event) => {
      const row = (target as HTMLInputElement).valueAsNumber;
      if (Number.isInteger(row)) this.#goTo(file, row);
    };
    const find = async (from: number) => {
      const row = await file.model.ask((remote) =>
        remote.nextDifference(file.state.accessor, as, from, Boolean(file.shownSecond)),
      );
      this.#tell(row >= 0 ? '' : from > 0 ? 'values.noMore' : 'values.none');
      if (row >= 0) this.#goTo(file, row);
    };
    return html`<div class="bar">
      <label><span class="soft">${this.say('values.goTo')}</span>${keyed(`${file.model.name} ${file.state.accessor}`, html`<input type="number" min="0" step="1" @input=${jump}>`)}</label>
      <button ?hidden=${this.lens.isOneReading} @click=${() => find(0).catch(file.report)}>${this.say('values.first')}</button>
      <button ?hidden=${this.lens.isOneReading} @click=${() => find((file.pinned?.row ?? -1) + 1).catch(file.report)}>${this.say('values.next')}</button>
      <span class="soft" role="status">${this.#status || this.say(file.shownSecond ? 'values.compared' : 'values.rows', { rows: this.#scroller.total })}</span>
      <span class="push">
        <button @click=${() => this.#copy(file, as)}>${this.say('values.copy')}</button>
        <button @click=${() => (this.#saving ? this.#saving.abort() : this.#save(file, as).catch(file.report))}>${this.say(this.#saving ? 'notice.cancel' : 'values.save')}</button>
      </span>
    </div>`;
  }

  async #copy({ model, state, shownSecond }: OpenModel, as: PartialRule): Promise<void> {
    const first = this.#scroller.total > COPIED_ROWS ? this.#scroller.first : 0;
    const rows = Math.min(this.#scroller.total - first, COPIED_ROWS);
    try {
      await navigator.clipboard.writeText(
        await (
          await model.ask((remote) => remote.csv(state.accessor, as, first, rows, true, Boolean(shownSecond)))
        ).text(),
      );
      this.#tell('values.copied', { rows, first });
    } catch {
      this.#tell('values.notCopied');
    }
  }

  async #save({ model, state, description, shownSecond }: OpenModel, as: PartialRule): Promise<void> {
    const saving = new AbortController();
    this.#saving = saving;
    // Your count can be absurd, so past the declared rows only those that you really read are written.
    const { declaredRows = 0, yourRows = 0 } = description?.comparison ?? {};
    const total = Math.min(
      this.#scroller.total,
      Math.max(description?.declared?.rule.count ?? 0, declaredRows, yourRows),
    );
    const parts: Blob[] = [];
    try {
      for (let first = 0; (first < total || first === 0) && !saving.signal.aborted; first += SAVED_AT_ONCE) {
        this.#tell('values.saving', { share: first / (total || 1) });
        parts.push(
          await model.ask((remote) =>
            remote.csv(
              state.accessor,
              as,
              first,
              Math.min(SAVED_AT_ONCE, total - first),
              first === 0,
              Boolean(shownSecond),
            ),
          ),
        );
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
}

define('lens-values', ValuesPanel);
