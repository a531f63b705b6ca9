import type { verdict as english } from '../en/verdict.js';

export const verdict: Record<keyof typeof english, string> = {};
