// What a link carries. What can go wrong with one is in link-damage.test.js.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli, startServer } from '../support/browser.js';
import {
  addAccessor,
  CORNERS,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  failure,
  GlbWriter,
  gltfText,
  scratch,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { BASE, contentsOf } from '../support/links.js';
import { referenceRows, rowsOf } from '../support/reference.js';
import { richFile } from '../support/rich.js';
import { serveFiles } from '../support/serve.js';

const folder = scratch();
const allRows = async (model, accessor, as) => {
  const reading = await model.read(accessor, { as });
  return rowsOf(reading, reading.rule.count);
};

/** A strip of random vertices, which do not compress. Accessors 0, 1 and 2 are POSITION, NORMAL and the indices. */
function strip(count = 3000) {
  const random = seeded(3);
  const file = new GlbWriter();
  const POSITION = addAccessor(file, Float32Array.from({ length: 3 * count }, random), 'VEC3');
  // Of unit length, or the excerpt would hold them for its verdict.
  const angles = Array.from({ length: count }, random);
  const NORMAL = addAccessor(file, Float32Array.from(angles.flatMap((a) => [Math.cos(a), Math.sin(a), 0])), 'VEC3');
  const corners = Uint16Array.from({ length: 3 * (count - 2) }, (_, i) => Math.floor(i / 3) + (i % 3));
  return file.show({ attributes: { POSITION, NORMAL }, indices: addAccessor(file, corners, 'SCALAR') });
}

/** Every row that is there is the whole file's, and those in `promised` are there. */
function expectPartOf(rows, whole, promised) {
  expect(rows).toEqual(whole.map((row, i) => (rows[i] || promised.includes(i) ? row : null)));
}
const FIRST = [0, 1, 2, 3, 4, 5, 6, 7];

describe('a link to a small file', () => {
  test('carries it byte for byte, with the overrides', async () => {
    const { glb } = triangle();
    const link = await (await open(glb)).link({
      overrides: [{ accessor: 1, as: { componentType: 'u8' } }],
      base: BASE,
    });
    expect(link.startsWith(`${BASE}#v1.`)).toBe(true);
    expect(new Uint8Array(contentsOf(link).data)).toEqual(glb);
    const model = await open(link);
    expect(model.view).toEqual({ accessor: 1, overrides: [{ accessor: 1, as: { componentType: 5121 } }] });
    expect([...(await model.read(0)).values]).toEqual(CORNERS);
    expect((await open(await model.link())).view).toEqual(model.view);
  });

  test('carries the files that a .gltf names, but not the folders that they were in', async () => {
    const file = triangle();
    const top = folder({ 'Secret/scene/m.gltf': gltfText(file, '../data/a%20b.bin'), 'Secret/data/a b.bin': file.bin });
    const link = await (await open(join(top, 'Secret/scene/m.gltf'), { root: top })).link();
    expect(JSON.stringify(contentsOf(link).head)).not.toMatch(/Secret|scene/);
    expect([...(await (await open(link)).read(0)).values]).toEqual(CORNERS);
  });
});

describe('a link to an address', () => {
  test('carries no data, and warns when the file or its buffer has changed', async () => {
    const file = triangle();
    const { origin, files } = await serveFiles({ '/m.gltf': gltfText(file, 'm.bin'), '/m.bin': file.bin });
    const link = await (await open(`${origin}/m.gltf`)).link({
      base: origin,
      overrides: [{ semantic: 'indices', as: 'count=2' }],
    });
    expect(contentsOf(link)).toMatchObject({ head: { url: `${origin}/m.gltf` }, data: { length: 0 } });
    expect(await open(link)).toMatchObject({
      warnings: [],
      view: { overrides: [{ semantic: 'indices', as: { count: 2 } }] },
    });
    files['/m.bin'] = file.bin.with(0, 1);
    expect((await open(link)).warnings).toMatchObject([{ code: 'LINK_CHANGED', message: /127\.0\.0\.1.*has changed/ }]);
  });

  test('is not fetched when `confirm` says no', async () => {
    const { origin, requests } = await serveFiles({ '/m.glb': triangle().glb });
    const link = await (await open(`${origin}/m.glb`)).link();
    requests.length = 0;
    expect((await failure(open(link, { confirm: () => false }))).code).toBe('LINK_NOT_FETCHED');
    expect(requests).toEqual([]);
  });

  test('to an example has only its name', async () => {
    const link = await (await open('example:teapot-meshopt')).link({ base: BASE });
    expect(link.length).toBeLessThan(120);
    expect((await (await open(link)).inspect()).byteLength).toBe(example('teapot-meshopt').length);
  });
});

describe('an excerpt', () => {
  const rule = fc.record(
    {
      componentType: fc.constantFrom(5120, 5121, 5122, 5123, 5125, 5126, 5130, 5131),
      type: fc.constantFrom('SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT3'),
      normalized: fc.boolean(),
      byteStride: fc.integer({ min: 0, max: 70 }),
      byteOffset: fc.integer({ min: -60, max: 200 }),
      count: fc.integer({ min: 0, max: 5000 }),
      byteOrder: fc.constant('big'),
      origin: fc.constantFrom('buffer', 'file'),
      sparse: fc.constant(false),
      decompress: fc.constant(false),
      filter: fc.constant(false),
    },
    { requiredKeys: [] },
  );
  const sparseStrip = () => {
    const file = strip(400);
    const rows = Uint16Array.from({ length: 130 }, (_, i) => 3 * i + 1);
    file.json.accessors[0].sparse = {
      count: rows.length,
      indices: { bufferView: file.view(rows), componentType: 5123 },
      values: { bufferView: file.view(Float32Array.from({ length: 3 * rows.length }, seeded(8))) },
    };
    const { bufferView: _, ...zeros } = file.json.accessors[0];
    file.json.meshes[0].primitives[0].targets = [{ POSITION: file.add('accessors', zeros) }];
    return file.glb;
  };

  test.each([
    ['interleaved', () => example('teapot-interleaved')],
    ['meshopt', () => example('teapot-meshopt')],
    ['skinned and animated', () => richFile().file.glb],
    ['sparse', sparseStrip],
  ])('of a file that is %s gives the values of the whole, by any rule', async (_, make) => {
    const glb = make();
    const model = await open(glb);
    const accessors = fc.nat(unpackGlb(glb).json.accessors.length - 1);
    const property = fc.asyncProperty(accessors, rule, rule, fc.nat(500), async (accessor, as, other, row) => {
      const options = { overrides: [{ accessor, as }], row, carry: 'excerpt', maxLength: 3000 };
      const { excerpt } = await model.linkReport(options);
      // What is withheld without details is in link-privacy.test.js.
      const link = await model.link({ ...options, details: excerpt.withheld.length > 0 });
      expect(link.length).toBeLessThanOrEqual(3000);
      const cut = await open(link);
      const [{ accessor: index, as: carried }] = cut.view.overrides;
      expect([carried, cut.view.accessor, cut.view.row]).toEqual([{ ...as }, index, row]);
      expect((await cut.inspect()).excerpt[index]).toBe(accessor);
      for (const its of [{}, as])
        expectPartOf(await allRows(cut, index, its), referenceRows(glb, accessor, its), [...FIRST, row]);
      // The receiver's own experiments find holes, never made-up bytes.
      const { decompress: _, filter: __, ...tried } = other;
      expectPartOf(await allRows(cut, index, tried), referenceRows(glb, accessor, tried), []);
      await cut.close();
    });
    await fc.assert(property, { seed: 5, numRuns: 25 });
  });

  test.each([2000, 8000])('fills %i characters with whole triangles', async (maxLength) => {
    const { link, carries, excerpt } = await (await open(strip().glb)).linkReport({ base: BASE, maxLength });
    expect(carries).toBe('excerpt');
    // One more triangle is one vertex and three indices, 18 bytes; a long link may stop a hundredth short.
    expect(link.length).toBeLessThanOrEqual(maxLength);
    expect(link.length).toBeGreaterThan(maxLength * 0.98 - 24);
    const cut = await open(link);
    const [positions, indices] = [await allRows(cut, 0), (await allRows(cut, 1)).filter(Boolean)];
    expect(indices).toHaveLength(3 * excerpt.elements);
    expect(indices.filter(([vertex]) => !positions[vertex])).toEqual([]);
    expect(await cut.read(0)).toMatchObject({ rule: { count: 3000 }, leftOut: 3000 - (excerpt.elements + 2) });
  });

  test('renumbers overrides on other meshes, and each still reaches its accessor', async () => {
    // A longer one is shredded, and the excerpt would hold its positions for that verdict.
    const file = strip(5);
    for (const shift of [10, 20, 30]) {
      const POSITION = addAccessor(file, new Float32Array(CORNERS.map((value) => value + shift)), 'VEC3');
      file.add('meshes', { primitives: [0, 1].map(() => ({ attributes: { POSITION, _ID: POSITION } })) });
    }
    const overrides = [
      { accessor: 5, as: { byteOffset: 4 } },
      { mesh: 2, primitive: 1, as: { mode: 0 } },
      { semantic: 'NORMAL', as: { type: 'VEC2' } },
    ];
    const cut = await open(await (await open(file.glb)).link({ overrides, carry: 'excerpt' }));
    const { excerpt, meshes, problems } = await cut.inspect();
    expect(excerpt).toEqual([1, 4, 5]);
    expect(cut.view.overrides).toEqual([
      { accessor: 2, as: { byteOffset: 4 } },
      { mesh: 1, primitive: 0, as: { mode: 0 } },
      overrides[2],
    ]);
    expect(meshes.map(({ primitives }) => primitives[0].attributes)).toEqual([
      { NORMAL: 0 },
      { POSITION: 1, _ID: 1 },
      { POSITION: 2, _ID: 2 },
    ]);
    expect([...(await cut.read(1)).values]).toEqual(CORNERS.map((value) => value + 20));
    expect(problems).toEqual([]);
  });

  test('keeps the faults of its objects', async () => {
    const file = strip();
    file.json.accessors[0].count = 9000;
    file.json.bufferViews[2].byteStride = 3;
    const codes = async (model) =>
      (await model.check()).filter(({ pointer }) => !/accessors\/1|NORMAL/.test(pointer)).map(({ code }) => code);
    const model = await open(file.glb);
    const cut = await open(await model.link());
    expect(await codes(cut)).toContain('ACCESSOR_TOO_LONG');
    expect(await codes(cut)).toEqual(await codes(model));
  });

  test('of a stream that does not decode fails in the same way', async () => {
    const glb = example('teapot-meshopt');
    const { json, binOffset } = unpackGlb(glb);
    glb[binOffset + (Object.values(json.bufferViews[0].extensions)[0].byteOffset ?? 0)] = 0x17;
    const cut = await open(await (await open(glb)).link({ carry: 'excerpt', maxLength: 60_000 }));
    expect(await failure(cut.read(0))).toMatchObject({ code: 'MESHOPT_DECODE_FAILED', facts: { byte: 0x17 } });
  });

  test('leaves out names, extras, textures and the copyright unless asked', async () => {
    const file = strip();
    const { json } = file;
    const primitive = json.meshes[0].primitives[0];
    file.add('images', { bufferView: file.view(Buffer.from('secret-pixels')), mimeType: 'image/png' });
    file.add('textures', { source: 0 });
    primitive.material = file.add('materials', { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } });
    json.asset.copyright = 'secret-owner';
    json.nodes[0].extensions = { VENDOR_thing: { note: 'hidden' } };
    for (const list of ['nodes', 'meshes', 'accessors', 'bufferViews', 'materials', 'images'])
      Object.assign(json[list][0], { name: `secret-${list}`, extras: { id: `secret-${list}-extras` } });
    const model = await open([new File([file.glb], 'secret-file.glb')]);
    const secretsIn = async (options) => {
      const { head, data } = contentsOf(await model.link(options));
      return [...new Set((JSON.stringify(head) + data.toString('latin1')).match(/secret-[a-z]+|hidden/gi))].sort();
    };
    expect(await secretsIn({})).toEqual([]);
    expect(await secretsIn({ details: true })).toEqual(
      'accessors bufferViews images materials meshes nodes owner pixels'.split(' ').map((what) => `secret-${what}`),
    );
  });

  test('counts the bytes of other data that a wrong reading runs into', async () => {
    // At twice the stride, row 1499 is the last in POSITION's view, and row 2000 lies in NORMAL's.
    const overrides = [{ accessor: 0, as: { byteStride: 24 } }];
    const { excerpt } = await (await open(strip().glb)).linkReport({ overrides, row: 2000 });
    expect(excerpt.accessors).toEqual([0, 2]);
    expect(excerpt.strays.filter(({ owner }) => owner !== 0)).toEqual([{ owner: 1, bytes: 12 }]);
  });

  test('can be cut again', async () => {
    const { glb } = strip();
    const larger = await open(await (await open(glb)).link({ maxLength: 8000 }));
    const cut = await open(await larger.link({ overrides: [{ accessor: 1, as: { byteOffset: 2 } }] }));
    expect((await cut.inspect()).excerpt).toEqual([0, 2]);
    expectPartOf(await allRows(cut, 1, { byteOffset: 2 }), referenceRows(glb, 2, { byteOffset: 2 }), FIRST);
  });

  test('that cannot fit says what length would do', async () => {
    const model = await open(strip().glb);
    const { code, facts } = await failure(model.link({ maxLength: 200 }));
    expect(code).toBe('LINK_TOO_LONG');
    expect(await model.link({ maxLength: facts.needed })).toHaveLength(facts.needed);
  });
});

