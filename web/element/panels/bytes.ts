// The buffer in hex, coloured by owner, with the two readings bracketed under each line.
import { css, html, nothing } from 'lit';
import type { ByteWindow } from '../../library/core-types.js';
import { hueOf } from '../../library/hues.js';
import { LEFT_OUT, ownerName, semanticOf } from '../../library/names.js';
import type { PartialRule } from '../../library/rule.js';
import { define } from '../part.js';
import type { Cursor, OpenModel } from '../state/open-model.js';
import { rowInQuestion } from './anatomy.js';
import { dropdown, named, segments } from './controls.js';
import { Panel } from './panel.js';
import { Query } from './query.js';
import { Scroller, scrollerStyles } from './scroller.js';

type Step = 'read' | 'compressed' | 'decoded' | 'filtered';
type SideName = 'declared' | 'yours';

const SIDES = ['declared', 'yours'] as const;
const CELL = 23;
/** The height of a line of bytes, and of each row of brackets under it. */
const [BYTES, BRACKETS] = [28, 16];
const GUTTER = 92;

/** A window, with how it was cut into lines when it was asked for. */
interface Page {
  window: ByteWindow;
  /** The address at which line 0 starts. Lines are placed so that declared row 0 starts one. */
  base: number;
  width: number;
  line: number;
}

export default class BytesPanel extends Panel {
  static override followsSize = true;
  static override styles = [
    scrollerStyles,
    css`
      .bar { margin-bottom: 8px; }
      .legend { gap: 4px 14px; margin: 0; }
      .legend li { display: inline-flex; align-items: center; gap: 5px; }
      .legend .byte { width: 14px; height: 14px; border-radius: 3px; }
      .legend .edge { width: 3px; height: 14px; background: var(--ink); }
      .line { display: grid; grid-template-rows: 22px; grid-auto-rows: 15px; row-gap: 1px; padding: 6px 8px 0 0; font: 12px/22px var(--mono); text-align: center; }
      .label { grid-column: 1; padding-right: 10px; text-align: right; color: var(--soft); }
      .label.side { font: 11px/15px system-ui, sans-serif; }
      .label.yours { color: var(--yours); }
      .byte { grid-row: 1; cursor: pointer; background: hsl(var(--hue) var(--tint)); }
      .byte.unowned { background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 5px); color: var(--soft); }
      .byte.foreign { background: var(--sunk); color: var(--soft); }
      .byte.opens { border-left: 1px solid var(--paper); }
      .byte.begins { border-left: 3px solid var(--ink); }
      .byte.ends { border-right: 3px solid var(--ink); }
      .byte.in-declared { box-shadow: inset 0 2px var(--ink); font-weight: 700; }
      .byte.in-yours { box-shadow: inset 0 -3px var(--yours); font-weight: 700; }
      .byte.in-declared.in-yours { box-shadow: inset 0 2px var(--ink), inset 0 -3px var(--yours); }
      .bracket { overflow: hidden; margin: 0 1px; border: 1px solid currentColor; border-top: 0; border-radius: 0 0 4px 4px; font-size: 10px; line-height: 13px; cursor: pointer; color: var(--soft); }
      .bracket.yours { color: var(--yours); }
      .bracket.from-before { border-left: 0; border-bottom-left-radius: 0; }
      .bracket.goes-on { border-right: 0; border-bottom-right-radius: 0; }
      .bracket.lit { background: var(--ink); border-color: var(--ink); color: var(--paper); font-weight: 700; }
      .bracket.lit.yours { background: var(--yours); border-color: var(--yours); }
      .note { margin-top: 6px; }
    `,
  ];

  readonly #scroller = new Scroller(this, 60, 5);
  readonly #page = new Query<Page>(this);
  #step: Step = 'read';
  #width: 'stride' | number = 'stride';
  /** What the lines were last laid out for; when that changes, the panel goes to row 0. */
  #subject: unknown[] = [];
  #followed?: Cursor;
  /** The row that was last asked to be shown, until the panel has gone there. */
  #sought?: { row: number; side: SideName };
  #searches = 0;
  /** Whether that row was replaced. Its sparse value can lie in another buffer, or in another stream. */
  #atSparse = false;

