// What diff() reads: OBJ, PLY, tables, raw buffers and layouts; and its command.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { objOf, plyOf, renderDocCsv, trianglesOf } from '../support/dumps.js';
import { addAccessor, example, examplePath, failure, GlbWriter, root, scratch, triangle } from '../support/files.js';

const folder = scratch();
const teapot = await open(example('teapot-interleaved'));
const [drawn] = await teapot.geometry();
const triangles = trianglesOf([drawn]);
const reversed = triangles.map((corners) => corners.toReversed());
const count = drawn.positions.length / 3;
const vertices = Array.from({ length: count }, (_, i) => [
  ...drawn.positions.subarray(3 * i, 3 * i + 3),
  ...drawn.normals.subarray(3 * i, 3 * i + 3),
  ...drawn.texcoords.subarray(2 * i, 2 * i + 2),
]);
const kindsOf = ({ differences }) => differences.map(({ kind }) => kind);

async function expectSame(source, options, model = teapot) {
  const found = await model.diff(source, options);
  expect(found, found.differences[0]?.message).toMatchObject({ same: true });
  return found.message;
}

describe('OBJ', () => {
  const quad = () => {
    const file = new GlbWriter();
    const POSITION = addAccessor(file, Float32Array.of(0, 0, 0, 2, 0, 0, 2, 1.5, 0, 0, 1.5, 0), 'VEC3');
    const indices = addAccessor(file, Uint8Array.of(0, 1, 2, 0, 2, 3), 'SCALAR');
    return open(file.show({ attributes: { POSITION }, indices }).glb);
  };
  const corners = 'v 0 0 0\nv 2 0 0\nv 2 1.5 0\nv 0 1.5 0\n';

  test.each([
    ['a polygon', `${corners}f 1 2 3 4\n`],
    ['indices from the end', `${corners}f -4 -3 -2 -1\n`],
    ['faces first', `f 1 2 3 4\n${corners}`],
    ['old Mac line ends', `${corners}f 1 2 3 4`.replaceAll('\n', '\r')],
    [
      'tabs, comments and a continued line',
      `# made\nmtllib a.mtl\n${corners.replaceAll(' ', '\t')}f 1 2 \\\n3 4 # all\n`,
    ],
    ['decimal commas', `${corners.replaceAll('.', ',')}f 1 2 3 4\n`],
    ['UTF-16', Buffer.from(`\ufeff${corners}f 1 2 3 4\n`, 'utf16le')],
    ['gzip', gzipSync(`${corners}f 1 2 3 4\n`)],
    ['no-break spaces', `${corners}f 1 2 3 4`.replaceAll(' ', '\u00a0')],
    ['only vertices', corners],
  ])('%s', async (_, source) => void (await expectSame(source, {}, await quad())));

  test.each([
    [`${corners}v 1 x 2\n`, 'Line 5 has "x" where a number belongs.'],
    [`${corners}v 1 2\n`, 'Line 5 has too few numbers for "v".'],
    [`${corners}\nf 0 1 2\n`, 'Line 6 has the index "0", but OBJ counts from 1.'],
    [`${corners}f 1 2 9\n`, 'Line 5 names a vertex'],
  ])('bad input names its line: %j', async (source, message) => {
    expect(await failure((await quad()).diff(source))).toMatchObject({
      code: 'DIFF_INPUT',
      message: expect.stringContaining(message),
    });
  });

  test('one face that names no vertex is a difference, with its line', async () => {
    const { differences } = await (await quad()).diff(`${corners}f 1 2 3 4\nf 1 2 9\n`);
    expect(differences).toEqual([{ kind: 'outOfRange', message: expect.stringContaining('on line 6') }]);
  });

  test('negated normals and scrambled UVs are found', async () => {
    const changed = (change) => objOf(triangles.map((all) => all.map((corner) => ({ ...corner, ...change(corner) }))));
    const negated = await teapot.diff(changed(({ normal }) => ({ normal: normal.map((value) => -value) })));
    expect(negated.differences).toEqual([{ kind: 'normals', message: expect.stringContaining('negated') }]);
    expect(kindsOf(await teapot.diff(changed(({ uv: [u, v] }) => ({ uv: [v, u] }))))).toEqual(['texcoords']);
  });
});

