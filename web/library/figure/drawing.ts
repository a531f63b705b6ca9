// Draws the core's figure: both rules, the bytes under their brackets, the values, and the wireframes.
import type { Wording } from '../../words/wording.js';
import { ROW_STATES, rowOf, valueText } from '../cells.js';
import type { Contents } from '../contents.js';
import type { CoreFigure, CoreReading, RowWindow } from '../core-types.js';
import { hueNumber } from '../hues.js';
import { LEFT_OUT, numberOf, ownerName, semanticOf } from '../names.js';
import { ruleText, valueName } from '../rule.js';
import { Canvas, COLORS, FONT_SIZE, INK, LINE, SOFT, SUNK, widthOf } from './svg.js';

type Side = keyof typeof COLORS;
type Line = CoreFigure['blocks'][number]['lines'][number];

const SIDES = ['declared', 'yours'] as const;
const MARGIN = 16;
/** The side of a byte's cell, and the height of a line of text and of a level of brackets. */
const CELL = 22;
const LEADING = 18;
const LEVEL = 22;
const SMALL = 11;
const WIREFRAME = 176;
/** The share of a wireframe that its lines may cover. The more there are, the thinner they get. */
const INKED = 0.3;
const LONGEST_NAME = 40;
/** A matrix takes a line for each column. */
const VALUES_IN_LINE = 4;

