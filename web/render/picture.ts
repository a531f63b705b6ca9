// A frame's arrays, and their copies on the GPU. The arrays are kept, so a lost context costs no reading.
import type { Frame, Side } from '../library/module.js';
import type { TypedArray } from '../library/rule.js';

function isSame({ instances: a, ...one }: Side, { instances: b, ...other }: Side): boolean {
  return (
    a.length === b.length && a.every((value, i) => value === b[i]) && JSON.stringify(one) === JSON.stringify(other)
  );
}

/** Arrays that a layer adds to a frame: the new ones, and the ids of all that it uses. */
export interface Extra {
  uploads: Frame['uploads'];
  ids: number[];
}

export const idsOf = ({ declared, yours }: Frame): number[] =>
  [...declared.draws, ...yours.draws].flatMap((draw) => [
    draw.indices,
    draw.positions,
    draw.declaredPositions,
    draw.normals,
    draw.colors,
    draw.uvs,
  ]);

export class Picture {
  frame?: Frame;
  extraIds: number[] = [];
  readonly #arrays = new Map<number, TypedArray>();
  #gl?: WebGL2RenderingContext;
  readonly #buffers = new Map<TypedArray, WebGLBuffer>();

  /** Every frame of a stage must come through here in order: each brings only the arrays that are new. */
  update(frame: Frame, extra?: Extra): void {
    const anew = new Set(frame.uploads.map(({ id }) => id));
    const isKnown = ({ draws }: Side) => !draws.some(({ positions }) => anew.has(positions));
    // A side that has not changed stays the same object, and so is not drawn or uploaded again.
    const kept = (name: 'declared' | 'yours') =>
      this.frame && isKnown(frame[name]) && isSame(this.frame[name], frame[name]) ? this.frame[name] : frame[name];
    this.frame = { ...frame, declared: kept('declared'), yours: kept('yours') };
    for (const { id, values } of [...frame.uploads, ...(extra?.uploads ?? [])]) this.#arrays.set(id, values);
    this.extraIds = extra?.ids ?? [];
    const named = new Set([...idsOf(frame), ...this.extraIds]);
    for (const id of this.#arrays.keys()) if (!named.has(id)) this.#arrays.delete(id);
    this.#keepOnly(new Set([...this.#arrays.values(), this.frame.declared.instances, this.frame.yours.instances]));
  }

  dispose(): void {
    this.frame = undefined;
    this.#arrays.clear();
    this.#keepOnly(new Set());
  }

  /** Binds an array by its id, or a side's instances. */
  bind(gl: WebGL2RenderingContext, target: GLenum, what: number | Side): boolean {
    const array = typeof what === 'number' ? this.#arrays.get(what) : what.instances;
    if (!array) return false;
    if (gl !== this.#gl) this.#buffers.clear();
    this.#gl = gl;
    const known = this.#buffers.get(array);
    const buffer = known ?? gl.createBuffer();
    gl.bindBuffer(target, buffer);
    if (!known) gl.bufferData(target, array, gl.STATIC_DRAW);
    this.#buffers.set(array, buffer);
    return true;
  }

  #keepOnly(live: Set<TypedArray>): void {
    for (const [array, buffer] of this.#buffers) {
      if (live.has(array)) continue;
      this.#gl?.deleteBuffer(buffer);
      this.#buffers.delete(array);
    }
  }
}
