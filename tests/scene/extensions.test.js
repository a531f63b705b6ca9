// Extensions and drafts that bear on geometry.
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { addAccessor, bytesOf, CORNERS, failure, GlbWriter, packGlb, triangle, unpackGlb } from '../support/files.js';
import { BASE } from '../support/links.js';
import { io } from '../support/oracles.js';
import { fileOf, limb, ring } from '../support/planting/shapes.js';
import { richFile } from '../support/rich.js';

const verdictOn = async (glb) => (await open(glb)).verdict();
const errorsIn = async (glb) =>
  (await (await open(glb)).check()).filter(({ severity }) => severity === 'error').map(({ code }) => code);

function changed(glb, change) {
  const { json, bin } = unpackGlb(glb);
  change(json, bin);
  return packGlb(json, bin);
}

/** Two strips that face +z. The first has an odd number of triangles, so that a parity carried over would turn the second. */
function restarted() {
  const file = new GlbWriter();
  file.require('KHR_mesh_primitive_restart');
  const positions = [0, 1].flatMap((strip) => [0, 1, 2, 3, 4, 5].flatMap((i) => [i >> 1, 3 * strip + 1 - (i % 2), 0]));
  const POSITION = addAccessor(file, Float32Array.from(positions), 'VEC3');
  const NORMAL = addAccessor(
    file,
    Float32Array.from(positions, (_, i) => (i % 3 === 2 ? 1 : 0)),
    'VEC3',
  );
  const indices = addAccessor(file, Uint16Array.of(0, 1, 2, 3, 65535, 6, 7, 8, 9, 10, 11), 'SCALAR');
  return file.show({ attributes: { POSITION, NORMAL }, indices, mode: 5 }).glb;
}

test('each strip after a restart faces the same way, and an excerpt keeps the extension', async () => {
  const model = await open(restarted());
  expect(await model.verdict()).toMatchObject({ outcome: 'clean', notes: [] });
  const excerpt = await open(await model.link({ base: BASE, carry: 'excerpt', accessor: 2 }));
  expect((await excerpt.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
  const undeclared = changed(restarted(), (json) =>
    Object.assign(json, { extensionsUsed: undefined, extensionsRequired: undefined }),
  );
  expect(await errorsIn(undeclared)).toContain('ACCESSOR_INDEX_PRIMITIVE_RESTART');
});

test('doubles in the room for as many floats are named', async () => {
  const { positions, indices } = ring();
  const glb = changed(fileOf({ positions, indices }).glb, (_, bin) =>
    bin.set(bytesOf(Float64Array.from(positions)).subarray(0, 4 * positions.length)),
  );
  expect(await verdictOn(glb)).toMatchObject({ outcome: 'faulty', message: expect.stringContaining('f64') });
});

describe('Draco', async () => {
  const document = await io.readBinary(fileOf(ring()).glb);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const draco = await io.writeBinary(document);
  const primitive = (json) => json.meshes[0].primitives[0];

  /** With plain views of the decoded values, after `change` has had them. */
  async function withFallback(change) {
    const { json, bin } = unpackGlb(draco);
    const file = Object.assign(new GlbWriter(), {
      json: { ...json, buffers: [{ byteLength: 0 }], extensionsRequired: undefined },
    });
    file.append(bin);
    const model = await open(draco);
    for (const [i, accessor] of json.accessors.entries()) {
      const { values } = await model.read(i);
      if (i === primitive(json).indices) change(values);
      accessor.bufferView = file.view(values);
    }
    return file.glb;
  }

  test('has its fallback checked too', async () => {
    expect(await errorsIn(await withFallback(() => {}))).toEqual([]);
    const { outcome, causes } = await verdictOn(await withFallback((indices) => indices.set([9999])));
    expect([outcome, causes]).toMatchObject([
      'faulty',
      [{ code: 'ACCESSOR_INDEX_OOB', message: expect.stringContaining('fallback') }],
    ]);
  });

  test.each([
    ['is not required and has no fallback', (json) => delete json.extensionsRequired, 'NON_REQUIRED_EXTENSION'],
    ['is not declared', (json) => delete json.extensionsUsed, 'UNDECLARED_EXTENSION'],
    ['holds lines', (json) => Object.assign(primitive(json), { mode: 1 }), 'DRACO_INVALID_MODE'],
  ])('is faulty if it %s', async (_, change, code) => {
    expect(await errorsIn(changed(draco, change))).toContain(code);
  });
});

test('a pointer to a node is checked as a channel is', async () => {
  const pointing = (path) =>
    changed(richFile().file.glb, (json) => {
      json.extensionsUsed = ['KHR_animation_pointer'];
      json.animations[0].channels[0].target = {
        path: 'pointer',
        extensions: { KHR_animation_pointer: { pointer: `/nodes/2/${path}` } },
      };
    });
  expect(await errorsIn(pointing('rotation'))).toEqual([]);
  expect(await errorsIn(pointing('scale'))).toEqual(['ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_FORMAT']);
  const short = changed(pointing('rotation'), (json) =>
    Object.assign(json.accessors.at(-1), { count: 2, min: undefined, max: undefined }),
  );
  expect(await errorsIn(short)).toEqual(['ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_COUNT']);
});

test('a pointer to one morph weight moves that one, and leaves the others at their defaults', async () => {
  const file = triangle();
  const along = (axis) =>
    addAccessor(
      file,
      Float32Array.from(CORNERS, (_, i) => (i % 3 === axis ? 1 : 0)),
      'VEC3',
    );
  Object.assign(file.json.meshes[0], { weights: [0.25, 0, 0] }).primitives[0].targets = [0, 1, 2].map((axis) => ({
    POSITION: along(axis),
  }));
  const [input, output] = [
    addAccessor(file, Float32Array.of(0, 1), 'SCALAR'),
    addAccessor(file, Float32Array.of(0, 4), 'SCALAR'),
  ];
  const channel = (target) => ({
    sampler: 0,
    target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer: `/nodes/0/weights/${target}` } } },
  });
  file.json.extensionsUsed = ['KHR_animation_pointer'];
  file.add('animations', { samplers: [{ input, output }], channels: [channel(1), channel(2), channel(7)] });
  const [{ positions }] = await (await open(file.glb)).geometry({ animation: 0, time: 0.5 });
  expect([...positions.subarray(0, 3)]).toEqual([0.25, 2, 2]);
  expect(await errorsIn(file.glb)).toEqual([]);
});

