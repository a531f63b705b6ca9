// The tabs under the views. Each panel's code loads when its tab is first opened.
import { css, html, nothing } from 'lit';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import type { Tab } from '../state/state.js';
import { Panel } from './panel.js';

const PANELS = {
  bytes: () => import('./bytes.js'),
  values: () => import('./values.js'),
  chain: () => import('./chain.js'),
  mistakes: () => import('./mistakes.js'),
  numbers: () => import('./paste.js'),
  diff: () => import('./diff.js'),
  diagnose: () => import('./diagnose.js'),
  tangents: () => import('./tangents.js'),
  check: () => import('./check.js'),
  code: () => import('./code.js'),
} satisfies Record<Tab, () => Promise<{ default: new () => Part }>>;

/** By the question that they answer, in the order of TABS. */
const GROUPS: Record<string, Tab[]> = {
  read: ['bytes', 'values', 'chain', 'tangents', 'code'],
  file: ['diagnose', 'check'],
  loader: ['mistakes', 'numbers', 'diff'],
};
/** So few need no headings. */
const MOST_UNGROUPED = 4;
/** Above and below a panel that fills its tab, as in the styles. */
const PADDING = 16;

export class Tabs extends Part {
  static override properties = { tabs: { attribute: false }, fills: { type: Boolean } };
  static override topics = ['panels'];
  static override followsSize = true;
  static override styles = css`
    [role='tablist'] { display: flex; flex-wrap: wrap; padding: 0 6px; border-block: 1px solid var(--line); background: var(--sunk); }
    [role='tab'] { height: 38px; flex: 0 1 auto; padding: 0 clamp(4px, 1.2vw, 10px); border: 0; border-radius: 0; background: none; color: var(--soft); font-weight: 500; }
    .group { display: flex; flex-wrap: wrap; }
    .grouped { column-gap: clamp(8px, 2vw, 24px); }
    .grouped .group { position: relative; padding-top: 17px; }
    .grouped [role='tab'] { height: 28px; }
    .question { position: absolute; top: 3px; left: clamp(4px, 1.2vw, 10px); font-size: 11px; line-height: 16px; white-space: nowrap; color: var(--soft); }
    :host([fills]) { display: flex; flex-direction: column; }
    :host([fills]) [role='tabpanel'] { flex: 1; min-height: 0; padding-block: 8px; overflow-y: auto; }
    [role='tab']:hover { color: var(--ink); }
    [role='tab']:focus-visible { outline-offset: -2px; }
    [role='tab'][aria-selected='true'] { color: var(--accent); box-shadow: inset 0 -2px var(--accent); }
    .badge { margin-left: 6px; padding: 0 6px; border-radius: 9px; background: var(--bad-wash); color: var(--bad); font-size: 12px; }
    [role='tabpanel'] { min-height: 430px; padding: 12px 16px 16px; font-size: 13px; }
    /* The room is kept only so that going from tab to tab does not move the page. */
    [role='tabpanel'].only { min-height: 0; }
    [role='tabpanel'].bare { border-top: 1px solid var(--line); }
  `;

  declare tabs: Tab[];
  /** Whether it has a height of its own, inside which the panel scrolls. */
  declare fills: boolean;
  readonly #panels = new Map<Tab, Part | undefined>();

  protected show(file: OpenModel): unknown {
    const current = this.tabs.find((tab) => tab === file.state.tab);
    const errors = file.checks.errors.length;
    const step = ({ key }: KeyboardEvent, index: number) => {
      const to = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
      const tab = to === undefined ? undefined : this.tabs.at(to % this.tabs.length);
      if (!tab) return;
      file.set({ tab });
      this.renderRoot.querySelector<HTMLElement>(`#${tab}`)?.focus();
    };
    // By itself this panel is a strip of controls under the views, and needs no heading.
    const isBare = current === 'tangents' && this.tabs.length === 1;
    const isGrouped = this.tabs.length > MOST_UNGROUPED;
    const button = (tab: Tab) => html`
      <button role="tab" id=${tab} aria-selected=${tab === current} tabindex=${tab === (current ?? this.tabs[0]) ? 0 : -1}
        @click=${() => this.choose(tab)} @keydown=${(event: KeyboardEvent) => step(event, this.tabs.indexOf(tab))}
      >${this.say(`tab.${tab}`)}${tab === 'check' && errors > 0 ? html`<span class="badge" aria-hidden="true">${errors}</span>` : nothing}</button>`;
    const groups = Object.entries(GROUPS).map(([name, all]) => {
      const tabs = all.filter((tab) => this.tabs.includes(tab));
      const question = html`<span class="question" aria-hidden="true">${this.say(`tabs.${name}`)}</span>`;
      return tabs.length > 0
        ? html`<div class="group" role="none">${isGrouped ? question : nothing}${tabs.map(button)}</div>`
        : nothing;
    });
    this.toggleAttribute('open', current !== undefined);
    return html`
      <div role="tablist" class=${isGrouped ? 'grouped' : ''} ?hidden=${isBare} aria-label=${this.say('tab.title')}>${groups}</div>
      ${current ? html`<div role="tabpanel" tabindex=${this.fills ? 0 : nothing} class="${this.tabs.length === 1 ? 'only' : ''} ${isBare ? 'bare' : ''}" aria-labelledby=${current}>${this.#panel(current)}</div>` : nothing}`;
  }

  protected override updated(): void {
    const box = this.renderRoot.querySelector('[role=tabpanel]');
    const panel = box?.firstElementChild;
    if (box && panel instanceof Panel) panel.room = this.fills ? box.clientHeight - PADDING : undefined;
  }

  /** On a small screen the panel opens below the fold, so the page and the focus go there. */
  async choose(tab: Tab): Promise<void> {
    this.lens.file?.set({ tab });
    await this.updateComplete;
    if (!this.matches(':focus-within'))
      this.renderRoot.querySelector<HTMLElement>(`#${tab}`)?.focus({ preventScroll: true });
    this.scrollIntoView({
      block: 'nearest',
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth',
    });
  }

  #panel(tab: Tab): Part | undefined {
    if (!this.#panels.has(tab)) {
      this.#panels.set(tab, undefined);
      PANELS[tab]().then(
        ({ default: Made }) => {
          this.#panels.set(tab, Object.assign(new Made(), { lens: this.lens, tabs: this.tabs }));
          this.requestUpdate();
        },
        (error) => this.lens.tellUnavailable(tab, error),
      );
    }
    return this.#panels.get(tab);
  }
}

define('lens-tabs', Tabs);
