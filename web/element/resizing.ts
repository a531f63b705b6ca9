import type { LitElement } from 'lit';

/** For a part that lays itself out by its size. */
export function redrawOnResize(host: LitElement): void {
  const resizes = new ResizeObserver(() => host.requestUpdate());
  host.addController({ hostConnected: () => resizes.observe(host), hostDisconnected: () => resizes.disconnect() });
}
