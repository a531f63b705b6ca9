// What a share link or a saved report restores, apart from the file.
import { LensError } from './error.js';
import { type Override, toIndex, toObjectIndex, toOverrides } from './rule.js';

export interface SavedView {
  overrides: Override[];
  /** The selection. */
  accessor?: number;
  mesh?: number;
  primitive?: number;
  row?: number;
  /** What the sender's program printed. */
  printed?: string;
  /** The rest is the element's state, such as `camera` and `tab`. The library only carries it. */
  [key: string]: unknown;
}

/** As for a model's JSON. Copying a much deeper view would overflow the stack. */
const DEEPEST = 256;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item)));

export function toSavedView(given: unknown): SavedView {
  if (isDeeperThan(DEEPEST, given)) throw new LensError('LIMIT_EXCEEDED', { case: 'depth', limit: DEEPEST });
  const view: Record<string, unknown> = { ...(given as object) };
  for (const key of ['accessor', 'mesh', 'primitive'])
    if (view[key] !== undefined && view[key] !== -1) toObjectIndex(key, view[key]);
  if (view.row !== undefined) toIndex('row', view.row);
  return { ...view, overrides: toOverrides(view.overrides ?? []) };
}

/** Whether the text is a share link of any host and any version, or what is left of one. */
export function isLink(text: string): boolean {
  return /^[\s<]*((https?|file):[^#\s]*)?#v(\d+(\.|\W*$)|\W*$)/i.test(text.slice(0, 4096));
}

/** Whether an address is this machine's own, which means nothing to anyone else. */
export const isLoopback = ({ hostname }: URL): boolean =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost\.?)$/.test(hostname);

/** The file in a saved report that holds its view. */
export const REPORT_FILE = 'accessor-lens.json';

/** The file name that a sketch gets when it comes as text. */
export const SKETCH_FILE = 'sketch.txt';

/** At the end of an address, marks it as untrusted: like a link, it leaves the page's origin only with consent. */
export const UNTRUSTED = '#untrusted';
