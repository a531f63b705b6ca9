// What is drawn into and over the views beyond the plain picture.
import type { Contents } from '../../library/contents.js';
import type { Frame, Ray } from '../../library/core-types.js';
import type { Marked, Painter } from '../../render/paint.js';
import type { Extra } from '../../render/picture.js';
import type { Sayable } from '../../words/wording.js';
import { type State, usesTangents } from '../state/state.js';

export type LayerName = 'flaws' | 'labels' | 'tangents';
export type Note = Sayable & { severity?: string };

export interface Layer {
  /** Before each frame, whether the layer is still on or not. It must not reject. */
  prepare?(state: State): Promise<void>;
  /** Asks the core about the frame that it has just made. It must not reject. */
  follow(frame: Frame, state: State): Promise<Extra | undefined>;
  readonly painter?: Painter;
  readonly marked?: Marked;
  notes?(yours: boolean): Note[];
  click?(yours: boolean, ray: Ray): Promise<void>;
  dispose?(): void;
}

/** The layers that are on, each with the part of the state that its questions are about. */
export function layersOf(contents: Contents, state: State): Partial<Record<LayerName, unknown>> {
  const { labels, edges, grid, glyphs, seams, normalMap, probe, marked, mends, accessor } = state;
  return {
    ...((marked || mends.length > 0) && !contents.excerpt && { flaws: [marked, mends, accessor] }),
    ...((labels !== 'none' || edges.length > 0 || grid) && { labels: [labels, edges] }),
    ...(usesTangents(contents, state) && {
      tangents: [glyphs, seams, normalMap, probe, state.shading === 'handedness'],
    }),
  };
}
