// The base of what a layer puts over one view.
import { css } from 'lit';
import { Viewpoint } from '../../render/camera.js';
import { Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';

export const overlayStyles = css`
  :host { position: absolute; inset: 0; pointer-events: none; }
  svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  text { font: 600 13px var(--mono); fill: var(--ink); stroke: var(--paper); stroke-width: 4; stroke-linejoin: round; paint-order: stroke; text-anchor: middle; }
`;

export abstract class Overlay<L> extends Part {
  static override properties = { layer: { attribute: false }, yours: { attribute: false } };
  static override followsSize = true;

  declare layer: L;
  declare yours: boolean;

  /** From the stage to the view. */
  protected project({ state }: OpenModel, point?: Iterable<number>): [number, number] | undefined {
    return point && new Viewpoint(state.camera, this.clientWidth, this.clientHeight).project(point);
  }
}
