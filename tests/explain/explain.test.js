import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { afterAll, describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { largeMesh, rareLayouts } from '../support/explain-files.js';
import {
  addAccessor,
  example,
  failure,
  GlbWriter,
  gltfText,
  root,
  scratch,
  seeded,
  unpackGlb,
} from '../support/files.js';
import { io } from '../support/oracles.js';
import { judge, MISTAKES, plant, subjectsOf } from '../support/planting.js';
import { STYLES } from '../support/printing.js';
import { referenceRows } from '../support/reference.js';

/** Six vertices at stride 24. Accessor 0 is POSITION, 1 is NORMAL, and 2 is twelve u32 indices. */
function small() {
  const file = new GlbWriter();
  const bufferView = file.view(
    Float32Array.from(
      [
        [1.5, -2.25, 3.125, 0, 0.6, 0.8],
        [4.75, 5.5, -6.375, 0.28, 0, -0.96],
        [7.25, 8.5, 9.75, 1, 0, 0],
        [-10.5, 11.25, 1234.5, 0, -1, 0],
        [13.5, -14.75, 15.25, 0.8, 0.6, 0],
        [16.125, 17.5, -18.25, 0, 0.96, 0.28],
      ].flat(),
    ),
    { byteStride: 24 },
  );
  const [POSITION, NORMAL] = [0, 12].map((byteOffset) =>
    file.add('accessors', { bufferView, byteOffset, componentType: 5126, type: 'VEC3', count: 6 }),
  );
  const indices = addAccessor(file, Uint32Array.of(0, 1, 2, 2, 1, 3, 4, 5, 0, 3, 5, 4), 'SCALAR');
  return file.show({ attributes: { POSITION, NORMAL }, indices });
}

const folder = scratch();
const rare = rareLayouts();
const [model, rareModel] = await Promise.all([open(small().glb), open(rare)]);
afterAll(() => Promise.all([model.close(), rareModel.close()]));
const best = async (text, options) => (await model.explain(text, options))[0];
const rowsText = (glb, accessor, as, first = 0) =>
  referenceRows(glb, accessor, { ...as, count: first + 8 })
    .slice(first)
    .map((row) => row.join(' '))
    .join('\n');

const PACKED = '1.5 -2.25 3.125\n0 0.6 0.8\n4.75 5.5 -6.375\n0.28 0 -0.96';

describe('reading the text', () => {
  test.each([
    ['labels from 1', '1: 1.5 -2.25 3.125\n2: 0 0.6 0.8\n3: 4.75 5.5 -6.375'],
    [
      'labels in a sentence',
      'Vertex 0 is at (1.5, -2.25, 3.125)\nVertex 1 is at (0, 0.6, 0.8)\nVertex 2 is at (4.75, 5.5, -6.375)',
    ],
    ['labels on one line', 'v[0]=(1.5,-2.25,3.125) v[1]=(0,0.6,0.8) v[2]=(4.75,5.5,-6.375)'],
    ['labels that count floats', 'p[0] = 1.5 -2.25 3.125\np[3] = 0 0.6 0.8\np[6] = 4.75 5.5 -6.375'],
    ['labels that count bytes', '@0: 1.5 -2.25 3.125\n@12: 0 0.6 0.8\n@24: 4.75 5.5 -6.375'],
    ['rows left out', 'v[0] = 1.5 -2.25 3.125\nv[1] = 0 0.6 0.8\nv[4] = 7.25 8.5 9.75\nv[6] = -10.5 11.25 1234.5'],
    [
      'two indices',
      [1.5, -2.25, 3.125, 0, 0.6, 0.8, 4.75, 5.5, -6.375]
        .map((v, i) => `v[${Math.floor(i / 3)}][${i % 3}] = ${v}`)
        .join('\n'),
    ],
    [
      'a component to a line',
      [1.5, -2.25, 3.125, 0, 0.6, 0.8, 4.75, 5.5, -6.375]
        .map((v, i) => `v[${Math.floor(i / 3)}].${'xyz'[i % 3]} = ${v}`)
        .join('\n'),
    ],
    ['a count above', 'count 6\n1.5\n-2.25\n3.125\n0\n0.6\n0.8\n4.75\n5.5\n-6.375'],
    ['rows told one by one', 'The first is 1.5, -2.25, 3.125, next comes 0, 0.6, 0.8, and then 4.75, 5.5, -6.375'],
    ['od -f', '0000000 1.5 -2.25 3.125 0\n0000020 0.6 0.8 4.75 5.5\n0000040 -6.375 0.28 0 -0.96'],
    ['seconds before each row', PACKED.replace(/^/gm, (_, at) => `1714557600.${100 + at} `)],
    ['a total below', `${PACKED}\n6 vertices read`],
    [
      'what was expected',
      'Expected: 1.5 -2.25 3.125 4.75 5.5 -6.375 7.25 8.5 9.75\nGot: 1.5 -2.25 3.125 0 0.6 0.8 4.75 5.5 -6.375',
    ],
    ['a C array', 'float v[9] = {1.5f, -2.25f, 3.125f, 0.f, .6f, .8f, 4.75f, 5.5f, -6.375f};'],
    ['%a', '0x1.8p+0 -0x1.2p+1 0x1.9p+1\n0x0p+0 0x1.333334p-1 0x1.99999ap-1\n0x1.3p+2 0x1.6p+2 -0x1.98p+2'],
    [
      'numpy scalars',
      '[np.float32(1.5), np.float32(-2.25), np.float32(3.125), np.float32(0.0), np.float32(0.6), np.float32(0.8), np.float32(4.75), np.float32(5.5), np.float32(-6.375)]',
    ],
    [
      'pandas',
      '      0     1      2\n0  1.50 -2.25  3.125\n1  0.00  0.60  0.800\n2  4.75  5.50 -6.375\n\n[3 rows x 3 columns]',
    ],
    [
      'a Markdown table',
      '| i | x | y | z |\n|---|---|---|---|\n| 0 | 1.5 | -2.25 | 3.125 |\n| 1 | 0 | 0.6 | 0.8 |\n| 2 | 4.75 | 5.5 | -6.375 |',
    ],
    ['a typed array as JSON', JSON.stringify(Float32Array.of(1.5, -2.25, 3.125, 0, 0.6, 0.8, 4.75, 5.5, -6.375))],
    [
      'three.js',
      '[Vector3 {x: 1.5, y: -2.25, z: 3.125}, Vector3 {x: 0, y: 0.6, z: 0.8}, Vector3 {x: 4.75, y: 5.5, z: -6.375}]',
    ],
    [
      'a debugger',
      '[0]\t{x=1.50000000 y=-2.25000000 z=3.12500000 }\tglm::vec<3,float,0>\n[1]\t{x=0.00000000 y=0.600000024 z=0.800000012 }\tglm::vec<3,float,0>\n[2]\t{x=4.75000000 y=5.50000000 z=-6.37500000 }\tglm::vec<3,float,0>',
    ],
    ['one decimal', '(1.5, -2.3, 3.1)\n(0.0, 0.6, 0.8)\n(4.8, 5.5, -6.4)'],
    ['decimal commas among commas', '1,500,-2,250,3,125\n0,000,0,600,0,800\n4,750,5,500,-6,375'],
    [
      'thousands',
      'X=1.500 Y=-2.250 Z=3.125\nX=0.000 Y=0.600 Z=0.800\nX=4.750 Y=5.500 Z=-6.375\nX=0.280 Y=0.000 Z=-0.960\nX=7.250 Y=8.500 Z=9.750\nX=1.000 Y=0.000 Z=0.000\nX=-10.500 Y=11.250 Z=1,234.500',
    ],
    ['logcat', PACKED.replace(/^/gm, (_, at) => `03-09 14:02:11.${100 + at}  4121  4150 D Loader  : `)],
    ['a clock in brackets', PACKED.replace(/^/gm, (_, at) => `[  12.${3400 + at}] `)],
    ['terminal colours', PACKED.replace(/\S+/g, '\u001b[33m$&\u001b[39m')],
    ['words in hex', '3fc00000 c0100000 40480000 00000000 3f19999a 3f4ccccd 40980000 40b00000 c0cc0000'],
    [
      'hexdump',
      '0000000 0000 3fc0 0000 c010 0000 4048 0000 0000\n0000010 999a 3f19 cccd 3f4c 0000 4098 0000 40b0\n0000020 0000 c0cc\n0000024',
    ],
    [
      'a Buffer',
      '<Buffer 00 00 c0 3f 00 00 10 c0 00 00 48 40 00 00 00 00 9a 99 19 3f cd cc 4c 3f 00 00 98 40 00 00 b0 40 00 00 cc c0 ... 76 more bytes>',
    ],
    [
      'Python’s bytes',
      String.raw`b'\x00\x00\xc0?\x00\x00\x10\xc0\x00\x00H@\x00\x00\x00\x00\x9a\x99\x19?\xcd\xccL?\x00\x00\x98@\x00\x00\xb0@\x00\x00\xcc\xc0'`,
    ],
  ])('%s', async (_, text) => {
    expect(await best(text)).toMatchObject({ accessor: 0, as: { byteStride: 12 }, first: 0, settled: true });
  });

  test.each(['nan', '-nan(ind)', 'NaN', '1.#QNAN0', '-1.#IND00', 'null'])('%s is a number', async (nan) => {
    const file = new GlbWriter();
    addAccessor(file, Uint16Array.of(0, 0x3fc0, 0xffff, 0xffff, 0, 0x7f80, 0, 0xff80, 0, 0x4048, 0, 0x4098), 'VEC2');
    const colours = await open(file.glb);
    const [match] = await colours.explain(`1.5 ${nan}\ninf -1.#INF00\n3.125 4.75`);
    expect(match.as).toEqual({ componentType: 5126 });
    await colours.close();
  });

  test('labels tell a later row from a wrong offset', async () => {
    const rows = (first) =>
      ['7.25 8.5 9.75', '-10.5 11.25 1234.5', '13.5 -14.75 15.25'].map((row, i) => `${first + i}: ${row}`).join('\n');
    const [later, shifted] = [await best(rows(2)), await best(rows(0))];
    expect([later.as, later.first, shifted.as, shifted.first]).toEqual([{}, 2, { byteOffset: 48 }, 0]);
  });

  test('triangles are three rows of indices each', async () => {
    const match = await best('tri 1: 2 1 3\ntri 2: 4 5 0\ntri 3: 3 5 4');
    expect([match.accessor, match.as, match.first]).toEqual([2, {}, 3]);
    expect((await best('f 1 2 3\nf 3 2 4\nf 5 6 1')).as).toEqual({ indexBase: -1 });
  });

  test('of two attributes side by side, the misread one comes first', async () => {
    const rows = ['1.5, -2.25, 3.125', '4.75, 5.5, -6.375', '7.25, 8.5, 9.75'];
    const normals = ['0, 0.6, 0.8', '4.75, 5.5, -6.375', '0.28, 0, -0.96'];
    const match = await best(rows.map((row, i) => `${i}: pos=(${row}) normal=(${normals[i]})`).join('\n'));
    expect([match.accessor, match.as]).toEqual([1, { byteStride: 12 }]);
  });
});

describe('the answer', () => {
  test.each([
    [0, { byteStride: 12 }, 'You step by the element size, 12 bytes; use bufferView.byteStride, 32.'],
    [0, { byteStride: 128 }, 'byteStride, 32, counts bytes, and you add it to a pointer or an index of 4-byte'],
    [4, { byteStride: 20 }, 'this view has no byteStride; step by the element size, 16.'],
    [1, { byteOffset: 0 }, 'add accessor.byteOffset, 12. That puts you in the bytes of accessors[0].'],
    [
      1,
      { byteOffset: 13 },
      'You start 1 byte late; start at bufferView.byteOffset + accessor.byteOffset, 0 + 12 = 12.',
    ],
    [3, { origin: 'buffer' }, `add bufferView.byteOffset, ${144 * 32}.`],
    [3, { origin: 'file' }, `add the ${unpackGlb(rare).binOffset} bytes`],
    [3, { componentType: 5123 }, 'as a 2-byte u16; use accessor.componentType, 5125, a 4-byte u32'],
    [8, { componentType: 5123 }, 'as unsigned u16, so negative ones turn large'],
    [5, { normalized: false }, 'divide them by 255.'],
    [4, { type: 'VEC3' }, 'You take 3 components for a row; use accessor.type, VEC4, which has 4.'],
    [7, { padding: false }, 'matrix columns 6 bytes apart; each starts on a multiple of 4, so step 8.'],
    [9, { sparse: false }, 'replace the 48 rows'],
    [10, { indexBits: 16 }, 'so 65536 wraps to 0'],
    [10, { indexBase: -500 }, 'Each index is 500 too high.'],
    [8, { byteOrder: 'big', byteStride: 6 }, /big-endian.*element size, 6 bytes; use bufferView.byteStride, 8/],
  ])('accessor %i under %j names the slip', async (accessor, as, words) => {
    const [match] = await rareModel.explain(rowsText(rare, accessor, as), { accessor });
    expect([match.as, match.first, match.settled]).toEqual([as, 0, true]);
    expect(match.message).toMatch(words);
  });

  test('right numbers are called right, with where to look next', async () => {
    const [match] = await rareModel.explain(rowsText(rare, 8, {}, 40));
    expect([match.accessor, match.as, match.first]).toEqual([8, {}, 40]);
    expect(match.message).toMatch(/^Your numbers are right.*offset is 320 bytes too large.*quantized/);
  });

  test('another accessor’s right numbers come with the mistake that also gives them', async () => {
    const matches = await model.explain('1.5 -2.25 3.125\n4.75 5.5 -6.375\n7.25 8.5 9.75');
    expect(matches.slice(0, 2).map(({ accessor, as }) => [accessor, as])).toEqual([
      [0, {}],
      [1, { byteOffset: 0 }],
    ]);
    expect(matches[0].message).toContain('If you meant to read accessors[1]');
  });

  test('too few numbers and zeros are never settled, and ask for more', async () => {
    for (const text of ['1.5 -2.25 3.125', '0 1 2', '0.000 0.000 0.000\n'.repeat(8)]) {
      const matches = await model.explain(text);
      expect(matches.length).toBeGreaterThan(0);
      for (const { settled, message } of matches)
        expect([settled, message]).toEqual([false, expect.stringMatching(/^[^.]*(too few|all zeros).* more/)]);
    }
    expect((await failure(model.explain('77.7 88.8'))).code).toBe('TOO_FEW_NUMBERS');
  });

  test('numbers from elsewhere match nothing', async () => {
    const random = seeded(3);
    for (const number of [
      () => (random() * 2 - 1).toFixed(6),
      () => random().toFixed(2),
      () => Math.floor(random() * 200),
    ]) {
      const reasons = [];
      const text = Array.from({ length: 24 }, number).join(', ');
      expect(await rareModel.explain(text, { onNoMatch: (reason) => reasons.push(reason) })).toEqual([]);
      expect(reasons).toEqual([expect.stringContaining('No reading of this file gives these 24 numbers')]);
    }
  });

  test('a value half way between two last digits matches either', async () => {
    const file = new GlbWriter();
    addAccessor(file, Float32Array.of(24482.640625, 1.25, 2.75, 3.5, 4.125, 5.5), 'VEC2');
    const halves = await open(file.glb);
    for (const last of [2, 3]) {
      const [match] = await halves.explain(`24482.6406${last} 1.25000 2.75000 3.50000 4.12500 5.50000`);
      expect(match.as).toEqual({});
    }
    await halves.close();
  });

  test('a first number is not dropped for having a name', async () => {
    const text = [77, 2, 1, 3, 4, 5, 0, 3].map((index) => `index = ${index}`).join('\n');
    expect(await model.explain(text)).toEqual([]);
  });

  test('a wrong last row is not overlooked', async () => {
    const [{ message }] = await rareModel.explain(`${rowsText(rare, 0, {})}\n0.123 0.456 0.789`);
    expect(message).toMatch(/right for 8 rows.* No reading of this file gives the rest, from line 9/);
  });

  test('what cannot be done is refused by name', async () => {
    const lacking = await open(new TextEncoder().encode(gltfText(small(), 'lost.bin')));
    const calls = [
      model.explain('It does not work.'),
      model.explain('1 '.repeat(2 ** 19 + 1)),
      model.explain({}),
      model.explain(PACKED, { accessor: 3 }),
      model.explain(PACKED, { accessor: -1 }),
      model.explain(PACKED, { signal: AbortSignal.abort() }),
      lacking.explain(PACKED),
    ];
    const codes = (await Promise.all(calls.map(failure))).map(({ code }) => code);
    expect(codes).toEqual([
      'NO_NUMBERS',
      'LIMIT_EXCEEDED',
      'INVALID_ARGUMENT',
      'NO_SUCH_OBJECT',
      'INVALID_ARGUMENT',
      'CANCELLED',
      'IO_ERROR',
    ]);
    await lacking.close();
  });

  test('a file that is read in pages is searched in steps, and two searches do not mix', async () => {
    const glb = largeMesh(400);
    const large = await open(glb);
    let steps = 0;
    const [[one], [other]] = await Promise.all([
      large.explain(rowsText(glb, 1, { byteStride: 20 }, 120_000), { accessor: 1 }),
      large.explain(rowsText(glb, 0, { byteStride: 44, byteOffset: 2 }, 90_000), { onProgress: () => steps++ }),
    ]);
    expect([one.as, one.first]).toEqual([{ byteStride: 20 }, 120_000]);
    expect(rowsText(glb, other.accessor, other.as, other.first)).toBe(
      rowsText(glb, 0, { byteStride: 44, byteOffset: 2 }, 90_000),
    );
    expect(steps).toBeGreaterThan(1);
    await large.close();
  });
});

test('planted mistakes are the first match, in every style', async () => {
  const random = seeded(21);
  const subjects = subjectsOf(rare, unpackGlb(rare).json);
  const mistakes = Object.entries(MISTAKES);
  const misses = [];
  for (const [name, style] of Object.entries(STYLES)) {
    for (let made = 0; made < 12; ) {
      const [kind, mistake] = mistakes[Math.floor(random() * mistakes.length)];
      const planted = plant(subjects[Math.floor(random() * subjects.length)], mistake, style, random, made % 3 === 0);
      if (!planted) continue;
      const accessor = made++ % 2 ? planted.subject.index : undefined;
      const verdict = judge(planted, (await rareModel.explain(planted.text, { accessor }))[0]);
      if (verdict !== 'planted' && verdict !== 'equivalent')
        misses.push([name, kind, verdict, planted.as, planted.text]);
    }
  }
  expect(misses).toEqual([]);
});

test('compressed data is searched, decoded and as it lies', async () => {
  const document = await io.readBinary(example('teapot-packed'));
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  for (const glb of [example('teapot-meshopt'), await io.writeBinary(document)]) {
    const compressed = await open(glb);
    const accessor = (await compressed.inspect()).meshes[0].primitives[0].attributes.NORMAL;
    for (const as of [{ decompress: false }, { byteStride: 20 }]) {
      const { values } = await compressed.read(accessor, { as, rows: 8 });
      expect((await compressed.explain(values, { accessor }))[0].as).toEqual(as);
    }
    await compressed.close();
  }
});

describe('the command', () => {
  const cwd = folder({ 'a.glb': small().glb, 'log.txt': Buffer.from(`\ufeff${PACKED}`, 'utf16le') });
  const run = (args, input = '') =>
    spawnSync(process.execPath, [join(root, 'dist/node/cli.js'), 'explain', 'a.glb', ...args], {
      cwd,
      input,
      encoding: 'utf8',
    });

  test.each([
    ['arguments', PACKED.split(/\s/)],
    ['--printed', ['--printed', PACKED]],
    ['--input', ['--input', 'log.txt']],
    ['stdin', ['--accessor', '0'], PACKED],
  ])('takes the numbers from %s', (_, args, input) => {
    const { status, stdout } = run(['--json', ...args], input);
    expect([status, JSON.parse(stdout)[0].as]).toEqual([0, { byteStride: 12 }]);
  });

  test('prints the slip, says when nothing matches, and refuses what it cannot use', () => {
    expect(run([], PACKED).stdout).toMatch(/use bufferView.byteStride, 24\.\n.*--as byteStride=12 --first 0/);
    expect(run([], '91.1 92.2 93.3 94.4 95.5 96.6').stdout).toContain('No reading of this file');
    for (const args of [[], ['--input', 'none.txt'], ['1', '--printed', '2']]) expect(run(args).status).toBe(2);
  });
});
