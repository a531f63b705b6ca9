// Reading a test card from a picture of it.
import { UNIT } from '../../scripts/examples/cards/card.js';
import { CROSS, TICK } from '../../scripts/examples/cards/drawing.js';

export { cards } from '../../scripts/examples/cards/index.js';

const GRID = Array.from({ length: 29 * 29 }, (_, i) => [((i % 29) - 14) / 50, (Math.floor(i / 29) - 14) / 50]);

function covers(shape, [x, y]) {
  const side = (a, b) => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) >= 0;
  return shape.some(
    (a, i) => i % 3 === 0 && side(a, shape[i + 1]) && side(shape[i + 1], shape[i + 2]) && side(shape[i + 2], a),
  );
}

const MARKS = Object.entries({ tick: TICK, cross: CROSS }).map(([name, shape]) => [
  name,
  GRID.map((point) => covers(shape, point)),
]);

/** "tick", "cross", "blank" or "other" for each label. `isInk(x, y)` looks at the picture, at a point of the world. */
export function readCard({ cells }, isInk) {
  const read = ([x, y]) => {
    // A mistake of order can move another cell's mark by a tenth of the cell.
    const shifts = [0, 1, -1].map((sign) => (sign * UNIT) / 31);
    const seen = shifts.map((shift) =>
      GRID.map(([dx, dy]) => isInk((x + dx) * UNIT + shift * x, (y + dy) * UNIT + shift * y)),
    );
    if (!seen[0].includes(true)) return 'blank';
    const overlap = (ink, mark) =>
      ink.filter((is, i) => is && mark[i]).length / ink.filter((is, i) => is || mark[i]).length;
    return MARKS.find(([, mark]) => seen.some((ink) => overlap(ink, mark) > 0.7))?.[0] ?? 'other';
  };
  return Object.fromEntries(cells.map(({ label, at }) => [label, read(at)]));
}

/** The labels of the cells that are not ticked, by what they show. */
export function unticked(marks) {
  const labels = (state) => Object.keys(marks).filter((label) => marks[label] === state);
  return { cross: labels('cross'), other: [...labels('blank'), ...labels('other')].sort() };
}
