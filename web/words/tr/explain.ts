import type { explain as english } from '../en/explain.js';

export const explain: Record<keyof typeof english, string> = {};
