// The same four corners, joined in several ways.
import { addFloats, addIndices, animate, writer } from './shapes.js';

const CORNERS = [
  [-1, 0, 1],
  [1, 0, 1],
  [1, 0, -1],
  [-1, 0, -1],
];
const SPLIT = [0, 1, 2, 0, 2, 3];

/** @param {number[] | undefined} indices @param {object} [more] @param {number[][]} [rows] */
function ground(indices, more, rows = CORNERS) {
  const file = writer();
  const POSITION = addFloats(file, rows, { bounded: true });
  const primitive = { attributes: { POSITION }, indices: indices && addIndices(file, indices), ...more };
  return file.show(primitive, { name: 'Ground' }, 'GroundMesh');
}

/** A morph target lowers V1. @param {number[]} indices */
function folding(indices) {
  const file = ground(indices);
  const moves = CORNERS.map((_, vertex) => [0, vertex === 1 ? -1.1 : 0, 0]);
  const [primitive] = file.json.meshes[0].primitives;
  primitive.targets = [{ POSITION: addFloats(file, moves, { bounded: true }) }];
  primitive.material = file.add('materials', {
    doubleSided: true,
    pbrMetallicRoughness: { baseColorFactor: [0.62, 0.6, 0.57, 1], metallicFactor: 0 },
  });
  return file;
}

function withoutPosition() {
  const file = writer();
  const ups = CORNERS.map(() => [0, 1, 0]);
  const attributes = { NORMAL: addFloats(file, ups) };
  return file.show({ attributes, indices: addIndices(file, SPLIT) }, { name: 'Ground' }, 'GroundMesh');
}

export const quads = () => ({
  quad: ground(SPLIT),
  'quad-points': ground(undefined, { mode: 0 }),
  'quad-triangle': ground([0, 1, 2]),
  'quad-reversed': ground([0, 2, 1]),
  'quad-unindexed': ground(
    undefined,
    {},
    SPLIT.map((vertex) => CORNERS[vertex] ?? []),
  ),
  'quad-folding': folding(SPLIT),
  'quad-folding-triangle': folding([0, 1, 2]),
  'quad-moving': animate(ground(SPLIT), 'Move', [0], 'translation', [
    [0, 0, 0],
    [1, 0.5, 0],
  ]),
  'quad-no-position': withoutPosition(),
});