describe.each(['ascii', 'binary_little_endian', 'binary_big_endian'])('PLY in %s', (format) => {
  test('is the same, or has its winding reversed', async () => {
    await expectSame(plyOf(triangles, format));
    expect(await teapot.diff(plyOf(reversed, format))).toMatchObject({
      format: 'ply',
      differences: [{ kind: 'winding' }],
    });
  });

  test('that is cut short says where it ends', async () => {
    const whole = plyOf(triangles, format);
    const cut = whole.subarray(0, format === 'ascii' ? whole.indexOf('\n', 5000) + 1 : 5000);
    const where = format === 'ascii' ? `on line ${String(cut).split('\n').length - 1}` : 'at byte 5000';
    expect((await failure(teapot.diff(cut))).message).toContain(`The PLY ends ${where}`);
  });
});

test('a PLY with no-break spaces keeps its faces', async () => {
  const text = String(plyOf(reversed, 'ascii')).replaceAll(' ', '\u00a0');
  expect(await teapot.diff(text)).toMatchObject({ format: 'ply', differences: [{ kind: 'winding' }] });
});

describe('a table', () => {
  const csv = renderDocCsv(triangles);
  const names = ['x', 'y', 'z', 'nx', 'ny', 'nz', 'u', 'v'];
  const table = (separator, rows = [names, ...vertices]) => rows.map((row) => `${row.join(separator)}\n`).join('');

  test('from RenderDoc is read by its names, or by its values where those say nothing', async () => {
    expect(await expectSame(csv)).toContain('POSITION from POSITION, NORMAL from NORMAL, TEXCOORD_0 from TEXCOORD0');
    const swapped = triangles.map((all) =>
      all.map(({ position, normal, uv }) => ({ position: normal, normal: position, uv })),
    );
    expect(await expectSame(renderDocCsv(swapped, ['_input0', '_input1', '_input2']))).toContain(
      'POSITION from _input1, NORMAL from _input0, TEXCOORD_0 from _input2',
    );
    expect((await teapot.diff(renderDocCsv(reversed))).mistakes[0].id).toBe('winding-reversed');
  });

  test('has no excuse for a flipped v', async () => {
    const flipped = triangles.map((all) => all.map((corner) => ({ ...corner, uv: [corner.uv[0], 1 - corner.uv[1]] })));
    expect((await teapot.diff(renderDocCsv(flipped))).mistakes[0].id).toBe('v-flipped');
  });

  test('of a strip, with a restart', async () => {
    const file = new GlbWriter();
    const rows = [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [1, 1, 1],
      [3, 0, 0],
      [4, 0, 0],
      [3, 1, 0],
    ];
    const POSITION = addAccessor(file, Float32Array.from(rows.flat()), 'VEC3');
    file.require('KHR_mesh_primitive_restart');
    file.show({
      attributes: { POSITION },
      mode: 5,
      indices: addAccessor(file, Uint16Array.of(0, 1, 2, 3, 65535, 4, 5, 6), 'SCALAR'),
    });
    const lines = rows.map((row, i) => `${i}, ${i}, ${row.map((value) => value.toFixed(2)).join(', ')}`);
    lines.splice(4, 0, '4, --, Restart, Restart, Restart');
    await expectSame(['VTX, IDX, pos.x, pos.y, pos.z', ...lines].join('\r\n'), {}, await open(file.glb));
  });

  test.each([
    ['commas', table(',')],
    ['tabs', table('\t')],
    ['spaces', table('   ')],
    ['semicolons and decimal commas', table(';').replaceAll('.', ',')],
    [
      'quotes',
      table(
        ',',
        [names, ...vertices].map((row) => row.map((cell) => `"${cell}"`)),
      ),
    ],
    ['a title and an empty line', `Export of 3 May\n\n${table(',')}`],
    ['a BOM and CR LF', `\ufeff${table(',').replaceAll('\n', '\r\n')}`],
    [
      'columns in another order',
      table(
        ',',
        [names, ...vertices].map((row) => row.toReversed()),
      ),
    ],
    ['no header', table(',', vertices)],
    [
      'row numbers and no header',
      table(
        ' ',
        vertices.map((row, i) => [i, ...row]),
      ),
    ],
    [
      'printed vectors',
      vertices
        .map(
          (row, i) =>
            `v${i}: (${row.slice(0, 3).join(', ')}) (${row.slice(3, 6).join(', ')}) (${row.slice(6).join(', ')})\n`,
        )
        .join(''),
    ],
  ])('with %s has all three attributes', async (_, text) => {
    expect(await expectSame(text)).toMatch(/POSITION from .*NORMAL from .*TEXCOORD_0 from /);
  });

  test.each([
    [renderDocCsv(triangles, ['SV_POSITION', 'NORMAL', 'TEXCOORD0']), /vertex shader’s output/],
    [`${table(',', [names, ...vertices.slice(0, 9)])}1,2,3\n`, /^Line 11 has 3 cells, where the table’s rows have 8/],
    [table(',', [names, ...vertices.slice(0, 9), [1, 'two', 3, 4, 5, 6, 7, 8]]), /^Line 11 has "two"/],
    ['x;y;z\n1.5;2;3\n1,250;2;3\n', /"1,250" on line 3 is ambiguous/],
    ['x;y;z\n1.5;2;3\n1;(1.25);3\n', /^Line 3 has "\(1.25\)"/],
    ['Dear team,\nit is broken.\n', /no line with three numbers/],
  ])('that cannot be read says why (%#)', async (text, message) => {
    expect((await failure(teapot.diff(text))).message).toMatch(message);
  });
});

