// The languages. Each file in en/ and tr/ is a topic, which loads when something needs it; the
// element starts with the English of the two that its first picture needs.
import { page } from './en/page.js';
import { sentences } from './en/sentences.js';
import { Wording } from './wording.js';

export type Language = 'en' | 'tr';

const FIRST = ['page', 'sentences'];

export const english = new Wording('en', { ...page, ...sentences });
const wordings = { en: english, tr: new Wording('tr', {}) };
const loaded = new Set(FIRST.map((topic) => `./en/${topic}.ts`));
/** In any language so far, so that a switch of language brings all that is on the page. */
const wanted = new Set(FIRST);

/** By a `lang` attribute if there is one, else by the browser's languages. */
export function languageOf(lang: string | null | undefined): Language {
  const known = (lang ? [lang] : navigator.languages)
    .map((tag) => tag.toLowerCase().split('-')[0])
    .find((tag) => tag === 'en' || tag === 'tr');
  return known === 'tr' ? 'tr' : 'en';
}

export function hasTopics({ lang }: Wording, topics: readonly string[]): boolean {
  return topics.every((topic) => loaded.has(`./${lang}/${topic}.ts`));
}

/** There is one Wording for each language, and `topics` are added to it. */
export async function loadWords(language: string, topics: readonly string[] = []): Promise<Wording> {
  const words = wordings[languageOf(language)];
  for (const topic of topics) wanted.add(topic);
  const paths = Array.from(wanted, (topic) => `./${words.lang}/${topic}.ts`).filter((path) => !loaded.has(path));
  await Promise.all(
    paths.map(async (path) => {
      for (const table of Object.values((await (await import('./topics.js')).files[path]?.()) ?? {})) words.add(table);
      loaded.add(path);
    }),
  );
  return words;
}
