import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { addAccessor, bytesOf, example, GlbWriter, packGlb, seeded, triangle, unpackGlb } from '../support/files.js';
import { foundErrors, io, reportedErrors, validate } from '../support/oracles.js';
import { fileOf, limb } from '../support/planting/shapes.js';
import { richFile } from '../support/rich.js';

async function findingsOf(glb) {
  const model = await open(glb).catch((error) => error);
  if (model instanceof Error) return model.findings;
  const findings = await model.check();
  await model.close();
  return findings;
}

const EXAMPLES = ['quad', 'teapot-packed', 'teapot-interleaved', 'teapot-quantized', 'teapot-meshopt'];

test.each([...EXAMPLES.map((name) => [name, example(name)]), ['the skinned strip', richFile().file.glb]])(
  '%s is valid, for the validator and for us',
  async (_, glb) => {
    expect((await validate(glb)).issues.numErrors).toBe(0);
    expect(await findingsOf(glb)).toEqual([]);
  },
);

describe('seeded faults get the validator’s errors at the validator’s pointers', () => {
  const base = richFile().file.glb;
  let random;
  const any = (items) => items[Math.floor(random() * items.length)];
  const index = (items) => Math.floor(random() * items.length);
  const primitive = (json) => json.meshes[0].primitives[0];
  const NAMES = [
    'POSITION',
    'NORMAL',
    'TANGENT',
    'TEXCOORD_0',
    'TEXCOORD_2',
    'TEXCOORD_01',
    'COLOR_0',
    'COLOR_1',
    'COLOR',
    'JOINTS_1',
    'WEIGHTS_1',
    'WEIGHTS_0',
    '_OWN',
    'OWN',
  ];
  const set = (object, key, ...values) => Object.assign(object, { [key]: any(values) });

  const FAULTS = {
    componentType: (json) => set(any(json.accessors), 'componentType', 5120, 5121, 5122, 5123, 5125, 5126),
    type: (json) => set(any(json.accessors), 'type', 'SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4'),
    count: (json) => set(any(json.accessors), 'count', 1, 2, 3, 5, 7, 18),
    normalized: (json) => set(any(json.accessors), 'normalized', true),
    accessorOffset: (json) => set(any(json.accessors), 'byteOffset', 1, 2, 4, 8, 12, 400),
    accessorView: (json) => set(any(json.accessors), 'bufferView', index(json.bufferViews), undefined),
    bounds: (json) => set(any(json.accessors), any(['min', 'max']), undefined, [0, 0, 0], [0.5], [1, 1, 1, 1]),
    stride: (json) => set(any(json.bufferViews), 'byteStride', undefined, 4, 8, 12, 16, 32, 252),
    viewOffset: (json) => set(any(json.bufferViews), 'byteOffset', 0, 1, 2, 4, 100, 5000),
    viewLength: (json) => set(any(json.bufferViews), 'byteLength', 1, 10, 70, 5000),
    target: (json) => set(any(json.bufferViews), 'target', 34962, 34963),
    bufferLength: (json) => set(json.buffers[0], 'byteLength', 100, json.buffers[0].byteLength + 4),
    attribute: (json) => set(primitive(json).attributes, any(NAMES), index(json.accessors), undefined),
    morph: (json) => set(primitive(json).targets[0], any(NAMES), index(json.accessors)),
    indices: (json) => set(primitive(json), 'indices', index(json.accessors)),
    weights: (json) => set(json.meshes[0], 'weights', [0, 0]),
    primitives: (json) => json.meshes[0].primitives.push({ attributes: { POSITION: index(json.accessors) } }),
    sparse: (json) =>
      set(
        any([json.accessors[9].sparse.indices, json.accessors[9].sparse.values]),
        'bufferView',
        index(json.bufferViews),
      ),
    sparseCount: (json) => set(json.accessors[9].sparse, 'count', 1, 3, 7),
    joints: (json) => set(json.skins[0], 'joints', [1]),
    matrices: (json) => set(json.skins[0], 'inverseBindMatrices', index(json.accessors)),
    sampler: (json) => set(json.animations[0].samplers[0], any(['input', 'output']), index(json.accessors)),
    material: (json) => {
      Object.assign(json, { textures: [{}], materials: [{ emissiveTexture: { index: 0, texCoord: any([0, 1]) } }] });
      primitive(json).material = 0;
    },
    tangentSpace: (json) => {
      const texture = () => any([undefined, { index: 0 }]);
      const extensions = {
        KHR_materials_anisotropy: { anisotropyTexture: texture() },
        KHR_materials_clearcoat: { clearcoatNormalTexture: texture() },
      };
      Object.assign(json, {
        textures: [{}],
        materials: [{ normalTexture: texture(), extensions }],
        extensionsUsed: Object.keys(extensions),
      });
      Object.assign(primitive(json), { material: 0 }).attributes[any(['NORMAL', 'TANGENT', '_HEAT'])] = undefined;
      return json.materials;
    },
    children: (json) => set(any(json.nodes), 'children', [0], [1], [2], [0, 2], undefined),
    roots: (json) => set(json.scenes[0], 'nodes', [0], [1], [0, 2], [0, 1, 2]),
    rotation: (json) =>
      set(any(json.nodes), 'rotation', [0, 0, 0, 1], [0, 0, 0, 0], [0.7, 0, 0, 0.7], [0.6, 0, 0, 0.803]),
    matrix: (json) => {
      const matrix = [2, 0, 0, 0, 0, 0, 1, 0, 0, -3, 0, 0, 4, 5, 6, 1].with(index(Array(16)), any([0, 1, -0.5]));
      return set(any(json.nodes), 'matrix', matrix);
    },
    nodeWeights: (json) => set(json.nodes[0], 'weights', [0], [0, 1]),
    skeleton: (json) => set(json.skins[0], 'skeleton', 0, 1, 2),
    skinJoints: (json) => set(json.skins[0], 'joints', [0, 1], [2, 1], [0, 2]),
    unskinned: (json) => set(primitive(json).attributes, any(['JOINTS_0', 'WEIGHTS_0']), undefined),
    channel: (json) => {
      const target = { node: index(json.nodes), path: any(['translation', 'rotation', 'scale', 'weights']) };
      return json.animations[0].channels.push({ sampler: 0, target }) && target;
    },
    interpolation: (json) => set(json.animations[0].samplers[0], 'interpolation', 'STEP', 'CUBICSPLINE'),
    extensions: (json) => {
      const some = () => any([undefined, ['KHR_materials_unlit'], ['KHR_mesh_quantization'], ['ACME_a']]);
      const materials = [{ extensions: any([undefined, { KHR_materials_unlit: {} }, { ACME_a: {} }]) }];
      const declared = { materials, extensionsUsed: some(), extensionsRequired: some() };
      return Object.assign(json, declared) && declared;
    },
    float: (_, bin) =>
      bin.set(bytesOf(new Float32Array([any([-1, 0, 0.5, 1, 3, Number.POSITIVE_INFINITY])])), index(bin) & ~3),
    byte: (_, bin) => bin.set([any([0, 1, 2, 6, 255])], index(bin)),
    restart: (json, bin) => bin.set([255, 255], json.bufferViews[json.accessors[8].bufferView].byteOffset),
  };

  /** Leaves out what is said of values that glTF does not define, and that each reader makes up. */
  function comparable(errors, json) {
    const unordered = errors.some((error) => error.includes('SPARSE_INDICES_NON_INCREASING'));
    const weights = json.accessors[primitive(json).attributes.WEIGHTS_0];
    const unweighable = weights && (weights.type !== 'VEC4' || (weights.componentType !== 5126 && !weights.normalized));
    const has = (code) => errors.some((error) => error.includes(code));
    return errors.filter(
      (error) =>
        !((has('NODE_LOOP') || has('PARENT_OVERRIDE')) && /^(SCENE|SKIN|NODE_SKIN)_/.test(error)) &&
        !(has('PARENT_OVERRIDE') && error.startsWith('NODE_LOOP')) &&
        !(has('JOINTS_WEIGHTS_MISMATCH') && error.startsWith('NODE_SKIN')) &&
        !(unordered && /\/accessors\/9\/m(in|ax)/.test(error)) &&
        !(unweighable && /^ACCESSOR_(WEIGHTS|JOINTS)/.test(error)),
    );
  }

  test.each(Object.keys(FAULTS))('%s', async (name) => {
    random = seeded(4);
    let faulty = 0;
    for (let run = 0; run < (name === 'float' || name === 'byte' ? 300 : 60); run++) {
      const { json, bin } = unpackGlb(base);
      const planted = JSON.stringify(FAULTS[name](json, bin));
      const glb = packGlb(json, bin);
      const expected = reportedErrors(await validate(glb));
      const found = foundErrors(await findingsOf(glb));
      expect(comparable(found, json), planted).toEqual(comparable(expected, json));
      faulty += expected.length > 0 ? 1 : 0;
    }
    expect(faulty).toBeGreaterThan(0);
  });

  test('a GLB cut at any length', async () => {
    const whole = triangle().glb;
    for (let length = 1; length < whole.length; length++) {
      const cut = whole.slice(0, length);
      expect(foundErrors(await findingsOf(cut)), `${length} bytes`).toEqual(reportedErrors(await validate(cut)));
    }
  });
});

