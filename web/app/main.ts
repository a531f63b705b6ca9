// The page: the element with all its panels, under a bar for opening files.
import { html, render } from 'lit';
import { EXAMPLES } from '../element/examples.js';
import type { AccessorLens } from '../element/index.js';
import '../element/index.js';
import { isLink } from '../library/view.js';
import { english, loadWords } from '../words/index.js';
import { listenForDrops } from './drops.js';
import icon from './icon.svg';
import { choose, followPreferences, language, theme } from './preferences.js';

const lens = document.querySelector('accessor-lens') as AccessorLens;
const header = document.querySelector('header') as HTMLElement;
const query = new URLSearchParams(location.search);
let words = english;

function openExample(name: string): void {
  void lens.open(`example:${name}`, EXAMPLES[name]);
}

function renderHeader(): void {
  const find = <T extends HTMLElement>(selector: string) => header.querySelector(selector) as T;
  const picked = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) void lens.open([...input.files]);
    input.value = '';
  };
  const example = ({ target }: Event) => {
    const select = target as HTMLSelectElement;
    openExample(select.value);
    select.selectedIndex = 0;
  };
  const other =
    words.lang === 'tr' ? ({ lang: 'en', name: 'English' } as const) : ({ lang: 'tr', name: 'Türkçe' } as const);
  const say = (key: string) => words.say(key);
  render(
    html`
      <h1><img src=${icon} alt="" width="24" height="24">Accessor Lens</h1>
      <div class="actions">
        <input id="files" type="file" multiple hidden @change=${picked}>
        <input id="folder" type="file" webkitdirectory hidden @change=${picked}>
        <button class="primary" @click=${() => find('#files').click()}>${say('app.open')}</button>
        <button class="folder" @click=${() => find('#folder').click()}>${say('app.folder')}</button>
        <button @click=${() => find<HTMLDialogElement>('dialog').showModal()}>${say('app.address')}</button>
        <select aria-label=${say('app.examples')} @change=${example}>
          <option value="" selected disabled>${say('app.examples')}</option>
          ${Object.keys(EXAMPLES).map((name) => html`<option value=${name}>${say(`example.${name}`)}</option>`)}
        </select>
        <span class="hint soft">${say('app.hint')}</span>
      </div>
      <div class="end">
        <button lang=${other.lang} @click=${() => choose('lang', other.lang)}>${other.name}</button>
        <button aria-label=${say('app.theme')} title=${say('app.theme')} @click=${() => choose('theme', theme() === 'dark' ? 'light' : 'dark')}>◐</button>
      </div>
      <dialog aria-label=${say('app.address')}>
        <form method="dialog" @submit=${() => lens.open(find<HTMLInputElement>('#address').value.trim())}>
          <label>${say('app.addressLabel')}<input id="address" type="url" required placeholder="https://"></label>
          <button class="primary">${say('app.go')}</button>
          <button type="button" @click=${() => find<HTMLDialogElement>('dialog').close()}>${say('notice.cancel')}</button>
        </form>
      </dialog>
      <div class="drop"><strong>${say('app.drop')}</strong><span class="soft">${say('app.private')}</span></div>`,
    header,
  );
}

/** Only this site's own files open unasked: an address must not make a visitor fetch from elsewhere. */
function ownFile(src: string | null): string | undefined {
  try {
    return src && new URL(src, location.href).origin === location.origin ? src : undefined;
  } catch {
    return undefined;
  }
}

renderHeader();
followPreferences(async () => {
  lens.theme = theme();
  words = await loadWords(language());
  renderHeader();
});
listenForDrops((source) => void lens.open(source));
// What there is to say about a file is at the top, and an open panel may have scrolled that away.
for (const type of ['lens-ready', 'lens-error']) lens.addEventListener(type, () => scrollTo(0, 0));

const src = ownFile(query.get('src'));
if (isLink(location.hash)) void lens.open(location.hash);
else if (src) lens.src = src;
else openExample('teapot-interleaved');
