import type { diagnosis as english } from '../en/diagnosis.js';

export const diagnosis: Record<keyof typeof english, string> = {};
