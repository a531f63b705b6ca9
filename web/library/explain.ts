// The rule that reproduces what a program printed.
import { LensError } from './error.js';
import type { Session } from './session.js';

export type Explanation = never;
export interface ExplainOptions {
  accessor?: number;
}

export async function explain(_session: Session, _printed: string, _options: ExplainOptions): Promise<Explanation[]> {
  throw new LensError('UNAVAILABLE', { name: 'explain' });
}
