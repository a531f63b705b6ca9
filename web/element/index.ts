// Importing this defines <accessor-lens>.
import { AccessorLens } from './accessor-lens.js';
import { define } from './part.js';

export type { Mistake } from './queries.js';
export type { State } from './state.js';
export type { View } from './stored.js';
export { AccessorLens };

define('accessor-lens', AccessorLens);

declare global {
  interface HTMLElementTagNameMap {
    'accessor-lens': AccessorLens;
  }
}