test('an overrun is explained with its arithmetic and its likely cause', async () => {
  const file = new GlbWriter();
  const bufferView = file.view(new Float32Array(72), { byteStride: 16 });
  file.show({
    attributes: {
      POSITION: file.add('accessors', {
        bufferView,
        componentType: 5126,
        type: 'VEC3',
        count: 24,
        min: [0, 0, 0],
        max: [0, 0, 0],
      }),
    },
  });
  const [finding, ...others] = await findingsOf(file.glb);
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ code: 'ACCESSOR_TOO_LONG', severity: 'error', pointer: '/accessors/0', accessor: 0 });
  for (const words of ['accessors[0] (POSITION)', 'by 92 bytes', '23 × 16 + 12 = 380', 'has 288', 'try byteStride 12'])
    expect(finding.message).toContain(words);
});

test('indices inside meshopt are checked, and repeats fold into one finding', async () => {
  const file = triangle();
  const stream = MeshoptEncoder.encodeGltfBuffer(bytesOf(new Uint16Array([0, 1, 7, 9, 8, 2])), 6, 2, 'INDICES');
  file.json.accessors[1] = {
    bufferView: file.meshoptView(stream, { count: 6, byteStride: 2, mode: 'INDICES' }),
    componentType: 5123,
    type: 'SCALAR',
    count: 6,
  };
  expect(reportedErrors(await validate(file.glb))).toEqual([]);
  expect(await findingsOf(file.glb)).toMatchObject([
    { code: 'ACCESSOR_INDEX_OOB', count: 3, accessor: 1, facts: { row: 2, value: 7 } },
  ]);
});

