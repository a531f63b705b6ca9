import type { tangents as english } from '../en/tangents.js';

export const tangents: Record<keyof typeof english, string> = {};
