// What Bytes, Chain and Check point at is what the reading was made from.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { openCore } from '../support/core.js';
import { addAccessor, GlbWriter } from '../support/files.js';
import { layoutsFile, parsed } from '../support/layouts.js';
import { rowsOf } from '../support/reference.js';

const file = parsed(layoutsFile().glb);
const named = (name) => file.json.accessors.findIndex((accessor) => accessor.name === name);
const ALL = { begin: -1e6, end: 1e6 };

const RULES = [
  {},
  { sparse: false },
  { byteStride: 16, count: 6 },
  { bufferOffset: 4 },
  { bufferOffset: -4 },
  { count: 5 },
];

test.each([
  ...['packed', 'interleaved', 'sparse', 'only sparse'].flatMap((name) => RULES.map((as) => [name, as])),
  ['sparse meshopt', {}],
  ['sparse meshopt', { sparse: false }],
])('the bytes that are lit for a row of %s as %j hold its values', async (name, as) => {
  const accessor = named(name);
  const [core, model] = await Promise.all([openCore(file.source), open(file.source)]);
  const Values = name === 'only sparse' ? Uint16Array : Float32Array;
  for (const [side, rule] of Object.entries({ declared: {}, yours: as })) {
    const reading = await model.read(accessor, { as: rule });
    for (const [row, values] of rowsOf(reading, reading.rule.count).entries()) {
      const place = await core.call('rowPlace', accessor, rule, row);
      const { reach } = await core.call('bytes', accessor, as, 'read', ALL, place.replaced);
      const window = await core.call('bytes', accessor, as, 'read', reach, place.replaced);
      const lit = [...window.bytes.keys()].filter((at) => window[side].rows[at] === row);
      if (place.kind === 'zeros') {
        expect([lit, values]).toEqual([[], [0, 0]]);
        continue;
      }
      expect([...new Values(Uint8Array.from(lit, (at) => window.bytes[at]).buffer)]).toEqual(values);
      expect(place.base + place.byteOffset + place.position * place.stride).toBe(window.first + lit[0]);
      expect((await core.call('anatomy', accessor, rule, row, 0)).address).toBe(place.start);
      if (place.kind === 'buffer') expect(window.bytes[lit[0]]).toBe(file.source[file.binOffset + place.start]);
    }
  }
});

test('the place of a replaced row is that of its sparse value', async () => {
  const { sparse } = file.json.accessors[named('sparse')];
  const view = sparse.values.bufferView;
  const base = file.json.bufferViews[view].byteOffset;
  // Rows 1, 4 and 6 are replaced.
  expect(await (await openCore(file.source)).call('rowPlace', named('sparse'), { byteStride: 20 }, 6)).toEqual({
    replaced: true,
    view,
    kind: 'buffer',
    base,
    byteOffset: 0,
    position: 2,
    stride: 12,
    start: base + 24,
  });
});

test.each([
  [
    'TANGENT_MIXED_SIGN',
    [
      [1, 0, 0, 1],
      [1, 0, 0, 1],
      [1, 0, 0, -1],
    ],
    5,
  ],
  [
    'TANGENT_MIXED_SIGN',
    [
      [1, 0, 0, 1],
      [1, 0, 0, -1],
      [1, 0, 0, 1],
    ],
    4,
  ],
  [
    'TANGENT_MIXED_SIGN',
    [
      [1, 0, 0, -1],
      [1, 0, 0, 1],
      [1, 0, 0, 1],
    ],
    3,
  ],
  ['TANGENT_AGAINST_UV', Array(3).fill([-1, 0, 0, 1]), 3],
  ['TANGENT_SIGN_AGAINST_UV', Array(3).fill([1, 0, 0, -1]), 3],
])('%s names its triangle, and its row is a vertex of that', async (code, second, row) => {
  const writer = new GlbWriter();
  const twice = (values, type) => addAccessor(writer, new Float32Array([...values, ...values]), type);
  const attributes = {
    POSITION: twice([0, 0, 0, 1, 0, 0, 0, 1, 0], 'VEC3'),
    NORMAL: twice([0, 0, 1, 0, 0, 1, 0, 0, 1], 'VEC3'),
    TEXCOORD_0: twice([0, 1, 1, 1, 0, 0], 'VEC2'),
    TANGENT: addAccessor(writer, new Float32Array([...Array(3).fill([1, 0, 0, 1]), ...second].flat()), 'VEC4'),
  };
  const findings = await (await open(writer.show({ attributes }).glb)).check();
  expect(findings).toMatchObject([
    { code, facts: { triangle: 1, row }, message: expect.stringContaining('triangle 1') },
  ]);
});
