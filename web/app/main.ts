// The page: the element with all its panels, under a bar for opening files.
import '../element/warm-up.js';
import { html, render } from 'lit';
import type { AccessorLens } from '../element/index.js';
import { EXAMPLES } from '../library/examples.js';
import '../element/index.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { SKETCH_FILE } from '../library/view.js';
import { english, loadWords } from '../words/index.js';
import { listenForDrops } from './drops.js';
import { header } from './header.js';
import { namedSource } from './named-source.js';
import { Navigation, type Source } from './navigation.js';
import { addressOf, followPreferences, language, theme } from './preferences.js';
import type { Shown } from './shown.js';

const FIRST_EXAMPLE = 'teapot-interleaved';

const lens = document.querySelector('accessor-lens') as AccessorLens;
const navigation = new Navigation(lens, {
  openDefault,
  lost(name) {
    lost = name;
    if (name !== undefined) shown = undefined;
    draw();
  },
});
let words = english;
let shown: Shown | undefined;
/** Until a dialog is there to cover it, its button can be pressed again. */
let isOpeningDialog = false;
/** The name of a dropped file that a reload has lost. */
let lost: string | undefined;
/** Files that are no glTF, but may be a program's output for the open model. */
let offered: NamedBlob[] | undefined;
/** Whether the example is there because the address asked for nothing, and so needs an introduction. */
let isGreeting = !location.hash;

/** ?file= is a file that the command serves, and ?src= any other. */
async function openDefault(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const src = query.get('file') ?? query.get('src');
  isGreeting = !src;
  draw();
  if (!src) return lens.open(`example:${FIRST_EXAMPLE}`, { overrides: EXAMPLES[FIRST_EXAMPLE], tab: 'bytes' });
  let view = {};
  try {
    view = JSON.parse(query.get('view') ?? '{}');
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

async function take(source: Source, view?: Parameters<Navigation['open']>[1], isToCompare = false): Promise<void> {
  const named = (file: File | NamedBlob) => (file instanceof File ? { path: file.name, blob: file } : file);
  const files = typeof source === 'string' || !shown ? undefined : source.map(named);
  offered = undefined;
  isGreeting &&= !isToCompare;
  draw();
  if (files && isToCompare) return lens.diff(files);
  const before = lens.place?.origin;
  await navigation.open(source, view);
  const isRefused = lens.place?.origin === before && files?.length === 1;
  if (isRefused && !/\.(glb|gltf|vrm|zip|png|jpe?g|webp|ktx2)$/i.test(files[0]?.path ?? '')) offered = files;
  draw();
}

function draw(): void {
  const find = (selector: string) => document.querySelector(selector) as HTMLElement;
  render(
    header(words, { open: take, show: shown && openDialog, isSketch: shown?.name === SKETCH_FILE }),
    find('header'),
  );
  find('.lost').hidden = lost === undefined;
  find('.lost').textContent = lost === undefined ? '' : words.say('app.lost', { name: lost });
  find('.offer').hidden = !offered;
  const files = offered ?? [];
  render(
    html`${words.say('app.offer', { name: files[0]?.path ?? '' })}
      <button class="primary" @click=${() => take(files, undefined, true)}>${words.say('app.compare')}</button>`,
    find('.offer'),
  );
  find('.welcome').hidden = !isGreeting || shown === undefined || offered !== undefined;
  const greeting = lens.state?.overrides.length === 0 ? 'app.welcome.mended' : 'app.welcome';
  render(
    html`<strong>${words.say('app.welcome.title')}</strong> ${words.say(greeting)}
      <a href=${addressOf('lessons/index')}>${words.say('app.welcome.learn')}</a>`,
    find('.welcome'),
  );
}

draw();
followPreferences(async () => {
  lens.theme = theme();
  const loaded = await loadWords(language(), ['site', 'panels']);
  // Another language may have been chosen meanwhile.
  if (loaded.lang === language()) words = loaded;
  draw();
});
listenForDrops((source, isToCompare) => void take(source, undefined, isToCompare));
// What there is to say about a file is at the top, and an open panel may have scrolled that away.
for (const type of ['lens-ready', 'lens-error']) lens.addEventListener(type, () => scrollTo(0, 0));
// A dialog is about the file that was open when it appeared.
const closeDialogs = () => {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
};
addEventListener('popstate', closeDialogs);
lens.addEventListener('lens-ready', closeDialogs);

lens.addEventListener('lens-ready', ({ detail: { name, address, linked } }) => {
  isGreeting &&= !linked && address === `example:${FIRST_EXAMPLE}` && !location.search.includes('src=');
  offered = undefined;
  shown = { name, linked, address: new URLSearchParams(location.search).has('file') ? undefined : address };
  draw();
});
// Only the greeting depends on the state.
lens.addEventListener('lens-change', () => isGreeting && draw());
void navigation.restore();