const short = (name: string) => (name.length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME).join('')}…` : name);

export class FigureDrawing {
  readonly #words: Wording;
  readonly #contents: Contents;
  readonly #figure: CoreFigure;
  readonly #window: RowWindow;
  readonly #canvas = new Canvas();
  /** Where the bytes start, after the addresses and the names of the sides. */
  readonly #left: number;
  #y = MARGIN;

  /** Needs the topics "page" and "authoring". */
  constructor(words: Wording, contents: Contents, figure: CoreFigure, window: RowWindow) {
    this.#words = words;
    this.#contents = contents;
    this.#figure = figure;
    this.#window = window;
    const labels = [
      ...SIDES.map((side) => words.say(`svg.${side}`)),
      ...this.#lines.map(({ address }) => String(address)),
    ];
    this.#left = MARGIN + Math.max(...labels.map((label) => widthOf(label))) + 10;
  }

  /** For a reader who cannot see it. */
  get description(): string {
    const { rows, differs, as, accessor } = this.#figure;
    const facts = { rows: rows.end - rows.begin, name: short(this.#ownerName(accessor)), rule: ruleText(as) };
    return this.#words.say(differs ? 'svg.alt.differs' : 'svg.alt', facts);
  }

  draw(): string {
    this.#heading();
    this.#legend();
    for (const block of this.#figure.blocks) this.#block(block);
    if (this.#figure.blocks.length === 0 && this.#contents.accessors[this.#figure.accessor]?.bufferView === undefined)
      this.#say(MARGIN, this.#words.say('svg.zeros'), { fill: SOFT });
    this.#values();
    this.#wireframes();
    return this.#canvas.toSvg(this.description, MARGIN);
  }

  get #lines(): Line[] {
    return this.#figure.blocks.flatMap(({ lines }) => lines);
  }

  get #sides(): readonly Side[] {
    return this.#figure.differs ? SIDES : ['declared'];
  }

  #ownerName(owner: number): string {
    return ownerName(this.#words, this.#contents, owner, this.#figure.accessor);
  }

  #fill(owner: number): string {
    return owner < 0 ? SUNK : `hsl(${hueNumber(semanticOf(this.#contents, owner))}, 72%, 89%)`;
  }

  /** Writes one line of text, and moves down. */
  #say(x: number, text: string, attributes = {}): void {
    this.#canvas.text(x, this.#y + FONT_SIZE, text, attributes);
    this.#y += LEADING;
  }

  #label(side: Side, y: number): void {
    this.#canvas.text(this.#left - 10, y, this.#words.say(`svg.${side}`), { fill: COLORS[side], 'text-anchor': 'end' });
  }

  #heading(): void {
    const { accessor, as, differs } = this.#figure;
    const { name } = this.#contents.accessors[accessor] ?? {};
    const semantic = semanticOf(this.#contents, accessor);
    const title = [semantic, `accessors[${numberOf(this.#contents, accessor)}]`, name !== semantic && name];
    this.#say(MARGIN, title.flatMap((part) => (part ? short(part) : [])).join(' · '), {
      'font-size': 14,
      'font-weight': 'bold',
    });
    this.#y += 4;
    const { type, componentType, normalized, byteStride, byteOffset, count } = this.#window.declared.rule;
    const format = `${type} ${valueName('componentType', componentType)}${normalized ? ' normalized' : ''}`;
    const rules = {
      declared:
        this.#window.declared.components > 0 &&
        `${format}, byteStride ${byteStride}, byteOffset ${byteOffset}, count ${count}`,
      yours:
        Object.keys(as).length > 0 &&
        ruleText(as).replaceAll('=', ' ').replaceAll(',', ', ') + (differs ? '' : ` (${this.#words.say('svg.same')})`),
    };
    for (const side of SIDES) {
      if (!rules[side]) continue;
      this.#label(side, this.#y + FONT_SIZE);
      this.#say(this.#left, rules[side]);
    }
    this.#y += 6;
  }

  #legend(): void {
    const owners = new Set(this.#lines.flatMap(({ owners, bytes }) => owners.filter((_, i) => bytes[i] !== -1)));
    const right = Math.max(this.#canvas.right, this.#left + this.#figure.columns * CELL);
    let x = this.#left;
    for (const owner of owners) {
      const name = short(this.#ownerName(owner));
      if (x > this.#left && x + 16 + widthOf(name) > right) [x, this.#y] = [this.#left, this.#y + LEADING];
      this.#canvas.rect(x, this.#y + 2, 11, 11, { fill: this.#fill(owner), stroke: SOFT, 'stroke-width': 0.5 });
      this.#canvas.text(x + 16, this.#y + FONT_SIZE, name, { fill: SOFT });
      x += widthOf(name) + 32;
    }
    if (owners.size > 0) this.#y += LEADING + 8;
  }

  #block({ kind, isSparse, lines }: CoreFigure['blocks'][number]): void {
    if (isSparse || kind !== 'buffer')
      this.#say(this.#left, this.#words.say(`svg.${isSparse ? 'sparse' : kind}`), { fill: SOFT });
    for (const line of lines) {
      if (line.followsGap) this.#say(this.#left, '…', { fill: SOFT });
      this.#brackets('declared', line);
      this.#cells(line);
      this.#brackets('yours', line);
      this.#y += 8;
    }
  }

  #cells({ address, bytes, owners }: Line): void {
    const baseline = this.#y + 15;
    this.#canvas.text(this.#left - 10, baseline, String(address), { fill: SOFT, 'text-anchor': 'end' });
    for (const [column, byte] of bytes.entries()) {
      if (byte < 0) continue;
      const [x, owner] = [this.#left + column * CELL, owners[column] as number];
      this.#canvas.rect(x, this.#y, CELL, CELL, { fill: this.#fill(owner), stroke: '#fff' });
      this.#canvas.text(x + CELL / 2, baseline, owner === LEFT_OUT ? '··' : byte.toString(16).padStart(2, '0'), {
        'text-anchor': 'middle',
      });
    }
    this.#y += CELL;
  }

  /** The declared ones stand over the bytes, and yours hang under them. */
  #brackets(side: Side, line: Line): void {
    const levels = Math.max(-1, ...line[side].map(({ level }) => level)) + 1;
    const isAbove = side === 'declared';
    for (const { row, level, columns, begins, ends, ticks } of line[side]) {
      const top = this.#y + LEVEL * (isAbove ? levels - 1 - level : level);
      const [bar, tip, baseline] = isAbove ? [top + 15, 5, top + 11] : [top + 7, -5, top + 19];
      const at = (column: number) => this.#left + column * CELL;
      const [from, to] = [at(columns.begin) + (begins ? 2 : 0), at(columns.end) - (ends ? 2 : 0)];
      const marks = [
        begins && `M${from} ${bar}v${tip}`,
        ends && `M${to} ${bar}v${tip}`,
        ...ticks.map((tick) => `M${at(tick)} ${bar}v${tip * 0.6}`),
      ];
      this.#canvas.path(`M${from} ${bar}H${to}${marks.filter(Boolean).join('')}`, COLORS[side], 1.5);
      const name = this.#words.say('svg.row', { row });
      const label = widthOf(name, SMALL) < to - from ? name : String(row);
      this.#canvas.text((from + to) / 2, baseline, label, {
        fill: COLORS[side],
        'font-size': SMALL,
        'text-anchor': 'middle',
      });
    }
    this.#y += levels * LEVEL;
  }

  /** A row's values, or why it has none. */
  #texts(reading: CoreReading, row: number): string[] | string {
    const missing = row >= (reading.rule.count ?? 0) ? 'svg.pastCount' : 'svg.absent';
    return rowOf(reading, row)?.map((value) => valueText(value, reading)) ?? this.#words.say(missing);
  }

  #values(): void {
    const { begin, end } = this.#figure.rows;
    const rows = Array.from({ length: end - begin }, (_, i) => begin + i);
    const columns = this.#sides.map((side) => {
      const texts = rows.map((row) => this.#texts(this.#window[side], row));
      const step =
        Math.max(0, ...texts.flatMap((each) => (typeof each === 'string' ? [] : each.map((text) => widthOf(text))))) +
        16;
      const remarks = [this.#words.say(`svg.${side}`), ...texts.filter((each) => typeof each === 'string')];
      const width = Math.max(
        step * Math.min(this.#window[side].components, VALUES_IN_LINE),
        ...remarks.map((text) => widthOf(text) + 16),
      );
      return { side, texts, step, width };
    });
    const startOf = (column: number) => this.#left + (column > 0 ? (columns[0]?.width ?? 0) + 24 : 0);
    this.#y += 6;
    for (const [i, { side, width }] of columns.entries()) {
      this.#canvas.text(startOf(i), this.#y + FONT_SIZE, this.#words.say(`svg.${side}`), {
        fill: COLORS[side],
        'font-weight': 'bold',
      });
      this.#canvas.rect(startOf(i), this.#y + LEADING, width, 1, { fill: LINE });
    }
    this.#y += LEADING + 4;
    for (const [index, row] of rows.entries()) {
      const baseline = this.#y + FONT_SIZE;
      const isChanged = ROW_STATES[this.#window.states[index] as number] !== 'same';
      this.#canvas.text(this.#left - 10, baseline, this.#words.say('svg.row', { row }), {
        fill: SOFT,
        'text-anchor': 'end',
      });
      for (const [i, { side, texts, step }] of columns.entries()) {
        const values = texts[index] as string[] | string;
        const fill = side === 'yours' && isChanged ? COLORS.yours : INK;
        if (typeof values === 'string') this.#canvas.text(startOf(i), baseline, values, { fill: SOFT });
        else
          for (const [c, text] of values.entries()) {
            const [x, y] = [
              startOf(i) + step * ((c % VALUES_IN_LINE) + 1) - 4,
              baseline + LEADING * Math.floor(c / VALUES_IN_LINE),
            ];
            this.#canvas.text(x, y, text, { fill, 'text-anchor': 'end' });
          }
      }
      this.#y = this.#canvas.bottom + 2;
    }
  }

  #wireframes(): void {
    const left = Math.ceil(this.#canvas.right) + 24;
    this.#y = MARGIN;
    for (const [i, { lines, isSample, isRefitted }] of this.#figure.wireframes.entries()) {
      const side = SIDES[i] as Side;
      const notes = [side, isSample && 'sample', isRefitted && 'refitted'].flatMap((key) =>
        key ? this.#words.say(`svg.${key}`) : [],
      );
      this.#say(left, notes.join(', '), { fill: COLORS[side] });
      this.#canvas.rect(left, this.#y, WIREFRAME, WIREFRAME, { fill: SUNK });
      const place = (start: number, value: number) => Number((start + (WIREFRAME / 2) * (1 + 0.96 * value)).toFixed(1));
      let [d, length] = ['', 0];
      for (let at = 0; at < lines.length; at += 4) {
        const [x1, y1, x2, y2] = lines.slice(at, at + 4) as [number, number, number, number];
        d += `M${place(left, x1)} ${place(this.#y, -y1)}L${place(left, x2)} ${place(this.#y, -y2)}`;
        length += (Math.abs(x2 - x1) + Math.abs(y2 - y1)) * (WIREFRAME / 2);
      }
      const width = Math.min(Math.max((INKED * WIREFRAME ** 2) / length, 0.03), 1.5);
      if (d) this.#canvas.path(d, COLORS[side], Number(width.toFixed(2)));
      this.#y += WIREFRAME + 8;
    }
  }
}
