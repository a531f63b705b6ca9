// Every sentence under the two views is true, and the controls show the rule that the picture has.
import { readFileSync } from 'node:fs';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KEY_SENTENCES } from '../../build/wasm/tables.ts';
import { open } from '../../dist/node/index.js';
import { snippet, unshownKeys } from '../../web/element/panels/snippets.ts';
import { overriddenValue, resetKey, setKey } from '../../web/element/state/edits.ts';
import { KEYS, LATER_KEYS, PRIMITIVE_KEYS } from '../../web/library/rule.ts';
import { rareSentences } from '../../web/words/en/rare-sentences.ts';
import { sentences } from '../../web/words/en/sentences.ts';
import { tangents } from '../../web/words/en/tangents.ts';
import { claimsAbout } from '../support/claims.js';
import { openCore } from '../support/core.js';
import {
  addAccessor,
  CORNERS,
  corpusFiles,
  describeCorpus,
  example,
  GlbWriter,
  gltfText,
  seeded,
  WIDTHS,
} from '../support/files.js';
import { arithmetic, layoutsFile, parsed } from '../support/layouts.js';
import { io } from '../support/oracles.js';
import { rowsOf } from '../support/reference.js';
import { richFile } from '../support/rich.js';

const WORDS = { ...sentences, ...rareSentences, ...tangents };
const keyOf = ({ code, facts }) => (`${code}.${facts.case}` in WORDS ? `${code}.${facts.case}` : code);

/** For each key of an accessor, values at and around those that mean something to this one. */
function valuesFor({ stride, rule: { byteOffset, count } }) {
  return {
    componentType: [5120, 5121, 5122, 5123, 5124, 5125, 5126, 5130, 5131],
    type: Object.keys(WIDTHS),
    normalized: [true, false],
    byteStride: [0, 1, 4, 6, 20, stride, stride + 4, 2 * stride, 5000],
    byteOffset: [0, 1, 4, -4, stride, -stride, -2 * stride, count * stride, -count * stride, 5000].map(
      (by) => byteOffset + by,
    ),
    count: [0, 1, count - 1, count, count + 1, count + 40],
    byteOrder: ['big'],
    origin: ['buffer', 'file'],
    sparse: [false],
    padding: [false],
    decompress: [false],
    filter: [false],
    indexBase: [1, -3],
    indexBits: [4, 8, 16, 32],
    overrun: [true],
    bufferOffset: [1, 4, -4, stride, -stride],
    textMode: ['buffer', 'view'],
    sparseByteOrder: ['big'],
  };
}

/** Every value of each key alone, then each pair of keys `tries` times, then some larger rules. */
function* rulesFor(declared, random, tries) {
  const entries = Object.entries(valuesFor(declared));
  const pick = ([key, values]) => ({ [key]: values[Math.floor(random() * values.length)] });
  for (const [i, entry] of entries.entries()) {
    for (const value of entry[1]) yield { [entry[0]]: value };
    for (const other of entries.slice(i + 1)) {
      for (let n = Math.min(tries, entry[1].length * other[1].length); n > 0; n--)
        yield { ...pick(entry), ...pick(other) };
    }
  }
  for (let n = 0; n < 20 * tries; n++)
    yield Object.assign({ count: declared.rule.count }, ...entries.filter(() => random() < 0.2).map(pick));
}

