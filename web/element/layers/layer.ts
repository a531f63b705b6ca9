// What is drawn into and over the views beyond the plain picture. Each layer's code loads when the state first asks for it.
import type { Contents, Frame, Ray } from '../../library/module.js';
import type { Painter } from '../../render/paint.js';
import type { Extra } from '../../render/picture.js';
import type { Sayable } from '../../words/wording.js';
import type { Lens } from '../lens.js';
import type { OpenModel } from '../opened.js';
import { type State, usesTangents } from '../state.js';

export type Note = Sayable & { severity?: string };

export interface Layer {
  /** Asks the core about the frame that it has just made. It must not reject. */
  follow(frame: Frame, state: State): Promise<Extra | undefined>;
  overlay(lens: Lens, yours: boolean): unknown;
  readonly painter?: Painter;
  notes?(yours: boolean): Note[];
  click?(yours: boolean, ray: Ray): Promise<void>;
  dispose?(): void;
}

export const LAYERS = {
  labels: () => import('./labels.js'),
  tangents: () => import('./tangents.js'),
} satisfies Record<string, () => Promise<{ create(opened: OpenModel): Layer | Promise<Layer> }>>;

export type LayerName = keyof typeof LAYERS;

/** The layers that are on, each with the part of the state that its questions are about. */
export function layersOf(contents: Contents, state: State): Partial<Record<LayerName, unknown>> {
  const { labels, edges, grid, glyphs, seams, normalMap, probe } = state;
  return {
    ...((labels !== 'none' || edges.length > 0 || grid) && { labels: [labels, edges] }),
    ...(usesTangents(contents, state) && { tangents: [glyphs, seams, normalMap, probe] }),
  };
}
