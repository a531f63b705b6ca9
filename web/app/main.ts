// The page: the element with all its panels, under a bar for opening files.
import { html, render } from 'lit';
import { EXAMPLES } from '../element/examples.js';
import type { AccessorLens } from '../element/index.js';
import '../element/index.js';
import { english, languageOf, loadWords } from '../words/index.js';
import { listenForDrops } from './drops.js';
import icon from './icon.svg';

const lens = document.querySelector('accessor-lens') as AccessorLens;
const header = document.querySelector('header') as HTMLElement;
const query = new URLSearchParams(location.search);
const darkness = matchMedia('(prefers-color-scheme: dark)');
let words = english;

/** Storage can be refused, and then a choice lasts only for the visit. */
function remembered(key: string, value?: string): string | undefined {
  try {
    if (value) localStorage.setItem(`accessor-lens.${key}`, value);
    return localStorage.getItem(`accessor-lens.${key}`) ?? undefined;
  } catch {
    return value;
  }
}

async function setLanguage(lang: string | undefined): Promise<void> {
  const language = languageOf(lang);
  document.documentElement.lang = language;
  words = await loadWords(language);
  renderHeader();
}

function setTheme(theme: string | undefined): void {
  lens.theme = (theme ? theme === 'dark' : darkness.matches) ? 'dark' : 'light';
  document.documentElement.classList.toggle('dark', lens.theme === 'dark');
}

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
  const other = words.lang === 'tr' ? { lang: 'en', name: 'English' } : { lang: 'tr', name: 'Türkçe' };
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
        <button lang=${other.lang} @click=${() => setLanguage(remembered('lang', other.lang))}>${other.name}</button>
        <button aria-label=${say('app.theme')} title=${say('app.theme')} @click=${() => setTheme(remembered('theme', lens.theme === 'dark' ? 'light' : 'dark'))}>◐</button>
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
setTheme(remembered('theme'));
darkness.addEventListener('change', () => setTheme(remembered('theme')));
void setLanguage(query.get('lang') ?? remembered('lang'));
listenForDrops((source) => void lens.open(source));
// What there is to say about a file is at the top, and an open panel may have scrolled that away.
for (const type of ['lens-ready', 'lens-error']) lens.addEventListener(type, () => scrollTo(0, 0));

const src = ownFile(query.get('src'));
if (src) lens.src = src;
else openExample('teapot-interleaved');