test('a line whose numbers all lie past the table’s width is a title', async () => {
  const title = 'a b c d 1 2 3 4\n';
  const rows = vertices.map((row) => `${row.slice(0, 3).join(' ')}\n`).join('');
  await expectSame(`one two three\n${title}${rows}`);
});

describe('a raw buffer', () => {
  const pack = (columns) => Float32Array.from(vertices.flatMap((row) => columns.map((c) => row[c] ?? 7)));
  const interleaved = pack([0, 1, 2, 3, 4, 5, 6, 7]);

  test.each([
    ['interleaved', interleaved, 'POSITION:f32x3@0/32, NORMAL:f32x3@12/32, TEXCOORD_0:f32x2@24/32'],
    [
      'in another order, with more',
      pack([6, 7, 9, 0, 1, 2, 9, 3, 4, 5]),
      'POSITION:f32x3@12/40, NORMAL:f32x3@28/40, TEXCOORD_0:f32x2@0/40',
    ],
    [
      'in blocks',
      Float32Array.of(...pack([3, 4, 5]), ...pack([0, 1, 2])),
      `POSITION:f32x3@${12 * count}/12, NORMAL:f32x3@0/12`,
    ],
    ['of doubles', Float64Array.from(drawn.positions), 'POSITION:f64x3@0/24'],
  ])('%s has its layout found', async (_, values, layout) => {
    expect(await expectSame(values)).toContain(`It was read as ${layout}.`);
  });

  test.each([Uint16Array, Uint32Array])('with its indices as bytes of a %o has faces', async (Type) => {
    const bytesOf = (list) => new Uint8Array(Type.from(list).buffer);
    expect(await expectSame(interleaved, { indices: bytesOf(drawn.indices) })).toContain(
      `indices:u${8 * Type.BYTES_PER_ELEMENT}`,
    );
    expect(kindsOf(await teapot.diff(interleaved, { indices: bytesOf(drawn.indices.toReversed()) }))).toEqual([
      'winding',
    ]);
  });

  test('that is de-indexed has faces too', async () => {
    const corners = (all) => Float32Array.from(all.flat().flatMap(({ position }) => position));
    await expectSame(corners(triangles));
    expect(kindsOf(await teapot.diff(corners(reversed)))).toEqual(['winding']);
  });

  test.each([
    'POSITION:f32x3@0,NORMAL:f32x3@12/32',
    'gl.vertexAttribPointer(posLoc, 3, gl.FLOAT, false, 32, 0);\ngl.vertexAttribPointer(normalLoc, 3, gl.FLOAT, false, 32, 12); // normal',
    'glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 8 * sizeof(float), (void*)0);\nglVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE,\n  8 * sizeof(float), (void*)(3 * sizeof(float)));',
    'vertexAttribPointer: 0, 3, FLOAT, false, 32, 0\nvertexAttribPointer: 1, 3, 5126, false, 32, 12',
    '{ arrayStride: 8 * 4, attributes: [{ shaderLocation: 0, offset: 0, format: "float32x3" }, { format: \'float32x3\', offset: 12, shaderLocation: 1 }] }',
  ])('takes the layout %s', async (layout) => {
    expect(await expectSame(interleaved, { layout })).toContain('POSITION:f32x3@0/32, NORMAL:f32x3@12/32.');
  });

  test('in other axes is still explained, though none of the file’s values is in it', async () => {
    const turned = Float32Array.from(vertices.flatMap(([x, y, z]) => [100 * x, 100 * y, 100 * z]));
    expect((await teapot.diff(turned)).mistakes[0].id).toBe('units');
  });

  test.each([
    [new Uint8Array(600).fill(1), {}, /None of the file’s positions was found/],
    [
      interleaved,
      { layout: 'gl.enable(1);\ngl.vertexAttribPointer(0, 3, gl.FLOAT, false, stride, 0);' },
      /^Line 2 of the layout has "stride"/,
    ],
    [interleaved, { layout: 'POSITION:f33x3@0' }, /no format that can be read/],
    [
      interleaved,
      { layout: 'gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 4096, 0);' },
      /4096, past the limit of 2048/,
    ],
    [
      interleaved,
      {
        layout: Array.from({ length: 33 }, (_, i) => `gl.vertexAttribPointer(${i}, 1, gl.FLOAT, false, 0, 0);`).join(
          '\n',
        ),
      },
      /limit of 32 attributes/,
    ],
    [new Uint8Array(), {}, /is empty/],
    [Buffer.from('\x89PNG\r\n\x1a\n0000', 'latin1'), {}, /kind of file \(png\)/],
  ])('that cannot be read says why (%#)', async (bytes, options, message) => {
    expect((await failure(teapot.diff(bytes, options))).message).toMatch(message);
  });

  test('calls by themselves become overrides', async () => {
    const calls = (stride) => `gl.vertexAttribPointer(0, 3, gl.FLOAT, false, ${stride}, 0);`;
    await expectSame(calls(32));
    for (const found of [await teapot.diff(calls(0)), await teapot.diff(undefined, { layout: calls(0) })])
      expect(found.mistakes).toMatchObject([
        { id: 'stride-ignored', overrides: [{ accessor: 0, as: { byteStride: 0 } }] },
      ]);
    expect((await teapot.diff(calls(20))).mistakes).toMatchObject([
      { id: 'layout', overrides: [{ as: { byteStride: 20 } }] },
    ]);
  });
});

