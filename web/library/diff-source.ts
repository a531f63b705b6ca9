// From whatever is to be compared with a model to the core's request. It loads when something is first compared.
import type { Core, CoreDiff, DiffRequest, Plain } from './core-types.js';
import { LensError } from './error.js';
import { loadModule } from './module.js';
import { type TypedArray, toFinite, toObjectIndex } from './rule.js';
import { openBundle } from './session.js';
import { readFully } from './sources/entries.js';
import { type Bundle, gather, type OpenOptions, type Source } from './sources/sources.js';
import { cancellable } from './steps.js';
import { isLink } from './view.js';

/** Text is the source itself, and not its name, if it has a line break or is a vertex layout. */
export type DiffSource = Source | TypedArray;

export interface DiffOptions extends OpenOptions {
  /** Of a raw buffer: "POSITION:f32x3@0,NORMAL:f32x3@12/32", vertexAttribPointer calls or a WebGPU layout. */
  layout?: string;
  /** The index buffer that goes with a raw buffer. */
  indices?: DiffSource;
  /** How far a vertex may be off, in the model's units. By default, as far as the precision of both sides allows. */
  tolerance?: number;
  animation?: number;
  time?: number;
  /** Accepts only the whole scene in world space, and not mesh space or a single primitive. */
  whole?: boolean;
}

type Run = <T>(call: (core: Core) => T | undefined) => Promise<Plain<T>>;

/** As kMaxDump in src/diff/diff.h, so that a larger file is refused before it is read. */
const LARGEST_DUMP = 2 ** 29;

/** With what follows them in code, so that a file can have such a word in its name or its generator. */
const STRIDE_KEY = /array_?Stride["']?\s*[:=]/i;
const POINTER_CALL = /attribI?Pointer\w*\s*[(:]/i;

const isText = (source: unknown): source is string =>
  typeof source === 'string' &&
  !isLink(source) &&
  [/[\r\n]|^\w+:[fiu]\d+n?x\d/i, STRIDE_KEY, POINTER_CALL].some((pattern) => pattern.test(source));

const bytesOf = (view?: ArrayBufferView) => view && new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const bundleOf = (source: DiffSource, options: OpenOptions) =>
  cancellable(
    () => gather(isText(source) ? new TextEncoder().encode(source) : (source as Source), options),
    options.signal,
  );

function readWhole({ main }: Bundle): Promise<Uint8Array> {
  if (main.size > LARGEST_DUMP) throw new LensError('LIMIT_EXCEEDED', { case: 'dump', limit: LARGEST_DUMP });
  return readFully(main, 0, main.size);
}

/** Nothing if it is no glTF. Other JSON may be a WebGPU layout. */
async function posesOf(bundle: Bundle, { animation, time }: DiffRequest, signal?: AbortSignal) {
  const { signsOfSketch, sniff, sniffLength } = await loadModule();
  const head = await readFully(bundle.main, 0, Math.min(bundle.main.size, sniffLength));
  const kind = sniff(head);
  // One heading over rows of numbers may as well be a table's title, and is read as that.
  const isSketch = signsOfSketch(head) > 1;
  const isLayout = kind === 'json' && STRIDE_KEY.test(new TextDecoder().decode(head));
  if (!(isSketch || /^(glb|gltf|json)$/.test(kind)) || isLayout) return undefined;
  const session = await openBundle(bundle, signal);
  try {
    const poses = await session.run((core) => core.poses(animation, time), 'full', signal);
    return poses.map(({ positions, normals, uvs, colors, corners, ...rest }) => ({
      ...rest,
      ...Object.fromEntries(
        Object.entries({ positions, normals, uvs, colors, corners }).map(([name, values]) => [name, bytesOf(values)]),
      ),
    })) as typeof poses;
  } finally {
    await session.close();
  }
}

function requestOf({ layout = '', indices, tolerance, animation = -1, time = 0, whole = false }: DiffOptions) {
  if (typeof layout !== 'string') throw new LensError('INVALID_ARGUMENT', { case: 'layout' });
  if (tolerance !== undefined && toFinite('tolerance', tolerance) < 0)
    throw new LensError('INVALID_ARGUMENT', { case: 'tolerance' });
  const type = indices instanceof Uint16Array ? 'u16' : indices instanceof Uint32Array ? 'u32' : '';
  return {
    ...{ bytes: undefined, indices: undefined, poses: [], layout, tolerance, whole: Boolean(whole) },
    indexType: type,
    animation: animation === -1 ? -1 : toObjectIndex('animation', animation),
    time: toFinite('time', time),
  } as unknown as DiffRequest;
}

/** Unless `stage` is -1, that stage then draws the source as your reading. Without a source, the layout is compared. */
export async function diffWith(
  run: Run,
  stage: number,
  source: DiffSource | undefined,
  options: DiffOptions,
): Promise<CoreDiff> {
  const request = requestOf(options);
  const { choose, files, ...forAny } = options;
  // An empty array would stand for none.
  const given = (bytes: Uint8Array) => {
    if (bytes.length === 0) throw new LensError('DIFF_INPUT', { case: 'empty' });
    return bytes;
  };
  try {
    const bundle =
      (source ?? undefined) === undefined && request.layout ? undefined : await bundleOf(source as DiffSource, options);
    const poses = bundle && (await posesOf(bundle, request, options.signal));
    if (poses && (request.layout || options.indices)) throw new LensError('DIFF_INPUT', { case: 'notRaw' });
    if (poses) request.poses = poses;
    else if (bundle) request.bytes = given(await readWhole(bundle));
    if (options.indices !== undefined)
      request.indices = given(await readWhole(await bundleOf(options.indices, forAny)));
  } catch (error) {
    if (error instanceof LensError && error.code === 'SEVERAL_MODELS') error.facts.ofSecond = 1;
    // Both files may be glTF, so a message must say which one it is about.
    const isVague =
      error instanceof LensError && !/^(DIFF_INPUT|CANCELLED|SEVERAL_MODELS|INVALID_ARGUMENT)$/.test(error.code);
    throw isVague && !error.facts.hint
      ? new LensError(error.code, { ...error.facts, hint: 'second' }, error.pointer)
      : error;
  }
  return cancellable(() => run((core) => core.diff(stage, request)), options.signal);
}
