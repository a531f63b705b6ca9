// The shell of every lesson, and the list of them.
import { html, nothing, render } from 'lit';
import { loadWords } from '../../words/index.js';
import icon from '../icon.svg';
import { addressOf, followPreferences, language, switches, theme } from '../preferences.js';
import { EMBLEMS } from './emblems.js';
import type { Lab } from './lab.js';
import { keepProgress, progressOf } from './progress.js';
import { prose, say, useWords, words } from './text.js';

/** In their order. Each name is that of a page, of its script and of its table of words. */
const LESSONS = {
  vertices: () => import('./vertices.js'),
  chain: () => import('./chain.js'),
  misreadings: () => import('./misreadings.js'),
  compression: () => import('./compression.js'),
  tangents: () => import('./tangents.js'),
  attributes: () => import('./attributes.js'),
  world: () => import('./world.js'),
};
type Name = keyof typeof LESSONS;
type AnyLab = Pick<Lab, 'element' | 'lens' | 'start' | 'draw' | 'refresh'>;

const NAMES = Object.keys(LESSONS) as Name[];
const current = NAMES.find((name) => name === document.body.dataset.lesson);
const header = document.querySelector('header') as HTMLElement;
const main = document.querySelector('main') as HTMLElement;

function bar(): unknown {
  return html`
    <a class="brand" href=${addressOf('../index')}><img src=${icon} alt="" width="24" height="24"><span>Accessor Lens</span></a>
    <a href=${addressOf('index')}>${say('lessons.title')}</a>
    <div class="switches">${switches(words)}</div>`;
}

function list(): unknown {
  const card = (name: Name, index: number) => html`<li><a class="card" href=${addressOf(name)}>
    ${EMBLEMS[name]}<strong>${index + 1}. ${say(`lessons.${name}`)}</strong><span>${say(`lessons.${name}.about`)}</span>
  </a></li>`;
  return html`<h1>${say('lessons.heading')}</h1><p class="lead">${say('lessons.lead')}</p><ol class="lessons">${NAMES.map(card)}</ol>`;
}

function lesson(name: Name, labs: AnyLab[]): unknown {
  const index = NAMES.indexOf(name);
  const [previous, next] = [NAMES[index - 1], NAMES[index + 1]];
  const link = (page: string, rel: string, label: string, title: string) =>
    html`<a href=${addressOf(page)} class="card ${rel}"><span>${say(label)}</span><strong>${say(title)}</strong></a>`;
  return html`
    <p class="eyebrow">${say('lesson.number', { number: index + 1, of: NAMES.length })}</p>
    <h1>${say(`lessons.${name}`)}</h1>
    <p class="lead">${prose(say(`lessons.${name}.lead`))}</p>
    ${labs.map(({ element }) => element)}
    <nav aria-label=${say('lessons.title')}>
      ${previous ? link(previous, 'previous', 'lesson.previous', `lessons.${previous}`) : nothing}
      ${next ? link(next, 'next', 'lesson.next', `lessons.${next}`) : link('../index', 'next', 'lesson.next', 'lesson.ownFile')}
    </nav>`;
}

async function loadLabs(): Promise<AnyLab[]> {
  if (!current) return [];
  const [{ labs }] = await Promise.all([LESSONS[current](), import('../../element/index.js')]);
  return labs();
}

/** The labs above it grow as they load, and no browser quite makes up for that. It ends when the reader scrolls. */
function stayAt(lab: Element | null, top?: number): void {
  if (!lab) return;
  let held = { y: 0, height: 0 };
  const go = () => {
    if (top === undefined) lab.scrollIntoView();
    else scrollBy(0, lab.getBoundingClientRect().top - top);
    held = { y: scrollY, height: main.offsetHeight };
  };
  go();
  const growth = new ResizeObserver(go);
  growth.observe(main);
  // A scroll that comes with a change of height is the browser's own.
  addEventListener('scroll', () => scrollY !== held.y && main.offsetHeight === held.height && growth.disconnect());
}

// The browser would restore the scroll before the labs exist, so the page keeps it by the lab that was in sight.
if (current) history.scrollRestoration = 'manual';
addEventListener('pagehide', () => {
  const lab = [...main.querySelectorAll('.lab')].find((each) => each.getBoundingClientRect().bottom > 0);
  keepProgress('scroll', lab && scrollY > 0 ? [lab.id, lab.getBoundingClientRect().top] : undefined);
});

const loading = loadLabs();
let shownIn: string | undefined;

followPreferences(async () => {
  const wanted = language();
  const [labs, loaded] = await Promise.all([
    loading,
    loadWords(wanted, ['site', 'lessons', ...(current ? [`lesson-${current}`] : [])]),
  ]);
  // A language that loads slowly must not replace a later choice.
  if (wanted !== language()) return;
  useWords(loaded);
  for (const { lens } of labs) lens.theme = theme();
  if (wanted === shownIn) return;
  const isFirst = !shownIn;
  shownIn = wanted;
  // What the page came with is for readers without scripts.
  if (isFirst) main.replaceChildren();
  document.title = `${say(current ? `lessons.${current}` : 'lessons.title')} · Accessor Lens`;
  render(bar(), header);
  render(current ? lesson(current, labs) : list(), main);
  for (const lab of labs) isFirst ? lab.start() : void lab.refresh();
  const [id, top] = progressOf<[string, number]>('scroll') ?? [location.hash.slice(1)];
  if (isFirst) stayAt(document.getElementById(id), top);
});