describe('the command', () => {
  const run = (...args) =>
    spawnSync(process.execPath, [join(root, 'dist/node/cli.js'), 'diff', ...args], { encoding: 'utf8' });
  const path = examplePath('teapot-interleaved');

  test('exits 0 for the same, 1 for different, and 2 if it cannot tell', () => {
    const files = folder({ 'right.obj': objOf(triangles), 'wrong.obj': objOf(reversed), 'bad.obj': 'v 1 2 3\nv 1 2' });
    expect(run(path, join(files, 'right.obj'))).toMatchObject({ status: 0, stdout: expect.stringMatching(/^same: /) });
    const wrong = run(path, join(files, 'wrong.obj'), '--json');
    expect([wrong.status, JSON.parse(wrong.stdout).mistakes[0].id]).toEqual([1, 'winding-reversed']);
    expect(run(path, join(files, 'bad.obj'))).toMatchObject({ status: 2, stderr: expect.stringContaining('Line 2') });
    expect(run(path).status).toBe(2);
  });

  test('compares two folders by name, and a name from a file stays text', () => {
    const named = triangle();
    named.json.nodes[0].name = 'a\u001b[2Jb';
    const before = folder({ 'a.glb': example('teapot-interleaved'), 'sub/b.glb': named.glb, 'c.glb': named.glb });
    const after = folder({ 'a.obj': objOf(triangles), 'sub/b.glb': example('quad'), 'd.glb': named.glb });
    const { status, stdout } = run(before, after);
    expect(status).toBe(1);
    expect(stdout.trim().split('\n')).toEqual([
      expect.stringMatching(/^a\.glb: same: /),
      `c.glb: different: It is only in ${before}.`,
      expect.stringMatching(/^sub.b\.glb: different: .*a\\u001b\[2Jb/),
      `d.glb: different: It is only in ${after}.`,
    ]);
    expect(run(before, before).status).toBe(0);
  });
});

test('a buffer that was never filled differs, though the model has a vertex at the origin', async () => {
  const found = await (await open(triangle().glb)).diff(new Uint8Array(2 ** 16));
  expect(found).toMatchObject({
    same: false,
    differences: [{ message: expect.stringContaining('2 of the 3 vertices') }],
  });
});

test('a file is no layout for having "arrayStride" in its name or its generator', async () => {
  const file = triangle();
  file.json.asset.generator = 'arrayStride: 12';
  const path = join(folder({ 'array_stride.glb': file.glb }), 'array_stride.glb');
  await expectSame(path, {}, await open(file.glb));
});
