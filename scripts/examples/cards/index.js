// The test cards, cell by cell from the top left.
import * as accessor from './accessor-cells.js';
import { Card, centresOf, matrix, scale } from './card.js';
import * as node from './node-cells.js';
import { Skeleton, skinCells } from './skin-cells.js';
import * as surface from './surface-cells.js';

/** @typedef {Record<string, import('./card.js').Cell['draw']>} Cells */

/** @param {boolean} doubleSided @param {number} columns @param {(bones: Skeleton) => Cells} cellsOf */
function cardOf(doubleSided, columns, cellsOf) {
  const card = new Card(doubleSided);
  const bones = new Skeleton(card);
  const cells = Object.entries(cellsOf(bones)).map(([label, draw]) => ({ label, draw }));
  card.fill(cells, columns);
  bones.finish();
  const centres = centresOf(cells, columns);
  return Object.assign(card, {
    cells: cells.flatMap(({ label, draw }, i) => (draw ? [{ label, at: centres[i] }] : [])),
  });
}

export const cards = () => ({
  'test-card': cardOf(true, 7, (bones) => {
    const skin = skinCells(bones);
    return {
      STRIDE: accessor.stride,
      OFFSET: accessor.offset,
      SPARSE: accessor.sparse,
      INDICES: accessor.indexed,
      'U32 INDICES': accessor.wideIndices,
      'U8 INDICES': accessor.narrowIndices,
      'BASE VERTEX': accessor.baseVertex,

      NODES: node.nodes,
      TRS: node.ownTransform(scale),
      MATRIX: node.ownTransform(matrix),
      'TEST CARD': undefined,
      'MATRIX ROWS': node.matrixRows,
      PARENTS: node.parents,
      'PARENT ORDER': node.parentOrder,

      MORPH: accessor.morph,
      'MORPH ADDS': accessor.morphAdds,
      'MORPH ORDER': accessor.morphOrder,
      QUATERNION: node.quaternion,
      'TRS ORDER': node.trsOrder,
      SKIN: skin.skin,
      ANCESTORS: skin.ancestors,

      'INVERSE BIND': skin.inverseBind,
      'BIND ROWS': skin.bindRows,
      'BIND ORDER': skin.bindOrder,
      'JOINT LIST': skin.jointList,
      'U8 JOINTS': skin.narrowJoints,
      'U16 JOINTS': skin.wideJoints,
      INFLUENCES: skin.influences,
    };
  }),
  'test-card-surface': cardOf(false, 4, (bones) => ({
    WINDING: surface.winding,
    MIRROR: surface.mirror,
    PRIMITIVES: surface.primitives,
    'SKIN NODE': surface.skinNode(bones),

    'FLIP V': surface.flipV,
    'SURFACE CARD': undefined,
    'UV SET': surface.uvSet,
    'UV TRANSFORM': surface.uvTransform,
  })),
});
