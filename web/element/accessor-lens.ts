// <accessor-lens>: attributes in, events out.
import { html, LitElement, type PropertyValues } from 'lit';
import type { Contents } from '../library/contents.js';
import type { ByteWindow } from '../library/core-types.js';
import { LensError } from '../library/error.js';
import type { ExtractOptions, ExtractReport } from '../library/extract.js';
import type { FigureOptions } from '../library/figure/figure.js';
import type { LinkOptions, LinkReport } from '../library/links/linking.js';
import type { Mistake } from '../library/mistakes.js';
import type { Reading, ReadOptions } from '../library/model.js';
import { type Override, type PartialRule, toIndex } from '../library/rule.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { SKETCH_FILE } from '../library/view.js';
import { sharedGpu } from '../render/gpu.js';
import { languageOf, loadWords } from '../words/index.js';
import { FINDINGS } from '../words/wording.js';
import type { Failure } from '../worker/failure.js';
import { type Attributes, namesIn, viewOf } from './attributes.js';
import { layout, layoutStyles, PANELS } from './layout.js';
import { LazyOpener } from './lazy-opener.js';
import { createLayer } from './overlays/create.js';
import { Presenter } from './presenter.js';
import { Lens, type Notice, type Place, type Prepare } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';
import type { State } from './state/state.js';
import { toView, type View } from './state/stored.js';
import { common, theme } from './styles.js';

const NARROW = 760;
/** Where an immersive lens has room for all its parts at once. web/app/style.css has the same query. */
const SCREEN = '(min-width: 921px) and (min-height: 560px)';
const VIEW_ATTRIBUTES = ['accessor', 'as', 'overrides', 'view', 'panels'] as const;

/**
 * Shows a glTF file's bytes read by the rule that it declares, and by yours.
 *
 * @tagname accessor-lens
 * @fires {CustomEvent} lens-ready - Once for each source, at its first picture.
 * @fires {CustomEvent} lens-change - The state has changed.
 * @fires {CustomEvent} lens-point - The row under the pointer, or the selected one, has changed.
 * @fires {CustomEvent} lens-error - A source did not open, or an attribute is wrong.
 * @slot - Shown in place of the lens where there is no WebGL2.
 * @attr {'en' | 'tr'} lang - By default the nearest lang in the page, then the browser's.
 * @csspart lens - The whole.
 * @csspart notices
 * @csspart outline
 * @csspart verdict
 * @csspart views
 * @csspart declared - The left view.
 * @csspart yours - The right view.
 * @csspart toolbar
 * @csspart rule
 * @csspart explanation
 * @csspart tabs
 * @cssprop --lens-background
 * @cssprop --lens-color
 * @cssprop --lens-accent
 * @cssprop --lens-yours - The colour of all that belongs to your rule.
 * @cssprop --lens-stage - The background of the views.
 * @cssprop --lens-highlight - The colour of the vertex under the pointer.
 * @cssprop --lens-font - A font family.
 * @cssprop --lens-view-height
 * @cssprop --lens-view-height-narrow
 */
export class AccessorLens extends LitElement implements Attributes {
  static override properties = {
    src: {},
    sketch: {},
    accessor: {},
    as: {},
    overrides: {},
    view: {},
    panels: {},
    theme: {},
    loading: {},
    immersive: { type: Boolean },
  };
  static override styles = [theme, common, layoutStyles];

  /** An address, a share link, or "example:NAME". */
  declare src?: string;
  /** The text of a sketch, in place of `src`. When it changes, the view stays, and so does the last good picture. */
  declare sketch?: string;
  /** The selected accessor. */
  declare accessor?: number | string;
  /** One override on the selected accessor, such as "byteStride=12". */
  declare as?: string;
  /** The full list, or its JSON. */
  declare overrides?: Override[] | string;
  /** Any part of the state, or its JSON. */
  declare view?: View | string;
  /** Names separated by spaces; all of them if absent. */
  declare panels?: string;
  /** By default the browser's. */
  declare theme?: 'light' | 'dark';
  /** By default `src` is fetched when the element is scrolled near. */
  declare loading?: 'lazy' | 'eager';
  /** For a page that is nothing but the lens: it fills the window, and the views take the wheel. */
  declare immersive: boolean;

