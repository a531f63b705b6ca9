// The base of the element's parts: each shows some of one Lens, and is redrawn when that changes.
import { type CSSResultGroup, LitElement, nothing } from 'lit';
import type { Facts } from '../words/wording.js';
import type { Lens } from './lens.js';
import type { Opened } from './opened.js';
import { common } from './styles.js';

export abstract class Part extends LitElement {
  static override properties = { lens: { attribute: false } } as typeof LitElement.properties;
  static override styles: CSSResultGroup = common;

  declare lens: Lens;
  readonly #update = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.lens.addEventListener('update', this.#update);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lens.removeEventListener('update', this.#update);
  }

  protected say(key: string, facts?: Facts): string {
    return this.lens.words.say(key, facts);
  }

  protected override render(): unknown {
    return this.lens.opened ? this.show(this.lens.opened) : nothing;
  }

  protected abstract show(opened: Opened): unknown;
}

/** The script may be on a page twice. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
