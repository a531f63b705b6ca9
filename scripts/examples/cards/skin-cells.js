// Cells whose marks are moved by joints. They share one skin, whose joint k is node k, apart from one swapped pair: so
// taking JOINTS for nodes crosses only that pair's cell.
import { K, matrix, SPARE, scale, tiny, upTo } from './card.js';
import { reorderable, transposable } from './node-cells.js';

/** @typedef {import('./card.js').Place} Place @typedef {import('./drawing.js').Point} Point @typedef {import('../glb.js').Json} Json */

/** Joint 0, which an unused slot names, does nothing. The card's first nodes are kept for joints. */
export class Skeleton {
  static SIZE = 21;
  /** @type {number[]} */
  joints = upTo(Skeleton.SIZE);
  /** @type {number[][]} */
  #inverses = this.joints.map(() => matrix(1).matrix);
  /** @type {number[]} */
  #tops = [...this.joints];
  #used = 1;

  /** @param {import('./card.js').Card} card which has no nodes yet */
  constructor(card) {
    this.card = card;
    for (const joint of this.joints) card.add('nodes', { name: `joint ${joint}` });
  }

  /** @param {{ node?: Json, inverse?: { matrix: number[] }, above?: Json }} parts `above` is a parent that is no joint */
  joint({ node, inverse = matrix(1), above }) {
    const joint = this.#used++;
    Object.assign(this.card.json.nodes[joint], node);
    this.#inverses[joint] = inverse.matrix;
    if (above) this.#tops[joint] = this.card.add('nodes', { ...above, children: [joint] });
    return joint;
  }

  /** Every vertex has the same joints. @param {Point[]} points @param {number[]} joints @param {number[]} [weights] @param {Json} [node] */
  bind(points, joints, weights = [1], node = {}) {
    const rows = (/** @type {number[]} */ row) => points.flatMap(() => [...row, 0, 0, 0].slice(0, 4));
    // With a stride, a loader that takes these for bytes still finds each row's first joint.
    const JOINTS_0 = this.card.accessor(Uint16Array.from(rows(joints)), 'VEC4', {}, { target: 34962, byteStride: 8 });
    const WEIGHTS_0 = this.card.accessor(Float32Array.from(rows(weights)), 'VEC4');
    this.card.mesh({ primitives: [this.card.primitive(points, { JOINTS_0, WEIGHTS_0 })] }, { skin: 0, ...node });
  }

  finish() {
    // With all the others near one point, their places could pass for those of the bind pose in another order.
    this.joint({ node: { translation: [0, 0.05, 0] } });
    const inverseBindMatrices = this.card.accessor(Float32Array.from(this.#inverses.flat()), 'MAT4', {}, {});
    this.card.add('skins', { joints: this.joints, inverseBindMatrices });
    this.card.roots.push(this.card.add('nodes', { name: 'skeleton', children: this.#tops }));
  }
}

/** @param {Skeleton} bones */
export function skinCells(bones) {
  const [grows, shrinks] = [bones.joint({ inverse: matrix(K) }), bones.joint({ inverse: matrix(1 / K) })];
  const [plain, nodeGrows] = [bones.joint({}), bones.joint({ node: scale(K) })];
  /** @type {Record<string, (place: Place) => void>} */
  const cells = {
    // The node and the inverse bind matrix do the same work, so that losing either is left to other cells.
    skin({ tick, cross }) {
      for (const joint of [grows, nodeGrows]) bones.bind(tiny(tick), [joint]);
      bones.bind(cross, [bones.joint({ node: scale(1 / K), inverse: matrix(1 / K) })]);
    },
    inverseBind({ tick, cross }) {
      bones.bind(tiny(tick), [grows]);
      bones.bind(cross, [shrinks]);
    },
    bindRows(place) {
      for (const { points, placed } of transposable(place)) bones.bind(points, [bones.joint({ inverse: placed })]);
    },
    bindOrder(place) {
      for (const { points, shift } of reorderable(place))
        bones.bind(points, [bones.joint({ node: shift, inverse: matrix(K) })]);
    },
    jointList({ tick, cross }) {
      const [a, b] = [bones.joint({}), bones.joint({ node: scale(K) })];
      Object.assign(bones.joints, { [a]: b, [b]: a });
      bones.bind(tiny(tick), [a]);
      bones.bind(tiny(cross), [b]);
    },
    ancestors({ tick, cross }) {
      bones.bind(tiny(tick), [bones.joint({ above: scale(K) })]);
      bones.bind(cross, [bones.joint({ above: scale(1 / K) })]);
    },
    // Three joints that do nothing, and a fourth that brings the mean scale to K or to 1 / K.
    influences({ tick, cross }) {
      const [idle, quarters] = [
        [0, plain, bones.joint({})],
        [0.25, 0.25, 0.25, 0.25],
      ];
      bones.bind(tiny(tick), [...idle, bones.joint({ inverse: matrix(4 * K - 3) })], quarters);
      bones.bind(cross, [...idle, bones.joint({ inverse: matrix(4 / K - 3) })], quarters);
    },
    // As bytes, the second slot is the high byte of the first joint, and so joint 0.
    wideJoints({ tick, cross }) {
      bones.bind(tiny(tick), [0, grows], [0, 1]);
      bones.bind(cross, [0, shrinks], [0, 1]);
    },
    // Rows of 8 bytes reach past the end of these rows of 4, to where the marks have each other's joints.
    narrowJoints({ card, tick, cross }) {
      const marks = tiny([...tick, ...cross]);
      const points = [...marks.map(() => [0, 0, 0]), ...marks];
      const rows = (/** @type {number[]} */ joints, /** @type {number} */ size) =>
        joints.flatMap((joint) => tick.flatMap(() => [joint, ...Array(size - 1).fill(0)]));
      const bytes = Uint8Array.from([...rows([0, 0, grows, 0], 4), ...rows([0, grows], 8), ...SPARE]);
      const JOINTS_0 = card.accessor(bytes, 'VEC4', { count: points.length });
      const WEIGHTS_0 = card.accessor(Float32Array.from(points.flatMap(() => [1, 0, 0, 0])), 'VEC4');
      card.mesh({ primitives: [card.primitive(points, { JOINTS_0, WEIGHTS_0 })] }, { skin: 0 });
    },
  };
  return cells;
}