  readonly #lens = new Lens(createLayer);
  readonly #darkness = matchMedia('(prefers-color-scheme: dark)');
  readonly #opener = new LazyOpener(this, () => this.#canOpen());
  readonly #presenter = new Presenter(this, this.#lens, () => this.#chosen);
  readonly #resizes = new ResizeObserver(() => this.#measure() && this.requestUpdate());
  readonly #languages = new MutationObserver(() => this.#translate());
  readonly #screen = matchMedia(SCREEN);
  #narrow = false;
  #listening?: AbortController;
  /** Attributes that changed while a file was being opened. */
  readonly #late = new Set<string>();
  #row?: number;
  #fallsBack = false;

  constructor() {
    super();
    const lens = this.#lens;
    lens.addEventListener('update', () => {
      this.requestUpdate();
      const row = lens.file?.cursor?.row;
      if (row === this.#row) return;
      this.#row = row;
      this.#emit('lens-point', { row, accessor: lens.file?.state.accessor });
    });
    lens.addEventListener('edit', () => this.#emit('lens-change', this.state));
    lens.addEventListener('fail', async (event) => {
      const { code, message, pointer } = await this.#worded((event as CustomEvent<Notice>).detail);
      this.#emit('lens-error', { code, message, pointer });
    });
    lens.addEventListener('ready', () => {
      this.#applyLate();
      void this.#presenter.present(() => {
        const { name, address, linked } = (lens.file as OpenModel).model;
        this.#emit('lens-ready', { name, address, linked, ...this.state });
      });
    });
  }

  /** What is shown now, as plain data; undefined until a file is open. */
  get state(): State | undefined {
    return structuredClone(this.#lens.file?.state);
  }

  /**
   * Opens an address, a share link, or files from a drop or a picker; files that the open model lacks are
   * added to it. `view` is a list of overrides, or any part of the state.
   */
  async open(source: string | URL | Iterable<File | NamedBlob>, view: Override[] | View = {}): Promise<void> {
    this.#opener.keep(undefined);
    const checked = await this.#attempt(async () => toView(Array.isArray(view) ? { overrides: view } : view));
    const prepare: Prepare = (contents, state) => ({
      ...this.#viewOf(contents, state, (name) => name === 'panels' && !('tab' in checked)),
      ...checked,
    });
    const named = (file: File | NamedBlob) =>
      file instanceof File ? { path: file.webkitRelativePath || file.name, blob: file } : file;
    await this.#opener.follow(
      typeof source === 'string' || source instanceof URL
        ? this.#lens.openAddress(String(source), prepare)
        : this.#lens.openFiles(Array.from(source, named), prepare),
    );
  }

  /** @internal For the page's history. */
  get place(): Place | undefined {
    return this.#lens.place;
  }

  /** @internal Goes back to a place; without one, closes the file. */
  reopen(place?: Place): Promise<void> {
    return this.#opener.follow(this.#lens.reopen(place));
  }

  /** @internal For files that are dropped on the page: compares them with the open model. */
  diff(files: NamedBlob[]): Promise<void> {
    return this.#ask((queries, file) => queries.diff(file, this.#lens, files));
  }

  /** Resolves when the pictures and the words have caught up with the state. */
  settled(): Promise<void> {
    return this.#presenter.settled();
  }

  /** Lights up a row of the selected accessor as the pointer would; without a row, stops. */
  point(row?: number): void {
    const place = row === undefined ? undefined : ({ row: toIndex('row', row), from: 'page' } as const);
    this.#lens.file?.point('hovered', place);
  }

  /** What the open file holds, as in the library. */
  inspect(): Promise<Contents> {
    return this.#withFile(async ({ contents }) => structuredClone(contents));
  }

  /** The file's JSON at a pointer, with long lists and strings shortened. */
  json(pointer: string): Promise<unknown> {
    return this.#ask((queries, file) => queries.json(file, pointer));
  }

  /** Values of the open file, as in the library. The overrides that are on do not apply. */
  read(accessor: number, options: ReadOptions = {}): Promise<Reading> {
    return this.#ask((queries, file) => queries.read(file, accessor, options));
  }

