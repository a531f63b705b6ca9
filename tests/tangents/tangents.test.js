// Generated tangents against authored ones and against the reference MikkTSpace, and check's findings on tangents.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import create from '../../build/wasm/lens.js';
import { open } from '../../dist/node/index.js';
import { codecs, loadCodec } from '../../wasm/codecs.ts';
import { EXAMPLE_NAMES } from '../../web/library/examples.ts';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  example,
  examplePath,
  GlbWriter,
  root,
  seeded,
} from '../support/files.js';
import { io, validate } from '../support/oracles.js';

const mikktspace = createRequire(import.meta.url)('mikktspace');
const code = await WebAssembly.compile(readFileSync(join(root, 'build/wasm/lens.wasm')));
const { Core } = await create({
  copyOf: (values) => values.slice(),
  instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done),
});

const WIDTHS = { POSITION: 3, NORMAL: 3, TEXCOORD_0: 2, TANGENT: 4 };

/** One primitive, from flat lists of floats. */
function fileOf(attributes, { indices, material, mode } = {}) {
  const file = new GlbWriter();
  const entries = Object.entries(attributes).map(([name, values]) => [
    name,
    addAccessor(file, Float32Array.from(values), `VEC${WIDTHS[name]}`),
  ]);
  if (material?.extensions) file.json.extensionsUsed = Object.keys(material.extensions);
  if (material?.normalTexture) file.add('textures', {});
  return file.show({
    attributes: Object.fromEntries(entries),
    indices: indices && addAccessor(file, Uint16Array.from(indices), 'SCALAR'),
    material: material && file.add('materials', material),
    mode,
  }).glb;
}

/** What the tangent lens would draw a file with: four floats for each corner. */
async function drawnTangents(glb) {
  const core = new Core(codecs, glb.length);
  const ask = async (call) => {
    for (;;) {
      const [answer, needs] = [call(), core.needs()];
      if (needs.length === 0) return answer;
      for (const { kind, name, offset, length } of needs)
        kind === 'codec'
          ? await loadCodec(name)
          : core.supply(0, offset, length, (room) => !room.set(glb.subarray(offset, offset + length)));
    }
  };
  const picture = { overrides: [], mesh: 0, primitive: 0, semantic: '', whole: true, scene: -1, style: 'surface' };
  const pose = { animation: -1, time: 0, weights: [], fitYours: false, paired: false, fill: 1e9 };
  await ask(() => core.open());
  await ask(() => core.frame(0, { ...picture, ...pose }));
  const { declared, uploads } = await ask(() =>
    core.tangentView(0, { ...picture, glyphs: false, seams: false, signs: false, held: [] }),
  );
  core.delete();
  return uploads.find(({ id }) => id === declared.surfaces[0].tangents).values;
}

/** A primitive's attributes with a row for each corner, as glTF-Transform reads them. */
function cornersOf(primitive) {
  const indices = [...primitive.getIndices().getArray()];
  const present = Object.keys(WIDTHS).filter((name) => primitive.getAttribute(name));
  return Object.fromEntries(
    present.map((name) => [
      name,
      Float32Array.from(indices.flatMap((row) => primitive.getAttribute(name).getElement(row, []))),
    ]),
  );
}

/** For each corner: the cosine between two tangents, and the w of each. */
const paired = (ours, theirs) =>
  Array.from({ length: ours.length / 4 }, (_, i) => ({
    cosine: [0, 1, 2].reduce((sum, c) => sum + ours[4 * i + c] * theirs[4 * i + c], 0),
    ours: ours[4 * i + 3],
    theirs: theirs[4 * i + 3],
  }));
const share = (items, holds) => items.filter(holds).length / items.length;
const referenceFor = ({ POSITION, NORMAL, TEXCOORD_0 }) => mikktspace.generateTangents(POSITION, NORMAL, TEXCOORD_0);
const primitivesIn = (document) =>
  document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());

