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

/** The rows of the manual's table for a test card. Code spans in its four columns are ids, then labels. */
export function documentedCells(card) {
  const section = PAGES.find(({ page }) => page === 'docs/test-card.md')
    .text.split('\n## ')
    .find((text) => text.includes(`\`${card}.glb\``) && text.includes('|---'));
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((line) => {
    const [cells, ids, crossed, others] = line
      .split('|')
      .slice(1)
      .map((cell) => Array.from(cell.matchAll(/`([^`]+)`/g), ([, code]) => code));
    return { cells, ids, crossed, others };
  });
}