  /** @internal For the lessons: who owns these bytes, and what each rule makes of them. */
  bytes(accessor: number, as: PartialRule, begin: number, end: number): Promise<ByteWindow> {
    return this.#ask((queries, file) => queries.bytes(file, accessor, as, begin, end));
  }

  /** Your reading as it would be with `view` applied, drawn off the screen. */
  snapshot(view: View = {}, width = 320, height = 240): Promise<ImageData> {
    return this.#ask((queries, file) => queries.snapshot(file, view, [width, height], this.#lens.dark));
  }

  /** The loader mistakes that would change the open file, in the element's language. */
  mistakes(): Promise<Mistake[]> {
    return this.#ask((queries, file) => queries.mistakes(file, this.#lens));
  }

  /** As little of the state as brings back what is shown now, for the `view` attribute. */
  currentView(): Promise<View> {
    return this.#ask((queries, file) => queries.currentView(file));
  }

  /** A share link to what is shown now. */
  async link(options?: LinkOptions): Promise<string> {
    return (await this.linkReport(options)).link;
  }

  /** The same, with a report of what it carries. */
  linkReport(options: LinkOptions = {}): Promise<LinkReport> {
    return this.#ask((queries, file) => queries.linkReport(file, options));
  }

  /** Markdown for an issue, around a link from linkReport(). */
  bugReport(link: LinkReport): Promise<string> {
    return this.#ask((queries, file) => queries.bugReport(file, this.#lens, link));
  }

