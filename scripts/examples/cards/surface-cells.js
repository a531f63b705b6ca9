// Cells that need culling, textures or colours, and so cannot be on the card that any loader draws.
import { png } from '../png.js';
import { K, scale, tiny, upTo } from './card.js';
import { CROSS, moved, reversed, square, TICK } from './drawing.js';

/** @typedef {import('./card.js').Place} Place @typedef {import('./drawing.js').Point} Point @typedef {import('../glb.js').Json} Json */

const [HALF, TEXELS] = [0.3, 128];

/** Faces on both sides, so that the winding is left to its own cell. @param {Point[]} points */
const twoSided = (points) => [...points, ...moved(reversed(points), [0, 0, -0.002])];

/** @param {Place} place */
export const winding = ({ card, tick, cross }) => card.shape([...tick, ...reversed(cross)]);

/** @param {Place} place */
export function mirror({ card, tick, cross }) {
  // Mirroring in z leaves a flat mark where it is, and makes its back the front.
  const primitives = [card.primitive([...reversed(tick), ...cross])];
  card.mesh({ primitives }, { scale: [1, 1, -1] });
}

/** A dark plate and the tick cover the first primitive. @param {Place} place */
export function primitives({ card, at, tick, cross }) {
  const material = card.material({}, { baseColorFactor: [0.01, 0.01, 0.02, 1] });
  const plate = card.primitive(twoSided(moved(moved(square(HALF), at), [0, 0, 0.02])), {}, { material });
  card.mesh({
    primitives: [card.primitive(twoSided(cross)), plate, card.primitive(twoSided(moved(tick, [0, 0, 0.04])))],
  });
}

/** @param {import('./skin-cells.js').Skeleton} bones */
export const skinNode =
  (bones) =>
  (/** @type {Place} */ { tick, cross }) => {
    bones.bind(twoSided(tick), [0], [1], scale(1 / K));
    bones.bind(tiny(twoSided(cross)), [0], [1], scale(K));
  };

/** @param {Point[]} shape @param {number} x @param {number} y */
function covers(shape, x, y) {
  const isLeftOf = (/** @type {Point} */ [x0 = 0, y0 = 0] = [], /** @type {Point} */ [x1 = 0, y1 = 0] = []) =>
    (x1 - x0) * (y - y0) >= (y1 - y0) * (x - x0);
  return upTo(shape.length / 3).some((i) =>
    [0, 1, 2].every((c) => isLeftOf(shape[3 * i + c], shape[3 * i + ((c + 1) % 3)])),
  );
}

/** A tick at the top left, and a cross in the other quarters. @param {import('./card.js').Card} card */
function addTexture(card) {
  const within = (/** @type {number} */ texel) => (((texel % TEXELS) + 0.5) / TEXELS - 0.5) * 2 * HALF;
  const rows = upTo(2 * TEXELS).map((y) =>
    upTo(2 * TEXELS).map((x) =>
      Array(4).fill(covers(x < TEXELS && y < TEXELS ? TICK : CROSS, within(x), -within(y)) ? 255 : 0),
    ),
  );
  card.add('textures', { source: card.add('images', { bufferView: card.view(png(rows)), mimeType: 'image/png' }) });
}

/** `lefts` is the u at which each UV set's quarter starts. @param {number[]} lefts @param {Json} use */
const textured =
  (lefts, use) =>
  (/** @type {Place} */ { card, at }) => {
    if (!card.json.textures) addTexture(card);
    const corners = twoSided(square(HALF));
    const uvs = (/** @type {number} */ left) =>
      Float32Array.from(corners.flatMap(([x = 0, y = 0]) => [left + (x > 0 ? 0.5 : 0), y > 0 ? 0 : 0.5]));
    const sets = Object.fromEntries(lefts.map((left, set) => [`TEXCOORD_${set}`, card.accessor(uvs(left), 'VEC2')]));
    const material = card.material({ alphaMode: 'MASK' }, { baseColorTexture: { index: 0, ...use } });
    card.json.extensionsUsed.push(...Object.keys(use.extensions ?? {}));
    card.mesh({ primitives: [card.primitive(moved(corners, at), sets, { material })] });
  };

export const flipV = textured([0], {});
export const uvSet = textured([0.5, 0], { texCoord: 1 });
export const uvTransform = textured([0.5], { extensions: { KHR_texture_transform: { offset: [-0.5, 0] } } });
