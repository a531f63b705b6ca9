// Keeps the address and the history in sync with the lens. A dropped file's data never goes into the
// address: its history entry holds the view, and across a reload the browser's own handles to the files.
import type { AccessorLens, View } from '../element/index.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { isLink } from '../library/view.js';
import type { Shown } from './shown.js';

type Files = (File | NamedBlob)[];
export type Source = string | Files;

/** Safari throws after 100 changes to the history in 30 seconds. */
const PAUSE_MS = 400;
/** Browsers refuse or drop longer addresses. Such a link stays as it was opened. */
const LONGEST = 1_000_000;
const MOST_FILES_KEPT = 100;

interface Entry {
  /** Of files that came from the user. */
  dropped?: { id: string; name: string; files?: Files };
  view?: View;
}

const currentEntry = (): Entry => history.state ?? {};
const pathsOf = (files: Files) => files.map((file) => ('path' in file ? file.path : file.name));

interface Pages {
  /** Opens what an address without a link asks for. */
  openDefault(): void;
  /** The entry's files are gone, and must be dropped again. */
  lost(name: string | undefined): void;
}

export class AddressBar {
  readonly #lens: AccessorLens;
  readonly #pages: Pages;
  /** For this visit, whatever the browser keeps of a history entry. */
  readonly #files = new Map<string, Files>();
  /** What is being opened at the user's wish, and gets an entry of its own once it shows. */
  #next?: Source;
  /** Whether the lens shows what the current entry is about. */
  #isCurrent = false;
  /** Whether the file came by an address or a link, so that a link to it reveals nothing new. */
  #isPublic = false;
  #timer?: ReturnType<typeof setTimeout>;
  #turn = 0;

  constructor(lens: AccessorLens, pages: Pages) {
    this.#lens = lens;
    this.#pages = pages;
    lens.addEventListener('lens-ready', ({ detail }) => this.#arrived(detail));
    for (const type of ['lens-change', 'lens-point']) lens.addEventListener(type, () => this.#soon());
    addEventListener('popstate', () => this.restore());
    // Not sooner: going Forward to an entry that holds a file, Chromium forgets all of its state.
    addEventListener('beforeunload', () => this.#keepFiles(true));
    addEventListener('pageshow', () => this.#keepFiles(false));
  }

  /** Opens what the current entry is about. */
  restore(): void {
    this.#leave();
    const { dropped, view } = currentEntry();
    const files = dropped && (this.#files.get(dropped.id) ?? dropped.files);
    if (files) this.#files.set(dropped.id, files);
    this.#pages.lost(dropped && !files ? dropped.name : undefined);
    if (files) void this.#lens.open(files, view);
    else if (isLink(location.hash)) void this.#lens.open(location.hash, view);
    else if (!dropped) this.#pages.openDefault();
  }

  /** Opens something new. If that fails, the lens and the address stay as they were. */
  async open(source: Source, view?: Parameters<AccessorLens['open']>[1]): Promise<void> {
    const { dropped, view: then } = currentEntry();
    const names = typeof source === 'string' ? [] : pathsOf(source);
    const isBack = dropped && !this.#lens.state && names.some((name) => name.includes(dropped.name));
    // The last change before leaving belongs to the entry that is left.
    if (this.#timer) await this.#write();
    this.#turn++;
    this.#next = source;
    await this.#lens.open(source, view ?? (isBack ? then : undefined));
  }

  #leave(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#next = undefined;
    this.#isCurrent = false;
    this.#turn++;
  }

  #arrived({ name, address, linked }: Shown): void {
    const source = this.#next;
    this.#leave();
    this.#isCurrent = true;
    this.#isPublic = address !== undefined || linked;
    this.#pages.lost(undefined);
    if (source === undefined) return;
    const entry: Entry = {};
    if (typeof source !== 'string') {
      const { dropped } = currentEntry();
      // Files that the open model lacked have been added to it.
      const isAddition = dropped?.name === name && !pathsOf(source).includes(name);
      const files = [...(isAddition ? (this.#files.get(dropped.id) ?? []) : []), ...source];
      entry.dropped = { id: String(Math.random()), name };
      this.#files.set(entry.dropped.id, files);
    }
    const query = new URLSearchParams(location.search);
    for (const key of ['src', 'file', 'view']) query.delete(key);
    const hash =
      typeof source === 'string' && isLink(source) && source.length < LONGEST ? source.replace(/^[^#]*/, '') : '';
    history.pushState(entry, '', location.pathname + String(query).replace(/^./, '?$&') + hash);
    void this.#write();
  }

  #soon(): void {
    if (this.#isCurrent) this.#timer ??= setTimeout(() => this.#write(), PAUSE_MS);
  }

  async #write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const turn = ++this.#turn;
    const { dropped } = currentEntry();
    const isServed = new URLSearchParams(location.search).has('file');
    try {
      const view = await this.#lens.currentView();
      const asLink = this.#isPublic && !isServed && location.hash.length < LONGEST;
      const link = asLink
        ? await this.#lens.link({ base: location.href, maxLength: Number.POSITIVE_INFINITY })
        : undefined;
      if (turn === this.#turn) history.replaceState(link ? {} : { dropped, view }, '', link);
    } catch {
      // The address keeps its last state, and the next change tries again.
    }
  }

  #keepFiles(keep: boolean): void {
    const { dropped, view } = currentEntry();
    const files = dropped && this.#files.get(dropped.id);
    if (!files || files.length > MOST_FILES_KEPT) return;
    try {
      history.replaceState({ dropped: { ...dropped, files: keep ? files : undefined }, view }, '');
    } catch {
      // Not every browser can keep a file in its history. It then asks to be dropped again.
    }
  }
}
