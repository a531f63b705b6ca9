// Runs an animation until it is stopped or its panel leaves the page.
import type { LitElement } from 'lit';

export class Player {
  readonly #host: LitElement;
  #frame?: number;

  constructor(host: LitElement) {
    this.#host = host;
  }

  get isOn(): boolean {
    return this.#frame !== undefined;
  }

  /** `advance` gets the seconds since the last frame. */
  toggle(goesOn: () => boolean, advance: (seconds: number) => void): void {
    let last = performance.now();
    const tick = (now: number) => {
      if (!this.#host.isConnected || !goesOn()) return this.#set(undefined);
      this.#frame = requestAnimationFrame(tick);
      advance(Math.max(now - last, 0) / 1000);
      last = now;
    };
    this.#set(this.isOn ? undefined : requestAnimationFrame(tick));
  }

  #set(frame: number | undefined): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = frame;
    this.#host.requestUpdate();
  }
}
