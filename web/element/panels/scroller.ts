// Scrolls through any number of lines while only those in sight exist. Browsers cap an element's
// height, so past a point the scrollbar is scaled, and the wheel is counted in lines instead.
import { css, html, type ReactiveControllerHost } from 'lit';

const TALLEST = 4_000_000;

export const scrollerStyles = css`
  .scroller { overflow: auto; border: 1px solid var(--line); border-radius: 8px; overflow-anchor: none; }
  .scroller > div { min-width: min-content; }
  .scroller > div > div { position: sticky; top: 0; }
`;

type Host = ReactiveControllerHost & { renderRoot: ParentNode };

export interface Listeners {
  keydown(event: KeyboardEvent): void;
  leave(): void;
}

export class Scroller {
  /** The first line in sight. */
  first = 0;
  total = 0;
  visible: number;
  #lineHeight: number;
  readonly #header: number;
  readonly #host: Host;
  /** Where this last put the scrollbar, to tell its own scroll events from the user's. */
  #placed = 0;
  #moved = false;
  #wheel = 0;

  constructor(host: Host, lineHeight: number, visible: number, header = 0) {
    this.#host = host;
    this.#lineHeight = lineHeight;
    this.#header = header;
    this.visible = visible;
    host.addController({ hostUpdated: () => this.#placeScrollbar(), hostConnected: () => this.goTo(this.first) });
  }

  get #last(): number {
    return Math.max(this.total - this.visible, 0);
  }

  get #range(): number {
    return Math.min(this.#last * this.#lineHeight, TALLEST);
  }

  setTotal(total: number): void {
    if (total === this.total) return;
    this.total = total;
    this.goTo(this.first);
  }

  reshape(lineHeight: number, visible: number): void {
    if (lineHeight === this.#lineHeight && visible === this.visible) return;
    [this.#lineHeight, this.visible] = [lineHeight, visible];
    this.goTo(this.first);
  }

  goTo(line: number): void {
    this.first = Math.min(Math.max(Math.floor(line), 0), this.#last);
    this.#moved = true;
    this.#host.requestUpdate();
  }

  /** Scrolls only if the line is out of sight. */
  reveal(line: number): void {
    if (line === this.first + this.visible) this.goTo(this.first + 1);
    else if (line < this.first || line > this.first + this.visible)
      this.goTo(line === this.first - 1 ? line : line - 1);
  }

  /** How far a key moves a cursor: by a line, a page, or all the way. */
  stepOf({ key }: KeyboardEvent): number | undefined {
    const all = Number.MAX_SAFE_INTEGER;
    return { ArrowDown: 1, ArrowUp: -1, PageDown: this.visible, PageUp: -this.visible, End: all, Home: -all }[key];
  }

  render(name: string, lines: unknown, { keydown, leave }: Listeners): unknown {
    const height = this.#header + Math.max(Math.min(this.visible, this.total), 1) * this.#lineHeight;
    const wheel = { handleEvent: (event: WheelEvent) => this.#onWheel(event), passive: false };
    return html`<div class="scroller" role="region" aria-label=${name} tabindex="0" .style=${`height: ${height + 16}px`}
      @scroll=${(event: Event) => this.#onScroll(event.target as HTMLElement)} @wheel=${wheel} @keydown=${keydown} @pointerleave=${leave}>
      <div .style=${`height: ${this.#range > 0 ? `calc(100% + ${this.#range}px)` : 'auto'}`}><div>${lines}</div></div>
    </div>`;
  }

  #onScroll({ scrollTop }: HTMLElement): void {
    if (Math.abs(scrollTop - this.#placed) < 1 || this.#range === 0) return;
    this.#placed = scrollTop;
    this.first = Math.min(Math.round((scrollTop / this.#range) * this.#last), this.#last);
    this.#host.requestUpdate();
  }

  #onWheel(event: WheelEvent): void {
    if (this.#range < TALLEST || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    this.#wheel += event.deltaMode === 0 ? event.deltaY / this.#lineHeight : event.deltaY;
    this.goTo(this.first + Math.trunc(this.#wheel));
    this.#wheel %= 1;
  }

  #placeScrollbar(): void {
    const element = this.#host.renderRoot.querySelector('.scroller');
    if (!this.#moved || !element) return;
    this.#moved = false;
    element.scrollTop = this.#last > 0 ? (this.first / this.#last) * this.#range : 0;
    this.#placed = element.scrollTop;
  }
}
