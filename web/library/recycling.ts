// Copying an array out of the module into new memory takes three times as long as into memory that has
// been used before. So a host that asks for large arrays again and again hands back the old ones.
import { unfilledBuffer } from '#platform';
import type { TypedArray } from './rule.js';

export const WORTH_RECYCLING = 2 ** 18;
export const MOST_SPARE = 4;

let spare: ArrayBuffer[] = [];

/** With nothing to add, it lets go of all. */
export function recycle(buffers: ArrayBuffer[] = []): void {
  spare = buffers.length > 0 ? [...buffers, ...spare].slice(0, MOST_SPARE) : [];
}

/** An array of the same type, all of which the caller must fill. */
export function arrayLike(view: TypedArray, length: number, buffer?: ArrayBuffer): TypedArray {
  const Kind = view.constructor as new (buffer: ArrayBuffer, offset: number, length: number) => TypedArray;
  return new Kind(buffer ?? unfilledBuffer(length * view.BYTES_PER_ELEMENT), 0, length);
}

export function copyOf(view: TypedArray): TypedArray {
  const size = view.byteLength;
  const index =
    size < WORTH_RECYCLING ? -1 : spare.findIndex(({ byteLength }) => byteLength >= size && byteLength < 2 * size);
  const copy = arrayLike(view, view.length, index < 0 ? undefined : spare.splice(index, 1)[0]);
  copy.set(view);
  return copy;
}
