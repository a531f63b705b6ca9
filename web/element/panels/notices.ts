// What must be said before anything else: progress, a refusal, a choice, a missing file, a fault.
import { css, html, nothing } from 'lit';
import { numberOf, semanticOf } from '../../library/names.js';
import { baseName } from '../../library/sources/entries.js';
import { plainText } from '../../words/wording.js';
import type { Origin } from '../../worker/page-model.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import type { Tabs } from './tabs.js';

class Notices extends Part {
  static override properties = { canCheck: { type: Boolean }, hasVerdict: { type: Boolean } };
  static override styles = css`
    :host { position: relative; z-index: 3; }
    .bar { padding: 8px 16px; border-bottom: 1px solid var(--line); background: var(--accent-wash); }
    .bar p { flex: 1 1 240px; min-width: 0; overflow-wrap: anywhere; }
    .bad { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad); }
    .warning { background: var(--yours-wash); box-shadow: inset 3px 0 var(--yours); }
    .choices { max-height: 160px; overflow-y: auto; }
    .choices button { overflow: hidden; text-overflow: ellipsis; }
    /* Over the views, and only after a moment, so that a quick open does not flicker. */
    .opening { position: absolute; inset: 100% 0 auto; animation: appear 0s 0.3s backwards; }
    .growth { inset: calc(100% + 84px) 12px auto auto; padding: 4px 4px 4px 10px; border: 0; border-radius: 8px; font-size: 13px; }
    .growth p { flex-basis: auto; }
    @keyframes appear { from { visibility: hidden; } }
  `;

  declare canCheck: boolean;
  declare hasVerdict: boolean;

  protected override render(): unknown {
    const { lens } = this;
    const { notice, opening, choosing, asking } = lens;
    const choose = async (origin: Origin) => {
      await lens.open(origin);
      // The button is gone, and the keyboard focus with it.
      (this.getRootNode() as ShadowRoot).querySelector('lens-viewport')?.shadowRoot?.querySelector('canvas')?.focus();
    };
    const { name = '', loaded = 0, total = 0 } = opening?.progress ?? {};
    const cancel = html`<button @click=${() => lens.cancel()}>${this.say('notice.cancel')}</button>`;
    return html`
      ${
        notice
          ? html`<div class="bar ${notice.isWarning ? 'warning' : 'bad'}" role="alert">
        <p>${notice.name ? html`<strong>${this.say('notice.refused', { name: notice.name })}</strong> ` : nothing}${this.word(notice)}</p>
        <button @click=${() => lens.tell(undefined)}>${this.say('notice.dismiss')}</button>
      </div>`
          : nothing
      }
      ${
        choosing
          ? html`<div class="bar choices" role="group" aria-labelledby="choose">
        <strong id="choose" role="status">${this.say('notice.choose', { size: choosing.choices.length })}</strong>
        ${choosing.choices.map((path) => html`<button @click=${() => choose({ ...choosing.origin, choose: path })}>${plainText(path)}</button>`)}
        <span class="push">${cancel}</span>
      </div>`
          : nothing
      }
      ${
        asking
          ? html`<div class="bar" role="alert">
        <p>${this.say(asking.redirects ? 'notice.redirects' : 'notice.asking', { host: asking.url.host })} <code>${asking.url.href.slice(0, 300)}</code></p>
        <button @click=${asking.agree}>${this.say('notice.fetch')}</button>
        ${cancel}
      </div>`
          : nothing
      }
      ${lens.file ? this.#excerpt(lens.file) : nothing}
      ${super.render()}
      ${
        opening
          ? html`<div class="bar opening">
        <p role="status">${loaded > 0 ? this.say('notice.downloading', { name, loaded }) : this.say('notice.opening')}</p>
        ${total > 0 ? html`<progress aria-label=${this.say('notice.opening')} max=${total} value=${loaded}></progress>` : nothing}
        ${cancel}
      </div>`
          : this.#growth()
      }`;
  }

  #growth(): unknown {
    const { file } = this.lens;
    const frame = file?.drawing.picture.frame;
    if (!file || !frame?.canGrow) return nothing;
    const { isHeld } = file.drawing;
    return html`<div class="bar opening growth">
      <p role="status">${this.say(isHeld ? 'notice.held' : 'notice.growing', { some: frame.parts, all: frame.allParts })}</p>
      <button @click=${() => file.hold(!isHeld)}>${this.say(isHeld ? 'notice.resume' : 'notice.stop')}</button>
    </div>`;
  }

  #excerpt({ contents, description }: OpenModel): unknown {
    if (!contents.excerpt) return nothing;
    const { accessor = -1, rowsKept: some = 0, declared } = description ?? {};
    const name = semanticOf(contents, accessor) ?? '–';
    const facts = { some, all: declared?.rule.count ?? 0, name, original: numberOf(contents, accessor) };
    const remarks = (['withheld', 'standIn'] as const)
      .filter((key) => contents[key])
      .map((key) => this.say(`notice.${key}`));
    return html`<div class="bar" role="status"><p>${this.say(declared ? 'notice.excerpt' : 'notice.bareExcerpt', facts)} ${remarks.join(' ')}</p></div>`;
  }

  protected show(file: OpenModel): unknown {
    const lacking = file.checks.findings
      .filter(({ code }) => code === 'IO_ERROR')
      .map(({ facts }) => baseName(String(facts.name)));
    if (lacking.length > 0) {
      const add = ({ target }: Event) =>
        this.lens.addFiles(Array.from((target as HTMLInputElement).files ?? [], (blob) => ({ path: blob.name, blob })));
      return html`<div class="bar bad" role="alert">
        <p>${this.say('notice.missing', { names: [...new Set(lacking)].slice(0, 5).join(', ') })}</p>
        <input type="file" multiple hidden @change=${add}>
        <button @click=${() => this.renderRoot.querySelector('input')?.click()}>${this.say('notice.add')}</button>
      </div>`;
    }
    const { errors } = file.checks;
    // The verdict names the cause of the errors, and lists them under it. A damaged container is told at once.
    if (!errors[0] || (this.hasVerdict && errors[0].pointer !== '')) return nothing;
    return html`<div class="bar bad" role="alert">
      <p>${this.word(errors[0])}</p>
      ${this.canCheck ? html`<button @click=${() => (this.getRootNode() as ShadowRoot).querySelector<Tabs>('lens-tabs')?.choose('check')}>${this.say('notice.errors', { size: errors.length })}</button>` : nothing}
    </div>`;
  }
}

define('lens-notices', Notices);
