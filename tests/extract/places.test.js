// Keys and instances can say where a model is in the world. An extract leaves them out, or says that it has them.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { addAccessor, failure, GlbWriter } from '../support/files.js';

const FAR = [4123456, 2345678, 4234567];
const TURN = [0.1, 0.3, -0.3, 0.9];
const STRIDE = { accessor: 0, as: { byteStride: 16 } };

function fileAt(translation) {
  const file = new GlbWriter();
  const POSITION = addAccessor(file, Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1), 'VEC3');
  file.show({ attributes: { POSITION } });
  file.json.nodes[0].translation = translation;
  return file;
}

/** Accessor 1 turns its two instances, and accessor 2 moves them. */
function instanced(translation, offset) {
  const file = fileAt(translation);
  const ROTATION = addAccessor(file, Float32Array.of(...TURN, 0, 0, 0, 1), 'VEC4');
  const TRANSLATION = addAccessor(file, Float32Array.of(...offset, ...offset.with(0, offset[0] + 2)), 'VEC3');
  file.json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { ROTATION, TRANSLATION } } };
  file.json.extensionsUsed = ['EXT_mesh_gpu_instancing'];
  return open(file.glb);
}

test.each([
  ['a far node', FAR, [1, 0, 0], [0]],
  ['far instances', [0, 0, 0], FAR, [0]],
  ['a node near the origin', [0, 1, 0], [1, 0, 0], [0, 1]],
])('overridden rotations of %s', async (_, translation, offset, originals) => {
  const overrides = [STRIDE, { accessor: 1, as: { byteStride: 12 } }];
  const { expected, holds } = await (await instanced(translation, offset)).extractReport({ accessor: 0, overrides });
  expect(expected.accessors.map(({ original }) => original)).toEqual(originals);
  expect(holds.join(' ')).toContain('place in the world stay out');
});

test('selected translations of instances go in, and the report says so', async () => {
  const overrides = [{ accessor: 2, as: { byteStride: 4 } }];
  const { expected, holds } = await (await instanced([0, 0, 0], FAR)).extractReport({ overrides });
  expect([...expected.accessors.find(({ original }) => original === 2).values]).toContain(FAR[0]);
  expect(holds.join(' ')).toContain('holds places or rotations in the world');
  expect(holds.join(' ')).not.toContain('place in the world stay out');
});

test('keys that hold a far place go in only with details', async () => {
  const file = fileAt(FAR);
  const input = addAccessor(file, Float32Array.of(0, 1), 'SCALAR');
  const output = addAccessor(file, Float32Array.of(...FAR, ...FAR.with(0, FAR[0] + 4)), 'VEC3');
  const channels = [{ sampler: 0, target: { node: 0, path: 'translation' } }];
  file.add('animations', { samplers: [{ input, output }], channels });
  const options = { accessor: output, overrides: [{ accessor: output, as: { byteStride: 4 } }] };
  const model = await open(file.glb);
  expect((await failure(model.extract(options))).code).toBe('CANNOT_EXTRACT');
  const { expected } = await model.extractReport({ ...options, details: true });
  expect(expected.accessors.map(({ original }) => original)).toContain(output);
});
