import type { Override } from '../../library/rule.js';

/** The lists of overrides that are fixes from the Diagnose panel, and so are not to be told as mistakes. */
export const previews = new WeakSet<Override[]>();
