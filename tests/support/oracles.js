// Other people's readers, as sources of expected values.
import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import validator from 'gltf-validator';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);

export const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.SILENT))
  .setStrictResources(false)
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({
    'meshopt.decoder': MeshoptDecoder,
    'meshopt.encoder': MeshoptEncoder,
    'draco3d.decoder': await draco.createDecoderModule(),
    'draco3d.encoder': await draco.createEncoderModule(),
  });

/** As io.binaryToJSON(), which refuses a GLB with an image outside it. */
function binaryToJson(bytes) {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const end = 20 + buffer.readUInt32LE(12);
  const json = JSON.parse(buffer.subarray(20, end));
  if (!json.images?.some(({ uri }) => uri && !uri.startsWith('data:'))) return io.binaryToJSON(bytes);
  return { json, resources: { '@glb.bin': new Uint8Array(buffer.subarray(end + 8)) } };
}

/** A file's JSON and resources, for io.readJSON(). */
export async function oracleInput(source) {
  const parsed = await (typeof source === 'string' ? io.readAsJSON(source) : binaryToJson(source));
  // It knows only the EXT name; the streams are the same to its decoder.
  const json = JSON.parse(JSON.stringify(parsed.json).replaceAll('KHR_meshopt_compression', 'EXT_meshopt_compression'));
  return { ...parsed, json };
}

/** glTF-Transform's accessors, in the file's order. */
export async function oracleAccessors(source) {
  const { json, resources } = await oracleInput(source);
  for (const [i, accessor] of (json.accessors ?? []).entries()) accessor.name = `#${i}`;
  const all = (await io.readJSON({ json, resources })).getRoot().listAccessors();
  const byName = new Map(all.map((accessor) => [accessor.getName(), accessor]));
  return (json.accessors ?? []).map((_, i) => byName.get(`#${i}`));
}

/** An oracle accessor's values as the spec defines them: normalized ones as float32. */
export function oracleValues(accessor) {
  const raw = accessor.getArray();
  const divisor = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 }[accessor.getComponentType()];
  return accessor.getNormalized() ? Float32Array.from(raw, (value) => Math.max(value / divisor, -1)) : raw;
}

/** The codes that `check` promises to share with the validator. */
const isPromised = (code) =>
  /^(GLB|BUFFER|ACCESSOR|MESH|NODE|SKIN|SCENE|ANIMATION|ROTATION)_|_EXTENSION(_REQUIRED)?$/.test(code);

const places = (found) => [...new Set(found.map(({ code, pointer }) => `${code} ${pointer ?? ''}`))].sort();

/** "CODE pointer" for each promised error of a validator report. */
export const reportedErrors = (report) =>
  places(report.issues.messages.filter(({ code, severity }) => severity === 0 && isPromised(code)));

/** The same for our findings. */
export const foundErrors = (findings) =>
  places(findings.filter(({ code, severity }) => severity === 'error' && isPromised(code)));

export const validate = (bytes) => validator.validateBytes(bytes, { maxIssues: 0, format: 'glb' });
