// Each mistake of the gallery, sent in a link of the default length, still shows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { open } from '../../dist/node/index.js';
import { fromCoreOverride, toCoreOverride } from '../../web/library/rule.ts';
import { openCore } from '../support/core.js';
import { addAccessor, corpusFiles, describeCorpus, example, GlbWriter, root, seeded } from '../support/files.js';
import { BASE, contentsOf } from '../support/links.js';
import { richFile } from '../support/rich.js';

// Outside a bundle, the Draco decoder is asked for by its path in the checkout.
vi.stubGlobal('fetch', async (path) => new Response(readFileSync(join(root, path))));

const POSE = { whole: false, scene: -1, style: 'surface', animation: -1, time: 0, fitYours: false, paired: false };
let stages = 0;

/** Each element that a side draws with some extent, as a hash of its corners' places and attributes. */
function elementsOf({ draws, instances }, uploads) {
  const found = new Set();
  const array = (id) => uploads.find((upload) => upload.id === id)?.values;
  for (const draw of draws) {
    const [indices, positions] = [array(draw.indices), array(draw.positions)];
    const m = instances.subarray(24 * draw.firstInstance);
    const widths = { normals: 3, colors: 4, uvs: 2 };
    const attributes = Object.entries(widths).map(([name, width]) => [array(draw[name]), width]);
    const mix = (hash, value) => (Math.imul(hash, 31) + Math.round(1000 * value)) | 0;
    for (let element = 0; element < draw.elements; element++) {
      const corners = indices.subarray(element * draw.corners, (element + 1) * draw.corners);
      if (new Set(corners).size < corners.length) continue;
      let hash = draw.corners;
      for (const vertex of corners) {
        const [x, y, z] = positions.subarray(3 * vertex);
        for (const row of [0, 4, 8]) hash = mix(hash, m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3]);
        for (const [values, width] of attributes)
          hash = values?.subarray(width * vertex, width * (vertex + 1)).reduce(mix, hash) ?? hash;
      }
      found.add(hash);
    }
  }
  return found;
}

/** How the two readings of a selection differ, in its rows and in its primitive's pictures. */
async function differences(ask, contents, { accessor, overrides, ...place }) {
  const { uses } = contents.accessors[accessor];
  const use = uses.find(({ mesh, primitive }) => mesh === place.mesh && primitive === place.primitive) ?? uses[0];
  const semantic = /attribute|target/.test(use.role) ? use.semantic.replace('targets.', '') : '';
  const [mesh, primitive] = [Math.max(use.mesh, 0), Math.max(use.primitive, 0)];
  const request = { overrides: overrides.map(toCoreOverride), mesh, primitive, semantic };
  const { comparison } = await ask('describe', 0, { ...request, accessor });
  const weights = Array.from({ length: use.target + 1 }, (_, target) => Number(target === use.target));
  const frame = await ask('frame', ++stages, { ...request, ...POSE, weights, fill: 1e9, mostVertices: Infinity });
  const [declared, yours] = [frame.declared, frame.yours].map((side) => elementsOf(side, frame.uploads));
  const pictures = declared.size !== yours.size || [...yours].some((hash) => !declared.has(hash));
  // An excerpt has no skin and no animation, so a mistake in those shows only in its rows.
  return { rows: comparison?.firstDifference >= 0, pictures: pictures && use.primitive >= 0, drawn: declared.size > 0 };
}

/** Returns the ids of the mistakes that changed the sender's picture. */
async function sendEveryMistake(glb) {
  const [{ call: ask }, model] = [await openCore(glb), await open(glb)];
  const contents = await model.inspect();
  const shown = [];
  for (const { id, accessor, overrides } of (await ask('symptoms', 0, 0)).list) {
    const view = { accessor, overrides: overrides.map(fromCoreOverride), mistake: id };
    const sent = await differences(ask, contents, view);
    const { link, excerpt } = await model.linkReport({ view, base: BASE, carry: 'excerpt' });
    const cut = await open(link);
    const received = await differences((await openCore(contentsOf(link).data)).call, await cut.inspect(), cut.view);
    expect(cut.view.mistake).toBe(id);
    // Every row that differs can lie in the JSON or an image. Then both ends are told so.
    if (excerpt.withheld.length > 0 && (await cut.inspect()).withheld) sent.rows = false;
    // So are they of what acts on the hierarchy or on other primitives, which an excerpt leaves out.
    const isSkinned = contents.nodes.some(({ skin }) => skin !== undefined);
    const isUnposed = excerpt.modelKeys.length > 0 || (isSkinned && id === 'transform-skipped');
    if (isUnposed) received.pictures = sent.pictures;
    const lost = Object.keys(sent).filter((key) => sent[key] && !received[key]);
    expect.soft(lost, id).toEqual([]);
    if (sent.pictures) shown.push(id);
    await cut.close();
  }
  await model.close();
  return shown;
}

