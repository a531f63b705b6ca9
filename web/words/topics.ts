// Every table that loads later. The list is a file of its own, so that a first picture does not wait for it.
import type { Table } from './wording.js';

// The site has its English from the start too, and adds that itself.
export const files = import.meta.glob<Record<string, Table>>([
  './*/*.ts',
  '!./en/page.ts',
  '!./en/sentences.ts',
  '!./en/site.ts',
]);
