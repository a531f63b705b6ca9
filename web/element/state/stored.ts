// State from outside: an attribute, a link or a saved report. All of it passes through here.
import type { Contents } from '../../library/contents.js';
import { LensError } from '../../library/error.js';
import { MENDS } from '../../library/mends.js';
import { toOverrides } from '../../library/rule.js';
import { type Camera, HOME, orbit, zoom } from '../../render/camera.js';
import {
  COMPARISONS,
  INITIAL,
  LABELS,
  NORMAL_MAPS,
  SECTIONS,
  SHADINGS,
  STYLES,
  type State,
  sameOverrides,
  selecting,
  TABS,
  UNLABELLED,
  VIEWS,
} from './state.js';

/** Any part of the state, and the selected row. */
export type View = Partial<State> & { row?: number };

/** Undefined for a value that the key does not take. */
type Reader<T> = (given: unknown) => T | undefined;

const flag: Reader<boolean> = (given) => (typeof given === 'boolean' ? given : undefined);
const between =
  (min: number, max: number): Reader<number> =>
  (given) =>
    typeof given === 'number' && given >= min && given <= max ? given : undefined;
const whole =
  (min: number, max: number): Reader<number> =>
  (given) =>
    Number.isInteger(given) ? between(min, max)(given) : undefined;
const oneOf =
  <T>(values: readonly T[]): Reader<T> =>
  (given) =>
    values.find((value) => value === given);
const listOf =
  <T>(item: Reader<T>): Reader<T[]> =>
  (given) =>
    Array.isArray(given) && given.every((each) => item(each) !== undefined) ? (given.map(item) as T[]) : undefined;
const index = whole(-1, 2 ** 31 - 1);
const finite = between(-1e30, 1e30);

const sized =
  <T>(list: Reader<T[]>, min: number, max = min): Reader<T[]> =>
  (given) =>
    between(min, max)(list(given)?.length) === undefined ? undefined : list(given);
const count = whole(0, 2 ** 31 - 1);

const probe: Reader<number[]> = (given) => {
  const [triangle, u = 1 / 3, v = 1 / 3, instance = 0] = sized(listOf(between(0, 2 ** 31 - 1)), 0, 4)(given) ?? [-1];
  if (triangle === undefined) return [];
  return listOf(count)([triangle, instance]) && u + v <= 1 ? [triangle, u, v, instance] : undefined;
};

const camera: Reader<Camera> = (given) => {
  const { yaw, pitch, distance, target } = { ...HOME, ...(given as object) };
  if (typeof given !== 'object' || !listOf(finite)([yaw, pitch, distance]) || listOf(finite)(target)?.length !== 3)
    return undefined;
  // Moving by nothing brings it within the limits.
  return zoom(orbit({ yaw, pitch, distance, target }, 0, 0), 1);
};

const READERS: { [Key in keyof View]-?: Reader<View[Key]> } = {
  accessor: index,
  mesh: index,
  primitive: index,
  overrides: toOverrides,
  fix: flag,
  mistake: (given) => (typeof given === 'string' && /^[a-z\d-]{0,64}$/.test(given) ? given : undefined),
  everyAccessor: flag,
  whole: flag,
  scene: index,
  style: oneOf(STYLES),
  material: flag,
  compare: oneOf(COMPARISONS),
  blend: between(0, 1),
  animation: index,
  time: finite,
  weights: listOf(finite),
  fitYours: flag,
  camera,
  tab: oneOf([...TABS, ''] as const),
  views: oneOf(VIEWS),
  cull: flag,
  labels: oneOf(LABELS),
  edges: sized(listOf(sized(listOf(count), 2)), 0, 64),
  grid: flag,
  marked: (given) => (typeof given === 'string' && /^\w{0,64}$/.test(given) ? given : undefined),
  mends: sized(listOf(oneOf(MENDS)), 0, MENDS.length),
  shading: oneOf(SHADINGS),
  glyphs: flag,
  seams: flag,
  normalMap: oneOf(NORMAL_MAPS),
  light: sized(listOf(between(-1, 1)), 2),
  probe,
  sections: sized(listOf(oneOf(SECTIONS)), 0, SECTIONS.length),
  row: whole(0, Number.MAX_SAFE_INTEGER),
};

/** A key that is unknown or has a bad value goes to `refuse`, and the rest still count. Without that, it throws. */
export function toView(given: unknown, refuse?: (error: LensError) => void): View {
  const view: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given ?? {})) {
    try {
      const read = Object.hasOwn(READERS, key) ? READERS[key as keyof View](value) : undefined;
      if (read !== undefined) view[key] = read;
      else if (value !== undefined) throw new LensError('INVALID_ARGUMENT', { case: 'view', key });
    } catch (error) {
      if (!refuse) throw error;
      refuse(error as LensError);
    }
  }
  return view;
}

/** What the view names and the file lacks keeps its value in `state`. */
export function withView(contents: Contents, state: State, { row: _, ...view }: View): State {
  const lists = { accessor: 'accessors', mesh: 'meshes', scene: 'scenes', animation: 'animations' } as const;
  for (const [key, list] of Object.entries(lists) as [keyof typeof lists, (typeof lists)[keyof typeof lists]][])
    if ((view[key] ?? -1) >= contents[list].length) delete view[key];
  const { accessor, mesh, primitive, ...rest } = view;
  const isNew = view.overrides && !sameOverrides(view.overrides, state.overrides);
  const next = { ...state, ...(isNew && UNLABELLED), ...view };
  if (accessor === undefined && mesh === undefined && primitive === undefined) return next;
  if (next.primitive >= (contents.meshes[next.mesh]?.primitives.length ?? 0)) next.primitive = 0;
  // Selecting poses the model to suit the accessor, but what the view says comes first.
  return { ...selecting(contents, next, next.accessor), ...rest };
}

/** Only what withView() would not arrive at by itself, so that a link or a snippet is short. */
export function shortView(contents: Contents, state: State): View {
  const implied = withView(contents, INITIAL, { accessor: state.accessor });
  const placed = withView(contents, INITIAL, {
    accessor: state.accessor,
    mesh: state.mesh,
    primitive: state.primitive,
  });
  const differs = (key: keyof State) =>
    [implied, placed].some((other) => JSON.stringify(other[key]) !== JSON.stringify(state[key]));
  const keys = (Object.keys(INITIAL) as (keyof State)[]).filter((key) => key === 'accessor' || differs(key));
  return Object.fromEntries(keys.map((key) => [key, state[key]]));
}
