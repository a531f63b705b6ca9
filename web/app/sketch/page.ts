// "Write your own": a sketch beside its bytes and its picture.
import { html, render } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import '../../element/index.js';
import { save } from '../../element/save.js';
import type { SketchFormat } from '../../library/sketch.js';
import { isLink } from '../../library/view.js';
import { english, loadWords } from '../../words/index.js';
import icon from '../icon.svg';
import { addressOf, followPreferences, language, switches, theme } from '../preferences.js';
import { recall, remember } from '../storage.js';
import { SketchEditor } from './editor.js';
import { sketchIn } from './linked.js';
import { SAMPLES } from './samples.js';

const lens = document.querySelector('accessor-lens') as AccessorLens;
let words = english;
/** The text that came by a link. Until it is edited, the visitor's own last sketch is kept. */
const received = isLink(location.hash) ? sketchIn(location.hash).catch(() => undefined) : undefined;
let startedWith: string | undefined;

const editor = new SketchEditor(
  lens,
  () => words,
  () => {
    if (editor.text !== startedWith) {
      startedWith = undefined;
      remember('sketch', editor.text);
      // A reload is to bring back the edit, not the link.
      if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    }
    draw();
  },
);

async function saveAs(format: SketchFormat): Promise<void> {
  const model = await (await import('../../library/index.js')).open(new Blob([editor.text]));
  save(new Blob([(await model.compile(format)) as Uint8Array<ArrayBuffer>]), `sketch.${format}`);
  await model.close();
}

async function openInLens(): Promise<void> {
  const base = new URL(addressOf('index'), location.href).href;
  const { views: _, ...view } = await lens.currentView();
  location.href = await lens.link({ base, view, carry: 'file', maxLength: Number.POSITIVE_INFINITY });
}

function draw(): void {
  const say = (key: string) => words.say(key);
  const action = (key: string, act: () => void) =>
    html`<button ?disabled=${!editor.isGood} @click=${act}>${say(key)}</button>`;
  document.title = `${say('app.sketch')} · Accessor Lens`;
  render(
    html`<a class="brand" href=${addressOf('index')}><img src=${icon} alt="" width="24" height="24"><span>Accessor Lens</span></a>
      <a href=${addressOf('lessons/index')}>${say('app.lessons')}</a>
      <div class="switches">${switches(words)}</div>`,
    document.querySelector('header') as HTMLElement,
  );
  render(
    html`<h1>${say('app.sketch')}</h1>
      <p class="soft">${say('sketch.lead')}</p>
      <div class="buttons samples" role="group" aria-label=${say('sketch.samples')}>
        ${Object.entries(SAMPLES).map(([name, text]) => html`<button @click=${() => editor.replace(text)}>${say(`sketch.sample.${name}`)}</button>`)}
      </div>
      ${editor.element}
      <div class="buttons">${action('sketch.glb', () => saveAs('glb'))}${action('sketch.gltf', () => saveAs('gltf'))}${action('sketch.open', openInLens)}</div>
      <p class="soft">${say('sketch.openHint')}</p>`,
    document.querySelector('section') as HTMLElement,
  );
}

lens.view = { labels: 'names', grid: true, views: 'declared' };
// There is a second reading only while Diagnose previews a fix.
lens.addEventListener('lens-change', () => {
  const { views, overrides = [], mends = [] } = lens.state ?? {};
  const wanted = overrides.length + mends.length > 0 ? 'both' : 'declared';
  if (views !== wanted) lens.view = { views: wanted };
});
followPreferences(async () => {
  lens.theme = theme();
  const loaded = await loadWords(language(), ['site']);
  if (loaded.lang === language()) words = loaded;
  editor.draw();
  draw();
});
void Promise.resolve(received).then((text) => {
  startedWith = editor.text = text ?? recall('sketch') ?? SAMPLES.interleaved;
});