/** Returns what is false, and adds to `seen` the sentences that were tested. */
async function falsehoods(file, accessors, tries, seen = new Set()) {
  const [core, model] = await Promise.all([openCore(file.source), open(file.source)]);
  const rows = (accessor, as) =>
    model.read(accessor, { as }).then(
      (reading) => rowsOf(reading, reading.rule.count),
      () => undefined,
    );
  const random = seeded(2026);
  const found = [];
  for (const accessor of accessors) {
    const declared = await rows(accessor);
    for (const as of rulesFor(arithmetic(file, accessor), random, tries)) {
      // Text mode reads a copy of the buffer, which has no file around it.
      if (as.textMode && as.origin === 'file') continue;
      const yours = await rows(accessor, as);
      const description = await core.describe({ overrides: [{ accessor, as }], accessor });
      const { claims, readsFrom, figures, isIntact } = claimsAbout(file, accessor, as, declared, yours);
      const note = (what) =>
        found.push(`${what}: ${file.json.accessors[accessor].name ?? accessor} as ${JSON.stringify(as)}`);
      for (const sentence of description.sentences) {
        const { facts } = sentence;
        for (const key of [keyOf(sentence), ...(facts.hint ? [`hint.${facts.hint}`] : [])]) {
          seen.add(key);
          const needed = Array.from(WORDS[key]?.matchAll(/\{(\w+)/g) ?? [], ([, name]) => name);
          if (!claims[key]?.(facts) || !needed.every((name) => name in { ...facts, noun: '', others: '' }))
            note(`${key} ${JSON.stringify(facts)}`);
        }
        if (/strays/i.test(facts.hint) && !description.shares.every(({ owner }) => readsFrom(owner))) note('owners');
      }
      if (!yours) continue;
      if (Object.entries(figures).some(([name, figure]) => description.comparison[name] !== figure)) note('figures');
      const opening = description.sentences[0]?.code ?? '';
      if (isIntact !== (opening === 'UNCHANGED') || /^(|LANDING|SHIFTED|CHANGED|EXTRA|FALLS_OFF)$/.test(opening))
        note('no cause');
      if (isIntact || description.declared.kind === 'zeros' || description.yours.kind === 'zeros') continue;
      const layouts = [
        { ...description.declared, ...(await core.call('apiLayout', accessor, {})) },
        { ...description.yours, ...(await core.call('apiLayout', accessor, as)) },
      ];
      for (const api of ['webgl', 'webgpu', 'c']) {
        const subject = { isIndices: accessor % 2 === 1, mode: 4 };
        const [left, right] = layouts.map((rule) => JSON.stringify(snippet(api, rule, subject)));
        if (left === right && unshownKeys(api, description.declared, description.yours, subject).length === 0)
          note(`equal ${api}`);
      }
    }
  }
  await model.close();
  return found.filter((line, i) => found.findIndex((other) => other.split(/[ :]/)[0] === line.split(/[ :]/)[0]) === i);
}

describe('the sentences about an accessor are true of the two readings', () => {
  test('and every key is tried, here or in later-keys.test.js', () => {
    const tried = Object.keys(valuesFor({ stride: 4, rule: {} }));
    expect([...tried, ...PRIMITIVE_KEYS, ...LATER_KEYS].sort()).toEqual(Object.keys(KEYS).sort());
  });

  test('for every key alone and in pairs, however it is stored', async () => {
    const file = layoutsFile();
    const document = await io.readBinary(example('quad'));
    document.createExtension(KHRDracoMeshCompression).setRequired(true);
    const seen = new Set();
    const gltf = { source: new TextEncoder().encode(gltfText(file)), json: file.json };
    expect([
      ...(await falsehoods(parsed(file.glb), file.json.accessors.keys(), 4, seen)),
      ...(await falsehoods(gltf, [0, 13], 1, seen)),
      ...(await falsehoods(parsed(await io.writeBinary(document)), [0, 1], 2, seen)),
    ]).toEqual([]);
    const { claims } = claimsAbout(parsed(file.glb), 0, {}, [], []);
    expect(Object.keys(claims).filter((key) => !seen.has(key))).toEqual([]);
    const said = new Set(Array.from(seen, (key) => key.split('.')[0]));
    expect(Object.keys(valuesFor({ rule: {} })).filter((key) => !said.has(KEY_SENTENCES[key]))).toEqual([]);
  });

  test('and of an excerpt, which cannot speak for the rows that it lacks', async () => {
    const model = await open(example('teapot-interleaved'));
    const { count } = (await model.inspect()).accessors[0];
    const told = async (as) => {
      const excerpt = await model.link({ overrides: [{ accessor: 0, as }] });
      const { overrides } = (await open(excerpt)).view;
      const description = await (await openCore(excerpt)).describe({ overrides, accessor: overrides[0].accessor });
      expect(description.rowsKept).toBeLessThan(count);
      return description.sentences.map(keyOf);
    };
    expect(await told({ normalized: true })).toEqual(['UNCHANGED.floats']);
    expect(await told({ byteOrder: 'big' })).toEqual(['BYTE_ORDER', 'CHANGED']);
    expect(await told({ count: count - 1 })).toEqual(['COUNT']);
  });
});

describeCorpus('the sentences about real files', () => {
  const wanted = /^(car|box-interleaved|sparse-morph-cube|box-meshopt-gltfpack|maya-box)\b.*\.glb$/;
  test.each(corpusFiles('models').filter(([name]) => wanted.test(name)))('%s', async (_, path) => {
    const file = parsed(new Uint8Array(readFileSync(path)));
    const bySize = [...file.json.accessors.keys()].sort(
      (a, b) => file.json.accessors[a].count - file.json.accessors[b].count,
    );
    expect(await falsehoods(file, bySize.slice(0, 3), 1)).toEqual([]);
  });
});

/** Two meshes that share accessor 1, their NORMAL. Mesh 0 has POSITION 0 and indices 3; mesh 1 has POSITION 2. */
function twoMeshes(node = {}, positions = new Float32Array(CORNERS)) {
  const file = new GlbWriter();
  const [POSITION, NORMAL, other] = [positions, new Float32Array(CORNERS), new Float32Array(CORNERS)].map((values) =>
    addAccessor(file, values, 'VEC3'),
  );
  const indices = addAccessor(file, new Uint16Array([0, 1, 2, 2, 1, 0]), 'SCALAR');
  file.show({ attributes: { POSITION, NORMAL }, indices }, node);
  return file.show({ attributes: { POSITION: other, NORMAL } }).glb;
}

describe('the sentences about a primitive', () => {
  const told = async (glb, overrides, mesh = 0) => {
    const core = await openCore(glb);
    const accessor = core.contents.meshes[mesh].primitives[0].attributes.POSITION;
    return (await core.describe({ overrides, accessor, mesh, primitive: 0 })).sentences;
  };

  test.each([
    [[{ mesh: 1, as: { handedness: false, doubleSided: true, mode: 1 } }], []],
    [[{ accessor: 2, as: { green: 'down' } }], []],
    [[{ accessor: 1, as: { green: 'down' } }], ['SHADING.green.down']],
    [
      [
        { accessor: 0, as: { tangents: 'derivatives' } },
        { semantic: 'POSITION', as: { tangents: 'file' } },
      ],
      ['SHADING.tangents.derivatives'],
    ],
    [[{ mesh: 0, as: { mode: 4, doubleSided: false, tangents: 'mikktspace' } }], ['UNCHANGED.declared']],
    [[{ accessor: 0, as: { normalized: true, winding: 'cw' } }], ['WINDING']],
    [[{ semantic: 'POSITION', as: { byteStride: 12 } }], ['UNCHANGED.declared', 'ELSEWHERE']],
    [[{ mesh: 0, as: { mode: 1, winding: 'cw', transform: false } }], ['MODE', 'TRANSFORM']],
    [[{ mesh: 0, as: { indexed: false } }], ['INDICES_IGNORED.recounts']],
  ])('%j is told as %j', async (overrides, keys) => {
    expect((await told(twoMeshes(), overrides)).map(keyOf)).toEqual(keys);
  });

  test('name exactly the keys that are not as declared, alone and in pairs', async () => {
    const core = await openCore(twoMeshes());
    const declared = {
      ...{ mode: 4, indexed: true, winding: 'ccw', transform: true, doubleSided: false, tangents: 'mikktspace' },
      ...{ handedness: true, green: 'up', orthogonalize: true, skinTangents: true, normalSpace: 'tangent' },
      ...{ split: true, anisotropy: true },
    };
    expect(Object.keys(declared)).toEqual(PRIMITIVE_KEYS);
    const settings = PRIMITIVE_KEYS.flatMap((key) =>
      (KEYS[key].choices?.map(({ value }) => value) ?? [true, false]).map((value) => ({ [key]: value })),
    );
    for (const as of settings.flatMap((one, i) => settings.slice(i).map((other) => ({ ...one, ...other })))) {
      const hasFaces = (as.mode ?? 4) >= 4;
      const expected = Object.entries(as)
        .filter(([key, value]) => value !== declared[key] && (hasFaces || /^(mode|indexed|transform)$/.test(key)))
        .map(([key, value]) => KEY_SENTENCES[key].replace('SHADING', `SHADING.${key}.${value}`));
      const request = { overrides: [{ accessor: 0, as }], accessor: 1, primitive: 0 };
      const { sentences: said } = await core.describe({ ...request, mesh: 0 });
      const keys = said.map((sentence) => (sentence.code === 'SHADING' ? keyOf(sentence) : sentence.code));
      expect(keys.sort(), JSON.stringify(as)).toEqual(expected.length > 0 ? expected.sort() : ['UNCHANGED']);
      expect((await core.describe({ ...request, mesh: 1 })).sentences).toEqual([]);
    }
  });

  test('count the shapes that the spec makes of the indices that are read', async () => {
    for (const [mode, elements] of [6, 3, 6, 5, 2, 4, 4].entries()) {
      if (mode === 4) continue;
      const overrides = [{ accessor: 3, as: { mode, type: 'VEC2', count: 3 } }];
      expect((await told(twoMeshes(), overrides))[0].facts).toMatchObject({ elements, declaredElements: 2 });
    }
  });

  test('say what the skipped transform is', async () => {
    const overrides = [{ mesh: 0, as: { transform: false } }];
    const quantized = Int16Array.from(CORNERS);
    const instances = { extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 2 } } } };
    for (const [glb, key] of [
      [twoMeshes({ scale: [2, 2, 2] }), 'TRANSFORM'],
      [twoMeshes({ translation: [1, 0, 0] }, quantized), 'TRANSFORM'],
      [twoMeshes({ scale: [0.1, 0.1, 0.1] }, quantized), 'TRANSFORM.quantized'],
      [twoMeshes(instances), 'TRANSFORM.instances'],
      [richFile().file.glb, 'TRANSFORM.skin'],
    ])
      expect((await told(glb, overrides)).map(keyOf)).toEqual([key]);
  });
});

