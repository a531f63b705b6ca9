// The order in which an open file comes to the screen: its first picture, then the panels and the checks, then
// the rest of a large scene.
import type { LitElement } from 'lit';
import { loadPanels, loadVerdict } from './layout.js';
import type { Viewport } from './panels/viewport.js';
import type { Lens } from './state/lens.js';

/** The panels that show what check() finds. Without one, the full module is not downloaded for it. */
const CHECKING = ['outline', 'verdict', 'check'];
/** In a page of text, the other panels wait for the first picture. */
const EARLY = ['rule', 'explanation'];

export class Presenter {
  readonly #element: LitElement & { immersive: boolean };
  readonly #lens: Lens;
  readonly #chosen: () => string[];
  #panels: Promise<unknown> = Promise.resolve();
  #growing?: Promise<void>;
  #hasPicture = false;

  /** `chosen` names the panels. */
  constructor(element: LitElement & { immersive: boolean }, lens: Lens, chosen: () => string[]) {
    this.#element = element;
    this.#lens = lens;
    this.#chosen = chosen;
  }

  get views(): Viewport[] {
    return Array.from(this.#element.renderRoot.querySelectorAll<Viewport>('lens-viewport'));
  }

  /** For a file that has just been opened. `announce` is called at its first picture. */
  async present(announce: () => void): Promise<void> {
    const lens = this.#lens;
    const { file } = lens;
    await this.#drawn();
    if (!file || lens.file !== file) return;
    announce();
    this.#hasPicture = true;
    this.loadPanels();
    // What needs the full module waits until the picture is on the screen.
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (lens.file !== file) return;
    file.isShown = true;
    void lens.compareWithLink();
    this.loadPanels();
    lens.changed();
  }

  loadPanels(): void {
    const unavailable = (error: unknown) => this.#lens.tellUnavailable('panels', error);
    const chosen = this.#chosen();
    const isEarly = !this.#element.immersive && !this.#hasPicture;
    this.#panels = Promise.all([
      loadPanels(isEarly ? chosen.filter((name) => EARLY.includes(name)) : chosen),
      this.#element.immersive && import('./immersive.js').then(({ adoptStyles }) => adoptStyles(this.#element)),
    ]).catch(unavailable);
    const { file } = this.#lens;
    if (!file?.isShown) return;
    if (chosen.includes('verdict')) loadVerdict().catch(unavailable);
    if (CHECKING.some((name) => chosen.includes(name))) void file.checkIfSmall();
  }

  /** Each step of a large scene is on the screen before the next is asked for. */
  growScene(): void {
    const { file } = this.#lens;
    if (!file?.isShown || file.drawing.isHeld || !file.drawing.picture.frame?.canGrow) return;
    this.#growing ??= this.settled().finally(() => {
      this.#growing = undefined;
    });
  }

  async settled(): Promise<void> {
    do await this.#drawn();
    while (this.#lens.file?.grow());
  }

  async #drawn(): Promise<void> {
    await this.#element.updateComplete;
    await Promise.all([this.#lens.file?.refresh(), this.#panels]);
    await this.#element.updateComplete;
    await this.#lens.wording;
    await Promise.all(this.views.map((view) => view.painted));
  }
}