test.each([
  [{ base: 'javascript:alert(1)' }, 'INVALID_ARGUMENT'],
  [{ maxLength: 'long' }, 'INVALID_ARGUMENT'],
  [{ carry: 'address' }, 'INVALID_ARGUMENT'],
  [{ overrides: [{ accessor: 9, as: {} }] }, 'NO_SUCH_OBJECT'],
  [{ overrides: [{ accessor: 0, as: { stride: 4 } }] }, 'INVALID_RULE'],
])('link(%j) is refused', async (options, code) => {
  expect((await failure((await open(triangle().glb)).link(options))).code).toBe(code);
});

test('a saved ZIP holds the files as they were, and reopens with its view', async () => {
  const file = triangle();
  const model = await open(join(folder({ 'm.gltf': gltfText(file, 'm.bin'), 'm.bin': file.bin }), 'm.gltf'));
  const view = { overrides: [{ accessor: 0, as: { byteStride: 4 } }], row: 2, tab: 'values' };
  const zip = await model.archive({ view });
  const members = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  expect(Object.keys(members)).toEqual(['m.gltf', 'm.bin', 'accessor-lens.json']);
  expect(members['m.bin']).toEqual(file.bin);
  expect((await open(zip)).view).toEqual(view);
  const unpacked = Object.fromEntries(Object.entries(members).map(([path, bytes]) => [`report/${path}`, bytes]));
  expect((await open(folder(unpacked))).view).toEqual(view);

  const newer = folder({ ...members, 'accessor-lens.json': '{"accessorLensReport":2}' });
  expect((await failure(open(newer))).code).toBe('REPORT_NEWER');
  writeFileSync(join(newer, 'accessor-lens.json'), '{"accessorLensReport":1,"mod');
  expect((await failure(open(newer))).code).toBe('REPORT_DAMAGED');
});

