// The page: the element with all its panels, under a bar for opening files.
import { html, render } from 'lit';
import { EXAMPLES } from '../element/examples.js';
import type { AccessorLens } from '../element/index.js';
import '../element/index.js';
import { english, loadWords } from '../words/index.js';
import { AddressBar } from './address-bar.js';
import { listenForDrops } from './drops.js';
import icon from './icon.svg';
import { namedSource } from './named-source.js';
import { choose, followPreferences, language, theme } from './preferences.js';
import type { Shown } from './shown.js';

const FIRST_EXAMPLE = 'teapot-interleaved';

const lens = document.querySelector('accessor-lens') as AccessorLens;
const header = document.querySelector('header') as HTMLElement;
const addressBar = new AddressBar(lens, {
  openDefault,
  lost(name) {
    lost = name;
    renderHeader();
  },
});
let words = english;
let shown: Shown | undefined;
/** Until a dialog is there to cover it, its button can be pressed again. */
let isOpeningDialog = false;
/** The name of a dropped file that a reload has lost. */
let lost: string | undefined;

/** ?file= is a file that the command serves, and ?src= any other. */
async function openDefault(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const src = query.get('file') ?? query.get('src');
  if (!src) return lens.open(`example:${FIRST_EXAMPLE}`, EXAMPLES[FIRST_EXAMPLE]);
  let view = history.state?.view;
  try {
    view ??= JSON.parse(query.get('view') ?? '{}');
  } catch {
    // The file still opens.
  }
  const source = await namedSource(src);
  await lens.open(source, view).catch(() => lens.open(source));
}

async function openDialog(name: 'share' | 'embed'): Promise<void> {
  if (!shown || isOpeningDialog) return;
  isOpeningDialog = true;
  try {
    const Dialog =
      name === 'share'
        ? (await import('./share/share.js')).ShareDialog
        : (await import('./share/embed.js')).EmbedDialog;
    await new Dialog(lens, shown).show();
  } finally {
    isOpeningDialog = false;
  }
}

function renderHeader(): void {
  const find = <T extends HTMLElement>(selector: string) => header.querySelector(selector) as T;
  const picked = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) void addressBar.open([...input.files]);
    input.value = '';
  };
  const example = ({ target }: Event) => {
    const select = target as HTMLSelectElement;
    void addressBar.open(`example:${select.value}`, EXAMPLES[select.value]);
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
        <a href="lessons/index.html">${say('app.lessons')}</a>
        <span class="hint soft">${say('app.hint')}</span>
      </div>
      <div class="end">
        <button ?disabled=${!shown} @click=${() => openDialog('share')}>${say('app.share')}</button>
        <button ?disabled=${!shown} @click=${() => openDialog('embed')}>${say('app.embed')}</button>
        <button lang=${other.lang} @click=${() => choose('lang', other.lang)}>${other.name}</button>
        <button aria-label=${say('app.theme')} title=${say('app.theme')} @click=${() => choose('theme', theme() === 'dark' ? 'light' : 'dark')}>◐</button>
      </div>
      <dialog aria-label=${say('app.address')}>
        <form method="dialog" @submit=${() => addressBar.open(find<HTMLInputElement>('#address').value.trim())}>
          <label>${say('app.addressLabel')}<input id="address" type="url" required placeholder="https://"></label>
          <button class="primary">${say('app.go')}</button>
          <button type="button" @click=${() => find<HTMLDialogElement>('dialog').close()}>${say('notice.cancel')}</button>
        </form>
      </dialog>
      <div class="drop"><strong>${say('app.drop')}</strong><span class="soft">${say('app.private')}</span></div>`,
    header,
  );
  const note = document.querySelector('.lost') as HTMLElement;
  note.hidden = lost === undefined;
  note.textContent = lost === undefined ? '' : words.say('app.lost', { name: lost });
}

renderHeader();
followPreferences(async () => {
  lens.theme = theme();
  words = await loadWords(language());
  renderHeader();
});
listenForDrops((source) => void addressBar.open(source));
// What there is to say about a file is at the top, and an open panel may have scrolled that away.
for (const type of ['lens-ready', 'lens-error']) lens.addEventListener(type, () => scrollTo(0, 0));

lens.addEventListener('lens-ready', ({ detail: { name, address, linked } }) => {
  shown = { name, linked, address: new URLSearchParams(location.search).has('file') ? undefined : address };
  renderHeader();
});
addressBar.restore();
