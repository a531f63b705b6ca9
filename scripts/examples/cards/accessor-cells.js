// Cells whose bytes spell a tick under the declared rule, and a cross under one wrong rule.
import { floatsOf, SPARE, upTo } from './card.js';
import { ELBOW, edgesOf, plus, times } from './drawing.js';

/** @typedef {import('./card.js').Place} Place @typedef {import('./drawing.js').Point} Point */

/** Taken in order, these make only triangles without area. Point i is then vertices 3i to 3i + 2. @param {Point[]} points */
const tripled = (points) => points.flatMap((point) => [point, point, point]);
/** @param {Point[]} a @param {Point[]} b */
const minus = (a, b) => a.map((point, i) => plus(point, times(b[i] ?? [], -1)));

/**
 * The cross fills the first 12 slots of 12 bytes. Every other one of those makes triangles without area, as do the
 * tick's corners when each is read twice.
 * @param {Place} place
 */
export function stride({ card, tick, cross }) {
  const slots = [...cross, ...tick.flatMap((point) => [point, point])];
  const rows = slots.filter((_, i) => i % 2 === 0);
  card.mesh({ primitives: [card.primitive(rows, { POSITION: card.positions(rows, slots, {}, 24) })] });
}

/** @param {Place} place */
export function offset({ card, tick, cross }) {
  const POSITION = card.positions(tick, [...cross, ...tick], { byteOffset: 12 * cross.length });
  card.mesh({ primitives: [card.primitive(tick, { POSITION })] });
}

/** @param {Place} place */
export function sparse({ card, tick, cross }) {
  const indices = { bufferView: card.view(Uint16Array.from(upTo(tick.length))), componentType: 5123 };
  const values = { bufferView: card.view(floatsOf(tick)) };
  const POSITION = card.positions(tick, cross, { sparse: { count: tick.length, indices, values } });
  card.mesh({ primitives: [card.primitive(tick, { POSITION })] });
}

/** As 16 bits, the 32-bit indices a, b, c are a, 0, b and 0, c, 0: a fan about vertex 0. @param {Place} place */
export function wideIndices({ card, at, tick, cross }) {
  const edges = edgesOf(cross);
  const points = [...tripled([at, ...edges.flat()]), ...tick];
  const fan = edges.flatMap((_, i) => [6 * i + 6, 6 * i + 3, 6 * i + 4]);
  const ticks = upTo(tick.length, points.length - tick.length);
  // Only the first half is reached by a reader of 16 bits.
  const indices = card.accessor(Uint32Array.from([...fan, ...ticks, ...ticks]), 'SCALAR');
  card.mesh({ primitives: [card.primitive(points, {}, { indices })] });
}

/** The reverse: the tick is the fan, and the cross lies past the end of the 8-bit indices. @param {Place} place */
export function narrowIndices({ card, at, tick, cross }) {
  const edges = edgesOf(tick);
  const points = [...tripled([plus(ELBOW, at), ...edges.flat(), ...cross])];
  const fan = edges.flatMap((_, i) => [6 * i + 6, 0, 6 * i + 3, 0, 6 * i + 6, 0]);
  const past = cross.flatMap((_, i) => [3 * (1 + 2 * edges.length + i), 0]);
  const indices = card.accessor(Uint8Array.from([...fan, ...past, ...past, ...SPARE]), 'SCALAR', { count: fan.length });
  card.mesh({ primitives: [card.primitive(points, {}, { indices })] });
}

/** @param {Place} place */
export function indexed({ card, tick, cross }) {
  const indices = card.accessor(
    Uint16Array.from(tick, (_, i) => cross.length + 3 * i),
    'SCALAR',
  );
  card.mesh({ primitives: [card.primitive([...cross, ...tripled(tick)], {}, { indices })] });
}

/** The first primitive has the cross's vertices, and draws one triangle inside the block. @param {Place} place */
export function baseVertex({ card, tick, cross }) {
  const speck = [
    [0, 0, 0],
    [0.1, 0, 0],
    [0, 0.1, 0],
  ];
  const indices = card.accessor(Uint16Array.from(upTo(3, cross.length)), 'SCALAR');
  card.mesh({ primitives: [card.primitive([...cross, ...speck], {}, { indices }), card.primitive(tick)] });
}

/** @param {Place} place @param {Point[]} base @param {Point[]} deltas @param {object} [more] */
function morphed({ card }, base, deltas, more) {
  const targets = [{ POSITION: card.positions(deltas) }];
  card.mesh({ primitives: [card.primitive(base, {}, { targets, ...more })], weights: [1] });
}

/** @param {Place} place */
export const morph = (place) => morphed(place, place.cross, minus(place.tick, place.cross));

/** @param {Place} place */
export const morphAdds = (place) => morphed(place, minus(place.tick, place.cross), place.cross);

/** Two sets of vertices in the block. The indices name the second first, so renumbering gives it the other's deltas. @param {Place} place */
export function morphOrder(place) {
  const { card, tick, cross } = place;
  const zeros = minus(tick, tick);
  const indices = card.accessor(Uint16Array.from([...upTo(12, 12), ...upTo(12)]), 'SCALAR');
  morphed(place, [...zeros, ...minus(cross, tick)], [...tick, ...zeros], { indices });
}
