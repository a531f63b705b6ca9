// Files from other people's writers, and the faults that need more than our own.
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { pack } from 'gltfpack';
import { packGlb } from '../../../scripts/examples/glb.js';
import { io, oracleAccessors, oracleValues } from '../oracles.js';
import { rowsIn } from './scenes.js';
import { cutTo } from './trial.js';
import { meant, planFor, write } from './writer.js';

const PACK_FLAGS = [
  '',
  '-c',
  '-cc',
  '-cz',
  '-noq',
  '-c -vpf -vtf -vnf',
  '-vpn',
  '-vi',
  '-cf',
  '-si 0.5',
  '-vp 8 -vn 4 -vt 6 -vc 4',
  '-c -vn 12 -ar 16 -af 10',
];

async function gltfpack(glb, flags) {
  const files = {};
  const access = { read: () => glb, write: (path, data) => Object.assign(files, { [path]: data }) };
  await pack(['-i', 'in.glb', '-o', 'out.glb', '-kv', ...flags.split(' ').filter(Boolean)], access);
  return Object.entries(files).map(([path, data]) => new File([data], path));
}

async function withDraco(glb) {
  const document = await io.readBinary(glb);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  return io.writeBinary(document);
}

/** [writer, source] for a healthy GLB as others would write it. */
export async function otherWriters(glb, random) {
  const document = await io.readBinary(glb);
  for (const mesh of document.getRoot().listMeshes()) {
    for (const target of mesh.listPrimitives().flatMap((primitive) => primitive.listTargets()))
      for (const accessor of target.listAttributes()) accessor.setSparse(true);
  }
  // It refuses some modes.
  const packed = await gltfpack(glb, random.pick(PACK_FLAGS)).catch(() => undefined);
  return [
    ...(packed ? [['gltfpack', packed]] : []),
    ['glTF-Transform', await io.writeBinary(document)],
    ['glTF-Transform with Draco', await withDraco(glb)],
  ];
}

/** u8 indices for more than 256 vertices. */
export function plantNarrow(given, random, bounds) {
  const scene = cutTo(given, random.pick([257, 258, 260, 300, 400, 1000]));
  if (!scene) return;
  const plan = planFor(scene, { bounds });
  const healthy = () => write(planFor(scene));
  plan.parts.find(({ role }) => role === 'indices').stored = 5121;
  return { name: scene.name, healthy, source: write(plan), wanted: plan.parts.map(meant) };
}

/** A declaration that the Draco stream belies. */
export async function plantInDraco(scene, random) {
  const [{ indices, attributes, mode = 4, targets }] = scene.primitives;
  if (!indices || mode !== 4 || targets.length > 0 || rowsIn(attributes.POSITION) < 300) return;
  const healthy = await withDraco(write(planFor(scene)));
  const buffer = Buffer.from(healthy);
  const end = 20 + buffer.readUInt32LE(12);
  const json = JSON.parse(buffer.subarray(20, end));
  const [primitive] = json.meshes[0].primitives;
  const variant = random.pick(['narrow', 'narrow', 'signed', 'count']);
  if (variant === 'count') json.accessors[random.pick(Object.values(primitive.attributes))].count *= 3;
  else json.accessors[primitive.indices].componentType = variant === 'narrow' ? 5121 : 5122;
  const wanted = (await oracleAccessors(healthy)).map(oracleValues);
  return {
    name: `${scene.name}: ${variant}`,
    healthy: () => healthy,
    source: packGlb(json, buffer.subarray(end + 8)),
    wanted,
  };
}

/** One accessor's bytes replaced by noise, for which any fix is wrong. */
export function plantNoise(scene, random, bounds) {
  const plan = planFor(scene, { bounds, layout: random.pick(['separate', 'shared', 'interleaved']) });
  const part = random.pick(plan.parts);
  part.noise = random;
  return { name: `${scene.name}: ${part.index} ${part.name}`, source: write(plan), wanted: plan.parts.map(meant) };
}
