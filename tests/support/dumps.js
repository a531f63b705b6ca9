// What programs write out, from triangles as faulty-loader.js gives them: three corners of { position, normal, uv }.
import { pack } from 'gltfpack';

/** As printf's %f, %g, and a language that prints the shortest form. */
export const PRINTERS = {
  fixed: (value) => (Math.abs(value) < 1e21 ? value.toFixed(6) : String(value)),
  general: (value) => String(Number(value.toPrecision(6))),
  exact: (value) => String(value),
};

export function objOf(triangles, { print = PRINTERS.fixed, flipsV = true } = {}) {
  const lines = [];
  const counts = { v: 0, vt: 0, vn: 0 };
  const add = (keyword, values) => {
    if (!values) return '';
    lines.push(`${keyword} ${values.map(print).join(' ')}`);
    return ++counts[keyword];
  };
  for (const corners of triangles) {
    const named = corners.map(({ position, normal, uv }) =>
      [add('v', position), add('vt', uv && [uv[0], flipsV ? 1 - uv[1] : uv[1]]), add('vn', normal)]
        .join('/')
        .replace(/\/+$/, ''),
    );
    lines.push(`f ${named.join(' ')}`);
  }
  return `${lines.join('\n')}\n`;
}

/** `format` is as the header has it. */
export function plyOf(triangles, format = 'ascii') {
  const rows = triangles.flat().map(({ position, normal, uv }) => [...position, ...normal, uv[0], 1 - uv[1]]);
  const faces = triangles.map((_, i) => [3 * i, 3 * i + 1, 3 * i + 2]);
  const header = [
    ...['ply', `format ${format} 1.0`, 'comment made for a test', `element vertex ${rows.length}`],
    ...['x', 'y', 'z', 'nx', 'ny', 'nz', 's', 't'].map((name) => `property float ${name}`),
    ...[`element face ${faces.length}`, 'property list uchar int vertex_indices', 'end_header', ''],
  ].join('\n');
  if (format === 'ascii')
    return Buffer.from(
      header +
        [...rows.map((row) => row.map(PRINTERS.fixed)), ...faces.map((face) => [3, ...face])]
          .map((row) => `${row.join(' ')}\n`)
          .join(''),
    );
  const body = Buffer.alloc(32 * rows.length + 13 * faces.length);
  const order = format.includes('big') ? 'BE' : 'LE';
  let at = 0;
  for (const value of rows.flat()) at = body[`writeFloat${order}`](value, at);
  for (const face of faces)
    at = face.reduce((next, index) => body[`writeInt32${order}`](index, next), body.writeUInt8(3, at));
  return Buffer.concat([Buffer.from(header), body]);
}

/** RenderDoc's Mesh Viewer: five decimals, with zeros cut down to two. `names` are those of the shader's inputs. */
export function renderDocCsv(triangles, names = ['POSITION', 'NORMAL', 'TEXCOORD0']) {
  const print = (value) =>
    value !== 0 && Math.abs(value) < 1e-5
      ? value.toExponential(5).toUpperCase()
      : value.toFixed(5).replace(/0{1,3}$/, '');
  const header = ['VTX', 'IDX', ...names.flatMap((name, i) => [...(i < 2 ? 'xyz' : 'xy')].map((c) => `${name}.${c}`))];
  const rows = triangles
    .flat()
    .map(({ position, normal, uv }, i) => [i, i, ...[...position, ...normal, ...uv].map(print)]);
  return [header, ...rows].map((row) => `${row.join(', ')}\r\n`).join('');
}

/** geometry()'s triangles in the same form. */
export function trianglesOf(drawn) {
  return drawn
    .filter(({ mode }) => mode === 4)
    .flatMap(({ positions, normals, texcoords, indices }) => {
      const row = (values, width, vertex) => values && [...values.subarray(width * vertex, width * (vertex + 1))];
      const corner = (vertex) => ({
        position: row(positions, 3, vertex),
        normal: row(normals, 3, vertex),
        uv: row(texcoords, 2, vertex),
      });
      return Array.from({ length: indices.length / 3 }, (_, t) =>
        Array.from(indices.subarray(3 * t, 3 * t + 3), corner),
      );
    });
}

/** `input` is a GLB, or a function that gives the bytes of a path, and then `path` names the model. */
export async function gltfpack(input, flags = [], path = 'in.glb') {
  let packed;
  const write = (_, bytes) => {
    packed = new Uint8Array(bytes);
  };
  await pack(['-i', path, '-o', 'out.glb', ...flags], {
    read: typeof input === 'function' ? input : () => input,
    write,
  });
  return packed;
}