  protected show(file: OpenModel): unknown {
    const { as, state } = file;
    if (state.accessor < 0) return html`<p class="empty">${this.say('say.nothing')}</p>`;
    const lineHeight = BYTES + BRACKETS * this.#sides.length;
    this.#scroller.reshape(lineHeight, this.linesThatFit(lineHeight, 8, 5));
    this.#follow(file);
    const page = as ? this.#ask(file, as) : this.#page.value;
    if (this.#page.failure) return html`${this.#controls(file)}<p class="empty">${this.word(this.#page.failure)}</p>`;
    if (!page) return nothing;
    if (page.window.kind === 'zeros')
      return html`<p class="empty">${this.say('bytes.zeros')}</p><lens-anatomy .lens=${this.lens}></lens-anatomy>`;
    const lines = Array.from({ length: Math.min(this.#scroller.visible, this.#scroller.total) }, (_, i) =>
      this.#line(file, page, page.line + i),
    );
    return html`
      ${this.#controls(file, page)}
      ${this.#scroller.render(this.say('bytes.title'), lines, { keydown: (event) => this.#onKey(file, event), leave: () => file.point('hovered') })}
      ${this.#notes(file, page.window).map((key) => html`<p class="note soft">${this.say(key)}</p>`)}
      <lens-anatomy .lens=${this.lens}></lens-anatomy>`;
  }

  get #sides(): readonly SideName[] {
    return this.lens.isOneReading ? ['declared'] : SIDES;
  }

  #notes({ description }: OpenModel, window: ByteWindow): string[] {
    const elsewhere = SIDES.find((side) => window[side].stride === 0);
    const notes = description?.declared?.kind === 'zeros' ? ['bytes.onlySparse'] : [];
    if (!elsewhere) return notes;
    const ofCodec = (elsewhere === 'declared' ? window : description?.yours)?.kind === 'compressed';
    return [...notes, `bytes.${ofCodec ? 'elsewhere' : 'unread'}.${elsewhere}`];
  }

  #steps({ contents, state }: OpenModel): Step[] {
    const { compression, bufferView = -1 } = contents.accessors[state.accessor] ?? {};
    const filter = contents.bufferViews[bufferView]?.meshopt?.filter ?? 'NONE';
    return compression ? ['compressed', 'decoded', ...(filter === 'NONE' ? [] : (['filtered'] as const))] : [];
  }

  #widthFor({ description }: OpenModel): number {
    if (this.#width !== 'stride') return this.#width;
    const stride = description?.declared?.rule.byteStride ?? 16;
    const fits = Math.min(Math.max(Math.floor((this.clientWidth - GUTTER - 28) / CELL), 8), 48);
    // Long rows take several lines, a whole number of them if that can be had.
    if (stride > fits)
      return [48, 32, 24, 16, 12, 8].find((width) => width <= fits && stride % width === 0) ?? fits & ~3;
    // Short rows go several to a line, a whole number of them.
    return stride * Math.max(Math.floor(Math.min(fits, 36) / stride), 1);
  }

