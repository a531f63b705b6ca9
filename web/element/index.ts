// Importing this defines <accessor-lens>.
import { AccessorLens } from './accessor-lens.js';
import { define } from './part.js';
import type { State } from './state/state.js';

export type { Mistake } from '../library/mistakes.js';
export type { View } from './state/stored.js';
export type { State };
export { AccessorLens };

define('accessor-lens', AccessorLens);

declare global {
  interface HTMLElementTagNameMap {
    'accessor-lens': AccessorLens;
  }

  interface GlobalEventHandlersEventMap {
    /** `address` is where anyone can get the file; `linked` tells whether it came by a share link. */
    'lens-ready': CustomEvent<State & { name: string; address?: string; linked: boolean }>;
    'lens-change': CustomEvent<State>;
    'lens-point': CustomEvent<{ row?: number; accessor?: number }>;
    'lens-error': CustomEvent<{ code: string; message: string; pointer: string }>;
  }
}
