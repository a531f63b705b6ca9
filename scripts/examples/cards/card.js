// What the test cards share: the grid, its labels, and plain meshes. docs/test-card.md explains the method.
import { boundsOf, GlbWriter } from '../glb.js';
import { bar, CROSS, moved, plus, reversed, scaled, square, TICK, text } from './drawing.js';

/** @typedef {import('./drawing.js').Point} Point @typedef {import('../glb.js').Json} Json */
/** @typedef {{ card: Card, at: Point, tick: Point[], cross: Point[] }} Place A cell's centre, and its two marks. */
/** @typedef {{ label: string, draw?: (place: Place) => void }} Cell The one without `draw` is the solid block. */

/** The width of a cell in metres, so that a card fills the view of a camera at a usual distance. */
export const UNIT = 0.25;
/** Shrunk by this about the origin, a mark from any cell is inside the block. */
export const K = 32;
/** Ends a view that its wrong reading would fill exactly, which a checker would take for a wrong declaration. */
export const SPARE = Array(28).fill(0);
const [BLOCK, LABEL_Y, TOP] = [0.34, -0.47, 0.4];
const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963];
/** @type {Record<string, number>} */
const COMPONENT_TYPES = { Uint8Array: 5121, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };

/** @param {Point[]} points */
export const floatsOf = (points) => Float32Array.from(points.flat(), (value) => value * UNIT + 0);
/** @param {number} count @param {number} [first] */
export const upTo = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
/** @param {number} factor */
export const scale = (factor) => ({ scale: [factor, factor, factor] });
/** @param {Point} by */
export const translation = (by) => ({ translation: [...floatsOf([by])] });
/** A scale, then a translation. @param {number} k @param {Point} [by] */
export const matrix = (k, by = [0, 0, 0]) => ({ matrix: [k, 0, 0, 0, 0, k, 0, 0, 0, 0, k, 0, ...floatsOf([by]), 1] });

/** The centre of each cell's mark, with the block's at the origin. @param {Cell[]} cells @param {number} columns */
export function centresOf(cells, columns) {
  const block = cells.findIndex(({ draw }) => !draw);
  return cells.map((_, i) => [
    (i % columns) - (block % columns),
    Math.floor(block / columns) - Math.floor(i / columns),
    0,
  ]);
}

/** Whether the triangle that has this corner faces away. @param {Point[]} points @param {number} corner */
function isClockwise(points, corner) {
  const [[ax = 0, ay = 0] = [], [bx = 0, by = 0] = [], [cx = 0, cy = 0] = []] = points.slice(
    corner - (corner % 3),
    corner + 3,
  );
  return (bx - ax) * (cy - ay) < (by - ay) * (cx - ax);
}

export class Card extends GlbWriter {
  /** @type {number[]} */
  roots = [];

  /** @param {boolean} doubleSided */
  constructor(doubleSided) {
    super();
    this.json.extensionsUsed = ['KHR_materials_unlit'];
    this.material({ doubleSided });
  }

  /** Orange shows on black and on white. @param {Json} more @param {Json} [pbr] */
  material(more, pbr) {
    const pbrMetallicRoughness = { baseColorFactor: [0.9, 0.25, 0.02, 1], metallicFactor: 0, ...pbr };
    return this.add('materials', { pbrMetallicRoughness, extensions: { KHR_materials_unlit: {} }, ...more });
  }

  /**
   * With a view of its own. `more` can make it shorter than the data.
   * @param {Uint8Array | Uint16Array | Uint32Array | Float32Array} data @param {string} type @param {Json} [more] @param {Json} [view]
   */
  accessor(data, type, more, view = { target: type === 'SCALAR' ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER }) {
    const count = data.length / (type === 'MAT4' ? 16 : Number(type[3]) || 1);
    const componentType = COMPONENT_TYPES[data.constructor.name];
    return this.add('accessors', { bufferView: this.view(data, view), componentType, count, type, ...more });
  }

  /** `stored` are the rows in the view, if those are others. @param {Point[]} points @param {Point[]} [stored] @param {Json} [more] @param {number} [byteStride] */
  positions(points, stored = points, more = {}, byteStride = undefined) {
    const declared = { count: points.length, ...boundsOf(floatsOf(points), 3), ...more };
    return this.accessor(floatsOf(stored), 'VEC3', declared, { target: ARRAY_BUFFER, byteStride });
  }

  /**
   * What the simplest loader expects: packed floats, normals and UVs, and 16-bit indices that count up.
   * @param {Point[]} points @param {Json} [attributes] @param {Json} [more] @param {Point} [normal]
   */
  primitive(points, attributes = {}, more = {}, normal = undefined) {
    const isCulled = !this.json.materials[0].doubleSided;
    return {
      attributes: {
        POSITION: attributes.POSITION ?? this.positions(points),
        NORMAL: this.accessor(
          Float32Array.from(points.flatMap((_, i) => normal ?? [0, 0, isCulled && isClockwise(points, i) ? -1 : 1])),
          'VEC3',
        ),
        TEXCOORD_0: attributes.TEXCOORD_0 ?? this.accessor(new Float32Array(2 * points.length), 'VEC2'),
        ...attributes,
      },
      indices: more.indices ?? this.accessor(Uint16Array.from(upTo(points.length)), 'SCALAR'),
      material: 0,
      ...more,
    };
  }

  /** A mesh on the last of a line of nodes, each the child of the one before. @param {Json} mesh @param {Json[]} nodes */
  mesh(mesh, ...nodes) {
    let node = this.add('nodes', { ...nodes.pop(), mesh: this.add('meshes', mesh) });
    for (const parent of nodes.toReversed()) node = this.add('nodes', { ...parent, children: [node] });
    this.roots.push(node);
  }

  /** @param {Point[]} points @param {Json[]} nodes */
  shape(points, ...nodes) {
    this.mesh({ primitives: [this.primitive(points)] }, ...nodes);
  }

  /** @param {Cell[]} cells @param {number} columns */
  fill(cells, columns) {
    const centres = centresOf(cells, columns);
    const frame = square(BLOCK);
    for (const [index, { label, draw }] of cells.entries()) {
      const at = centres[index] ?? [];
      const firstMesh = this.json.meshes?.length ?? 0;
      draw?.({ card: this, at, tick: moved(TICK, at), cross: moved(CROSS, at) });
      for (const mesh of this.json.meshes?.slice(firstMesh) ?? []) mesh.name = label;
      const corners = [
        [-0.5, TOP],
        [0.5, TOP],
        [0.5, TOP - 1],
        [-0.5, TOP - 1],
      ];
      const sides = corners.flatMap((corner, i) => bar(corner, corners[(i + 1) % 4] ?? corner, 0.012));
      frame.push(...moved(text(label), plus(at, [0, LABEL_Y, 0])), ...moved(sides, at));
    }
    // Where faces are culled, the labels have a back too, so that they show under either winding.
    if (!this.json.materials[0].doubleSided)
      this.mesh({ name: 'backs', primitives: [this.primitive(moved(reversed(frame), [0, 0, -0.002]))] });
    this.mesh({ name: 'labels', primitives: [this.primitive(frame)] });
    this.json.scene = this.add('scenes', { nodes: this.roots });
    return this;
  }
}

/** A mark that is inside the block until something scales it by K. @param {Point[]} points */
export const tiny = (points) => scaled(points, 1 / K);
