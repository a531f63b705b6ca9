// The base of the element's parts: each shows some of one Lens, and is redrawn when that changes.
import { type CSSResultGroup, LitElement, nothing } from 'lit';
import type { Facts, Sayable } from '../words/wording.js';
import type { Lens } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';
import { common } from './styles.js';

export abstract class Part extends LitElement {
  /** The tables in web/words that it needs, besides those always loaded. It shows nothing until they are there. */
  static topics: readonly string[] = [];
  /** Whether it is also redrawn when its size changes. */
  static followsSize = false;

  /** Every part has the common styles before its own. */
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    return LitElement.finalizeStyles([common, styles]);
  }

  /** Not reactive: it never changes, and must be there at once when a lazily loaded part is upgraded. */
  declare lens: Lens;
  readonly #update = () => this.requestUpdate();
  readonly #resizes = new ResizeObserver(this.#update);

  override connectedCallback(): void {
    super.connectedCallback();
    this.lens.addEventListener('update', this.#update);
    if ((this.constructor as typeof Part).followsSize) this.#resizes.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lens.removeEventListener('update', this.#update);
    this.#resizes.disconnect();
  }

  protected say(key: string, facts?: Facts): string {
    return this.lens.words.say(key, facts);
  }

  /** As words.finding(), but it fetches the words of the findings when the first one is to be shown. */
  protected word(finding: Sayable, more?: Facts): string {
    return this.lens.word(finding, more);
  }

  protected override render(): unknown {
    const { file } = this.lens;
    return file && this.lens.knows((this.constructor as typeof Part).topics) ? this.show(file) : nothing;
  }

  protected abstract show(file: OpenModel): unknown;
}

/** The script may be on a page twice, or on a server. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
