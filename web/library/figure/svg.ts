// The few SVG elements that a figure needs. They have only presentation attributes, since GitHub may drop styles.
import { plainText } from '../../words/wording.js';

export const INK = '#1b2029';
export const SOFT = '#545d6c';
export const LINE = '#dcdfe5';
export const SUNK = '#f4f5f7';
export const COLORS = { declared: '#1f5fd0', yours: '#b03f08' };

const FONT = 'ui-monospace, Menlo, Consolas, DejaVu Sans Mono, Liberation Mono, monospace';
export const FONT_SIZE = 12;
/** Of the widest of those fonts, in ems. */
const ADVANCE = 0.61;

type Attributes = Record<string, string | number | undefined>;

/** XML has no way to write a lone surrogate, U+FFFE or U+FFFF. */
const escaped = (text: string) =>
  plainText(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

/** Wide scripts take two cells. */
export const widthOf = (text: string, size = FONT_SIZE): number =>
  Math.ceil(plainText(text).replace(/[^\0-\u2e7f]/gu, '  ').length * size * ADVANCE);

function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${pairs.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** It grows to hold what is drawn on it. */
export class Canvas {
  right = 0;
  bottom = 0;
  readonly #elements: string[] = [];

  /** `y` is the baseline. */
  text(x: number, y: number, text: string, attributes: Attributes = {}): void {
    const share = { middle: 0.5, end: 0 }[String(attributes['text-anchor'])] ?? 1;
    this.#reach(x + share * widthOf(text, Number(attributes['font-size'] ?? FONT_SIZE)), y + 4);
    this.#elements.push(element('text', { x, y, ...attributes }, escaped(text)));
  }

  rect(x: number, y: number, width: number, height: number, attributes: Attributes): void {
    this.#reach(x + width, y + height);
    this.#elements.push(element('rect', { x, y, width, height, ...attributes }));
  }

  path(d: string, stroke: string, width: number): void {
    this.#elements.push(element('path', { d, fill: 'none', stroke, 'stroke-width': width, 'stroke-linecap': 'round' }));
  }

  /** On an opaque sheet, so that it reads on a dark page too. */
  toSvg(title: string, margin: number): string {
    const [width, height] = [Math.ceil(this.right + margin), Math.ceil(this.bottom + margin)];
    const sheet = element('rect', { x: 0.5, y: 0.5, width: width - 1, height: height - 1, fill: '#fff', stroke: LINE });
    const content = ['', element('title', {}, escaped(title)), sheet, ...this.#elements, ''].join('\n');
    const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
    return `${element('svg', { ...root, 'font-family': FONT, 'font-size': FONT_SIZE, fill: INK }, content)}\n`;
  }

  #reach(x: number, y: number): void {
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }
}
