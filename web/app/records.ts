// What each history entry shows, kept in the browser's own storage. The part that changes with every edit is in
// sessionStorage, which can be written as the page unloads. Files and long links do not fit there, and go to IndexedDB,
// where a write is lost if the page unloads too soon.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { Place } from '../element/state/lens.js';
import { recallInTab, rememberInTab, tabId } from './storage.js';

/** Browsers keep about this many entries in a tab's history. */
const MOST_RECORDS = 50;
/** Copying more would slow a drop down. Larger files are held only until the page unloads. */
const LARGEST_COPY = 32 << 20;
/** For one tab. Past it, the copies of the oldest entries go. */
const ALL_COPIES = 128 << 20;

/** So that all the records fit in the 5 MB of sessionStorage. A longer paste is not kept. */
const LONGEST_PASTE = 40_000;
const LONGEST_ADDRESS = 4_000;

export type Origin = Place['origin'];

export interface EntryRecord extends Omit<Place, 'origin'> {
  key: string;
  name: string;
  /** Present if it is only an address, a short link or the name of an example. */
  origin?: Origin;
  /** The size of its files in IndexedDB; absent if they are not there. */
  copied?: number;
}

const store = createStore('accessor-lens', 'origins');
const origins = new Map<string, Origin>();
/** Oldest first. */
const all = (): EntryRecord[] => recallInTab<EntryRecord[]>('records') ?? [];
const idOf = (key: string) => `${tabId} ${key}`;
/** A browser can refuse storage. The files must then be dropped again after a reload. */
const ignore = () => undefined;

function sizeOf({ source, files = [] }: Origin): number {
  const blobs = typeof source === 'string' ? files : [...source, ...files];
  return blobs.reduce((sum, { blob }) => sum + blob.size, typeof source === 'string' ? source.length : 0);
}

export const recordOf = (key: string | undefined): EntryRecord | undefined => all().find((each) => each.key === key);

export async function originOf(record: EntryRecord): Promise<Origin | undefined> {
  const { key, copied } = record;
  const known = origins.get(key) ?? record.origin;
  const origin = known ?? (copied === undefined ? undefined : await get(idOf(key), store).catch(ignore));
  if (origin) origins.set(key, origin);
  return origin;
}

export function writeRecord(key: string, name: string, { origin, view, printed }: Place): void {
  const size = sizeOf(origin);
  const isAddress = typeof origin.source === 'string' && !origin.files?.length && size <= LONGEST_ADDRESS;
  const copied = !isAddress && size <= LARGEST_COPY ? size : undefined;
  const place = {
    origin: isAddress ? origin : undefined,
    view,
    printed: printed.length > LONGEST_PASTE ? '' : printed,
  };
  const records = [...all().filter((each) => each.key !== key), { key, name, copied, ...place }];
  const forgotten = records.splice(0, records.length - MOST_RECORDS).map((each) => each.key);
  if (origins.get(key) !== origin || forgotten.length > 0) {
    for (const old of forgotten) origins.delete(old);
    origins.set(key, origin);
    let total = 0;
    for (const record of [...records].reverse()) {
      total += record.copied ?? 0;
      if (total > ALL_COPIES) record.copied = undefined;
      if (record.copied === undefined) forgotten.push(record.key);
    }
    // An entry whose files have changed must not fall back on its earlier ones.
    delMany([key, ...forgotten].map(idOf), store).catch(ignore);
    if (copied !== undefined) set(idOf(key), origin, store).catch(ignore);
  }
  rememberInTab('records', records);
}

/** A tab cannot clean up as it closes, so the next one to open does. An open tab holds the lock of its id. */
export async function forgetClosedTabs(): Promise<void> {
  try {
    const ids = await keys<string>(store);
    const open = new Set([tabId, ...((await navigator.locks?.query())?.held ?? []).map(({ name }) => name)]);
    await delMany(
      ids.filter((id) => !open.has(id.split(' ')[0])),
      store,
    );
  } catch {
    // Without storage there is nothing to forget.
  }
}
