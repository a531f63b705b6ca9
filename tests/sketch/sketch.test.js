import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { SAMPLES } from '../../web/app/sketch/samples.ts';
import { cli } from '../support/browser.js';
import { errorCodes } from '../support/extracts.js';
import { failure, scratch, triangle, unpackGlb } from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { io, oracleAccessors } from '../support/oracles.js';

const folder = scratch();
const bytesOf = (text) => new TextEncoder().encode(text);
const glbOf = async (text) => (await open(bytesOf(text))).compile();
const TRIANGLE = 'POSITION\n0 0 0\n1 0 0\n0 1 0\n';

test('an interleaved sketch has the bytes and the declarations that arithmetic gives', async () => {
  const glb = await glbOf(
    'interleaved\nPOSITION\n1 2 -3\n0 0 0.5\nCOLOR_0 u8nx3\n255 0 1\n2 3 4\nindices u8 1 0\nmode lines',
  );
  const { json, bin } = unpackGlb(glb);
  expect(Buffer.from(bin).toString('hex')).toBe(
    '0000803f' + '00000040' + '000040c0' + 'ff000100' + '00000000' + '00000000' + '0000003f' + '02030400' + '01000000',
  );
  expect(json.bufferViews).toMatchObject([
    { byteLength: 32, byteStride: 16 },
    { byteOffset: 32, byteLength: 2 },
  ]);
  expect(json.accessors).toMatchObject([
    { componentType: 5126, type: 'VEC3', count: 2, min: [0, 0, -3], max: [1, 2, 0.5] },
    { componentType: 5121, type: 'VEC3', normalized: true, byteOffset: 12 },
    { componentType: 5121, type: 'SCALAR', count: 2 },
  ]);
  expect(json.meshes[0].primitives).toEqual([{ attributes: { POSITION: 0, COLOR_0: 1 }, indices: 2, mode: 1 }]);
  expect(await errorCodes(glb)).toEqual([]);
});

test('any rows in any legal format are valid, and glTF-Transform reads them back', async () => {
  const RANGES = { i8: [-128, 127], u8: [0, 255], i16: [-32768, 32767], u16: [0, 65535] };
  const column = (name, width) =>
    fc.constantFrom('f32', ...Object.keys(RANGES)).chain((type) => {
      const value = RANGES[type]
        ? fc.integer({ min: RANGES[type][0], max: RANGES[type][1] })
        : fc.float({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
      return fc
        .array(value, { minLength: 3 * width, maxLength: 3 * width })
        .map((values) => ({ name, type, width, values }));
    });
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.tuple(column('POSITION', 3), column('TEXCOORD_0', 2), column('_HEAT', 1)),
    async (interleaved, columns) => {
      const lines = columns.map(({ name, type, width, values }) => `${name} ${type}x${width}\n${values.join(' ')}`);
      const glb = await glbOf([interleaved ? 'interleaved' : 'packed', ...lines].join('\n'));
      expect((await oracleAccessors(glb)).map((accessor) => [...accessor.getArray()])).toEqual(
        columns.map(({ values }) => values),
      );
      expect(await errorCodes(glb)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 20, numRuns: 40 });
});

test.each([
  ['hex', 'POSITION f32x3\nhex 00000000 00000000 00000000\nhex 00 00 80 3F 00 00 00 00 00 00 00 00\n0 1 0'],
  ['one line', 'POSITION 0 0 0; 1 0 0; 0 1 0'],
  ['commas and brackets', 'POSITION: VEC3 f32\n[0, 0, 0],\n(1.0f, 0, 0)\n0,1,0'],
  [
    'comments, tabs and lower case',
    '# A triangle\n\n\tposition float32x3 // x y z\n0\t0\t0 # first\n+1 0 0\n0 1e0 0\n\n',
  ],
  ['a BOM and CR LF', `\ufeff${TRIANGLE.replaceAll('\n', '\r\n')}`],
])('it is the same file with %s', async (_, text) => expect(await glbOf(text)).toEqual(await glbOf(TRIANGLE)));

test('it is known by content: as text, as UTF-16, and under any name', async () => {
  const utf16 = Buffer.from(`\ufeff${TRIANGLE}`, 'utf16le');
  for (const source of [TRIANGLE, utf16, join(folder({ 'a.glb': TRIANGLE }), 'a.glb')])
    expect([...(await (await open(source)).read(0)).values]).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0]);
});

test('prose and a table are not taken for one', async () => {
  for (const text of ['Some notes.\nmode of use: none\nnormal text', 'VTX, POSITION.x, POSITION.y\n0, 1, 2\n'])
    expect((await failure(open(bytesOf(text)))).code).toBe('GLB_INVALID_MAGIC');
});

