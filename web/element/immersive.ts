// The layout of a page that is nothing but the lens. An embed never downloads it.
import { css } from 'lit';

const styles = css`
  /* One screen: nothing scrolls but the lists at the side and the open panel. */
  .lens.screen { height: calc(100vh - var(--page-top, 0px)); min-height: 0; }
  .screen .side { display: flex; flex-direction: column; width: 282px; }
  .screen .side lens-outline { position: static; flex: 1 1 0; min-height: 96px; }
  .screen .side lens-rule { flex: 0 1 auto; overflow-y: auto; border-top: 1px solid var(--line); }
  .screen .main { display: flex; flex-direction: column; overflow: clip; }
  .screen .main > * { flex: none; }
  .screen .main > .views { flex: 1 1 0; height: auto; min-height: 140px; }
  .screen .main > lens-tabs[open] { flex: 1.2 1 0; min-height: 160px; }
  .screen lens-toolbar { display: flex; flex-wrap: wrap; }
  .screen lens-sentence { height: 84px; min-height: 0; padding-block: 7px; overflow-y: auto; border-top: 0; }

  /* Elsewhere the page scrolls under the views. */
  :host([immersive]) .lens:not(.screen) .views { position: sticky; top: 0; z-index: 2; }
  @media (max-height: 559px) and (orientation: landscape) {
    :host([immersive]) .lens:not(.screen) .main { padding-left: 50%; }
    :host([immersive]) .lens:not(.screen) .main > .views { float: left; width: 100%; height: 100vh; margin-left: -100%; }
  }
`;

export function adoptStyles({ shadowRoot: root }: Element): void {
  const sheet = styles.styleSheet;
  if (sheet && root && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
