// <accessor-lens>: attributes in, events out, and the layout of the parts.
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { LensError } from '../library/error.js';
import type { Contents } from '../library/module.js';
import { type Override, toObjectIndex, toOverrides, toRule } from '../library/rule.js';
import type { NamedBlob } from '../library/sources.js';
import { languageOf, loadWords } from '../words/index.js';
import { besideScript, Connection } from './connection.js';
import { withRule } from './edits.js';
import { EXAMPLES } from './examples.js';
import { Lens, type Notice } from './lens.js';
import './panels/explanation.js';
import './panels/notices.js';
import './panels/outline.js';
import './panels/rule.js';
import './panels/tabs.js';
import './panels/toolbar.js';
import './panels/viewport.js';
import type { Viewport } from './panels/viewport.js';
import { type State, selecting, TABS } from './state.js';
import { common, theme } from './styles.js';

const PANELS = ['outline', 'view', 'toolbar', 'explanation', 'rule', ...TABS];
const NARROW = 760;

export class AccessorLens extends LitElement {
  static override properties = {
    src: {},
    accessor: {},
    as: {},
    overrides: {},
    panels: {},
    theme: {},
    immersive: { type: Boolean },
  };
  static override styles = [
    theme,
    common,
    css`
      .lens { display: flex; min-height: inherit; font: 14px/20px var(--lens-font, system-ui, sans-serif); text-align: left; color: var(--ink); background: var(--paper); }
      :host(:not([immersive])) .lens { border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
      .side { flex: none; position: relative; width: 252px; border-right: 1px solid var(--line); }
      .side lens-outline { position: absolute; inset: 0; overflow-y: auto; }
      :host([immersive]) .side lens-outline { position: sticky; top: 0; max-height: calc(100vh - 52px); }
      .main { flex: 1; min-width: 0; }
      .views { display: grid; grid-template-columns: 1fr 1fr; gap: 2px; height: var(--lens-view-height, 340px); background: var(--paper); }
      .narrow .views { height: var(--lens-view-height-narrow, 240px); }
      @media (min-height: 640px) {
        :host([immersive]) .views { position: sticky; top: 0; z-index: 2; }
      }
      /* With room for them, the rule and then its sentence stay in sight above an open panel. */
      @media (min-height: 700px) {
        :host([immersive]) .lens:not(.narrow) lens-rule { position: sticky; top: var(--lens-view-height, 340px); z-index: 2; background: var(--paper); box-shadow: 0 1px var(--line); }
        :host([immersive]) .lens:not(.narrow) lens-tabs { scroll-margin-top: 130px; }
      }
      @media (min-height: 900px) {
        :host([immersive]) .lens:not(.narrow) lens-tabs { scroll-margin-top: 228px; }
      }
      .narrow lens-explanation { min-height: 168px; border-top: 0; border-bottom: 1px solid var(--line); }
      details { border-bottom: 1px solid var(--line); }
      summary { padding: 8px 16px; cursor: pointer; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      details lens-outline { max-height: 300px; overflow-y: auto; }
    `,
  ];

  /** An address, or "example:NAME". */
  declare src?: string;
  declare accessor?: number | string;
  /** One override on the selected accessor, such as "byteStride=12". */
  declare as?: string;
  /** The full list, or its JSON. */
  declare overrides?: Override[] | string;
  /** Names separated by spaces; all of them if absent. */
  declare panels?: string;
  declare theme?: 'light' | 'dark';
  /** For a page that is nothing but the lens: the views take the wheel and stay in sight. */
  declare immersive: boolean;

  readonly #lens = new Lens();
  readonly #darkness = matchMedia('(prefers-color-scheme: dark)');
  readonly #resizes = new ResizeObserver(() => this.#narrow !== this.clientWidth < NARROW && this.requestUpdate());
  readonly #languages = new MutationObserver(() => this.#translate());
  #narrow = false;
  #listening?: AbortController;
  /** What was open when the element left the page. */
  #resume?: () => void;

