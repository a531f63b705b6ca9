// The base of the panels whose list grows to fit the tab.
import { Part } from '../part.js';

export abstract class Panel extends Part {
  static override properties = { room: { attribute: false } };

  /** Its height in pixels, where the layout sets that. */
  declare room?: number;

  /** How many lines fit under its controls, when `besides` pixels go to other things. */
  protected linesThatFit(lineHeight: number, besides: number, usual: number): number {
    if (this.room === undefined) return usual;
    const controls = (this.renderRoot.querySelector('.bar')?.clientHeight ?? 28) + 8;
    return Math.max(Math.floor((this.room - controls - besides) / lineHeight), 2);
  }
}
