// The Embed dialog: the two snippets for what is shown now.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { View } from '../../element/index.js';
import { TABS } from '../../element/state/state.js';
import { carriedBy } from '../../library/links/carried.js';
import type { LinkOptions } from '../../library/links/linking.js';
import { baseName } from '../../library/sources/entries.js';
import { SKETCH_FILE } from '../../library/view.js';
import { sketchIn } from '../sketch/linked.js';
import { LinkDialog } from './dialog.js';

/** With about the height that each adds to an iframe in a column of text. */
const PARTS = { outline: 0, toolbar: 45, rule: 210, explanation: 100 };
const VIEWS_HEIGHT = 342;
/** The same in the narrow layout, where controls wrap. */
const NARROW = { width: 780, views: 242, tabs: 140, parts: { outline: 40, toolbar: 125, rule: 350, explanation: 170 } };
const tabHeight = (tab: string) => ({ bytes: 680, chain: 730 })[tab] ?? 470;
const LONGEST_LINK = 8000;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
/** JSON reads better between single quotes. */
const quoted = (text: string) =>
  text.includes('"') ? `'${escaped(text).replaceAll("'", '&#39;')}'` : `"${escaped(text)}"`;

/** The short attributes where they say the same. */
function attributesFor({ accessor, overrides = [], tab: _, ...rest }: View): Record<string, string> {
  const [only] = overrides;
  const isShort = overrides.length === 1 && only && 'accessor' in only && only.accessor === accessor;
  const pairs = Object.entries(only?.as ?? {}).map(([key, value]) => `${key}=${value}`);
  return {
    ...(accessor !== undefined && accessor >= 0 && { accessor: String(accessor) }),
    ...(isShort ? { as: pairs.join(',') } : only && { overrides: JSON.stringify(overrides) }),
    ...(Object.keys(rest).length > 0 && { view: JSON.stringify(rest) }),
  };
}

export class EmbedDialog extends LinkDialog {
  protected readonly title = 'embed.title';
  protected readonly options: LinkOptions = { carry: this.shown.address ? 'address' : 'data', maxLength: LONGEST_LINK };
  readonly #panels = new Set(['rule', 'explanation']);
  #view: View = {};
  /** The text, if the model is a sketch. */
  #sketch?: string;

