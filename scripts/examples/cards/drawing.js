// The flat shapes of a test card, as lists of corners: three to a triangle, counter-clockwise. A cell is 1 wide.

/** @typedef {number[]} Point x, y, z */

/** @param {Point} a @param {Point} b */
export const plus = (a, b) => a.map((value, i) => value + (b[i] ?? 0));
/** @param {Point} a @param {number} factor */
export const times = (a, factor) => a.map((value) => value * factor);
/** @param {Point[]} points @param {Point} by */
export const moved = (points, by) => points.map((point) => plus(point, by));
/** @param {Point[]} points @param {number} factor */
export const scaled = (points, factor) => points.map((point) => times(point, factor));
/** The same triangles, facing the other way. @param {Point[]} points */
export const reversed = (points) => points.toReversed();

/**
 * A stroke with square ends. Its corners are in the order a, b, c, d, a, c, on which the cell for strides relies.
 * @param {number[]} from @param {number[]} to @param {number} width
 */
export function bar([x0 = 0, y0 = 0], [x1 = 0, y1 = 0], width) {
  const half = width / 2 / Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
  const [u, v] = [(x1 - x0) * half, (y1 - y0) * half];
  const [a, b] = [
    [x0 - u + v, y0 - v - u, 0],
    [x1 + u + v, y1 + v - u, 0],
  ];
  const [c, d] = [
    [x1 + u - v, y1 + v + u, 0],
    [x0 - u - v, y0 - v + u, 0],
  ];
  return [a, b, c, d, a, c];
}

/** @param {number} half */
export const square = (half) => bar([-1e-9, 0], [1e-9, 0], 2 * half);

const STROKE = 0.08;
export const ELBOW = [-0.06, -0.16, 0];
export const TICK = [...bar([-0.19, -0.03], ELBOW, STROKE), ...bar(ELBOW, [0.19, 0.18], STROKE)];
export const CROSS = [...bar([-0.17, 0.17], [0.17, -0.17], STROKE), ...bar([-0.17, -0.17], [0.17, 0.17], STROKE)];

/** The edges of a shape's bars. From a point inside both bars, they fan out into the whole shape. @param {Point[]} bars */
export const edgesOf = (bars) =>
  [0, 6].flatMap((first) =>
    [0, 1, 2, 3].map((i) => /** @type {Point[]} */ ([bars[first + i], bars[first + ((i + 1) % 4)]])),
  );

/** Lines through the points xy of a grid 2 wide and 4 high. @type {Record<string, string>} */
const FONT = {
  A: '00 03 14 23 20, 02 22',
  B: '00 04 14 23 12 21 10 00, 02 12',
  C: '24 04 00 20',
  D: '00 04 14 23 21 10 00',
  E: '24 04 00 20, 02 12',
  F: '24 04 00, 02 12',
  G: '24 04 00 20 22 12',
  H: '00 04, 20 24, 02 22',
  I: '04 24, 14 10, 00 20',
  J: '24 20 00 01',
  K: '00 04, 24 02 20',
  L: '04 00 20',
  M: '00 04 12 24 20',
  N: '00 04 20 24',
  O: '00 04 24 20 00',
  P: '00 04 24 22 02',
  Q: '21 24 04 01 21, 12 20',
  R: '00 04 24 22 02 20',
  S: '24 04 02 22 20 00',
  T: '04 24, 14 10',
  U: '04 00 20 24',
  V: '04 10 24',
  W: '04 00 12 20 24',
  X: '00 24, 04 20',
  Y: '04 12 24, 12 10',
  1: '03 14 10, 00 20',
  2: '04 24 23 00 20',
  3: '04 24 20 00, 12 22',
  6: '24 04 00 20 22 02',
  8: '00 04 24 20 00, 02 22',
};
/** Twelve letters fill a cell. */
const [LETTER_STEP, LETTER_UNIT, LETTER_STROKE] = [0.075, 0.022, 0.014];

/** Centred on the origin. @param {string} words */
export function text(words) {
  return [...words].flatMap((letter, place) =>
    (FONT[letter]?.split(', ') ?? []).flatMap((line) => {
      const left = (place - (words.length - 1) / 2) * LETTER_STEP;
      const points = line
        .split(' ')
        .map(([x, y]) => [left + (Number(x) - 1) * LETTER_UNIT, (Number(y) - 2) * LETTER_UNIT * 1.15]);
      return points.slice(1).flatMap((point, i) => bar(points[i] ?? point, point, LETTER_STROKE));
    }),
  );
}