describe('generated tangents', () => {
  test('an upright image on a face towards +z has T = +x and w = 1, so that B points up it', async () => {
    const face = { POSITION: [0, 0, 0, 1, 0, 0, 0, 1, 0], TEXCOORD_0: [0, 1, 1, 1, 0, 0] };
    expect([...(await drawnTangents(fileOf(face)))].map((value) => value + 0)).toEqual([
      1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1,
    ]);
  });

  test.each(['tangent-mask', 'tangent-cube', 'tangent-barrel'])(
    '%s: they agree with the ones from its formula',
    async (name) => {
      const { TANGENT, ...rest } = cornersOf(primitivesIn(await io.readBinary(example(name)))[0]);
      const pairs = paired(await drawnTangents(fileOf(rest)), TANGENT);
      expect(pairs.filter(({ cosine, ours, theirs }) => cosine < 0.999 || ours !== theirs)).toEqual([]);
    },
  );

  test.each([1, 2, 3, 4, 5])(
    'a seeded bumpy sheet, half mirrored, gets MikkTSpace’s with w negated (seed %i)',
    async (seed) => {
      const random = seeded(seed);
      const jitter = (size) => (random() - 0.5) * size;
      const grid = Array.from({ length: 49 }, (_, i) => {
        const [x, y, lean] = [(i % 7) - 3, Math.floor(i / 7), [jitter(0.6), jitter(0.6), 1]];
        return {
          POSITION: [x + jitter(0.4), y + jitter(0.4), jitter(0.6)],
          NORMAL: lean.map((value) => value / Math.hypot(...lean)),
          TEXCOORD_0: [Math.abs(x) + jitter(0.3), -y + jitter(0.3)],
        };
      });
      const indices = grid.flatMap((_, i) => (i % 7 < 6 && i < 42 ? [i, i + 1, i + 8, i, i + 8, i + 7] : []));
      const columns = (rows) =>
        Object.fromEntries(
          Object.keys(grid[0]).map((name) => [name, Float32Array.from(rows.flatMap((row) => row[name]))]),
        );
      const pairs = paired(
        await drawnTangents(fileOf(columns(grid), { indices })),
        referenceFor(columns(indices.map((i) => grid[i]))),
      );
      expect(share(pairs, ({ ours }) => ours < 0)).toBe(0.5);
      expect(pairs.filter(({ cosine, ours, theirs }) => cosine < 0.9999 || ours !== -theirs)).toEqual([]);
    },
  );
});

describeCorpus('the sign of w', () => {
  test('on barn-lamp, generated tangents have the authored sign, on mirrored UVs too', async () => {
    const [[, path]] = corpusFiles('models').filter(([name]) => name.startsWith('barn-lamp'));
    const lamp = primitivesIn(await io.read(path)).find((primitive) => primitive.getMaterial().getNormalTexture());
    const { TANGENT, ...rest } = cornersOf(lamp);
    const ours = await drawnTangents(fileOf(rest));
    // The file does not split its vertices on the mirror lines, and glTF leaves those triangles undefined.
    const isDefined = (corner) =>
      new Set([0, 1, 2].map((c) => TANGENT[4 * (corner - (corner % 3) + c) + 3])).size === 1;
    for (const sign of [1, -1]) {
      const authored = paired(ours, TANGENT).filter(({ theirs }, corner) => theirs === sign && isDefined(corner));
      expect(authored.length).toBeGreaterThan(1000);
      expect(share(authored, (pair) => pair.ours === sign)).toBeGreaterThan(0.99);
    }
    const reference = paired(ours, referenceFor(rest));
    expect(share(reference, (pair) => pair.ours === -pair.theirs)).toBe(1);
    expect(share(reference, ({ cosine }) => cosine > 0.999)).toBe(1);
  });
});

