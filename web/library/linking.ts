// Making a share link: what it carries, and how much of that fits.
import { defaultBase } from '#platform';
import { LensError } from './error.js';
import { filesOf, hashOf } from './files.js';
import { encodeFragment, type Head, MOST_INFLATED, pack } from './link-format.js';
import type { Cut } from './module.js';
import { fromCoreOverride, type RuleInput, type Target, toCoreOverride, toIndex } from './rule.js';
import type { Session } from './session.js';
import { readFully } from './sources.js';
import { isLoopback, type SavedView, toSavedView } from './view.js';

const WAYS = { address: ['address'], data: ['file', 'excerpt'], file: ['file'], excerpt: ['excerpt'] } as const;
/** A file is not even tried whole if it would have to shrink by more than this. */
const BEST_RATIO = 200;

export type OverrideInput = Target & { as: RuleInput | string };

export interface LinkOptions {
  /** By default those of the link or report that the model came from. */
  overrides?: OverrideInput[];
  /** The selection. By default what the first override bears on, or the first POSITION. */
  accessor?: number;
  row?: number;
  /** More of the element's state, such as `camera` and `tab`. */
  view?: Record<string, unknown>;
  /** The address of a copy of the site. */
  base?: string | URL;
  /** Of the whole link; 2,000 by default. */
  maxLength?: number;
  /** Ends the wait, which can be for a download. */
  signal?: AbortSignal;
  /** "data" is the whole file if it fits, else an excerpt. By default the address if there is one, else that. */
  carry?: keyof typeof WAYS;
  /** Whether an excerpt keeps names, extras, textures and the copyright. */
  details?: boolean;
  /** Whether an excerpt keeps normals, tangents, UVs and colours even at the cost of triangles. */
  shading?: boolean;
}

export interface LinkReport {
  link: string;
  /** Whether the base is this machine, where nobody else can open it. */
  local: boolean;
  carries: 'address' | 'file' | 'excerpt';
  address?: string;
  files?: { path: string; size: number }[];
  /** `accessors` and the owners of `strays`, bytes that only a wrong reading runs into, have their numbers in the whole file. */
  excerpt?: Pick<Cut, 'accessors' | 'elements' | 'allElements' | 'corners' | 'bytes' | 'strays'>;
}

type Attempt = Omit<LinkReport, 'link' | 'local'> & { fragment: string };

function toBase(given: string | URL): URL {
  try {
    const base = new URL(given);
    base.hash = '';
    if (/^https?:$/.test(base.protocol)) return base;
  } catch {
    // Refused below.
  }
  throw new LensError('INVALID_ARGUMENT', { case: 'base', value: String(given) });
}

async function byAddress(session: Session, view: SavedView): Promise<Attempt> {
  const { address, main, choices } = session.bundle;
  if (address === undefined) throw new LensError('INVALID_ARGUMENT', { case: 'noAddress' });
  const example = /^example:(.*)/.exec(address)?.[1];
  const head: Head = {
    ...(example ? { example } : { url: address }),
    ...(choices.length > 1 && { choose: main.path }),
    hash: await hashOf(session),
    view,
  };
  return { carries: 'address', address, fragment: await encodeFragment(head) };
}

/** Only their size, if the files are larger than `largest`. */
async function byFile(session: Session, view: SavedView, largest: number): Promise<Attempt | number> {
  const { link, main } = session.bundle;
  if (!link && main.size > largest) return main.size;
  const entries = await filesOf(session);
  const files = entries.map(({ path, size }) => ({ path, size }));
  if (link?.packed)
    return { carries: 'file', files, fragment: await encodeFragment({ ...link.head, view }, link.packed) };
  const head: Head = { files: files.map(({ path, size }) => [path, size]), choose: files[1] && files[0]?.path, view };
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const inflated = size + new Blob([JSON.stringify(head)]).size;
  if (size > largest || inflated > MOST_INFLATED) return inflated;
  const data = new Uint8Array(size);
  let offset = 0;
  for (const entry of entries) {
    data.set(await readFully(entry, 0, entry.size), offset);
    offset += entry.size;
  }
  return { carries: 'file', files, fragment: await encodeFragment(head, await pack(data)) };
}

