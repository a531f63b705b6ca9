// The README and the docs, for the tests that run their examples.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.js';

export const PAGES = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

/** Every fenced block. */
export const BLOCKS = PAGES.flatMap(({ page, text }) =>
  Array.from(text.matchAll(/^ *```(\w*)\n(.*?)^ *```/gms), ({ 1: language, 2: code, index }) => ({
    page,
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  })),
);

export const blocksIn = (language) => BLOCKS.filter((block) => block.language === language);