test('an accessor is not read as matrices where its Draco stream holds vectors', async () => {
  const document = await io.readBinary(example('teapot-packed'));
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const { json, bin } = unpackGlb(await io.writeBinary(document));
  const { NORMAL } = json.meshes[0].primitives[0].attributes;
  json.accessors[NORMAL].type = 'MAT4';
  json.skins = [{ joints: [0], inverseBindMatrices: NORMAL }];
  const codes = (await findingsOf(packGlb(json, bin))).map(({ code }) => code);
  expect(codes).toContain('DRACO_TYPE_MISMATCH');
  expect(codes).not.toContain('ACCESSOR_INVALID_IBM');
});

test('one fault in thousands of accessors stays a short list with the full count', async () => {
  const file = new GlbWriter();
  const bufferView = file.view(new Float32Array(1));
  for (let i = 0; i < 5000; i++) file.add('accessors', { bufferView, componentType: 5126, type: 'SCALAR', count: 2 });
  const findings = await findingsOf(file.glb);
  expect(findings).toHaveLength(200);
  expect(findings.reduce((sum, { count }) => sum + count, 0)).toBe(5000);
});

test('indices that a hundred primitives share are held against the one with the fewest vertices', async () => {
  const file = new GlbWriter();
  const indices = addAccessor(file, Uint16Array.of(0, 1, 3), 'SCALAR');
  const primitive = (count) => {
    const positions = Float32Array.from({ length: 3 * count }, (_, i) => (i * i) % 7);
    return { indices, attributes: { POSITION: addAccessor(file, positions, 'VEC3') } };
  };
  file.add('meshes', { primitives: Array.from({ length: 100 }, (_, i) => primitive(i === 80 ? 3 : 4 + i)) });
  const errors = (await (await open(file.glb)).check()).filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ code: 'ACCESSOR_INDEX_OOB', pointer: '/meshes/0/primitives/80/indices' }]);
});

test('joints and weights that are too large to read are said not to have been checked together', async () => {
  const file = fileOf(limb());
  const { attributes } = file.json.meshes[0].primitives[0];
  const indices = { bufferView: file.view(new Uint32Array(1)), componentType: 5125 };
  for (const name of ['JOINTS_0', 'WEIGHTS_0']) {
    const sparse = { count: 1, indices, values: { bufferView: file.view(new Uint8Array(16)) } };
    Object.assign(file.json.accessors[attributes[name]], { count: 3e8, bufferView: undefined, sparse });
  }
  const unchecked = (await (await open(file.glb)).check()).filter(({ code }) => code === 'NOT_CHECKED');
  expect(unchecked.map(({ pointer }) => pointer)).toContain('/meshes/0/primitives/0');
});