describe('the command', () => {
  const run = (...args) => spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8' });

  test('makes a link, says what it carries, and reads and serves one', async () => {
    const made = run('link', examplePath('teapot-meshopt'), '--accessor', '0', '--as', 'byteStride=6', '--base', BASE);
    expect(made.stdout).toMatch(/^https:\/\/lens\.example\/#v1\.\S{1800,1975}\n$/);
    expect(made.stderr).toMatch(/An excerpt: \d+ of [\d,]+ triangles.*stay out/s);
    expect(run('link', examplePath('quad')).stderr).toMatch(/whole of quad\.glb.*hosted copy/s);
    const link = made.stdout.trim();
    const read = JSON.parse(run('read', link, '--accessor', '0', '--rows', '8', '--json').stdout);
    expect(read.values).toEqual(referenceRows(example('teapot-meshopt'), 0, {}).slice(0, 8).flat());

    const server = await startServer(link);
    server.stop();
    expect(contentsOf(server.url)).toEqual(contentsOf(link));
    expect(run(link.slice(0, 900))).toMatchObject({ status: 2, stderr: expect.stringContaining('cut short') });
  });

  test('does not fetch from another host unasked', async () => {
    const { origin } = await serveFiles({ '/m.glb': triangle().glb });
    const link = await (await open(`${origin}/m.glb`)).link({ base: BASE });
    expect(run('inspect', link)).toMatchObject({ status: 2, stderr: expect.stringMatching(/m\.glb.*--fetch/) });
  });
});

describeCorpus('links to the corpus', () => {
  test.each(corpusFiles('models'))('%s gives a working link of 2,000 characters', async (_, path) => {
    const model = await open(path);
    const position = (await model.inspect()).meshes
      .flatMap(({ primitives }) => primitives)
      .find(({ attributes }) => 'POSITION' in attributes)?.attributes.POSITION;
    const overrides = position === undefined ? [] : [{ accessor: position, as: { byteStride: 20 } }];
    const { link, excerpt } = await model.linkReport({ overrides, base: BASE });
    expect(link.length).toBeLessThanOrEqual(2000);
    if (excerpt) expect(excerpt.elements).toBeGreaterThanOrEqual(Math.min(excerpt.allElements, 2));
    const cut = await open(link);
    expect((await cut.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
    for (const as of overrides.flatMap((override) => [{}, override.as]))
      expectPartOf(await allRows(cut, cut.view.overrides[0].accessor, as), await allRows(model, position, as), FIRST);
    await Promise.all([model.close(), cut.close()]);
  });
});
