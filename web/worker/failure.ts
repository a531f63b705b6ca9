import type { Facts } from '../words/wording.js';

/** A LensError as plain data: an Error would lose its code on the way out of a worker. */
export interface Failure {
  code: string;
  facts: Facts;
  pointer: string;
  choices?: string[];
}

export function toFailure(error: unknown): Failure {
  const { code, facts, pointer, choices } = Object(error) as Failure;
  return facts ? { code, facts, pointer, choices } : { code: 'CRASHED', facts: { reason: String(error) }, pointer: '' };
}
