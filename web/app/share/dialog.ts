// What the Share and Embed dialogs have in common: a link that follows their controls, and copying.
import { html, nothing, render } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { Contents } from '../../library/contents.js';
import { baseOf } from '../../library/links/format.js';
import type { LinkOptions, LinkReport } from '../../library/links/linking.js';
import { loadWords } from '../../words/index.js';
import type { Facts, Wording } from '../../words/wording.js';
import './dialog.css';
import { language } from '../preferences.js';
import type { Shown } from '../shown.js';
import { recall, remember } from '../storage.js';

const siteAddress = () => new URL('./', location.href).href;

export abstract class LinkDialog {
  protected readonly lens: AccessorLens;
  protected readonly shown: Shown;
  protected readonly element = document.createElement('dialog');
  protected words!: Wording;
  protected contents!: Contents;
  protected base: string;
  /** Undefined while it is being made, and if it cannot be. */
  protected report?: LinkReport;
  protected problem = '';
  protected status = '';
  readonly #firstBase: string;
  #turn = 0;

  constructor(lens: AccessorLens, shown: Shown) {
    this.lens = lens;
    this.shown = shown;
    const source = lens.place?.origin.source;
    // A reply to a link that was pasted goes to that link's host.
    this.base = this.#firstBase = (typeof source === 'string' && baseOf(source)) || (recall('base') ?? siteAddress());
  }

  async show(): Promise<void> {
    [this.words, this.contents] = await Promise.all([loadWords(language(), ['share', 'panels']), this.lens.inspect()]);
    const { element } = this;
    element.className = 'sheet';
    element.setAttribute('aria-label', this.say(this.title));
    // A preview is a lens too, and the page must not take its events for those of its own.
    for (const type of ['lens-ready', 'lens-change', 'lens-point', 'lens-error', 'keydown', 'paste'])
      element.addEventListener(type, (event) => event.stopPropagation());
    element.addEventListener('close', () => {
      this.#turn++;
      element.remove();
    });
    document.body.append(element);
    this.render();
    element.showModal();
    void this.remake();
  }

  protected abstract readonly title: string;
  protected abstract readonly options: LinkOptions;
  protected abstract body(): unknown;
  protected abstract buttons(): unknown;

  protected say(key: string, facts?: Facts): string {
    return this.words.say(key, facts);
  }

  protected render(): void {
    render(
      html`<div class="head"><h2>${this.say(this.title)}</h2><button @click=${() => this.element.close()}>${this.say('share.close')}</button></div>
        ${this.body()}
        <div class="foot"><div class="buttons">${this.buttons()}</div><p class="status" role="status">${this.status}</p></div>`,
      this.element,
    );
  }

  protected async remake(): Promise<void> {
    const turn = ++this.#turn;
    Object.assign(this, { report: undefined, problem: '', status: '' });
    this.render();
    const outcome = await this.lens.linkReport({ ...this.options, base: this.base }).then(
      (report) => ({ report }),
      (error: Error) => ({ problem: error.message }),
    );
    if (turn !== this.#turn) return;
    Object.assign(this, outcome);
    this.render();
  }

  /** The real link in a real lens. */
  protected preview(panels: string): unknown {
    const { report, lens } = this;
    return report
      ? html`<accessor-lens loading="eager" .panels=${panels} .theme=${lens.theme} .src=${report.link}></accessor-lens>`
      : nothing;
  }

  protected baseField(warning: string): unknown {
    const change = ({ target }: Event) => {
      const typed = (target as HTMLInputElement).value.trim();
      this.base = typed || siteAddress();
      remember('base', typed);
      void this.remake();
    };
    return html`<label class="field">${this.say('share.base')}<input type="url" spellcheck="false" value=${this.#firstBase} @input=${change}></label>
      ${this.report?.local ? html`<p class="caution">${this.say(warning)}</p>` : nothing}`;
  }

  /** Where the clipboard is refused, the text is left selected in the box that `selector` finds. */
  protected async copy(text: string | Promise<string>, selector: string): Promise<void> {
    const box = this.element.querySelector(selector) as HTMLTextAreaElement;
    await this.attempt(async () => {
      const plain = await text;
      try {
        await navigator.clipboard.writeText(plain);
        return this.say('share.copied');
      } catch {
        box.value = plain;
        box.select();
        return this.say('share.notCopied');
      }
    });
  }

  /** Shows what the job returns, or why it failed. */
  protected async attempt(job: () => Promise<string>): Promise<void> {
    this.status = await job().catch((error: Error) => error.message);
    this.render();
  }
}