test('a declaration changes the JSON and not the bytes, and is diagnosed', async () => {
  const wrong =
    'POSITION f32x3 componentType=u16,count=7 type=vec2 normalized=true byteOffset=2 byteStride=6 byteLength=9 min=none max=1,2';
  const { json, bin } = unpackGlb(await glbOf(TRIANGLE.replace('POSITION', wrong)));
  expect(bin).toEqual(unpackGlb(await glbOf(TRIANGLE)).bin);
  expect(json.accessors).toEqual([
    { bufferView: 0, componentType: 5123, count: 7, type: 'VEC2', normalized: true, byteOffset: 2, max: [1, 2] },
  ]);
  expect(json.bufferViews).toMatchObject([{ byteStride: 6, byteLength: 9 }]);
  expect(await (await open(SAMPLES.wrong)).diagnose()).toMatchObject([{ fix: { byteStride: 12 } }]);
  for (const name of ['triangle', 'interleaved', 'hex'])
    expect((await (await open(SAMPLES[name])).verdict()).outcome).toBe('clean');
});

test.each([
  ['POSITION\n0 0 0\n1 0', 'Line 3 has 2 numbers, but a row of POSITION has 3.'],
  ['POSITION\r\n0 0 0\r\n1 o 0', 'Line 3 has "o" where a number belongs.'],
  ['0 0 0\nPOSITION', 'Line 1 has numbers, but no heading'],
  ['POSITION\n0 0 0\nNORMALS\n0 0 1', 'Line 3 starts with "NORMALS"'],
  ['POSITION\nNORMAL\n0 0 1', 'Line 1 names POSITION, but no rows follow it.'],
  ['POSITION 0 0 0\nPOSITION 1 1 1', 'Line 2 names POSITION a second time.'],
  ['POSITION f33x3', 'Line 1 has "f33x3", which is no format.'],
  ['POSITION stride=8', 'Line 1 declares "stride".'],
  ['POSITION count=many', 'Line 1 has "count=many"'],
  ['COLOR_0 u8nx3\n0.5 0 0', 'Line 2 has 0.5, but u8 holds whole numbers from 0 to 255.'],
  ['POSITION\n1e39 0 0', 'Line 2 has 1e39, which is too large for f32.'],
  ['POSITION\n0,5 1,5 2,5', 'Line 2 is ambiguous'],
  ['POSITION\nhex 00 00 80', 'Line 2 has 3 bytes, but a row of POSITION has 12.'],
  ['POSITION\nhex 0g', 'Line 2 has "0g" where bytes belong.'],
  ['POSITION 0 0 0\nmode quads', 'Line 2 has the mode "quads".'],
  ['indices 0 1 2', 'The sketch has no attribute.'],
])('%j is refused', async (text, message) =>
  expect(await failure(open(bytesOf(text)))).toMatchObject({
    code: 'SKETCH_INVALID',
    message: expect.stringContaining(message),
  }),
);

test('one past the limit is refused, and only a sketch compiles', async () => {
  expect((await failure(open(TRIANGLE + '0 0 0\n'.repeat(180_000)))).code).toBe('LIMIT_EXCEEDED');
  expect((await failure((await open(triangle().glb)).compile())).message).toMatch(/Only a sketch/);
});

describe('elsewhere', () => {
  test('a link and a saved report carry its text', async () => {
    const model = await open(SAMPLES.interleaved);
    const overrides = [{ accessor: 0, as: { byteStride: 12 } }];
    const link = await model.link({ overrides });
    expect(String(contentsOf(link).data)).toBe(SAMPLES.interleaved);
    for (const source of [link, await model.archive({ overrides })]) {
      const again = await open(source);
      expect([await again.compile(), again.view.overrides]).toEqual([await model.compile(), overrides]);
    }
  });

  test('it can be the other side of a diff', async () => {
    const model = await open(SAMPLES.interleaved);
    expect((await model.diff(SAMPLES.interleaved)).same).toBe(true);
    expect((await model.diff(SAMPLES.interleaved.replace('0 2 3', '0 3 2'))).differences).toMatchObject([
      { kind: 'winding' },
    ]);
  });

  test('the command compiles it to a .gltf with the same values', async () => {
    const cwd = folder({ 'a.txt': SAMPLES.interleaved });
    expect(spawnSync(process.execPath, [cli, 'compile', 'a.txt', '--out', 'a.gltf'], { cwd }).status).toBe(0);
    expect(JSON.parse(readFileSync(join(cwd, 'a.gltf'))).buffers[0].uri).toMatch(/^data:/);
    const [position] = (await io.read(join(cwd, 'a.gltf'))).getRoot().listAccessors();
    expect([...position.getArray()]).toEqual([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0]);
  });
});
