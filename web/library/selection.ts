// A view as the core's requests take it.
import { toCoreOverride, toFinite, toObjectIndex } from './rule.js';
import type { SavedView } from './view.js';

export function selectionIn({ overrides, accessor = -1, mesh = -1, primitive = -1 }: SavedView) {
  return { overrides: overrides.map(toCoreOverride), accessor, mesh, primitive };
}

export function momentIn({ animation = -1, time = 0, weights }: SavedView) {
  return {
    animation: animation === -1 ? -1 : toObjectIndex('animation', animation),
    time: toFinite('time', time),
    weights: Array.isArray(weights) ? weights.map((weight) => toFinite('weights', weight)) : [],
  };
}
