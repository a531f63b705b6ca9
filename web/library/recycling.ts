// Copying an array out of the module into new memory takes three times as long as into memory that has
// been used before. So a host that asks for large arrays again and again hands back the old ones.
import type { TypedArray } from './rule.js';

export const WORTH_RECYCLING = 2 ** 18;
export const MOST_SPARE = 4;

let spare: ArrayBuffer[] = [];

/** With nothing to add, it lets go of all. */
export function recycle(buffers: ArrayBuffer[] = []): void {
  spare = buffers.length > 0 ? [...buffers, ...spare].slice(0, MOST_SPARE) : [];
}

export function copyOf(view: TypedArray): TypedArray {
  const size = view.byteLength;
  const index =
    size < WORTH_RECYCLING ? -1 : spare.findIndex(({ byteLength }) => byteLength >= size && byteLength < 2 * size);
  if (index < 0) return view.slice();
  const Kind = view.constructor as new (buffer: ArrayBuffer, offset: number, length: number) => TypedArray;
  const copy = new Kind(spare.splice(index, 1)[0] as ArrayBuffer, 0, view.length);
  copy.set(view);
  return copy;
}
