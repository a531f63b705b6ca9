// Making a share link: what it carries, and how much of that fits.
import { defaultBase } from '#platform';
import { CoreModel } from '../core-model.js';
import type { Cut, Posed } from '../core-types.js';
import { LensError } from '../error.js';
import { fromCoreOverride, type RuleInput, type Target, toIndex } from '../rule.js';
import { momentIn, selectionIn } from '../selection.js';
import type { Session } from '../session.js';
import { readFully } from '../sources/entries.js';
import { inSteps } from '../steps.js';
import { isLoopback, type SavedView, toSavedView } from '../view.js';
import { filesOf, hashOf } from './files.js';
import { encodeFragment, type Head, MOST_INFLATED, pack } from './format.js';

const WAYS = { address: ['address'], data: ['file', 'excerpt'], file: ['file'], excerpt: ['excerpt'] } as const;
/** A file is not even tried whole if it would have to shrink by more than this. */
const BEST_RATIO = 200;
/** With fewer elements there is no picture, so overrides on other parts of the file give up their room. */
const FEWEST_ELEMENTS = 2;
/** The overrides of a gallery mistake were not chosen one by one, so they may be dropped to fit more triangles. */
const FEWEST_OF_A_MISTAKE = 32;
/** A camera's target is in radii of the model. One further off is at another part of the scene, and says where that is. */
const FARTHEST_TARGET = 2;

export type OverrideInput = Target & { as: RuleInput | string };

export interface LinkOptions {
  /** By default those of the link or report that the model came from. */
  overrides?: OverrideInput[];
  /** The selection. By default what the first override bears on, or the first POSITION. */
  accessor?: number;
  row?: number;
  /** More of the element's state, such as `camera` and `tab`. */
  view?: Record<string, unknown>;
  /** What your program printed, for the receiver's Numbers panel. */
  printed?: string;
  /** The address of a copy of the site. By default that of the link that the model came from. */
  base?: string | URL;
  /** Of the whole link; 2,000 by default. */
  maxLength?: number;
  /** Ends the wait, which can be for a download. */
  signal?: AbortSignal;
  /** "data" is the whole file if it fits, else an excerpt. By default the address if there is one, else that. */
  carry?: keyof typeof WAYS;
  /** Whether an excerpt keeps names, extras, textures, the copyright, the mesh's place, and any bytes that a reading runs into. */
  details?: boolean;
  /** Whether an excerpt keeps normals, tangents, UVs and colours even at the cost of triangles. */
  shading?: boolean;
}

export interface LinkReport {
  link: string;
  /** Whether the base is this machine, where nobody else can open it. */
  local: boolean;
  carries: 'address' | 'file' | 'excerpt';
  /** Whether it has the printed numbers. */
  printed: boolean;
  address?: string;
  files?: { path: string; size: number }[];
  /** `accessors` and the owners of `strays`, other data that a reading runs into, have their numbers in the whole file. */
  excerpt?: Pick<Cut, 'accessors' | 'elements' | 'allElements' | 'corners' | 'bytes' | 'strays' | 'neighbours'> & {
    /** How much of the hierarchy, the skin and the morph targets goes in, if the mistake needs a pose. */
    pose?: Pick<Cut, 'nodes' | 'joints' | 'targets'>;
    /** What a reading runs into that stays out: "json", "image", "place" or "other". */
    withheld: string[];
    /** Whether the selected accessor itself holds places in the world, which then go in. */
    showsPlaces: boolean;
    /** Whether a made-up offset stands in for the mesh's place. */
    standIn: boolean;
    details: boolean;
    /** How many overrides on other parts of the file did not fit. */
    overridesLeftOut: number;
    /** The overridden keys of the whole model for which it may lack what they act on. */
    modelKeys: string[];
  };
}

type Attempt = Omit<LinkReport, 'link' | 'local' | 'printed'> & { fragment: string };
/** The part of the core's CutRequest that decides how large an excerpt is. */
type Extent = { elements: number; shading: boolean; narrow: boolean; pose: Posed };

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

function withoutFarTarget(camera: unknown): unknown {
  const { target, ...rest } = { ...(camera as { target?: unknown }) };
  return Array.isArray(target) && !(Math.hypot(...target) <= FARTHEST_TARGET) ? rest : camera;
}