test('a control shows the value that the core uses, can set it, and can reset it', async () => {
  const core = await openCore(twoMeshes());
  const { contents } = core;
  const targets = fc.oneof(
    fc.record({ accessor: fc.nat(3) }),
    fc.record({ semantic: fc.constantFrom('POSITION', 'NORMAL', 'indices', 'COLOR_0') }),
    fc.record({ mesh: fc.nat(1), primitive: fc.nat(1) }, { requiredKeys: ['mesh'] }),
  );
  const rules = fc.record({ mode: fc.nat(3), byteStride: fc.nat(40) }, { requiredKeys: [] });
  const lists = fc.array(
    fc.tuple(targets, rules).map(([target, as]) => ({ ...target, as })),
    { maxLength: 5 },
  );
  const places = fc.constantFrom(
    ...contents.accessors.flatMap(({ uses }, accessor) => uses.map(({ mesh }) => ({ accessor, mesh, primitive: 0 }))),
  );
  const property = fc.asyncProperty(lists, places, fc.boolean(), async (overrides, place, everyAccessor) => {
    const description = { ...(await core.describe({ ...place, overrides })), ...place, overrides };
    const selection = { contents, description, state: { ...place, overrides, everyAccessor } };
    const inUse = async (list) => {
      const { as, yourPrimitive } = await core.describe({ ...place, overrides: list });
      return { byteStride: as.byteStride, mode: yourPrimitive.mode };
    };
    for (const [key, declared] of Object.entries({ mode: 4, byteStride: undefined })) {
      expect(overriddenValue(selection, key) ?? declared).toBe((await inUse(overrides))[key]);
      expect((await inUse(setKey(selection, key, 5)))[key]).toBe(5);
      expect((await inUse(resetKey(selection, key)))[key]).toBe(declared);
    }
  });
  await fc.assert(property, { seed: 2026, numRuns: 500 });
});
