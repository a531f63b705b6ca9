// One seeded file with planted faults, and what became of it.
import { open } from '../../../dist/node/index.js';
import { oracleAccessors, oracleValues, validate } from '../oracles.js';
import { FAULTS } from './faults.js';
import { column, rowsIn, withRows } from './scenes.js';
import { meant, planFor, TYPES, write } from './writer.js';

/** Stores colours, UVs and normals as normalized integers, and indices in any type that holds them. */
function varied(scene, random, quantize) {
  const narrowed = (name, from) => {
    const signed = name === 'NORMAL';
    const fits = from.componentType === 5126 && /^(COLOR|TEXCOORD|NORMAL)/.test(name);
    if (!fits || !random.chance(quantize) || from.values.some((value) => value > 1 || value < (signed ? -1 : 0)))
      return from;
    const type = random.pick(signed ? [5120, 5122] : [5121, 5123]);
    return column(
      from.values.map((value) => Math.round(value * TYPES[type].max) + 0),
      from.type,
      type,
      true,
    );
  };
  const primitives = scene.primitives.map((primitive) => {
    const attributes = Object.fromEntries(
      Object.entries(primitive.attributes).map(([name, from]) => [name, narrowed(name, from)]),
    );
    const types = [primitive.indices?.componentType, 5125, ...(rowsIn(attributes.POSITION) < 255 ? [5121, 5123] : [])];
    return {
      ...primitive,
      attributes,
      indices: primitive.indices && { ...primitive.indices, componentType: random.pick(types) },
    };
  });
  return { ...scene, primitives };
}

/** The first triangles of a mesh, as far as they use `vertices` vertices; nothing if it has too few. */
export function cutTo(scene, vertices) {
  const [primitive] = scene.primitives;
  if (!primitive.indices || (primitive.mode ?? 4) !== 4) return;
  const places = new Map();
  const indices = [];
  for (let i = 0; i < primitive.indices.values.length; i += 3) {
    const corners = Array.from(primitive.indices.values.subarray(i, i + 3));
    if (places.size + new Set(corners.filter((corner) => !places.has(corner))).size > vertices) continue;
    for (const corner of corners) indices.push(places.get(corner) ?? places.set(corner, places.size).size - 1);
  }
  if (places.size < vertices) return;
  return {
    ...scene,
    primitives: [{ ...withRows(primitive, [...places.keys()]), indices: column(indices, 'SCALAR', 5123) }],
  };
}

/** Plants faults of these kinds. Gives nothing if one has no place in this scene. */
export function plant(given, kinds, random, bounds) {
  const cut = kinds.includes('restart') ? cutTo(given, 256) : given;
  if (!cut) return;
  const scene = varied(cut, random, kinds.includes('normalized') ? 0.7 : 0.15);
  const options = {
    layout: random.pick(['separate', 'separate', 'shared', 'interleaved']),
    bounds: bounds && random.pick([true, true, 'all']),
    meshopt: random.chance(0.1),
    indicesFirst: random.chance(0.4),
  };
  const plan = planFor(scene, options);
  const healthy = () => write(planFor(scene, { ...options, bounds: options.bounds || true, meshopt: false }));
  const chosen = [];
  const part = (test) => {
    const found =
      chosen.length > 0 && test(chosen[0]) && random.chance(0.3) ? chosen[0] : random.pick(plan.parts.filter(test));
    if (found) chosen.push(found);
    return found;
  };
  const variants = [];
  for (const kind of kinds) {
    const before = chosen.length;
    const variant = FAULTS[kind]({ plan, part, random });
    if (!variant) return;
    variants.push(
      `${kind} (${variant})${chosen.length > before ? ` in ${chosen.at(-1).index} ${chosen.at(-1).name}` : ''}`,
    );
  }
  const name = `${scene.name}, ${options.layout}${options.meshopt ? ', meshopt' : ''}: ${variants.join(' + ')}`;
  return { name, healthy, source: write(plan), wanted: plan.parts.map(meant) };
}

const same = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);
const errorsIn = async (bytes) =>
  (await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code);

/**
 * `outcome` is "exact" if each fix reads the original values, the repaired file holds them (by
 * glTF-Transform's reading) and the Khronos validator finds no error that the original lacked. Else it is
 * "refused", "missed" (no diagnosis), "wrong" (other values) or "invalid".
 */
export async function judge({ healthy, source, wanted }) {
  const model = await open(source);
  try {
    const diagnoses = await model.diagnose();
    // A planted count can leave a file that is as valid as the one that it was planted in.
    const breaches = (await model.check()).filter(({ severity, code }) => severity === 'error' || /_MODE$/.test(code));
    const legal = breaches.every(({ code }) => code.endsWith('_WITHOUT_BOUNDS'));
    const result = (outcome, detail) => ({ outcome, detail, diagnoses, legal });
    const repaired = await model.repair().catch((error) => error);
    if (repaired instanceof Error)
      return result(repaired.code === 'CANNOT_REPAIR' ? 'refused' : 'invalid', repaired.message);
    const accessors = await oracleAccessors(repaired);
    for (const [index, values] of wanted.entries()) {
      const found = diagnoses.find(({ accessor }) => accessor === index);
      const read =
        found && !found.fix
          ? values
          : (await model.read(index, { as: found?.fix }).catch(() => ({ values: [] }))).values;
      if (!same(read, values) || !same(oracleValues(accessors[index]), values))
        return result(diagnoses.length > 0 ? 'wrong' : 'missed', `accessor ${index}`);
    }
    const errors = await errorsIn(repaired);
    const known = errors.length > 0 && healthy ? await errorsIn(healthy()) : [];
    const fresh = errors.filter((code) => !known.includes(code));
    return fresh.length > 0 ? result('invalid', fresh[0]) : result('exact');
  } finally {
    await model.close();
  }
}
