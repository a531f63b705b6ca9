// The Share dialog: what the receiver will see and what leaves the machine, before anything is copied.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { AccessorLens } from '../../element/index.js';
import { save } from '../../element/save.js';
import { baseName } from '../../library/entries.js';
import type { LinkOptions } from '../../library/linking.js';
import type { Contents } from '../../library/module.js';
import { isLoopback } from '../../library/view.js';
import { carriedBy } from '../../phrases/carried.js';
import type { Shown } from '../shown.js';
import { LinkDialog } from './dialog.js';

const SIZES = [2000, 8000, 60_000, 1_000_000];

export class ShareDialog extends LinkDialog {
  protected readonly title = 'share.title';
  readonly #shown: Shown;
  #contents?: Contents;
  #carry: 'address' | 'data' | 'excerpt';
  #maxLength = 2000;
  #details = false;
  #still = '';

  constructor(lens: AccessorLens, shown: Shown) {
    super(lens);
    this.#shown = shown;
    this.#carry = shown.address ? 'address' : 'data';
  }

  override async show(): Promise<void> {
    this.#contents = await this.lens.inspect();
    if (this.#shown.address) this.#still = URL.createObjectURL(await this.lens.picture());
    this.element.addEventListener('close', () => URL.revokeObjectURL(this.#still));
    await super.show();
  }

  protected options(): LinkOptions {
    return { carry: this.#carry, maxLength: this.#maxLength, details: this.#details };
  }

  protected body(): unknown {
    const { report } = this;
    const { address } = this.#shown;
    const carried = report && this.#contents ? carriedBy(this.words, this.#contents, report, this.#details) : [];
    const isLocalFile = report?.address?.startsWith('http') && isLoopback(new URL(report.address));
    const changes = (set: (field: HTMLInputElement) => void) => (event: Event) => {
      set(event.target as HTMLInputElement);
      void this.remake();
    };
    const carries = [...(address ? ['address'] : []), 'data', 'excerpt'];
    return html`
      <div class="columns">
        <section>
          <h3>${this.say('share.preview')}</h3>
          <div class="preview">${this.#preview()}</div>
        </section>
        <section>
          <h3>${this.say('share.leaves')}</h3>
          <div class="carried" aria-live="polite">
            ${this.problem ? html`<p class="caution">${this.problem}</p>` : nothing}
            ${carried.map((sentence) => html`<p>${sentence}</p>`)}
            ${isLocalFile ? html`<p class="caution">${this.say('share.localFile')}</p>` : nothing}
            ${this.problem ? nothing : html`<p class="soft">${this.say(report ? 'share.inLink' : 'share.working')}</p>`}
          </div>
          <label class="field">${this.say('share.carry')}
            <select @change=${changes(({ value }) => this.#choose(value))}>
              ${carries.map((carry) => html`<option value=${carry} ?selected=${carry === this.#carry}>${this.say(`share.carry.${carry}`)}</option>`)}
            </select>
          </label>
          <label class="field">${this.say('share.size')}
            <select @change=${changes(({ value }) => this.#resize(Number(value)))}>
              ${SIZES.map((size) => html`<option value=${size}>${this.say(`share.size.${size}`)}</option>`)}
            </select>
          </label>
          <label class="tick" ?hidden=${this.#carry === 'address' || report?.carries === 'file'}>
            <input type="checkbox" @change=${changes(({ checked }) => this.#include(checked))}>${this.say('share.details')}
          </label>
        </section>
      </div>
      ${this.baseField('share.local')}
      <label class="field"><span>${this.say('share.link')} <span class="soft" aria-hidden="true">${report ? this.say('share.length', { length: report.link.length }) : ''}</span></span>
        <textarea id="link" rows="2" readonly .value=${live(report?.link ?? '')} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      </label>
      <div class="buttons">
        <button class="primary" ?disabled=${!report} @click=${() => report && this.copy(report.link, '#link')}>${this.say('share.copy')}</button>
        <button ?disabled=${!report} title=${this.say('share.reportHelp')} @click=${() => report && this.copy(this.lens.bugReport(report), '#link')}>${this.say('share.report')}</button>
        <button class="apart" @click=${() => this.#save('png')}>${this.say('share.png')}</button>
        <button title=${this.say('share.zipHelp')} @click=${() => this.#save('zip')}>${this.say('share.zip')}</button>
      </div>`;
  }

  #choose(carry: string): void {
    this.#carry = carry as 'address' | 'data' | 'excerpt';
  }

  #resize(maxLength: number): void {
    this.#maxLength = maxLength;
  }

  #include(details: boolean): void {
    this.#details = details;
  }

  /** The real link in a real lens, unless that would download the file again. */
  #preview(): unknown {
    const { report } = this;
    if (!report) return nothing;
    if (report.carries === 'address') return html`<img src=${this.#still} alt=${this.say('share.preview')}>`;
    return html`<accessor-lens loading="eager" panels="view explanation" .theme=${this.lens.theme} .src=${report.link}></accessor-lens>`;
  }

  async #save(kind: 'png' | 'zip'): Promise<void> {
    this.status = this.say('share.saving');
    this.render();
    await this.attempt(async () => {
      const blob = await (kind === 'png' ? this.lens.picture() : this.lens.archive());
      const name = `${baseName(this.#shown.name).replace(/\.[^.]*$/, '') || 'model'}.lens.${kind}`;
      save(blob, name);
      return this.say(kind === 'png' ? 'share.saved' : 'share.savedZip', { name, size: blob.size });
    });
  }
}