/** The largest that fits in `room` characters, or else the smallest. */
async function byExcerpt(session: Session, view: SavedView, room: number, options: LinkOptions): Promise<Attempt> {
  // What counts in the whole file's scenes, animations and morph targets means nothing in an excerpt.
  const { overrides, accessor = -1, mesh = -1, primitive = -1, scene, animation, time, weights, ...rest } = view;
  const request = { overrides: overrides.map(toCoreOverride), accessor, mesh, primitive, row: view.row ?? -1 };
  const details = Boolean(options.details);
  const cutOf = (elements: number, shading: boolean, census = false) =>
    session.run((core) => core.cut({ ...request, elements, shading, details, census }));
  const attempt = async (elements: number, shading: boolean) => {
    const cut = await cutOf(elements, shading);
    const head: Head = {
      view: {
        ...(cut.accessor >= 0 && { accessor: cut.accessor }),
        overrides: cut.overrides.map(fromCoreOverride),
        ...rest,
        // The other primitives have no vertices to show.
        ...(cut.primitives > 1 && { mesh: cut.mesh, primitive: cut.primitive, whole: false }),
      },
    };
    const size = cut.glb.length + new Blob([JSON.stringify(head)]).size;
    if (size > MOST_INFLATED && elements === 0)
      throw new LensError('LINK_TOO_LONG', { case: 'inflated', size, limit: MOST_INFLATED });
    const fragment = size > MOST_INFLATED ? '' : await encodeFragment(head, await pack(cut.glb as Uint8Array));
    return { cut, fragment, elements, shading, fits: fragment !== '' && fragment.length <= room };
  };

  let best = await attempt(0, Boolean(options.shading));
  let tooMany = Number.POSITIVE_INFINITY;
  // Exact for a short link. For a long one, the last hundredth is not worth the time.
  while (best.fits && !best.cut.complete && tooMany - best.elements > Math.max(1, best.elements / 100)) {
    const guess = Math.max(4 * best.elements, Math.ceil(Math.min(room, 2 ** 20) / 40));
    const next = await attempt(Math.min(guess, Math.floor((best.elements + tooMany) / 2)), best.shading);
    if (next.fits) best = next;
    else tooMany = next.elements;
  }
  if (best.fits && best.cut.complete && !best.shading) {
    const shaded = await attempt(best.elements, true);
    if (shaded.fits) best = shaded;
  }
  // Finding the owners of stray bytes is too slow to do for every attempt.
  const { accessors, elements, allElements, corners, bytes, strays } = await cutOf(best.elements, best.shading, true);
  const excerpt = { accessors, elements, allElements, corners, bytes, strays };
  return { carries: 'excerpt', fragment: best.fragment, excerpt };
}

export function viewFor(session: Session, { view, overrides, accessor, row }: LinkOptions): SavedView {
  const given = Object.entries({ overrides, accessor, row }).filter(([, value]) => value !== undefined);
  const stored = view ?? (overrides === undefined ? session.bundle.view : undefined);
  return toSavedView({ ...stored, ...Object.fromEntries(given) });
}

export async function makeLink(session: Session, options: LinkOptions): Promise<LinkReport> {
  const { carry = session.bundle.address ? 'address' : 'data', maxLength = 2000 } = options;
  if (!Object.hasOwn(WAYS, carry)) throw new LensError('INVALID_ARGUMENT', { case: 'carry', value: String(carry) });
  if (maxLength !== Number.POSITIVE_INFINITY) toIndex('maxLength', maxLength);
  const base = toBase(options.base ?? defaultBase());
  const room = maxLength - base.href.length;
  const asked = viewFor(session, options);
  const { overrides, accessor = -1, mesh = -1, primitive = -1 } = asked;
  const selected = await session.run((core) =>
    core.selection({ overrides: overrides.map(toCoreOverride), accessor, mesh, primitive, semantic: '' }),
  );
  const view = { ...(selected >= 0 && { accessor: selected }), ...asked };

  let needed = Number.POSITIVE_INFINITY;
  for (const way of WAYS[carry]) {
    const attempt = await {
      address: () => byAddress(session, view),
      file: () => byFile(session, view, carry === 'file' ? MOST_INFLATED : Math.min(BEST_RATIO * room, MOST_INFLATED)),
      excerpt: () => byExcerpt(session, view, room, options),
    }[way]();
    if (typeof attempt === 'number') {
      if (carry === 'file')
        throw new LensError('LINK_TOO_LONG', { case: 'inflated', size: attempt, limit: MOST_INFLATED });
      continue;
    }
    const { fragment, ...report } = attempt;
    if (fragment.length <= room) return { link: base.href + fragment, local: isLoopback(base), ...report };
    needed = Math.min(needed, base.href.length + fragment.length);
  }
  throw new LensError('LINK_TOO_LONG', { needed, maxLength });
}
