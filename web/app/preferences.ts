// The visitor's language and theme, which all pages of the site share.
import { html } from 'lit';
import { site } from '../words/en/site.js';
import { english, type Language, languageOf } from '../words/index.js';
import type { Wording } from '../words/wording.js';
import { recall, remember } from './storage.js';

english.add(site);

const darkness = matchMedia('(prefers-color-scheme: dark)');
const langInAddress = () => new URLSearchParams(location.search).get('lang');
const chosen = { lang: langInAddress() ?? recall('lang'), theme: recall('theme') };
let onChange = () => {};

export const language = (): Language => languageOf(chosen.lang);
export const theme = () => ((chosen.theme ? chosen.theme === 'dark' : darkness.matches) ? 'dark' : 'light');

/** A language that came by the address goes on to the next page. */
export const addressOf = (page: string): string => `${page}.html${langInAddress() ? `?lang=${language()}` : ''}`;

function apply(): void {
  document.documentElement.lang = language();
  document.documentElement.classList.toggle('dark', theme() === 'dark');
  onChange();
}

function choose(key: 'lang' | 'theme', value: string): void {
  chosen[key] = value;
  remember(key, value);
  // The address would undo the choice at the next reload.
  if (key === 'lang' && langInAddress()) {
    const address = new URL(location.href);
    address.searchParams.set('lang', value);
    history.replaceState(history.state, '', address);
  }
  apply();
}

/** Needs the topic "site". */
export function switches(words: Wording): unknown {
  const [lang, name] = words.lang === 'tr' ? ['en', 'English'] : ['tr', 'Türkçe'];
  const label = words.say('app.theme');
  return html`<button lang=${lang} @click=${() => choose('lang', lang)}>${name}</button>
    <button aria-label=${label} title=${label} @click=${() => choose('theme', theme() === 'dark' ? 'light' : 'dark')}>◐</button>`;
}

/** Sets `<html lang>` and its class "dark", and calls `listener`, now and at each change. */
export function followPreferences(listener: () => void): void {
  onChange = listener;
  apply();
}

darkness.addEventListener('change', apply);
