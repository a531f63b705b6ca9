// Geometry as a Wavefront OBJ.
import type { Drawn } from '../library/index.js';
import { exactNumber } from '../words/wording.js';

const ELEMENTS: Record<number, [keyword: string, corners: number]> = { 0: ['p', 1], 1: ['l', 2], 4: ['f', 3] };

function* rowsOf(keyword: string, values: ArrayLike<number> = [], width = 3, text = exactNumber): Generator<string> {
  for (let at = 0; at < values.length; at += width)
    yield `${keyword} ${Array.from({ length: width }, (_, c) => text(values[at + c] as number)).join(' ')}\n`;
}

/** Objects are named by numbers, since OBJ cannot escape a name. Its v runs upwards, so it is glTF's 1 − v. */
export function* objLines(all: Drawn[]): Generator<string> {
  const first = { v: 1, vt: 1, vn: 1 };
  for (const { node, instance, mesh, primitive, mode, positions, normals, texcoords, indices } of all) {
    const [keyword, corners] = ELEMENTS[mode] as [string, number];
    yield `o ${node < 0 ? '' : `node${node}_`}mesh${mesh}_primitive${primitive}${instance === undefined ? '' : `_instance${instance}`}\n`;
    yield* rowsOf('v', positions);
    yield* rowsOf(
      'vt',
      texcoords?.map((value, i) => (i % 2 ? 1 - value : value)),
      2,
    );
    yield* rowsOf('vn', normals);
    // A line can name a UV but no normal, and a point neither.
    const corner = (index: number) =>
      [
        first.v + index,
        texcoords && corners > 1 ? first.vt + index : '',
        normals && corners > 2 ? first.vn + index : '',
      ]
        .join('/')
        .replace(/\/+$/, '');
    yield* rowsOf(keyword, indices, corners, corner);
    const vertices = positions.length / 3;
    first.v += vertices;
    if (texcoords) first.vt += vertices;
    if (normals) first.vn += vertices;
  }
}