/** A strip of random vertices whose first `plain` triangles have the indices 0, 1, 2, 3… */
function strip(file, { count = 2000, plain = 0, Indices = Uint16Array } = {}) {
  const corners = Indices.from({ length: 3 * (count - 2) }, (_, i) =>
    i < 3 * plain ? i : Math.floor(i / 3) + (i % 3),
  );
  const POSITION = addAccessor(file, Float32Array.from({ length: 3 * count }, seeded(count)), 'VEC3');
  return { attributes: { POSITION }, indices: addAccessor(file, corners, 'SCALAR') };
}

const LATE = {
  'count-as-triangles'(file) {
    file.show(strip(file));
    // What follows the indices names vertices too, but only after 2,000 triangles that name none.
    const following = Uint16Array.from({ length: 6300 }, (_, i) => (i < 6000 ? 60_000 : (7 * i) % 2000));
    addAccessor(file, following, 'SCALAR');
  },
  'index-narrowed': (file) => file.show(strip(file, { count: 70_000, Indices: Uint32Array })),
  'indices-ignored': (file) => file.show(strip(file, { plain: 500 })),
  'sparse-skipped'(file) {
    file.show(strip(file));
    file.json.accessors[0].sparse = {
      count: 1,
      indices: { bufferView: file.view(new Uint16Array([1500])), componentType: 5123 },
      values: { bufferView: file.view(new Float32Array([0.5, 0.5, 0.5])) },
    };
  },
  'count-from-view'(file) {
    file.show(strip(file));
    file.json.accessors[1].count = 3000;
  },
  'offset-from-file'(file) {
    file.show(strip(file)).json.extras = 'x'.repeat(9000);
  },
  'transform-skipped': (file) => file.show(strip(file), { translation: [4177864.5, 855798.25, 4727454] }),
};

test.each(Object.keys(LATE))('%s shows, though the first triangles of an excerpt would not show it', async (id) => {
  const file = new GlbWriter();
  LATE[id](file);
  expect(await sendEveryMistake(file.glb)).toContain(id);
});

test('a mistake with more overrides than a link holds keeps those of the selection, and says so', async () => {
  const file = new GlbWriter();
  for (let count = 100; count < 200; count++) file.show(strip(file, { count }));
  await sendEveryMistake(file.glb);
  const overrides = file.json.meshes.map((_, mesh) => ({ accessor: 2 * mesh + 1, as: { count: 3 } }));
  const { link, excerpt } = await (await open(file.glb)).linkReport({ overrides });
  expect([excerpt.overridesLeftOut, (await open(link)).view.overrides]).toEqual([99, [overrides[0]]]);
});

test('a mistake of every primitive is sent with one that it changes', async () => {
  const file = new GlbWriter();
  const primitive = strip(file);
  file.show(primitive).json.meshes[0].primitives.push({ ...primitive, mode: 1 });
  const link = await (await open(file.glb)).link({ overrides: [{ semantic: 'POSITION', as: { mode: 4 } }] });
  expect((await (await open(link)).inspect()).meshes[0].primitives).toMatchObject([{ mode: 1 }]);
});

test.each([
  ['teapot-interleaved', () => example('teapot-interleaved')],
  ['teapot-packed', () => example('teapot-packed')],
  ['teapot-meshopt', () => example('teapot-meshopt')],
  ['a skinned and animated strip', () => richFile().file.glb],
])('every mistake of %s shows', async (_, make) => {
  expect((await sendEveryMistake(make())).length).toBeGreaterThan(3);
});

describeCorpus('the mistakes of the corpus', () => {
  test.each(corpusFiles('models').filter(([name]) => name.endsWith('.glb')))('%s', async (_, path) => {
    await sendEveryMistake(new Uint8Array(readFileSync(path)));
  });
});