describe('check', () => {
  const each = (row) => [0, 1, 2, 3].flatMap(() => row);
  const SQUARE = {
    POSITION: [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0],
    NORMAL: each([0, 0, 1]),
    TEXCOORD_0: [0, 1, 1, 1, 0, 0, 1, 0],
  };
  const indices = [0, 1, 2, 2, 1, 3];
  const findingsOf = async (glb) => (await open(glb)).check();
  const mapped = { normalTexture: { index: 0 } };
  const brushed = { extensions: { KHR_materials_anisotropy: { anisotropyStrength: 1 } } };

  test.each([
    ['sound', { TANGENT: each([1, 0, 0, 1]) }, {}, []],
    ['mirrored', { TANGENT: each([-1, 0, 0, -1]), TEXCOORD_0: [1, 1, 0, 1, 1, 0, 0, 0] }, {}, []],
    ['too long', { TANGENT: each([2, 0, 0, 1]) }, {}, ['error ACCESSOR_VECTOR3_NON_UNIT 4']],
    ['leaning', { TANGENT: each([0.8, 0, 0.6, 1]) }, {}, ['warning TANGENT_NOT_PERPENDICULAR 4']],
    ['one corner’s w', { TANGENT: each([1, 0, 0, 1]).with(15, -1) }, {}, ['warning TANGENT_MIXED_SIGN 1']],
    ['backwards', { TANGENT: each([-1, 0, 0, 1]) }, {}, ['warning TANGENT_AGAINST_UV 2']],
    ['w not negated', { TANGENT: each([1, 0, 0, -1]) }, { material: mapped }, ['warning TANGENT_SIGN_AGAINST_UV 2']],
    [
      'the same in a strip',
      { TANGENT: each([1, 0, 0, -1]) },
      { indices: undefined, mode: 5 },
      ['warning TANGENT_SIGN_AGAINST_UV 2'],
    ],
    ['backwards, but only an anisotropy map', { TANGENT: each([-1, 0, 0, 1]) }, { material: brushed }, []],
    ['UVs without area', { TANGENT: each([-1, 0, 0, -1]), TEXCOORD_0: each([0, 0]) }, {}, []],
    ['missing under a normal map', {}, { material: mapped }, ['warning MESH_PRIMITIVE_GENERATED_TANGENT_SPACE 1']],
  ])('%s', async (_, attributes, more, expected) => {
    const findings = await findingsOf(fileOf({ ...SQUARE, ...attributes }, { indices, ...more }));
    const ours = findings.filter(({ severity }) => severity !== 'info');
    expect(ours.map(({ severity, code, count }) => `${severity} ${code} ${count}`)).toEqual(expected);
  });

  test('a finding names the place, the row and the angle', async () => {
    const [finding] = await findingsOf(
      fileOf({ ...SQUARE, TANGENT: each([1, 0, 0, 1]).toSpliced(8, 3, 0.5, 0, Math.sqrt(0.75)) }, { indices }),
    );
    expect(finding.pointer).toBe('/meshes/0/primitives/0/attributes/TANGENT');
    expect(finding.message).toMatch(
      /^accessors\[3\] \(TANGENT\): 1 of 4 tangents is not perpendicular.*Row 2 is at 30°/,
    );
  });

  test('every example is valid, and has only the warning that its lesson is about', async () => {
    const made = readdirSync(dirname(examplePath('quad'))).filter((name) => name.endsWith('.glb'));
    expect(made.sort()).toEqual(EXAMPLE_NAMES.map((name) => `${name}.glb`).sort());
    const found = {};
    for (const name of EXAMPLE_NAMES) {
      expect((await validate(example(name))).issues.numErrors, name).toBe(0);
      for (const { code, severity } of await findingsOf(example(name)))
        if (severity !== 'info') found[name] = [...(found[name] ?? []), code];
    }
    expect(found).toEqual({
      'quad-no-position': ['MESH_PRIMITIVE_NO_POSITION'],
      'tangent-dish': ['MESH_PRIMITIVE_GENERATED_TANGENT_SPACE'],
      'tangent-leaning': ['TANGENT_NOT_PERPENDICULAR'],
    });
  });
});
