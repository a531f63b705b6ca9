// Where the parts of the element go.
import { css, html, nothing } from 'lit';
import type { Lens } from './state/lens.js';
import './panels/notices.js';
import './panels/viewport.js';
import { TABS } from './state/state.js';

export const PANELS = ['outline', 'view', 'verdict', 'toolbar', 'explanation', 'rule', ...TABS];

/** The views come with the element. A page downloads the code of the others only if it shows them. */
const CODE: Record<string, () => Promise<unknown>> = {
  outline: () => import('./panels/outline.js'),
  toolbar: () => import('./panels/toolbar.js'),
  explanation: () => import('./panels/sentence.js'),
  rule: () => import('./panels/rule.js'),
  ...Object.fromEntries(TABS.map((tab) => [tab, () => import('./panels/tabs.js')])),
};

export const loadPanels = (chosen: string[]): Promise<unknown> =>
  Promise.all(chosen.map((name) => Object.hasOwn(CODE, name) && CODE[name]?.()));

/** Call it only after the first picture: the verdict needs the full module. */
export const loadVerdict = (): Promise<unknown> => import('./panels/verdict.js');

export const layoutStyles = css`
  /* Nothing that the page's text passes on to its children comes in. */
  .lens { all: initial; direction: ltr; visibility: inherit; pointer-events: inherit; box-sizing: border-box; }
  .lens { color-scheme: light; display: flex; min-height: inherit; font: 14px/20px var(--lens-font, system-ui, sans-serif); text-align: left; color: var(--ink); background: var(--paper); }
  :host(:not([immersive])) .lens { border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
  .side { flex: none; position: relative; width: 252px; border-right: 1px solid var(--line); }
  .side lens-outline { position: absolute; inset: 0; overflow-y: auto; }
  .main { flex: 1; min-width: 0; }
  .views { display: grid; grid-template-columns: 1fr 1fr; gap: 2px; height: var(--lens-view-height, 340px); background: var(--paper); }
  .narrow .views { height: var(--lens-view-height-narrow, 240px); font-size: 12px; }
  .narrow lens-sentence { min-height: 121px; border-top: 0; border-bottom: 1px solid var(--line); }
  @media (max-width: 520px) {
    .narrow lens-sentence { min-height: 168px; }
  }
  details { border-bottom: 1px solid var(--line); }
  summary { padding: 8px 16px; cursor: pointer; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  details lens-outline { max-height: 300px; overflow-y: auto; }
  .verdict, lens-verdict { display: block; min-height: 37px; }
`;

export interface Layout {
  chosen: string[];
  narrow: boolean;
  immersive: boolean;
  /** Whether it fills the window, with the rule at the side. */
  screen: boolean;
  /** Whether the first picture of the open file has been shown. */
  shown: boolean;
}

export function layout(lens: Lens, { chosen, narrow, immersive, screen, shown }: Layout): unknown {
  const part = (name: string, template: unknown) => (chosen.includes(name) ? template : nothing);
  const outline = html`<lens-outline .lens=${lens}></lens-outline>`;
  const sentence = part('explanation', html`<lens-sentence .lens=${lens} part="explanation"></lens-sentence>`);
  const rule = part('rule', html`<lens-rule .lens=${lens} ?column=${screen} part="rule"></lens-rule>`);
  const hasColumn = screen && chosen.includes('rule');
  const note = immersive ? html`<slot name="note"></slot>` : nothing;
  const tabs = TABS.filter((tab) => chosen.includes(tab));
  const summary =
    lens.file &&
    lens.words.say('outline.summary', { name: lens.file.model.name, semantic: lens.file.use?.semantic ?? '–' });
  return html`<div class="lens ${lens.dark ? 'dark' : ''} ${narrow ? 'narrow' : ''} ${screen ? 'screen' : ''}" lang=${lens.words.lang} part="lens" aria-busy=${Boolean(lens.opening)}>
    ${hasColumn ? html`<div class="side" part="outline">${part('outline', outline)}${note}${rule}</div>` : narrow ? nothing : part('outline', html`<div class="side" part="outline">${outline}</div>`)}
    <div class="main">
      ${hasColumn ? nothing : note}
      <lens-notices .lens=${lens} .canCheck=${tabs.includes('check')} .hasVerdict=${chosen.includes('verdict')} part="notices"></lens-notices>
      ${narrow && summary ? part('outline', html`<details part="outline"><summary>${summary}</summary>${outline}</details>`) : nothing}
      ${part('verdict', shown ? html`<lens-verdict .lens=${lens} .tabs=${tabs} part="verdict"></lens-verdict>` : html`<div class="verdict" part="verdict"></div>`)}
      ${part(
        'view',
        html`<div class="views" part="views">
        <lens-viewport .lens=${lens} .immersive=${immersive} part="declared"></lens-viewport>
        <lens-viewport .lens=${lens} .immersive=${immersive} yours part="yours"></lens-viewport>
      </div>`,
      )}
      ${part('toolbar', html`<lens-toolbar .lens=${lens} part="toolbar"></lens-toolbar>`)}
      ${narrow ? sentence : nothing}
      ${screen ? nothing : rule}
      ${narrow ? nothing : sentence}
      ${tabs.length > 0 ? html`<lens-tabs .lens=${lens} .tabs=${tabs} ?fills=${screen} part="tabs"></lens-tabs>` : nothing}
    </div>
  </div>`;
}
