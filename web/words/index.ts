// The languages. English is built in; Turkish loads when it is asked for.
import { messages } from './en/index.js';
import { Wording } from './wording.js';

export type Language = 'en' | 'tr';

export const english = new Wording('en', messages);

/** By a `lang` attribute if there is one, else by the browser's languages. */
export function languageOf(lang: string | null | undefined): Language {
  const known = (lang ? [lang] : navigator.languages)
    .map((tag) => tag.toLowerCase().split('-')[0])
    .find((tag) => tag === 'en' || tag === 'tr');
  return known === 'tr' ? 'tr' : 'en';
}

export async function loadWords(language: Language): Promise<Wording> {
  return language === 'tr' ? new Wording('tr', (await import('./tr/index.js')).messages) : english;
}