  /** A captioned PNG of the views. */
  picture(): Promise<Blob> {
    return this.#ask(async (queries, file) => {
      await this.settled();
      return queries.captionedPicture(file, this.#lens, this.#presenter.views);
    });
  }

  /** An SVG of the selected rows' bytes under both rules. */
  figure(options: FigureOptions = {}): Promise<string> {
    return this.#ask((queries, file) => queries.figure(file, this.#lens, options));
  }

  /** A small GLB on which the overrides still show, with a report of what it holds. */
  extractReport(options: Pick<ExtractOptions, 'maxSize' | 'details'> = {}): Promise<ExtractReport> {
    return this.#ask((queries, file) => queries.extractReport(file, this.#lens, options));
  }

  /** A ZIP of the file and the state, which the lens reopens as it was. */
  archive(): Promise<Blob> {
    return this.#ask((queries, file) => queries.archive(file));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const query of [this.#darkness, this.#screen])
      query.addEventListener('change', () => this.requestUpdate(), { signal });
    (this.immersive ? document.body : this).addEventListener('keydown', (event) => this.#undoKey(event), { signal });
    this.#resizes.observe(this);
    for (const node of [this, document.documentElement]) this.#languages.observe(node, { attributeFilter: ['lang'] });
    void this.#translate();
    this.#opener.watch(this.#isEager);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    for (const observer of [this.#resizes, this.#languages]) observer.disconnect();
    this.#opener.pause();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (!this.#opener.isWaiting) this.#opener.keep(this.#lens.reopener());
      this.#lens.close();
    });
  }

  protected override willUpdate(changes: PropertyValues): void {
    const lens = this.#lens;
    const dark = this.theme ? this.theme === 'dark' : this.#darkness.matches;
    if (!this.hasUpdated) this.#measure();
    if (dark !== lens.dark) {
      lens.dark = dark;
      lens.changed();
    }
    if (changes.has('panels') || changes.has('immersive') || !this.hasUpdated) this.#presenter.loadPanels();
    const { src, sketch } = this;
    if ((changes.has('src') || changes.has('sketch')) && (src || sketch)) {
      const kept = sketch && changes.get('sketch') && lens.place?.view;
      const prepare: Prepare = (contents, state) => {
        this.#late.clear();
        return {
          ...kept,
          ...this.#viewOf(contents, state, (name) => (kept ? changes.has(name) : (this[name] ?? '') !== '')),
        };
      };
      this.#opener.keep(() =>
        sketch
          ? lens.open({ source: [{ path: SKETCH_FILE, blob: new Blob([sketch]) }] }, prepare)
          : lens.openAddress(src as string, prepare),
      );
      this.#opener.watch(this.#isEager);
    } else if (changes.get('src') || changes.get('sketch')) {
      this.#opener.keep(undefined);
      lens.close();
    } else if (this.hasUpdated) {
      for (const name of VIEW_ATTRIBUTES) if (changes.has(name)) this.#late.add(name);
      if (!lens.opening && !this.#opener.isWaiting) this.#applyLate();
    }
    if (changes.has('loading') && this.loading === 'eager') this.#opener.start();
  }

  protected override updated(): void {
    this.#presenter.growScene();
  }

  protected override render(): unknown {
    if (this.#fallsBack) return html`<slot></slot>`;
    const shown = this.#lens.file?.isShown ?? false;
    const { immersive } = this;
    const screen = immersive && this.#screen.matches;
    return layout(this.#lens, {
      chosen: this.#chosen,
      narrow: immersive ? !screen : this.#narrow,
      immersive,
      screen,
      shown,
    });
  }

  /** The rule comes with its explanation. */
  get #chosen(): string[] {
    const names = typeof this.panels === 'string' ? namesIn(this.panels) : PANELS;
    return names.includes('rule') ? [...names, 'explanation'] : names;
  }

  /** One that has shown a file has been near already. */
  get #isEager(): boolean {
    return this.loading === 'eager' || this.immersive || this.#lens.file !== undefined;
  }

  get #language(): string {
    return languageOf(this.closest('[lang]')?.getAttribute('lang'));
  }

  /** Whether the layout has to change. Not for every update: asking for a width lays out the page. */
  #measure(): boolean {
    const wasNarrow = this.#narrow;
    this.#narrow = this.clientWidth < NARROW;
    return this.#narrow !== wasNarrow;
  }

  /** Where there is no WebGL2, what the author has put inside shows instead. */
  #canOpen(): boolean {
    const hasFallback =
      !this.querySelector(':scope > [slot=note]') &&
      (this.firstElementChild !== null || Boolean(this.textContent?.trim()));
    this.#fallsBack = hasFallback && this.#chosen.includes('view') && sharedGpu() === 'missing';
    if (this.#fallsBack) this.#lens.tell({ code: 'NO_WEBGL', facts: { case: 'missing' } });
    return !this.#fallsBack;
  }

  #viewOf(contents: Contents, state: State, changed: (name: keyof Attributes) => boolean): View {
    return viewOf(this, changed, contents, state, ({ code, facts }) => this.#lens.tell({ code, facts }));
  }

  #applyLate(): void {
    const { file } = this.#lens;
    if (!file || this.#late.size === 0) return;
    const changed = new Set(this.#late);
    this.#late.clear();
    this.#lens.show(this.#viewOf(file.contents, file.state, (name) => changed.has(name)));
  }

  async #worded({ code, facts, pointer = '' }: Notice | Failure): Promise<LensError> {
    const words = await loadWords(this.#language, FINDINGS).catch(() => this.#lens.words);
    return Object.assign(new LensError(code, facts, pointer), { message: words.finding({ code, facts, pointer }) });
  }

  async #attempt<T>(job: () => Promise<T>): Promise<T> {
    try {
      return await job();
    } catch (failure) {
      throw (failure as Failure).facts ? await this.#worded(failure as Failure) : failure;
    }
  }

  /** Opens `src` now if it was waiting to be scrolled near. */
  #withFile<T>(job: (file: OpenModel) => Promise<T>): Promise<T> {
    return this.#attempt(async () => {
      await this.updateComplete;
      await this.#opener.finish();
      if (!this.#lens.file) throw this.#lens.notice ?? new LensError('INVALID_ARGUMENT', { case: 'nothingOpen' });
      return job(this.#lens.file);
    });
  }

  #ask<T>(job: (queries: typeof import('./queries.js'), file: OpenModel) => T | Promise<T>): Promise<T> {
    return this.#withFile(async (file) => job(await import('./queries.js'), file));
  }

  async #translate(): Promise<void> {
    const words = await loadWords(this.#language).catch(() => this.#lens.words);
    if (words.lang !== this.#language) return;
    this.#lens.words = words;
    this.#lens.changed();
  }

  #undoKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isTyping = ['search', 'url', 'text', 'textarea'].includes((event.composedPath()[0] as HTMLInputElement).type);
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
    event.preventDefault();
    this.#lens.file?.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