  #ask(file: OpenModel, as: PartialRule): Page | undefined {
    const { accessor } = file.state;
    if (!this.#steps(file).includes(this.#step)) this.#step = 'read';
    const [step, width, scroller] = [this.#step, this.#widthFor(file), this.#scroller];
    const bytes = (begin: number, end: number) =>
      file.model.ask((remote) => remote.bytes(accessor, as, step, { begin, end }, this.#atSparse));
    return this.#page.ask(
      file,
      [accessor, as, step, width, scroller.first, scroller.visible, this.#searches],
      async () => {
        const sought = this.#sought;
        this.#sought = undefined;
        if (file !== this.#subject[0] || accessor !== this.#subject[1]) this.#atSparse = false;
        const rule = sought?.side === 'yours' ? as : {};
        const place =
          sought &&
          (await file.model.ask((remote) => remote.rowPlace(accessor, rule, sought.row)).catch(() => undefined));
        if (place) this.#atSparse = place.replaced;
        const { reach, view, declared, yours, kind } = await bytes(0, 0);
        const anchor = declared.stride > 0 ? declared.start : yours.stride > 0 ? yours.start : view.begin;
        const base = anchor - Math.ceil((anchor - reach.begin) / width) * width;
        scroller.setTotal(Math.ceil((reach.end - base) / width));
        const subject = [file, accessor, kind, width, base];
        if (subject.some((part, i) => part !== this.#subject[i])) {
          scroller.goTo((anchor - base) / width);
          if (!sought) this.#followed = undefined;
        }
        // A row has no place in a stream that its rule decodes.
        if (place && place.kind !== 'zeros' && { declared, yours }[sought.side].stride > 0)
          scroller.reveal(Math.floor((place.start - base) / width));
        this.#subject = subject;
        const line = scroller.first;
        // A line more on each side tells whether a bracket goes on past the ends.
        return {
          base,
          width,
          line,
          window: await bytes(base + (line - 1) * width, base + (line + scroller.visible + 1) * width),
        };
      },
    );
  }

  #follow({ cursor }: OpenModel): void {
    if (!cursor || cursor === this.#followed) return;
    this.#followed = cursor;
    if (cursor.from !== 'bytes') this.#reveal(cursor.row);
  }

  /** By default where the declared rule has it, unless only yours reads these bytes. */
  #reveal(row: number, side?: SideName): void {
    const { declared, yours } = this.#page.value?.window ?? {};
    this.#sought = { row, side: side ?? (declared?.stride === 0 && yours?.stride ? 'yours' : 'declared') };
    this.#searches++;
    this.requestUpdate();
  }

  #onKey(file: OpenModel, event: KeyboardEvent): void {
    const { row = 0, component = 0 } = file.pinned ?? {};
    const { declared, yours } = file.description ?? {};
    const down = this.#scroller.stepOf(event);
    const right = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if ((down ?? right) === undefined || !this.#page.value) return;
    event.preventDefault();
    const clamp = (value: number, count: number) => Math.max(Math.min(value, count - 1), 0);
    const next = clamp(
      row + (file.pinned || Math.abs(down ?? 0) > 1 ? (down ?? 0) : 0),
      Math.max(declared?.rule.count ?? 0, yours?.rule.count ?? 0),
    );
    file.point('pinned', {
      row: next,
      component: clamp(component + (right ?? 0), Math.max(declared?.components ?? 1, yours?.components ?? 1)),
      from: 'bytes',
    });
    this.#reveal(next);
  }

  #controls(file: OpenModel, page?: Page): unknown {
    const redraw = (change: () => void) => {
      change();
      this.requestUpdate();
    };
    const steps = named(this.lens.words, 'bytes', this.#steps(file));
    const widths = [
      ['stride', this.say('bytes.followStride')] as const,
      ...[8, 12, 16, 24, 32].map((width) => [width, String(width)] as const),
    ];
    const owners = new Set(page?.window.owners);
    const names = new Map(
      Array.from(owners, (owner) => [ownerName(this.lens.words, file.contents, owner, file.state.accessor), owner]),
    );
    const show = (side: SideName) => this.#reveal(rowInQuestion(file), side);
    return html`<div class="bar">
      ${steps.length > 0 ? segments<Step>(this.say('bytes.step'), steps, (page?.window.kind ?? this.#step) as Step, (step) => redraw(() => (this.#step = step))) : nothing}
      <ul class="bar legend">
        ${Array.from(names, ([name, owner]) => html`<li><span class="byte ${ownerClass(owner)}" .style=${hueOf(semanticOf(file.contents, owner))}></span>${name}</li>`)}
        <li><span class="edge"></span>${this.say('bytes.edge')}</li>
      </ul>
      <span class="push">
        <span class="soft">${this.say('bytes.goTo', { row: rowInQuestion(file) })}</span>
        <span class="segments">${this.#sides.map((side) => html`<button class=${side} ?disabled=${!page?.window[side].stride} @click=${() => show(side)}>${this.say(`side.${side}`)}</button>`)}</span>
      </span>
      <label><span class="soft">${this.say('bytes.width')}</span>
        ${dropdown<'stride' | number>(this.say('bytes.width'), widths, this.#width, (width) => redraw(() => (this.#width = width)))}
      </label>
    </div>`;
  }

  #line(file: OpenModel, { window, base, width }: Page, line: number): unknown {
    const start = base + line * width;
    const offsets = Array.from({ length: width }, (_, column) => start + column - window.first);
    const columns = `grid-template-columns: ${GUTTER}px repeat(${width}, ${CELL}px)`;
    return html`<div class="line" .style=${columns}>
      <span class="label">${this.lens.words.number(Math.max(start, window.reach.begin))}</span>
      ${offsets.map((offset, column) => this.#byte(file, window, offset, column))}
      ${this.#sides.map(
        (side, i) => html`
        <span class="label side ${side}" .style=${`grid-row: ${i + 2}`}>${this.say(`side.${side}`)}</span>
        ${this.#brackets(file, window, side, offsets, i + 2)}`,
      )}
    </div>`;
  }

  #byte(file: OpenModel, window: ByteWindow, offset: number, column: number): unknown {
    const [value, owner = -1] = [window.bytes[offset], window.owners[offset]];
    if (value === undefined) return nothing;
    const { declared, view } = window;
    const address = window.first + offset;
    const classes = [
      ownerClass(owner),
      (owner !== window.owners[offset - 1] ||
        declared.components[offset] !== declared.components[offset - 1] ||
        declared.rows[offset] !== declared.rows[offset - 1]) &&
        'opens',
      address === view.begin && 'begins',
      address === view.end - 1 && 'ends',
      ...this.#sides.map((side) => window[side].rows[offset] === file.cursor?.row && `in-${side}`),
    ];
    const cursor = cursorAt(window, (declared.rows[offset] ?? -1) >= 0 ? 'declared' : 'yours', offset);
    const title = `${address}: ${ownerName(this.lens.words, file.contents, owner, file.state.accessor)}`;
    return html`<span class="byte ${classes.filter(Boolean).join(' ')}" title=${title} .style=${`grid-column: ${column + 2}; ${hueOf(semanticOf(file.contents, owner))}`}
      @pointermove=${() => file.point('hovered', cursor)} @click=${() => file.point('pinned', cursor)}>${owner === LEFT_OUT ? '··' : value.toString(16).padStart(2, '0')}</span>`;
  }

  #brackets(file: OpenModel, window: ByteWindow, side: SideName, offsets: number[], gridRow: number): unknown {
    const { rows } = window[side];
    return offsets.map((offset, column) => {
      const row = rows[offset] ?? -1;
      if (row < 0 || (column > 0 && rows[offset - 1] === row)) return nothing;
      let span = 1;
      while (column + span < offsets.length && rows[offset + span] === row) span++;
      const classes = [
        side,
        rows[offset - 1] === row && 'from-before',
        rows[offset + span] === row && 'goes-on',
        row === file.cursor?.row && 'lit',
      ];
      const under = (event: MouseEvent) =>
        cursorAt(window, side, offset + Math.min(Math.floor(event.offsetX / CELL), span - 1));
      return html`<span class="bracket ${classes.filter(Boolean).join(' ')}" .style=${`grid-area: ${gridRow} / ${column + 2} / auto / span ${span}`}
        @pointermove=${(event: MouseEvent) => file.point('hovered', under(event))} @click=${(event: MouseEvent) => file.point('pinned', under(event))}
      >${span > 3 ? this.say('bytes.row', { row: String(row) }) : row}</span>`;
    });
  }
}

function ownerClass(owner: number): string {
  return owner >= 0 ? '' : owner >= -2 ? 'unowned' : 'foreign';
}

function cursorAt(window: ByteWindow, side: SideName, offset: number): Cursor | undefined {
  const [row = -1, component = 0] = [window[side].rows[offset], window[side].components[offset]];
  return row < 0 ? undefined : { row, component, instance: 0, from: 'bytes' };
}

define('lens-bytes', BytesPanel);
