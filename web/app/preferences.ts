// The visitor's language and theme, which all pages of the site share.
import { type Language, languageOf } from '../words/index.js';

export type Theme = 'light' | 'dark';

const darkness = matchMedia('(prefers-color-scheme: dark)');
const stored = (key: string) => {
  try {
    return localStorage.getItem(`accessor-lens.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
};
const chosen = { lang: new URLSearchParams(location.search).get('lang') ?? stored('lang'), theme: stored('theme') };
const listeners: (() => void)[] = [];

export const language = (): Language => languageOf(chosen.lang);
export const theme = (): Theme => ((chosen.theme ? chosen.theme === 'dark' : darkness.matches) ? 'dark' : 'light');

function apply(): void {
  document.documentElement.lang = language();
  document.documentElement.classList.toggle('dark', theme() === 'dark');
  for (const listener of listeners) listener();
}

export function choose(key: 'lang', value: Language): void;
export function choose(key: 'theme', value: Theme): void;
export function choose(key: 'lang' | 'theme', value: string): void {
  chosen[key] = value;
  try {
    localStorage.setItem(`accessor-lens.${key}`, value);
  } catch {
    // Storage can be refused, and then the choice lasts only for the visit.
  }
  apply();
}

/** Sets `<html lang>` and its class "dark", and calls `listener`, now and at each change. */
export function followPreferences(listener: () => void): void {
  listeners.push(listener);
  apply();
}

darkness.addEventListener('change', apply);
