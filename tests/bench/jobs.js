// The work that is timed in Node, ours and the peers'. A job takes a path, does what is not to be timed,
// and returns the timed part. That returns numbers which all who do the same work must agree on.
import { readFile, rm, stat } from 'node:fs/promises';

const ours = async () => (await import('../../dist/node/index.js')).open;

/** Sums a thousand of the values, so that comparing results costs next to nothing. */
function digest(values) {
  let sum = 0;
  for (let i = 0; i < values.length; i += Math.ceil(values.length / 1009)) sum += values[i] * ((i % 7) + 1);
  return [values.length, sum];
}

function digestRows(count, component) {
  let sum = 0;
  for (let i = 0; i < 3 * count; i += Math.ceil((3 * count) / 1009))
    sum += component(Math.floor(i / 3), i % 3) * ((i % 7) + 1);
  return [3 * count, sum];
}

async function threeLoader() {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  await MeshoptDecoder.ready;
  return async (path) => {
    const { buffer, byteOffset, byteLength } = await readFile(path);
    const whole = byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength);
    const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(whole, '');
    scene.updateMatrixWorld(true);
    return scene.getObjectByProperty('isMesh', true);
  };
}

const withModel = (work) => async (path) => {
  const open = await ours();
  return async () => {
    const model = await open(path);
    const result = await work(model);
    await model.close();
    return result;
  };
};

/** Open a file, and get the first mesh's positions and indices. Ours has to ask which accessors those are. */
const load = {
  ours: withModel(async (model) => {
    const [{ attributes, indices }] = (await model.inspect()).meshes[0].primitives;
    return [...digest((await model.read(attributes.POSITION)).values), ...digest((await model.read(indices)).values)];
  }),
  async 'three.js'(path) {
    const parse = await threeLoader();
    return async () => {
      const { attributes, index } = (await parse(path)).geometry;
      const { position } = attributes;
      return [...digestRows(position.count, (row, c) => position.getComponent(row, c)), ...digest(index.array)];
    };
  },
  async 'glTF-Transform'(path) {
    const { NodeIO } = await import('@gltf-transform/core');
    const { ALL_EXTENSIONS } = await import('@gltf-transform/extensions');
    const { MeshoptDecoder } = await import('meshoptimizer');
    await MeshoptDecoder.ready;
    const io = new NodeIO()
      .registerExtensions(ALL_EXTENSIONS)
      .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
    return async () => {
      const [primitive] = (await io.read(path)).getRoot().listMeshes()[0].listPrimitives();
      const position = primitive.getAttribute('POSITION');
      return [
        ...digestRows(position.getCount(), (row, c) => position.getElement(row, [])[c]),
        ...digest(primitive.getIndices().getArray()),
      ];
    };
  },
};

/** Read the positions of an open file as floats into a new array, with their bounds. */
const reread = {
  async ours(path) {
    const model = await (await ours())(path);
    return async () => {
      const { values, min, max } = await model.read(0);
      return [...digest(values), ...min, ...max];
    };
  },
  async 'three.js'(path) {
    const { Box3, Vector3 } = await import('three');
    const { position } = (await (await threeLoader())(path)).geometry.attributes;
    return () => {
      const [values, box, point] = [new Float32Array(3 * position.count), new Box3(), new Vector3()];
      for (let row = 0; row < position.count; row++)
        box.expandByPoint(point.fromBufferAttribute(position, row).toArray(values, 3 * row) && point);
      return [...digest(values), ...box.min.toArray(), ...box.max.toArray()];
    };
  },
};

const check = {
  ours: withModel(async (model) => [(await model.check()).filter(({ severity }) => severity === 'error').length]),
  async 'Khronos validator'(path) {
    const { validateBytes } = await import('gltf-validator');
    return async () => [(await validateBytes(await readFile(path))).issues.numErrors];
  },
};

/** The file at `path` is gltfpack's copy of the one named 1M beside it. */
const originalOf = (path) => path.replace('1M-reordered', '1M');
const diff = {
  ours: (path) => withModel(async (model) => [Number((await model.diff(path)).same)])(originalOf(path)),
  async 'Khronos validator, on both'(path) {
    const [first, second] = await Promise.all([originalOf(path), path].map(check['Khronos validator']));
    return async () => [Number((await first())[0] + (await second())[0] === 0)];
  },
};

const verdict = {
  ours: withModel(async (model) => [Number((await model.verdict()).outcome !== 'clean')]),
  'Khronos validator': check['Khronos validator'],
};

/** The peer checks nothing. It only gets at the bytes. */
const embedded = {
  ours: check.ours,
  '`JSON.parse` and `Buffer.from`': (path) => async () => {
    const [{ uri, byteLength }] = JSON.parse(await readFile(path, 'utf8')).buffers;
    return [Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64').length - byteLength];
  },
};

/** Skin the vertices of an open file into a new array. Ours also gives normals, UVs and indices. */
const geometry = {
  async ours(path) {
    const model = await (await ours())(path);
    return async () => digest((await model.geometry())[0].positions);
  },
  async 'three.js'(path) {
    const { Vector3 } = await import('three');
    const mesh = await (await threeLoader())(path);
    const { count } = mesh.geometry.attributes.position;
    return () => {
      const [positions, point] = [new Float32Array(3 * count), new Vector3()];
      for (let i = 0; i < count; i++) mesh.getVertexPosition(i, point).toArray(positions, 3 * i);
      return digest(positions);
    };
  },
};

/** The command itself, once, in this process. */
const repair = {
  ours: (path) => async () => {
    const out = `${path}.repaired`;
    await rm(out, { force: true });
    process.argv = [process.execPath, 'accessor-lens', 'diagnose', path, '--repair', out];
    await import('../../dist/node/cli.js');
    const { size } = await stat(out);
    await rm(out);
    process.exitCode = 0;
    return [size];
  },
};

export const JOBS = {
  diff,
  load,
  reread,
  check,
  verdict,
  embedded,
  geometry,
  repair,
  read: { ours: withModel(async (model) => digest((await model.read(0)).values)) },
  diagnose: { ours: withModel(async (model) => [(await model.diagnose()).length]) },
  link: {
    ours: withModel(async (model) => [
      (await model.link({ overrides: [{ accessor: 0, as: 'byteStride=12' }] })).length,
    ]),
  },
};
