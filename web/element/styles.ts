// The look that all parts share. Nothing here is newer than Chrome 103.
import { css, unsafeCSS } from 'lit';
import palette from './palette.css?inline';

/** Set on the element, and inherited by its parts. */
export const theme = unsafeCSS(palette);

export const common = css`
  :host { display: block; min-width: 0; }
  * { box-sizing: border-box; }
  :host([hidden]), [hidden] { display: none !important; }
  p, h2, h3, ul, ol, dl, dd, pre, figure { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h2, h3 { font-size: inherit; font-weight: 600; }
  code, pre, .mono { font-family: var(--mono); font-size: 12px; }
  mark { background: var(--yours-wash); color: var(--yours); font-weight: 700; border-radius: 3px; box-shadow: 0 1px 0 var(--yours); }
  button, select, input { font: inherit; color: inherit; }
  button, select, input[type='number'], input[type='search'] {
    height: 28px; padding: 0 8px; max-width: 100%;
    border: 1px solid var(--line); border-radius: 6px; background: var(--paper);
  }
  select { padding: 0 2px 0 4px; }
  button { cursor: pointer; white-space: nowrap; }
  button:hover:enabled, select:hover, input:hover { border-color: var(--edge); }
  button:disabled, button[aria-disabled='true'] { cursor: default; opacity: 0.45; }
  button.quiet { border-color: transparent; background: none; }
  input[type='range'], input[type='checkbox'] { accent-color: var(--accent); margin: 0; }
  input[type='checkbox'] { width: 16px; height: 16px; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  .soft { color: var(--soft); }
  .yours { color: var(--yours); }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; }
  .bar label { display: inline-flex; align-items: center; gap: 6px; max-width: 100%; }
  .push { margin-left: auto; }
  .segments { display: inline-flex; }
  .segments button { border-radius: 0; margin-left: -1px; }
  .segments button:first-child { border-radius: 6px 0 0 6px; margin-left: 0; }
  .segments button:last-child { border-radius: 0 6px 6px 0; }
  .segments button[aria-pressed='true'] { position: relative; background: var(--accent-wash); border-color: var(--accent); color: var(--accent); }
  .swatch { display: inline-block; flex: none; width: 10px; height: 10px; border-radius: 3px; background: hsl(var(--hue) var(--tone)); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .empty { padding: 24px 0; color: var(--soft); }
`;
