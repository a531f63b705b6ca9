// A frame's arrays, and their copies on the GPU. The arrays are kept, so a lost context costs no reading.
import type { Frame, Side } from '../library/module.js';
import type { TypedArray } from '../library/rule.js';

export class Picture {
  frame?: Frame;
  readonly #arrays = new Map<number, TypedArray>();
  #gl?: WebGL2RenderingContext;
  readonly #buffers = new Map<TypedArray, WebGLBuffer>();

  /** Every frame of a stage must come through here in order: each brings only the arrays that are new. */
  update(frame: Frame): void {
    this.frame = frame;
    for (const { id, values } of frame.uploads) this.#arrays.set(id, values);
    const draws = [...frame.declared.draws, ...frame.yours.draws];
    const named = new Set(
      draws.flatMap((draw) => [
        draw.indices,
        draw.positions,
        draw.declaredPositions,
        draw.normals,
        draw.colors,
        draw.uvs,
      ]),
    );
    for (const id of this.#arrays.keys()) if (!named.has(id)) this.#arrays.delete(id);
    this.#keepOnly(new Set(this.#arrays.values()));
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
