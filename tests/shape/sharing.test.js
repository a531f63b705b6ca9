// Accessors with more uses than the checks read: what is still checked, and that the rest is not called clean.
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { validate } from '../support/oracles.js';
import { fileOf, hills, limb, moved } from '../support/planting/shapes.js';

const MANY = 80;
const many = (make) => Array.from({ length: MANY }, (_, i) => make(i));
const primitivesOf = (file) => file.json.meshes.map(({ primitives }) => primitives[0]);
const verdictOn = async (file) => (await open(file.glb)).verdict();

/** Each has vertices of its own, and all have the first one's indices. */
function tiles(change = (mesh) => mesh) {
  const file = fileOf(...many((i) => change(moved(hills(), [i, 0, 0]), i)));
  const primitives = primitivesOf(file);
  for (const primitive of primitives) primitive.indices = primitives[0].indices;
  return file;
}

test('tiles that share their indices are clean', async () => {
  const file = tiles();
  expect((await validate(file.glb)).issues.numErrors).toBe(0);
  expect((await verdictOn(file)).outcome).toBe('clean');
});

test('the last of them is still examined', async () => {
  const negated = (mesh) => ({ ...mesh, normals: mesh.normals.map((value) => -value) });
  const { outcome, causes } = await verdictOn(tiles((mesh, i) => (i === MANY - 1 ? negated(mesh) : mesh)));
  expect(outcome).toBe('suspect');
  expect(causes.map(({ pointer }) => pointer)).toEqual([`/meshes/${MANY - 1}/primitives/0`]);
});

test('copies of one primitive are clean, and one that differs past the limit is unknown', async () => {
  const file = fileOf(...many(hills));
  const primitives = primitivesOf(file);
  const ownNormals = primitives.at(-1).attributes.NORMAL;
  for (const primitive of primitives) Object.assign(primitive, structuredClone(primitives[0]));
  expect((await verdictOn(file)).outcome).toBe('clean');

  primitives.at(-1).attributes.NORMAL = ownNormals;
  const { outcome, notChecked } = await verdictOn(file);
  expect(outcome).toBe('unknown');
  expect(notChecked[0]).toMatch(/meshes\[79\].*too many primitives share/);
});

test('a copy past the limit is not excused by the double-sided material of the others', async () => {
  const file = fileOf(...many(() => ({ ...hills(), material: { doubleSided: true } })));
  const primitives = primitivesOf(file);
  for (const primitive of primitives) Object.assign(primitive, structuredClone(primitives[0]));
  delete primitives.at(-1).material;
  expect((await verdictOn(file)).outcome).toBe('unknown');
});

test('shared joints are checked once for each set of weights, up to the limit', async () => {
  const file = fileOf(...many(() => limb()));
  const primitives = primitivesOf(file);
  for (const node of file.json.nodes) if (node.skin !== undefined) node.skin = 0;
  for (const { attributes } of primitives) attributes.JOINTS_0 = primitives[0].attributes.JOINTS_0;
  expect((await verdictOn(file)).outcome).toBe('unknown');

  for (const { attributes } of primitives) attributes.WEIGHTS_0 = primitives[0].attributes.WEIGHTS_0;
  expect((await verdictOn(file)).outcome).toBe('clean');
});
