// The element alone, for an iframe. Its attributes come from the query, and a link from the fragment.
import type { AccessorLens } from '../element/index.js';
import '../element/index.js';
import { isLink } from '../library/view.js';
import { languageOf } from '../words/index.js';
import { namedSource } from './named-source.js';

const lens = document.querySelector('accessor-lens') as AccessorLens;
const query = new URLSearchParams(location.search);

document.documentElement.lang = languageOf(query.get('lang'));
for (const name of ['accessor', 'as', 'overrides', 'view', 'panels', 'theme']) {
  const value = query.get(name);
  if (value !== null) lens.setAttribute(name, value);
}

async function open(): Promise<void> {
  lens.src = isLink(location.hash)
    ? location.hash
    : await namedSource(query.get('src') ?? 'example:teapot-interleaved');
}

addEventListener('hashchange', open);
void open();
