// Valid files that look most like the faults that diagnose finds. Each gives a plan, or nothing if it has
// no place in the scene. None may get a diagnosis, and repair may change no value of any.
import { column, rowsIn, WIDTHS } from './scenes.js';
import { boundsOf, elementSize, planFor, write } from './writer.js';

const isList = ({ mode = 4 }) => mode === 4;
const withFirst = (scene, change) => ({ ...scene, primitives: [change(scene.primitives[0])] });

/** Declares only `count` rows from `first` on. The rest stay in the view. */
function declareOnly(part, first, count) {
  const width = WIDTHS[part.type];
  const kept = { ...part, values: part.values.subarray(first * width, (first + count) * width) };
  part.edits.push((accessor, view) => {
    accessor.byteOffset += first * (view.byteStride ?? elementSize(part));
    Object.assign(accessor, { count }, accessor.min && boundsOf(kept, 0));
  });
}

/** Draws the triangles from one share of the first primitive up to another. */
const drawing = (from, to) => (scene, options) => {
  const [primitive] = scene.primitives;
  const triangles = rowsIn(primitive.indices ?? primitive.attributes.POSITION) / 3;
  const [first, end] = [from, to].map((share) => 3 * Math.floor(share * triangles));
  if (!isList(primitive) || end - first < 3 || !Number.isInteger(triangles)) return;
  const plan = planFor({ ...scene, primitives: [primitive] }, options);
  for (const part of plan.parts)
    if (primitive.indices ? part.role === 'indices' : part.vertex) declareOnly(part, first, end - first);
  return plan;
};

const trimming = (from, to) => (scene, options) => {
  const plan = planFor(scene, options);
  const samplers = plan.json.animations?.[0].samplers ?? [];
  const parts = new Map(samplers.flatMap(({ input, output }) => [input, output].map((index) => [index, input])));
  for (const [index, input] of parts) {
    const keys = rowsIn(plan.parts[input]);
    const [first, end] = [Math.floor(from * keys), Math.floor(to * keys)];
    if (end - first < 2) return;
    const each = rowsIn(plan.parts[index]) / keys;
    declareOnly(plan.parts[index], first * each, (end - first) * each);
  }
  return parts.size > 0 ? plan : undefined;
};

function paddedWithDegenerates(scene, options, random) {
  const [{ indices }] = scene.primitives;
  if (!indices || !isList(scene.primitives[0])) return;
  const filler = random.pick([0, indices.values.at(-1)]);
  const length = 3 * Math.ceil((random.pick([0.02, 0.1, 0.5, 1, 3]) * indices.values.length) / 3);
  const padded = column([...indices.values, ...Array(length).fill(filler)], 'SCALAR', indices.componentType);
  return planFor(
    withFirst(scene, (primitive) => ({ ...primitive, indices: padded })),
    options,
  );
}

function decayingWeights(scene, options, random) {
  const [primitive] = scene.primitives;
  const vertices = rowsIn(primitive.attributes.POSITION);
  const [keys, decay] = [30 + random.below(300), random.pick([0.1, 0.3, 0.5, 0.7])];
  const lifts = Array.from({ length: vertices }, (_, i) => [0, Math.exp(-((i / 4) ** 2)), 0]);
  const series = (value) =>
    column(
      Array.from({ length: keys }, (_, key) => value(key)),
      'SCALAR',
    );
  const plan = planFor(
    {
      primitives: [{ ...primitive, targets: [{ POSITION: column(lifts.flat(), 'VEC3') }] }],
      skin: scene.skin,
      channels: [{ path: 'weights', input: series((key) => key / 30), output: series((key) => decay ** key) }],
    },
    options,
  );
  plan.json.animations[0].channels[0].target.node = 0;
  return plan;
}

function vastCoordinates(scene, options, random) {
  const { POSITION } = scene.primitives[0].attributes;
  const largest = POSITION.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (POSITION.componentType !== 5126 || largest === 0) return;
  const scale = random.pick([1e13, 1e17, 1e21]) / largest;
  const scaled = { ...POSITION, values: POSITION.values.map((value) => value * scale) };
  const asPoints = random.chance(0.5) && { mode: 0, indices: undefined };
  return planFor(
    withFirst(scene, (primitive) => ({
      ...primitive,
      attributes: { ...primitive.attributes, POSITION: scaled },
      ...asPoints,
    })),
    options,
  );
}

/** Bits that only their application understands, as point clouds and surveys have them. */
function customAttribute(scene, options, random) {
  const packed = new DataView(new ArrayBuffer(4));
  const value = random.pick([
    (row) => {
      packed.setUint32(0, (((3 * row) & 255) << 16) | ((row & 255) << 8) | (60 + (row % 10)));
      return packed.getFloat32(0);
    },
    (row) => (row % 5 === 0 ? -3.4028234e38 : row / 7),
    (row) => (row > 0 ? 1.7e18 : 0),
    () => Math.exp(-random.below(100)),
  ]);
  const rows = Array.from({ length: rowsIn(scene.primitives[0].attributes.POSITION) }, (_, row) => value(row));
  return planFor(
    withFirst(scene, (primitive) => ({
      ...primitive,
      attributes: { ...primitive.attributes, _DATA: column(rows, 'SCALAR') },
    })),
    options,
  );
}

export const LOOKALIKES = {
  'half the triangles': drawing(0, 0.5),
  'nine tenths': drawing(0, 0.9),
  'the last third': drawing(2 / 3, 1),
  'the middle': drawing(0.3, 0.6),
  'an animation cut short': trimming(0, 0.5),
  'an animation that starts later': trimming(0.4, 1),
  'degenerate padding': paddedWithDegenerates,
  'decaying morph weights': decayingWeights,
  'vast coordinates': vastCoordinates,
  'a custom attribute of any bits': customAttribute,
};

/** Gives { name, source }, or nothing. */
export function lookalike(kind, scene, random) {
  const layout = random.pick(['separate', 'separate', 'shared', 'interleaved']);
  const options = { layout, bounds: random.pick([true, true, 'all']), indicesFirst: random.chance(0.4) };
  const plan = LOOKALIKES[kind](scene, options, random);
  return plan && { name: `${scene.name}, ${layout}: ${kind}`, source: write(plan) };
}