test.each([
  ['weights/0', Float32Array.of(0, 1), 'SCALAR', true],
  ['weights/0', Int16Array.of(0, 1), 'SCALAR', true],
  ['weights/0', Float32Array.of(0, 0, 1, 1), 'VEC2', false],
  ['extensions/KHR_node_visibility/visible', Uint8Array.of(0, 1), 'SCALAR', true],
  ['extensions/KHR_node_visibility/visible', Float32Array.of(0, 1), 'SCALAR', false],
  ['extensions/KHR_node_visibility/visible', Uint8Array.of(0, 0, 1, 1), 'VEC2', false],
])(
  'the output of a pointer to %s has the format that the extension asks for (%#)',
  async (path, keys, type, isValid) => {
    const file = triangle();
    file.json.extensionsUsed = ['KHR_animation_pointer', 'KHR_node_visibility'];
    file.json.nodes[0].extensions = { KHR_node_visibility: {} };
    file.json.meshes[0].primitives[0].targets = [{ POSITION: 0 }];
    const [input, output] = [addAccessor(file, Float32Array.of(0, 1), 'SCALAR'), addAccessor(file, keys, type)];
    const target = { path: 'pointer', extensions: { KHR_animation_pointer: { pointer: `/nodes/0/${path}` } } };
    file.add('animations', {
      samplers: [{ input, output, interpolation: 'STEP' }],
      channels: [{ sampler: 0, target }],
    });
    expect(await errorsIn(file.glb)).toEqual(isValid ? [] : ['ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_FORMAT']);
  },
);

test('an interpolation that glTF does not list is reported', async () => {
  const codesWith = async (interpolation) => {
    const glb = changed(richFile().file.glb, (json) =>
      Object.assign(json.animations[0].samplers[0], { interpolation }),
    );
    return (await (await open(glb)).check()).map(({ code }) => code);
  };
  expect(await codesWith('Step')).toContain('VALUE_NOT_IN_LIST');
  expect(await codesWith('LINEAR')).not.toContain('VALUE_NOT_IN_LIST');
});

test('a joint that names no node leaves the later joints in their places', async () => {
  const { glb } = fileOf(limb());
  const broken = changed(glb, (json) => json.skins[0].joints.splice(1, 1, 99));
  expect(await errorsIn(broken)).toEqual(['UNRESOLVED_REFERENCE']);
  const tipOf = async (bytes) => (await (await open(bytes)).geometry())[0].positions.slice(-3);
  expect(await tipOf(broken)).toEqual(await tipOf(glb));
});

describe('a draft', () => {
  function version3({ json, bin }) {
    const header = (first, second, length) =>
      Buffer.concat([bytesOf(Uint32Array.of(first, second)), bytesOf(BigUint64Array.of(BigInt(length)))]);
    const chunk = (type, data, fill) => [header(type, 0, data.length), data, Buffer.alloc(-data.length & 7, fill)];
    const text = Buffer.from(JSON.stringify({ ...json, buffers: [{ ...json.buffers[0], chunk: 1 }] }));
    const body = Buffer.concat([...chunk(0x4e4f534a, text, 0x20), ...chunk(0x004e4942, bin, 0)]);
    return Buffer.concat([header(0x46546c67, 3, 16 + body.length), body]);
  }

  test('of GLB version 3 opens, and no cut of it crashes', async () => {
    const glb = version3(triangle());
    expect([...(await (await open(glb)).read(0)).values]).toEqual(CORNERS);
    for (let length = 0; length < glb.length - 8; length += 7) {
      const { outcome, code } = await verdictOn(glb.subarray(0, length)).catch((error) => error);
      expect(outcome ?? code, `${length} bytes`).toMatch(/^faulty|^GLB_|JSON/);
    }
  });

  test('of glTF 2.1 is not judged or repaired by the formats of 2.0', async () => {
    const file = new GlbWriter();
    const bufferView = file.view(Int16Array.of(0, 0, 0, 0, 9, 0, 0, 0, 0, 9, 1, 0), { byteStride: 8 });
    const POSITION = file.add('accessors', {
      bufferView,
      componentType: 5122,
      type: 'VEC3',
      count: 3,
      min: [0, 0, 0],
      max: [9, 9, 1],
    });
    file.show({ attributes: { POSITION } });
    expect((await verdictOn(file.glb)).outcome).toBe('faulty');
    file.json.asset.version = '2.1';
    const model = await open(file.glb);
    expect(await model.verdict()).toMatchObject({
      outcome: 'unknown',
      message: expect.stringContaining('later version'),
    });
    expect(await model.diagnose()).toEqual([]);
    expect((await failure(model.repair())).message).toContain('later version');
  });
});
