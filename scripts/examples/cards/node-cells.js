// Cells with two marks. The right transforms put the tick in the cell and the cross in the block; wrong ones swap them.
// Where it can be, the transform is a scale about the origin, which no mistake of order or transposition changes.
import { K, matrix, scale, tiny, translation } from './card.js';
import { CROSS, moved, scaled, TICK, times } from './drawing.js';

/** @typedef {import('./card.js').Place} Place */

/** Both kinds of transform do the same work here, so that ignoring one kind is left to its own cell. @param {Place} place */
export function nodes({ card, tick, cross }) {
  for (const grow of [scale(K), matrix(K)]) card.shape(tiny(tick), grow);
  card.shape(cross, matrix(1 / K), scale(1 / K));
}

/** @param {Place} place */
export function parents({ card, tick, cross }) {
  for (const grow of [scale(K), matrix(K)]) card.shape(tiny(tick), grow, {});
  card.shape(cross, matrix(1 / K), scale(1 / K), {});
}

/** @param {(factor: number) => object} transform */
export const ownTransform =
  (transform) =>
  (/** @type {Place} */ { card, tick, cross }) => {
    card.shape(tiny(tick), transform(K));
    card.shape(cross, transform(1 / K));
  };

/**
 * Each mark with the matrix that places it. Transposing loses the translation. The marks are so small before that,
 * that w stays near 1.
 * @param {Place} place
 */
export const transposable = ({ at, cross }) => [
  { points: scaled(TICK, 1 / K / K), placed: matrix(K * K, at) },
  { points: scaled(cross, 1 / K / K), placed: matrix(K * K, times(at, -1)) },
];

/** @param {Place} place */
export function matrixRows(place) {
  for (const { points, placed } of transposable(place)) place.card.shape(points, placed);
}

/** Each mark with a small translation, which is K times as long if it comes before a scale by K. @param {Place} place */
export function reorderable({ at, tick }) {
  const step = times(at, 1 / (K - 1));
  return [
    { points: tiny(moved(tick, step)), shift: translation(times(step, -1)) },
    { points: tiny(moved(CROSS, times(step, -1))), shift: translation(step) },
  ];
}

/** @param {Place} place */
export function trsOrder(place) {
  for (const { points, shift } of reorderable(place)) place.card.shape(points, { ...shift, ...scale(K) });
}

/** @param {Place} place */
export function parentOrder(place) {
  for (const { points, shift } of reorderable(place)) place.card.shape(points, shift, scale(K));
}

/**
 * It must be in the block's column. Each mark lies along z, where its parent does not scale it, until a quarter turn
 * stands it up. Taken as w, x, y, z, a turn about x is one about z, and a turn about z is one that swaps y and z.
 * @param {Place} place
 */
export function quaternion({ card, tick, cross }) {
  const [grow, half] = [{ scale: [K, K, 1] }, Math.SQRT1_2];
  const lying = (/** @type {number[][]} */ points, /** @type {number} */ sign) => ({
    primitives: [
      card.primitive(
        tiny(points).map(([x = 0, y = 0]) => [sign * x, 0, -sign * y]),
        {},
        {},
        [0, 1, 0],
      ),
    ],
  });
  card.mesh(lying(tick, 1), grow, { rotation: [half, 0, 0, half] });
  card.mesh(lying(cross, -1), grow, { rotation: [0, 0, half, half] });
}