/** The largest that fits in `room` characters, or else the smallest. */
async function byExcerpt(session: Session, view: SavedView, room: number, options: LinkOptions): Promise<Attempt> {
  // Indices of the whole file's scenes, animations and morph targets mean nothing in an excerpt.
  const { overrides, accessor, mesh, primitive, scene, animation, time, weights, ...rest } = view;
  const details = Boolean(options.details);
  if (!details) rest.camera = withoutFarTarget(rest.camera);
  const selection = selectionIn(view);
  const posed = await session.run((core) => core.poseToCarry({ ...selection, semantic: '' }, momentIn(view), details));
  const contrast = await session.run((core) => core.contrast({ ...selection, semantic: '' }, details));
  // Each cut needs the verdict, which is reached here in steps that let other calls in.
  await inSteps(() => new CoreModel(session).verdictStep(), options);
  const request = { ...selection, row: view.row ?? -1, contrast, details };
  const cutOf = (extent: Extent, census = false) => session.run((core) => core.cut({ ...request, ...extent, census }));
  const attempt = async (extent: Extent) => {
    const cut = await cutOf(extent);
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
    if (size > MOST_INFLATED && extent.elements === 0)
      throw new LensError('LINK_TOO_LONG', { case: 'inflated', size, limit: MOST_INFLATED });
    const fragment = size > MOST_INFLATED ? '' : await encodeFragment(head, await pack(cut.glb as Uint8Array));
    return { cut, fragment, extent, fits: fragment !== '' && fragment.length <= room };
  };
  const largest = async (narrow: boolean, pose: Posed) => {
    let best = await attempt({ elements: 0, shading: Boolean(options.shading), narrow, pose });
    let tooMany = Number.POSITIVE_INFINITY;
    // Exact for a short link. For a long one, the last hundredth is not worth the time.
    while (best.fits && !best.cut.complete) {
      const { elements } = best.extent;
      if (tooMany - elements <= Math.max(1, elements / 100)) break;
      const guess = Math.max(4 * elements, Math.ceil(Math.min(room, 2 ** 20) / 40));
      const next = await attempt({ ...best.extent, elements: Math.min(guess, Math.floor((elements + tooMany) / 2)) });
      if (next.fits) best = next;
      else tooMany = next.extent.elements;
    }
    const shaded = best.fits && best.cut.complete && !best.extent.shading;
    const next = shaded ? await attempt({ ...best.extent, shading: true }) : best;
    return next.fits ? next : best;
  };

  const narrowedIfShort = async (pose: Posed) => {
    const whole = await largest(false, pose);
    const fewest = Math.min(view.mistake ? FEWEST_OF_A_MISTAKE : FEWEST_ELEMENTS, whole.cut.allElements);
    if (whole.fits && whole.cut.elements >= fewest) return whole;
    const narrowed = await largest(true, pose);
    return !whole.fits || narrowed.cut.elements > whole.cut.elements ? narrowed : whole;
  };

  let best = await narrowedIfShort(posed);
  // A pose that leaves no room for a triangle shows nothing.
  if (posed.node >= 0 && !(best.fits && best.cut.elements > 0)) best = await narrowedIfShort({ ...posed, node: -1 });
  // Finding the owners of stray bytes is too slow to do for every attempt.
  const cut = await cutOf(best.extent, true);
  const { accessors, neighbours, elements, allElements, corners, bytes, strays, withheld, showsPlaces, standIn } = cut;
  const { nodes, joints, targets, idleKeys } = cut;
  const excerpt = {
    ...{
      accessors,
      neighbours,
      elements,
      allElements,
      corners,
      bytes,
      strays,
      withheld,
      showsPlaces,
      standIn,
      details,
    },
    ...(nodes > 0 && { pose: { nodes, joints, targets } }),
    overridesLeftOut: overrides.length - cut.overrides.length,
    modelKeys: idleKeys,
  };
  return { carries: 'excerpt', fragment: best.fragment, excerpt };
}

export function viewFor(session: Session, { view, overrides, accessor, row, printed }: LinkOptions): SavedView {
  if (printed !== undefined && typeof printed !== 'string')
    throw new LensError('INVALID_ARGUMENT', { case: 'printed' });
  const given = Object.entries({ overrides, accessor, row, printed }).filter(([, value]) => value !== undefined);
  const stored = view ?? (overrides === undefined ? session.bundle.view : undefined);
  return toSavedView({ ...stored, ...Object.fromEntries(given) });
}

export async function makeLink(session: Session, options: LinkOptions): Promise<LinkReport> {
  const { carry = session.bundle.address ? 'address' : 'data', maxLength = 2000 } = options;
  if (!Object.hasOwn(WAYS, carry)) throw new LensError('INVALID_ARGUMENT', { case: 'carry', value: String(carry) });
  if (maxLength !== Number.POSITIVE_INFINITY) toIndex('maxLength', maxLength);
  const base = toBase(options.base ?? session.bundle.link?.base ?? defaultBase());
  const room = maxLength - base.href.length;
  const asked = viewFor(session, options);
  const selected = await session.run((core) => core.selection({ ...selectionIn(asked), semantic: '' }));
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
    if (fragment.length <= room)
      return { link: base.href + fragment, local: isLoopback(base), printed: Boolean(view.printed), ...report };
    needed = Math.min(needed, base.href.length + fragment.length);
  }
  throw new LensError('LINK_TOO_LONG', { needed, maxLength });
}
