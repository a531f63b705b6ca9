// The bar at the top of the page.
import { html } from 'lit';
import { EXAMPLES } from '../library/examples.js';
import type { Wording } from '../words/wording.js';
import icon from './icon.svg';
import type { Navigation } from './navigation.js';
import { addressOf, switches } from './preferences.js';

export interface Actions {
  open: Navigation['open'];
  /** Undefined while no file is open. */
  show?: (dialog: 'share' | 'embed') => void;
  isSketch: boolean;
}

const find = <T extends HTMLElement>(selector: string) => document.querySelector(`header ${selector}`) as T;

export function header(words: Wording, { open, show, isSketch }: Actions): unknown {
  const picked = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) void open([...input.files]);
    input.value = '';
  };
  // The address holds the link that is open, and that page takes it up if it has a sketch.
  const editSketch = ({ target }: Event) => {
    (target as HTMLAnchorElement).hash = isSketch ? location.hash : '';
  };
  const say = (key: string) => words.say(key);
  const sketchLink = html`<a class="sketch" href=${addressOf('sketch')} @click=${editSketch}>${say('app.sketch')}</a>`;
  return html`
    <h1><img src=${icon} alt="" width="24" height="24">Accessor Lens</h1>
    <div class="actions">
      <input id="files" type="file" multiple hidden @change=${picked}>
      <input id="folder" type="file" webkitdirectory hidden @change=${picked}>
      <button class="primary" @click=${() => find('#files').click()}>${say('app.open')}</button>
      <button class="folder" @click=${() => find('#folder').click()}>${say('app.folder')}</button>
      <button @click=${() => find<HTMLDialogElement>('dialog').showModal()}>${say('app.address')}</button>
      <button class="examples" @click=${() => find<HTMLDialogElement>('#examples').showModal()}>${say('app.examples')}…</button>
      <span class="hint soft">${say('app.hint')}</span>
      <button ?disabled=${!show} @click=${() => show?.('share')}>${say('app.share')}</button>
      <button ?disabled=${!show} @click=${() => show?.('embed')}>${say('app.embed')}</button>
    </div>
    <div class="site">${sketchLink}<a href=${addressOf('lessons/index')}>${say('app.lessons')}</a>${switches(words)}</div>
    <dialog aria-label=${say('app.address')}>
      <form method="dialog" @submit=${() => open(find<HTMLInputElement>('#address').value.trim())}>
        <label>${say('app.addressLabel')}<input id="address" type="url" required placeholder="https://"></label>
        <button class="primary">${say('app.go')}</button>
        <button type="button" @click=${() => find<HTMLDialogElement>('dialog').close()}>${say('notice.cancel')}</button>
      </form>
    </dialog>
    <dialog id="examples" aria-label=${say('app.examples')}>
      <form method="dialog">
        ${Object.entries(EXAMPLES).map(([name, overrides]) => html`<button @click=${() => open(`example:${name}`, overrides)}>${say(`example.${name}`)}</button>`)}
        ${sketchLink}
        <button class="soft">${say('notice.cancel')}</button>
      </form>
    </dialog>
    <div class="drops">
      <div class="drop"><strong>${say('app.drop')}</strong><span class="soft">${say('app.private')}</span></div>
      <div class="drop compare" ?hidden=${!show}><strong>${say('app.compare')}</strong><span class="soft">${say('app.compareHint')}</span></div>
    </div>`;
}
