// Faults planted in a whole model without moving a byte, so that its writer's own layout is kept.
import { basename } from 'node:path';
import { io, oracleAccessors, oracleValues } from '../oracles.js';
import { WIDTHS } from './scenes.js';
import { TYPES } from './writer.js';

/** Calls `visit` with the bytes of each component. */
function eachComponent({ accessor, view, bytes, size }, visit) {
  const width = WIDTHS[accessor.type];
  const start = (view.byteOffset ?? 0) + (accessor.byteOffset ?? 0);
  for (let i = 0; i < accessor.count * width; i++) {
    const at = start + Math.floor(i / width) * (view.byteStride ?? width * size) + (i % width) * size;
    visit(bytes.subarray(at, at + size));
  }
}

const FAULTS = {
  count({ accessor, size }, random) {
    const each = WIDTHS[accessor.type] * random.pick([1, size]);
    accessor.count *= each;
    return each > 1;
  },
  type({ accessor, isIndices }, random) {
    if (isIndices)
      accessor.componentType = random.pick([5121, 5123, 5125].filter((type) => type !== accessor.componentType));
    return isIndices;
  },
  normalized: ({ accessor, isPosition }) => accessor.normalized && !isPosition && delete accessor.normalized,
  stride({ accessor, view, size, isVertex }, random) {
    if (!isVertex) return false;
    const packed = WIDTHS[accessor.type] * size;
    if (view.byteStride > packed && random.chance(0.7)) return delete view.byteStride;
    view.byteStride = (view.byteStride ?? packed) + random.pick([4, 8]);
    return true;
  },
  offset({ accessor, view }, random) {
    const moved = random.pick([accessor, view]);
    const by = random.pick([-12, -6, -4, 2, 4, 8, 12]);
    moved.byteOffset = (moved.byteOffset ?? 0) + (by + (moved.byteOffset ?? 0) < 0 ? -by : by);
    return true;
  },
  byteOrder(place) {
    if (place.bytes && place.size > 1) eachComponent(place, (bytes) => bytes.reverse());
    return place.bytes && place.size > 1;
  },
  indexBase(place) {
    const { bytes, isIndices, size } = place;
    if (!bytes || !isIndices) return false;
    eachComponent(place, (value) => value.writeUIntLE((value.readUIntLE(0, size) + 1) % 256 ** size, 0, size));
    return true;
  },
};

/** Gives nothing if the faults that it draws have no place in this model. */
export async function plantInPlace(path, faults, random, bounds) {
  const { json, resources } = await io.readAsJSON(path);
  const primitives = (json.meshes ?? []).flatMap((mesh) => mesh.primitives);
  const used = primitives.flatMap(({ attributes, indices }) => [...Object.values(attributes), indices ?? -1]);
  // glTF-Transform, which judges the result, does not know that extension.
  if (used.length === 0 || json.extensionsUsed?.includes('KHR_meshopt_compression')) return;
  const files = [];
  const buffers = json.buffers.map((buffer, i) => {
    const data = resources[buffer.uri ?? '@glb.bin'];
    if (!data || (i > 0 && !buffer.uri)) return undefined;
    buffer.uri = `${i}.bin`;
    return Buffer.from(data);
  });
  for (const [i, image] of (json.images ?? []).entries()) {
    if (!resources[image.uri]) continue;
    files.push(new File([resources[image.uri]], `image-${i}`));
    image.uri = `image-${i}`;
  }
  const original = structuredClone(json);
  const names = [];
  const touched = new Set();
  for (let fault = 0; fault < faults; fault++) {
    const index = random.chance(0.85) ? random.pick(used) : random.below(json.accessors.length);
    const accessor = json.accessors[index];
    const view = json.bufferViews[accessor?.bufferView];
    const kind = random.pick(Object.keys(FAULTS));
    const rewrites = kind === 'byteOrder' || kind === 'indexBase';
    if (!view || accessor.sparse || (view.extensions && kind === 'offset') || (rewrites && touched.has(view))) return;
    touched.add(view);
    const place = {
      accessor,
      view,
      bytes: view.extensions ? undefined : buffers[view.buffer],
      size: TYPES[accessor.componentType].size,
      isIndices: primitives.some(({ indices }) => indices === index),
      isVertex: primitives.some(({ attributes }) => Object.values(attributes).includes(index)),
      isPosition: primitives.some(({ attributes }) => attributes.POSITION === index),
    };
    if (!FAULTS[kind](place, random)) return;
    names.push(
      `${kind} in ${index} ${JSON.stringify([original.accessors[index].byteOffset, accessor.byteOffset, view.byteOffset])}`,
    );
  }
  for (const accessor of bounds ? [] : json.accessors) Object.assign(accessor, { min: undefined, max: undefined });
  for (const [i, bytes] of buffers.entries()) if (bytes) files.push(new File([bytes], `${i}.bin`));
  return {
    name: `${basename(path)}: ${names.join(' + ')}`,
    source: [new File([JSON.stringify(json)], 'model.gltf'), ...files],
    wanted: (await oracleAccessors(path)).map(oracleValues),
  };
}
