// A frame's arrays, and their copies on the GPU. The arrays are kept, so a lost context costs no reading.
import type { Frame, Side } from '../library/core-types.js';
import { MOST_SPARE, WORTH_RECYCLING } from '../library/recycling.js';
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

interface Allocation {
  buffer: WebGLBuffer;
  target: GLenum;
  size: number;
}

export class Picture {
  frame?: Frame;
  extraIds: number[] = [];
  readonly #arrays = new Map<number, TypedArray>();
  #gl?: WebGL2RenderingContext;
  readonly #buffers = new Map<TypedArray, Allocation>();
  /** Those that the last frame left, for this one to fill. */
  #spare: Allocation[] = [];

  /**
   * Every frame of a stage must come through here in order: each brings only the arrays that are new.
   * Returns the large buffers that are no longer used.
   */
  update(frame: Frame, extra?: Extra): ArrayBuffer[] {
    const anew = new Set(frame.uploads.map(({ id }) => id));
    const isKnown = ({ draws }: Side) => !draws.some(({ positions }) => anew.has(positions));
    // A side that has not changed stays the same object, and so is not drawn or uploaded again.
    const kept = (name: 'declared' | 'yours') =>
      this.frame && isKnown(frame[name]) && isSame(this.frame[name], frame[name]) ? this.frame[name] : frame[name];
    this.frame = { ...frame, declared: kept('declared'), yours: kept('yours') };
    for (const { id, values } of [...frame.uploads, ...(extra?.uploads ?? [])]) this.#arrays.set(id, values);
    this.extraIds = extra?.ids ?? [];
    const named = new Set([...idsOf(frame), ...this.extraIds]);
    const spent = [...this.#arrays].filter(([id]) => !named.has(id));
    for (const [id] of spent) this.#arrays.delete(id);
    this.#keepOnly(new Set([...this.#arrays.values(), this.frame.declared.instances, this.frame.yours.instances]));
    return spent
      .map(([, array]) => array.buffer as ArrayBuffer)
      .filter(({ byteLength }) => byteLength >= WORTH_RECYCLING);
  }

  dispose(): void {
    this.frame = undefined;
    this.#arrays.clear();
    this.#keepOnly(new Set());
    this.#dropSpare();
  }

  /** Binds an array by its id, or a side's instances. */
  bind(gl: WebGL2RenderingContext, target: GLenum, what: number | Side): boolean {
    const array = typeof what === 'number' ? this.#arrays.get(what) : what.instances;
    if (!array) return false;
    if (gl !== this.#gl) {
      this.#buffers.clear();
      this.#spare = [];
    }
    this.#gl = gl;
    const known = this.#buffers.get(array);
    if (known) gl.bindBuffer(target, known.buffer);
    else this.#buffers.set(array, this.#upload(gl, target, array));
    return true;
  }

  #upload(gl: WebGL2RenderingContext, target: GLenum, array: TypedArray): Allocation {
    const size = array.byteLength;
    const index = this.#spare.findIndex(
      (spare) => spare.target === target && spare.size >= size && spare.size < 2 * size,
    );
    const [spare] = index < 0 ? [] : this.#spare.splice(index, 1);
    const allocation = spare ?? { buffer: gl.createBuffer(), target, size };
    gl.bindBuffer(target, allocation.buffer);
    if (spare) gl.bufferSubData(target, 0, array);
    else gl.bufferData(target, array, gl.STATIC_DRAW);
    return allocation;
  }

  #dropSpare(): void {
    for (const { buffer } of this.#spare.splice(0)) this.#gl?.deleteBuffer(buffer);
  }

  #keepOnly(live: Set<TypedArray>): void {
    const dead = [...this.#buffers].filter(([array]) => !live.has(array));
    if (dead.length > 0) this.#dropSpare();
    for (const [array, allocation] of dead) {
      if (allocation.size >= WORTH_RECYCLING && this.#spare.length < MOST_SPARE) this.#spare.push(allocation);
      else this.#gl?.deleteBuffer(allocation.buffer);
      this.#buffers.delete(array);
    }
  }
}
