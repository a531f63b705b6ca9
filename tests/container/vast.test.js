// Files with very many of one thing. Work that grew with the square of their size would take many minutes here.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { addAccessor, bytesOf, CORNERS, GlbWriter, triangle } from '../support/files.js';
import { fileOf, limb } from '../support/planting/shapes.js';

const many = (length, make) => Array.from({ length }, (_, i) => make(i));

async function ask(file, method) {
  const model = await open(file.glb);
  try {
    return await model[method]();
  } finally {
    await model.close();
  }
}

test('a material with 30,000 textures, in as many primitives', async () => {
  const file = triangle();
  const [primitive] = file.json.meshes[0].primitives;
  primitive.attributes.NORMAL = addAccessor(file, Float32Array.from(many(3, () => [0, 0, 1]).flat()), 'VEC3');
  primitive.attributes.TANGENT = addAccessor(file, Float32Array.from(many(3, () => [1, 0, 0, 1]).flat()), 'VEC4');
  primitive.material = file.add('materials', Object.fromEntries(many(30_000, (i) => [`a${i}Texture`, {}])));
  file.json.meshes[0].primitives = many(30_000, () => primitive);
  const findings = await ask(file, 'check');
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(['MESH_PRIMITIVE_TOO_FEW_TEXCOORDS']));
  expect(findings.reduce((sum, { count }) => sum + count, 0)).toBe(30_000);
});

test('a primitive with 150,000 attributes', async () => {
  const file = new GlbWriter();
  const sparse = {
    count: 1,
    indices: { bufferView: file.view(Uint8Array.of(0)), componentType: 5121 },
    values: { bufferView: file.view(bytesOf(Float32Array.of(0.5, 0.25))) },
  };
  const uvs = () => file.add('accessors', { componentType: 5126, type: 'VEC2', count: 3, sparse });
  file.show({ attributes: Object.fromEntries(many(150_000, (i) => [`TEXCOORD_${i}`, uvs()])) });
  expect(await ask(file, 'check')).toMatchObject([{ code: 'MESH_PRIMITIVE_NO_POSITION' }]);
});

test('an excerpt refuses a primitive whose 400,000 attributes name one accessor', async () => {
  const file = triangle();
  Object.assign(file.json.meshes[0].primitives[0].attributes, Object.fromEntries(many(400_000, (i) => [`_A${i}`, 0])));
  await expect(ask(file, 'link')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED', facts: { limit: 4096 } });
});

test('3,000 meshes under one skin of 20,000 joints', async () => {
  const file = triangle();
  Object.assign(file.json.meshes[0].primitives[0].attributes, {
    JOINTS_0: addAccessor(file, new Uint8Array(12), 'VEC4'),
    WEIGHTS_0: addAccessor(file, Float32Array.from(many(12, (i) => Number(i % 4 === 0))), 'VEC4'),
  });
  const joints = many(20_000, (i) => i + 1);
  file.json.nodes = [
    { children: many(23_000, (i) => i + 1) },
    ...joints.map(() => ({})),
    ...many(3000, () => ({ mesh: 0, skin: 0 })),
  ];
  file.add('skins', { joints });
  const drawn = await ask(file, 'geometry');
  expect(drawn).toHaveLength(3000);
  expect([...drawn.at(-1).positions]).toEqual(CORNERS);
});

test('a skin over a trillion vertices that have no bytes', async () => {
  const file = fileOf(limb());
  const { attributes } = file.json.meshes[0].primitives[0];
  for (const accessor of Object.values(attributes))
    Object.assign(file.json.accessors[accessor], { bufferView: undefined, count: 1e12 });
  expect((await ask(file, 'check')).map(({ code }) => code)).not.toContain('FAR_JOINTS');
});