  override async show(): Promise<void> {
    this.#view = await this.lens.currentView();
    // `panels` says which tab is open, in a link as in the attributes.
    const { tab: _, ...view } = this.#view;
    this.options.view = view;
    if (this.#view.tab) this.#panels.add(this.#view.tab);
    if (this.shown.name === SKETCH_FILE)
      this.#sketch = await sketchIn(await this.lens.link({ carry: 'file', maxLength: Number.POSITIVE_INFINITY }));
    await super.show();
  }

  protected body(): unknown {
    const { report } = this;
    const { address, name, linked } = this.shown;
    const toggle = (panel: string) => {
      if (!this.#panels.delete(panel)) this.#panels.add(panel);
      this.render();
    };
    const tick = (panel: string, label: string) =>
      html`<label class="tick"><input type="checkbox" .checked=${live(this.#shows(panel))} ?disabled=${this.#comesWithRule(panel)} @change=${() => toggle(panel)}>${this.say(label)}</label>`;
    const carried = report && !address ? carriedBy(this.words, this.contents, report) : [];
    // A file from an address would be downloaded again.
    const hasPreview = !address?.startsWith('http');
    return html`<div class=${hasPreview ? 'columns even' : ''}>
      <section>
        <fieldset>
          <legend>${this.say('embed.panels')}</legend>
          ${Object.keys(PARTS).map((part) => tick(part, `embed.panel.${part}`))}
          ${TABS.map((tab) => tick(tab, `tab.${tab}`))}
        </fieldset>
        ${this.baseField('embed.local')}
        ${this.problem ? html`<p class="caution">${this.problem}</p>` : nothing}
        <label class="field">${this.say('embed.script')}<textarea id="script" rows="7" readonly .value=${live(this.#script())}></textarea></label>
        ${address || linked || this.#sketch ? nothing : html`<p class="soft">${this.say('embed.scriptHelp', { name: baseName(name) })}</p>`}
        <label class="field">${this.say('embed.iframe')}<textarea id="iframe" rows="5" readonly .value=${live(this.#iframe())}></textarea></label>
        ${carried.length > 0 ? html`<p class="soft"><strong>${this.say('embed.carried')}</strong> ${carried.join(' ')}</p>` : nothing}
      </section>
      ${hasPreview ? html`<section><h3>${this.say(address ? 'embed.preview' : 'embed.previewIframe')}</h3>${this.preview(this.#chosen.join(' '))}</section>` : nothing}
    </div>`;
  }

  protected buttons(): unknown {
    const [script, iframe] = [this.#script(), this.#iframe()];
    return html`
      <button class="primary" ?disabled=${!script} @click=${() => this.copy(script, '#script')}>${this.say('embed.copyScript')}</button>
      <button ?disabled=${!iframe} @click=${() => this.copy(iframe, '#iframe')}>${this.say('embed.copyIframe')}</button>`;
  }

  #comesWithRule(panel: string): boolean {
    return panel === 'explanation' && this.#panels.has('rule');
  }

  #shows(panel: string): boolean {
    return this.#panels.has(panel) || this.#comesWithRule(panel);
  }

  /** The tab that is open comes first, which opens it there too. */
  get #chosen(): string[] {
    const order = new Set([...Object.keys(PARTS), this.#view.tab ?? '', ...TABS]);
    return ['view', ...[...order].filter((panel) => this.#panels.has(panel))];
  }

  /** Whoever got a model by a link has no file to put beside a page, and only a link can choose a model in a ZIP. */
  get #needsLink(): boolean {
    const { address, linked } = this.shown;
    return address ? this.lens.place?.origin.choose !== undefined : linked;
  }

  /** Empty while the base is no address. */
  #inSite(file: string): string {
    try {
      const base = new URL(this.base);
      return new URL(file, /\/$|\.html$/.test(base.pathname) ? base : `${base.origin}${base.pathname}/`).href;
    } catch {
      return '';
    }
  }

  #script(): string {
    const script = this.#inSite('accessor-lens.js');
    const { address, name } = this.shown;
    const named = this.#sketch
      ? { sketch: `\n${this.#sketch.trim().replace(/\n\s*\n/g, '\n')}` }
      : { src: address ?? encodeURIComponent(baseName(name)) };
    const isLinked = this.#needsLink && !this.#sketch;
    if (isLinked && !this.report) return '';
    const source = isLinked
      ? { src: new URL(this.report?.link ?? '').hash }
      : { ...named, ...attributesFor(this.#view) };
    const attributes = Object.entries({ ...source, panels: this.#chosen.join(' ') });
    return (
      script &&
      `<script type="module" src=${quoted(script)}></script>
<accessor-lens ${attributes.map(([name, value]) => `${name}=${quoted(value)}`).join(' ')}>
  ${this.say('embed.fallback')}
</accessor-lens>`
    );
  }

  #iframe(): string {
    if (!this.report) return '';
    const address = this.#needsLink ? undefined : this.shown.address;
    // An author's own file may change without a warning, so its address goes in as it is, not as a link.
    const query = new URLSearchParams({
      ...(address && { src: address, ...attributesFor(this.#view) }),
      panels: this.#chosen.join(' '),
    });
    const fragment = address ? '' : new URL(this.report.link).hash;
    const shown = (part: string) => this.#shows(part);
    const panel = Math.max(0, ...TABS.filter(shown).map(tabHeight)) + (this.report.carries === 'excerpt' ? 40 : 0);
    const heightOf = (parts: Record<string, number>, views: number) =>
      Object.entries(parts).reduce((sum, [part, adds]) => sum + (shown(part) ? adds : 0), views + panel);
    const height = heightOf(PARTS, VIEWS_HEIGHT);
    const narrow = heightOf(NARROW.parts, NARROW.views + (TABS.some(shown) ? NARROW.tabs : 0));
    // An inline style has no media queries. This is negative, and so without effect, in a wide window.
    const style = narrow > height ? ` style="min-height: min(${narrow}px, (${NARROW.width}px - 100vw) * 999)"` : '';
    return `<iframe src=${quoted(`${this.#inSite('embed.html')}?${query}${fragment}`)} title="Accessor Lens" width="100%" height="${height}"${style} frameborder="0" loading="lazy"></iframe>`;
  }
}