  constructor() {
    super();
    const lens = this.#lens;
    lens.addEventListener('update', () => this.requestUpdate());
    lens.addEventListener('edit', () => this.#emit('lens-change', this.state));
    lens.addEventListener('fail', (event) => {
      const notice = (event as CustomEvent<Notice>).detail;
      this.#emit('lens-error', {
        code: notice.code,
        message: lens.words.finding(notice),
        pointer: notice.pointer ?? '',
      });
    });
    lens.addEventListener('ready', async () => {
      const { opened } = lens;
      await this.settled();
      if (lens.opened === opened) this.#emit('lens-ready', { name: opened?.model.name, ...this.state });
    });
  }

  /** What is shown now, as plain data; undefined until a file is open. */
  get state(): State | undefined {
    return structuredClone(this.#lens.opened?.state);
  }

  /** Opens files from a drop or a picker, or an address with `overrides` on. Files that the open model lacks are added to it. */
  async open(source: string | URL | Iterable<File | NamedBlob>, overrides: Override[] = []): Promise<void> {
    const checked = toOverrides(overrides);
    if (typeof source === 'string' || source instanceof URL)
      return this.#load(String(source), (_, state) => ({ ...state, overrides: checked }));
    return this.#lens.openFiles(
      Array.from(source, (file) =>
        file instanceof File ? { path: file.webkitRelativePath || file.name, blob: file } : file,
      ),
    );
  }

  /** Resolves when the pictures and the words have caught up with the state. */
  async settled(): Promise<void> {
    await this.updateComplete;
    await this.#lens.opened?.refresh();
    await this.updateComplete;
    await Promise.all(Array.from(this.renderRoot.querySelectorAll<Viewport>('lens-viewport'), (view) => view.painted));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const revive = () => {
      this.#lens.tell({ code: 'WORKER_DIED', facts: {} });
      this.#lens.opened?.revive();
    };
    Connection.events.addEventListener('died', revive, { signal });
    this.#darkness.addEventListener('change', () => this.requestUpdate(), { signal });
    (this.immersive ? document.body : this).addEventListener('keydown', (event) => this.#undoKey(event), { signal });
    this.#resizes.observe(this);
    for (const node of [this, document.documentElement]) this.#languages.observe(node, { attributeFilter: ['lang'] });
    void this.#translate();
    this.#resume?.();
    this.#resume = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#resizes.disconnect();
    this.#languages.disconnect();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      const { opened, opening } = this.#lens;
      if (opening) this.#resume = () => this.#lens.open(opening.model.origin, this.#fromAttributes);
      else if (opened) this.#resume = () => this.#lens.open(opened.model.origin, () => opened.state);
      this.#lens.close();
    });
  }

  protected override willUpdate(changes: PropertyValues): void {
    const lens = this.#lens;
    const dark = this.theme ? this.theme === 'dark' : this.#darkness.matches;
    this.#narrow = this.clientWidth < NARROW;
    if (dark !== lens.dark) {
      lens.dark = dark;
      lens.changed();
    }
    if (changes.has('src') && this.src) void this.#load(this.src, this.#fromAttributes);
    else if (lens.opened && !lens.opening && ['accessor', 'as', 'overrides'].some((name) => changes.has(name))) {
      lens.opened.set(this.#fromAttributes(lens.opened.contents, lens.opened.state));
    }
  }

  protected override render(): unknown {
    const lens = this.#lens;
    const chosen = this.#chosen;
    const part = (name: string, template: unknown) => (chosen.includes(name) ? template : nothing);
    const outline = html`<lens-outline .lens=${lens}></lens-outline>`;
    const explanation = part(
      'explanation',
      html`<lens-explanation .lens=${lens} part="explanation"></lens-explanation>`,
    );
    const tabs = TABS.filter((tab) => chosen.includes(tab));
    const summary =
      lens.opened &&
      lens.words.say('outline.summary', { name: lens.opened.model.name, semantic: lens.opened.use?.semantic ?? '–' });
    return html`<div class="lens ${lens.dark ? 'dark' : ''} ${this.#narrow ? 'narrow' : ''}" lang=${lens.words.lang} part="lens" aria-busy=${Boolean(lens.opening)}>
      ${this.#narrow ? nothing : part('outline', html`<div class="side" part="outline">${outline}</div>`)}
      <div class="main">
        <lens-notices .lens=${lens} .canCheck=${tabs.includes('check')} part="notices"></lens-notices>
        ${this.#narrow && summary ? part('outline', html`<details part="outline"><summary>${summary}</summary>${outline}</details>`) : nothing}
        ${part(
          'view',
          html`<div class="views" part="views">
          <lens-viewport .lens=${lens} .immersive=${this.immersive}></lens-viewport>
          <lens-viewport .lens=${lens} .immersive=${this.immersive} yours></lens-viewport>
        </div>`,
        )}
        ${part('toolbar', html`<lens-toolbar .lens=${lens} part="toolbar"></lens-toolbar>`)}
        ${this.#narrow ? explanation : nothing}
        ${part('rule', html`<lens-rule .lens=${lens} part="rule"></lens-rule>`)}
        ${this.#narrow ? nothing : explanation}
        ${tabs.length > 0 ? html`<lens-tabs .lens=${lens} .tabs=${tabs} part="tabs"></lens-tabs>` : nothing}
      </div>
    </div>`;
  }

  /** The rule comes with its explanation. */
  get #chosen(): string[] {
    const names = this.panels?.toLowerCase().split(/[\s,]+/) ?? PANELS;
    return names.includes('rule') ? [...names, 'explanation'] : names;
  }

  /** A bad attribute is reported, and the rest still apply. */
  readonly #fromAttributes = (contents: Contents, state: State): State => {
    const attempt = <T>(read: () => T, fallback: T): T => {
      try {
        return read();
      } catch (error) {
        const { code, facts } =
          error instanceof LensError ? error : new LensError('INVALID_ARGUMENT', { case: 'overrides' });
        this.#lens.tell({ code, facts });
        return fallback;
      }
    };
    const accessor = attempt(() => {
      if (this.accessor === undefined || this.accessor === null || this.accessor === '') return state.accessor;
      const index = toObjectIndex(
        'accessor',
        /^\s*\d+\s*$/.test(String(this.accessor)) ? Number(this.accessor) : this.accessor,
      );
      if (index < contents.accessors.length) return index;
      throw new LensError('NO_SUCH_OBJECT', { list: 'accessors', index, size: contents.accessors.length });
    }, state.accessor);
    const listed = attempt(
      () =>
        toOverrides(typeof this.overrides === 'string' ? JSON.parse(this.overrides || '[]') : (this.overrides ?? [])),
      [],
    );
    const overrides =
      accessor < 0
        ? listed
        : withRule(
            listed,
            { accessor },
            attempt(() => toRule(this.as), {}),
          );
    // An author who names panels wants them seen.
    const tab =
      state.tab ||
      (this.panels &&
        TABS.find((name) => name === this.#chosen.find((panel) => TABS.some((each) => each === panel)))) ||
      '';
    return selecting(contents, { ...state, overrides, tab }, accessor);
  };

  async #load(src: string, prepare: (contents: Contents, state: State) => State): Promise<void> {
    const example = /^example:(.*)/s.exec(src)?.[1];
    if (example !== undefined && !Object.hasOwn(EXAMPLES, example)) {
      return this.#lens.tell({
        code: 'INVALID_ARGUMENT',
        facts: { case: 'example', name: example, allowed: Object.keys(EXAMPLES).join(', ') },
      });
    }
    let source: string;
    try {
      source = (example === undefined ? new URL(src, document.baseURI) : besideScript(`examples/${example}.glb`)).href;
    } catch {
      return this.#lens.tell({ code: 'IO_ERROR', facts: { case: 'address', name: src } });
    }
    return this.#lens.open({ source }, prepare);
  }

  async #translate(): Promise<void> {
    const wanted = () => languageOf(this.closest('[lang]')?.getAttribute('lang'));
    const words = await loadWords(wanted()).catch(() => this.#lens.words);
    if (words.lang !== wanted()) return;
    this.#lens.words = words;
    this.#lens.changed();
  }

  #undoKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isTyping = ['search', 'url'].includes((event.composedPath()[0] as HTMLInputElement).type);
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
    event.preventDefault();
    this.#lens.opened?.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
