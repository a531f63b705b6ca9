// Keeps the history and the address in step with the lens. Each entry holds only the key of its record, and a
// dropped file's data never goes into the address.
import type { AccessorLens } from '../element/index.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { isLink } from '../library/view.js';
import { type EntryRecord, forgetClosedTabs, type Origin, originOf, recordOf, writeRecord } from './records.js';
import type { Shown } from './shown.js';

export type Source = string | (File | NamedBlob)[];

/** Safari throws after 100 changes to the history in 30 seconds. */
const PAUSE_MS = 400;
/** Browsers refuse or drop longer addresses. Such a link stays as it was opened. */
const LONGEST = 1_000_000;

interface Page {
  /** Opens what an address without a link asks for. */
  openDefault(): void;
  /** The entry's files are gone, and must be dropped again. */
  lost(name: string | undefined): void;
}

/** The entry that the lens shows. */
interface Entry {
  key: string;
  name: string;
  origin: Origin;
  /** Whether the file came by an address or a link, so that a link to it reveals nothing new. */
  isPublic: boolean;
}

export class Navigation {
  readonly #lens: AccessorLens;
  readonly #page: Page;
  #entry?: Entry;
  #lost?: EntryRecord;
  /** Whether what opens next is the current entry's, and not something new. */
  #isRestoring = false;
  /** Whether an address has been asked for. It gets a new entry even if it is the one that is open. */
  #isAddressAsked = false;
  #timer?: ReturnType<typeof setTimeout>;
  #turn = 0;

  constructor(lens: AccessorLens, page: Page) {
    this.#lens = lens;
    this.#page = page;
    lens.addEventListener('lens-ready', ({ detail }) => this.#arrived(detail));
    for (const type of ['lens-change', 'lens-point', 'input']) lens.addEventListener(type, () => this.#changed());
    addEventListener('popstate', () => this.restore());
    void forgetClosedTabs();
  }

  /** Opens what the current entry is about. */
  async restore(): Promise<void> {
    const turn = this.#leave();
    this.#isRestoring = true;
    const record = recordOf(history.state?.key);
    const origin = record && (await originOf(record));
    if (turn !== this.#turn) return;
    const query = new URLSearchParams(location.search);
    const isInAddress = isLink(location.hash) || query.has('src') || query.has('file');
    this.#setLost(origin || isInAddress ? undefined : record);
    if (record && origin) await this.#lens.reopen({ ...record, origin });
    else if (isLink(location.hash)) await this.#lens.open(location.hash);
    else if (this.#lost) await this.#lens.reopen();
    else this.#page.openDefault();
  }

  /** Opens something new. If that fails, the lens and the address stay as they were. */
  async open(source: Source, view?: Parameters<AccessorLens['open']>[1]): Promise<void> {
    // The last change before leaving belongs to the entry that is left.
    if (this.#timer) await this.#writeAddress();
    this.#turn++;
    this.#isRestoring = false;
    this.#isAddressAsked = typeof source === 'string';
    await this.#lens.open(source, view);
  }

  #leave(): number {
    clearTimeout(this.#timer);
    this.#timer = this.#entry = undefined;
    return ++this.#turn;
  }

  #setLost(record: EntryRecord | undefined): void {
    this.#lost = record;
    this.#page.lost(record?.name);
  }

  #arrived({ name, address, linked }: Shown): void {
    const origin = this.#lens.place?.origin;
    if (!origin) return;
    const found = this.#lost?.name === name ? this.#lost : undefined;
    // Adding a file, or agreeing to a download, opens the same source again.
    const isAgain = origin.source === this.#entry?.origin.source && !this.#isAddressAsked;
    const isNew = !(this.#isRestoring || isAgain || found);
    const key: string = (!isNew && history.state?.key) || String(Math.random());
    this.#leave();
    this.#isRestoring = this.#isAddressAsked = false;
    this.#setLost(undefined);
    this.#entry = { key, name, origin, isPublic: address !== undefined || linked };
    if (isNew) history.pushState({ key }, '', addressFor(origin));
    else history.replaceState({ key }, '');
    this.#writeRecord();
    if (found) void this.#lens.reopen({ ...found, origin });
    if (isNew) void this.#writeAddress();
  }

  #changed(): void {
    this.#writeRecord();
    if (this.#entry?.isPublic) this.#timer ??= setTimeout(() => this.#writeAddress(), PAUSE_MS);
  }

  #writeRecord(): void {
    const [entry, { place }] = [this.#entry, this.#lens];
    if (entry && place?.origin === entry.origin) writeRecord(entry.key, entry.name, place);
  }

  async #writeAddress(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const turn = ++this.#turn;
    const isServed = new URLSearchParams(location.search).has('file');
    if (!this.#entry?.isPublic || isServed || location.hash.length >= LONGEST) return;
    try {
      const link = await this.#lens.link({ base: location.href, maxLength: Number.POSITIVE_INFINITY });
      if (turn === this.#turn) history.replaceState(history.state, '', link);
    } catch {
      // The address keeps its last state, and the next change tries again.
    }
  }
}

function addressFor({ source }: Origin): string {
  const query = new URLSearchParams(location.search);
  for (const key of ['src', 'file', 'view']) query.delete(key);
  const isShortLink = typeof source === 'string' && isLink(source) && source.length < LONGEST;
  return location.pathname + String(query).replace(/^./, '?$&') + (isShortLink ? source.replace(/^[^#]*/, '') : '');
}
