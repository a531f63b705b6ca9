// What repair does only on request.
import type * as Generated from '../../build/wasm/lens.js';
import { LensError } from './error.js';

export type Mend = Generated.Cause['mends'][number];

// As keys, so that the type checker finds one that the core has and this list lacks.
const KNOWN: Record<Mend, 0> = { winding: 0, normals: 0, insideOut: 0, flatNormals: 0, unitNormals: 0, unitWeights: 0 };

export const MENDS = Object.keys(KNOWN) as Mend[];

/** Takes a list, or names with commas between them. */
export function toMends(given: unknown = []): Mend[] {
  const names = Array.isArray(given) ? given : String(given).split(',');
  return [...new Set(names)].map((name) => {
    if (MENDS.includes(name)) return name;
    throw new LensError('INVALID_ARGUMENT', { case: 'mend', value: String(name), allowed: MENDS.join(', ') });
  });
}
