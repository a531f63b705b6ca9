// The Share dialog: what the receiver will see and what leaves the machine, before anything is copied.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { save } from '../../element/save.js';
import type { ExtractReport } from '../../library/extract.js';
import { figureMarkdown } from '../../library/figure/markdown.js';
import { jsonPieces } from '../../library/json.js';
import { carriedBy } from '../../library/links/carried.js';
import type { LinkOptions } from '../../library/links/linking.js';
import { baseName } from '../../library/sources/entries.js';
import { isLoopback } from '../../library/view.js';
import { LinkDialog } from './dialog.js';

const SIZES = [2000, 8000, 60_000, 1_000_000];

export class ShareDialog extends LinkDialog {
  protected readonly title = 'share.title';
  protected readonly options: LinkOptions = {
    carry: this.shown.address ? 'address' : 'data',
    maxLength: SIZES[0],
    details: false,
    printed: undefined,
  };
  #pictureUrl = '';
  /** The test file that was last saved. */
  #extract?: ExtractReport;
  /** The name of the figure that was last saved. */
  #figure?: string;

  override async show(): Promise<void> {
    if (this.shown.address) this.#pictureUrl = URL.createObjectURL(await this.lens.picture());
    this.element.addEventListener('close', () => URL.revokeObjectURL(this.#pictureUrl));
    await super.show();
  }

  protected body(): unknown {
    const { report } = this;
    const { address } = this.shown;
    const { carry } = this.options;
    const printed = this.lens.place?.printed;
    const carried = report ? carriedBy(this.words, this.contents, report) : [];
    const isLocalFile = report?.address?.startsWith('http') && isLoopback(new URL(report.address));
    const changes = (read: (field: HTMLInputElement) => LinkOptions) => (event: Event) => {
      Object.assign(this.options, read(event.target as HTMLInputElement));
      void this.remake();
    };
    const carries = [...(address ? ['address'] : []), 'data', 'excerpt'];
    return html`
      <div class="columns">
        <section>
          <h3>${this.say('share.preview')}</h3>
          <div class="preview">${this.#preview()}</div>
          <label class="field">${this.say('share.carry')}
            <select @change=${changes(({ value }) => ({ carry: value as LinkOptions['carry'] }))}>
              ${carries.map((each) => html`<option value=${each} ?selected=${each === carry}>${this.say(`share.carry.${each}`)}</option>`)}
            </select>
          </label>
          <label class="field">${this.say('share.size')}
            <select @change=${changes(({ value }) => ({ maxLength: Number(value) }))}>
              ${SIZES.map((size) => html`<option value=${size}>${this.say(`share.size.${size}`)}</option>`)}
            </select>
          </label>
          <label class="tick" ?hidden=${carry === 'address' || report?.carries === 'file'}>
            <input type="checkbox" @change=${changes(({ checked }) => ({ details: checked }))}>${this.say('share.details')}
          </label>
          <label class="tick" ?hidden=${!printed}>
            <input type="checkbox" @change=${changes(({ checked }) => ({ printed: checked ? printed : undefined }))}>${this.say('share.printed')}
          </label>
        </section>
        <section>
          <h3>${this.say('share.leaves')}</h3>
          <div class="carried" aria-live="polite">
            ${this.problem ? html`<p class="caution">${this.problem}</p>` : nothing}
            ${carried.map((sentence) => html`<p>${sentence}</p>`)}
            ${isLocalFile ? html`<p class="caution">${this.say('share.localFile')}</p>` : nothing}
            ${this.problem ? nothing : html`<p class="soft">${this.say(report ? 'share.inLink' : 'share.working')}</p>`}
            ${report ? html`<p>${this.say('carried.report')}</p>` : nothing}
          </div>
        </section>
      </div>
      ${this.baseField('share.local')}
      <label class="field"><span>${this.say('share.link')} <span class="soft" aria-hidden="true">${report ? this.say('share.length', { length: report.link.length }) : ''}</span></span>
        <textarea id="link" rows="2" readonly .value=${live(report?.link ?? '')} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      </label>
      ${this.#markdown()}${this.#holdings()}`;
  }

  protected buttons(): unknown {
    const { report } = this;
    return html`
      <button class="primary" ?disabled=${!report} @click=${() => report && this.copy(report.link, '#link')}>${this.say('share.copy')}</button>
      <button ?disabled=${!report} @click=${() => report && this.copy(this.lens.bugReport(report), '#link')}>${this.say('share.report')}</button>
      <button class="apart" @click=${() => this.#save('png')}>${this.say('share.png')}</button>
      <button title=${this.say('share.svgHelp')} @click=${() => this.#save('svg')}>${this.say('share.svg')}</button>
      <button title=${this.say('share.extractHelp')} @click=${() => this.#save('glb')}>${this.say('share.extract')}</button>
      <button title=${this.say(this.contents.excerpt ? 'share.zipHelp.excerpt' : 'share.zipHelp')} @click=${() => this.#save('zip')}>${this.say('share.zip')}</button>`;
  }

  /** A link to an address would download the file again. */
  #preview(): unknown {
    if (this.report?.carries === 'address') return html`<img src=${this.#pictureUrl} alt=${this.say('share.preview')}>`;
    return this.preview('view explanation');
  }

  #markdown(): unknown {
    if (!this.#figure || !this.report) return nothing;
    const markdown = figureMarkdown(this.say('share.svgAlt'), this.#figure, this.report.link);
    return html`<section class="holdings markdown">
      <h3>${this.say('share.readme')}</h3>
      <textarea id="markdown" rows="2" readonly aria-label=${this.say('share.readme')} .value=${markdown}></textarea>
      <button @click=${() => this.copy(markdown, '#markdown')}>${this.say('share.copyMarkdown')}</button>
    </section>`;
  }

  #holdings(): unknown {
    if (!this.#extract) return nothing;
    return html`<section class="holdings">
      <h3>${this.say('share.holds')}</h3>
      <p>${this.#extract.holds.join(' ')}</p>
      <button @click=${() => this.#save('json')}>${this.say('share.expected')}</button>
    </section>`;
  }

  /** By the extension of each. */
  readonly #files = {
    png: () => this.lens.picture(),
    zip: () => this.lens.archive(),
    svg: async () => new Blob([await this.lens.figure({ wireframe: true })], { type: 'image/svg+xml' }),
    glb: async () => {
      this.#extract = await this.lens.extractReport({ details: this.options.details });
      return new Blob([this.#extract.bytes as Uint8Array<ArrayBuffer>]);
    },
    json: async () => new Blob([...jsonPieces(this.#extract?.expected)]),
  };

  async #save(kind: 'png' | 'zip' | 'svg' | 'glb' | 'json'): Promise<void> {
    this.status = this.say('share.saving');
    this.render();
    await this.attempt(async () => {
      const blob = await this.#files[kind]();
      const name = `${baseName(this.shown.name).replace(/\.[^.]*$/, '') || 'model'}.lens.${kind}`;
      save(blob, name);
      if (kind === 'svg') this.#figure = name;
      const zip = this.contents.excerpt ? 'share.savedZip.excerpt' : 'share.savedZip';
      return this.say(kind === 'zip' ? zip : 'share.saved', { name, size: blob.size });
    });
    const added = kind === 'svg' ? '.markdown' : kind === 'glb' && '.holdings:not(.markdown)';
    if (added) this.element.querySelector(added)?.scrollIntoView({ block: 'center' });
  }
}
