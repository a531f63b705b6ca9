// A small loader for packed, uncompressed files, written from the spec and with a switch for each mistake. It knows
// nothing of the rule's keys. It gives each triangle's corners in the order of a front face.
import { glMatrix, mat3, mat4, quat, vec3, vec4 } from 'gl-matrix';
import { WIDTHS } from './files.js';

glMatrix.setMatrixArrayType(Array);

const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
const times = (...matrices) => matrices.reduce((a, b) => mat4.multiply([], a, b), mat4.create());
const mix = (a, b, t) => a.map((value, i) => value + (b[i] - value) * t);
const AT_REST = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] };

function slerp(a, b, t) {
  const angle = Math.acos(quat.dot(a, b));
  return a.map((value, i) => (value * Math.sin((1 - t) * angle) + b[i] * Math.sin(t * angle)) / Math.sin(angle));
}

export function load({ json, bin }, wrong = {}, time = undefined) {
  const rows = (index) => {
    const { bufferView, componentType, type, count } = json.accessors[index];
    const values = new ARRAYS[componentType](
      bin.slice(json.bufferViews[bufferView].byteOffset).buffer,
      0,
      count * WIDTHS[type],
    );
    return Array.from({ length: count }, (_, row) => [
      ...values.subarray(row * WIDTHS[type], (row + 1) * WIDTHS[type]),
    ]);
  };

  const sampled = json.nodes.map(() => ({}));
  for (const { sampler, target } of time === undefined ? [] : json.animations[0].channels) {
    const { output, interpolation } = json.animations[0].samplers[sampler];
    let keys = rows(output);
    if (target.path === 'weights') keys = [keys.slice(0, 2).flat(), keys.slice(2).flat()];
    if (target.path === 'rotation' && wrong.keyQuaternion) keys = keys.map(wrong.keyQuaternion);
    const t = time;
    let value = mix(keys[0], keys[1], t);
    if (interpolation === 'STEP' && !wrong.stepAsLinear) value = keys[0];
    if (interpolation === 'CUBICSPLINE' && wrong.splineValuesOnly) value = mix(keys[1], keys[4], t);
    else if (interpolation === 'CUBICSPLINE' && !wrong.splineAsLinear)
      value = vec3.hermite([], keys[1], keys[2], keys[3], keys[4], t);
    if (target.path === 'rotation') {
      const flips = quat.dot(keys[0], keys[1]) < 0 && !wrong.longWay;
      value = wrong.lerp
        ? quat.normalize([], value)
        : slerp(
            keys[0],
            keys[1].map((part) => (flips ? -part : part)),
            t,
          );
    }
    sampled[target.node][target.path] = value;
  }

  const compose = ({ translation, rotation, scale }) => {
    const parts = {
      T: mat4.fromTranslation([], translation),
      R: mat4.fromQuat([], rotation),
      S: mat4.fromScaling([], scale),
    };
    return times(...Array.from(wrong.order ?? 'TRS', (letter) => parts[letter]));
  };
  const local = (index) => {
    const node = json.nodes[index];
    if (node.matrix)
      return wrong.noMatrix ? mat4.create() : wrong.rowMajor ? mat4.transpose([], node.matrix) : node.matrix;
    const rest = { ...AT_REST, ...(!wrong.noTrs && node) };
    if (wrong.nodeQuaternion && node.rotation) rest.rotation = wrong.nodeQuaternion(node.rotation);
    const { weights: _, ...now } = sampled[index];
    if (Object.keys(now).length === 0 || !wrong.composes) return compose({ ...rest, ...now });
    const alone = { ...AT_REST, ...now };
    if (wrong.composes !== 'parts')
      return times(compose(rest), compose(wrong.composes === 'alone' ? alone : { ...rest, ...now }));
    return compose({
      translation: vec3.add([], rest.translation, alone.translation),
      rotation: quat.multiply([], rest.rotation, alone.rotation),
      scale: vec3.multiply([], rest.scale, alone.scale),
    });
  };
  const worldOf = (index, counts = () => true) => {
    const parent = json.nodes.findIndex(({ children }) => children?.includes(index));
    if (parent < 0 || wrong.noParents || !counts(parent)) return local(index);
    const pair = [worldOf(parent, counts), local(index)];
    return times(...(wrong.childFirst ? pair.reverse() : pair));
  };

  const jointMatrices = ({ joints, inverseBindMatrices }) =>
    rows(inverseBindMatrices).map((stored, k) => {
      if (wrong.noRestPose && time === undefined) return mat4.create();
      const node = wrong.jointsAsNodes ? k : (wrong.sortsJoints ? joints.toSorted((a, b) => a - b) : joints)[k];
      const world = worldOf(node, (parent) => !wrong.noAncestors || joints.includes(parent));
      const inverse = wrong.noInverseBind ? mat4.create() : wrong.bindRowMajor ? mat4.transpose([], stored) : stored;
      return wrong.bindFirst ? times(inverse, world) : times(world, inverse);
    });
  const skinMatrices = ({ attributes }, skin) => {
    const matrices = jointMatrices(skin);
    const both = (name) =>
      rows(attributes[`${name}_0`]).map((row, i) =>
        [...row, ...rows(attributes[`${name}_1`])[i]].slice(0, wrong.influences),
      );
    return both('WEIGHTS').map((weights, vertex) => {
      const sum = wrong.renormalizes ? weights.reduce((a, b) => a + b) : 1;
      const joints = both('JOINTS')[vertex];
      return weights.reduce(
        (all, weight, i) => mat4.multiplyScalarAndAdd([], all, matrices[joints[i]], weight / sum),
        Array(16).fill(0),
      );
    });
  };

  const morphed = (primitive, name, weights) => {
    const change = wrong.changes?.[name] ?? ((row) => row);
    const firstUse = [...new Set(rows(primitive.indices).flat())];
    const targets = wrong.noMorph || (name === 'NORMAL' && wrong.noMorphNormals) ? [] : (primitive.targets ?? []);
    return rows(primitive.attributes[name])
      .map(change)
      .map((base, vertex) =>
        targets.reduce((sum, target, i) => {
          if (target[name] === undefined) return sum;
          const delta = change(rows(target[name])[wrong.reindexes ? firstUse.indexOf(vertex) : vertex]);
          return vec3.scaleAndAdd(
            [],
            sum,
            wrong.absoluteMorph ? vec3.subtract([], delta, base) : delta,
            weights[i] ?? 0,
          );
        }, base),
      );
  };

  const triangles = [];
  const draw = (meshIndex, index) => {
    const mesh = json.meshes[meshIndex];
    const skin = wrong.noTransforms || wrong.noSkin ? undefined : json.skins[json.nodes[index]?.skin];
    const world = index === undefined || wrong.noTransforms ? mat4.create() : worldOf(index);
    const weights = sampled[index]?.weights ?? (wrong.noDefaultWeights ? [] : mesh.weights) ?? [];
    const scope = (whose) =>
      whose === 'model' ? json.meshes.flatMap(({ primitives }) => primitives) : mesh.primitives;
    for (const primitive of mesh.primitives.slice(0, wrong.firstPrimitive ? 1 : undefined)) {
      const source = wrong.merges ? scope(wrong.merges)[0] : primitive;
      const [positions, normals, uvs] = ['POSITION', 'NORMAL', 'TEXCOORD_0'].map((name) =>
        morphed(source, name, weights),
      );
      const skins = skin && source.attributes.JOINTS_0 !== undefined && skinMatrices(source, skin);
      const outer = skin && !wrong.skinAndNode ? mat4.create() : world;
      const corner = (vertex) => {
        const inner = skins ? skins[vertex] : mat4.create();
        const [x, y, z, w] = vec4.transformMat4([], [...positions[vertex], 1], inner);
        const placed = vec4.transformMat4([], [x, y, z, wrong.divides ? w : 1], outer);
        const turn =
          wrong.normalsBy?.(outer) ??
          mat3.normalFromMat4(
            [],
            [...outer].map((value, i) => (i % 4 === 3 ? Number(i === 15) : value)),
          );
        const normal = vec3.transformMat3([], vec3.transformMat3([], normals[vertex], mat3.fromMat4([], inner)), turn);
        const convert = wrong.converts ?? ((vector) => vector);
        const position = placed.slice(0, 3).map((value) => value / (wrong.divides ? placed[3] : 1));
        return { position: convert(position), normal: vec3.normalize([], convert(normal)), uv: uvs[vertex] };
      };
      const indices = rows((wrong.lastIndices ? scope(wrong.lastIndices).at(-1) : primitive).indices).flat();
      const isMirrored = mat3.determinant(mat3.fromMat4([], world)) < 0 && !wrong.noMirror;
      for (let at = 0; at < indices.length; at += 3) {
        const [a, b, c] = indices.slice(at, at + 3);
        if (Math.max(a, b, c) < (wrong.vertices ?? positions.length))
          triangles.push((isMirrored !== Boolean(wrong.clockwise) ? [a, c, b] : [a, b, c]).map(corner));
      }
    }
  };
  if (wrong.meshList) for (const index of json.meshes.keys()) draw(index);
  else for (const [index, { mesh }] of json.nodes.entries()) if (mesh !== undefined) draw(mesh, index);
  return triangles;
}

const lastAsW = ([w, x, y, z]) => [x, y, z, w];
const firstAsW = ([y, z, w, x]) => [x, y, z, w];
const TURNS = [([x, y, z]) => [x, -z, y], ([x, y, z]) => [x, z, -y]];
const MIRRORS = [
  ([x, y, z]) => [x, y, -z],
  ([x, y, z]) => [-x, y, z],
  ([x, y, z]) => [x, -y, z],
  ([x, y, z]) => [x, z, y],
];
const scaling = (factor) => (vector) => vector.map((value) => value * factor);
const withWindings = (turns, make) => [
  ...[...turns, ...MIRRORS].map(make),
  ...MIRRORS.map((change) => ({ ...make(change), clockwise: true })),
];

/** The switches of each form of each mistake, in the order of the forms. */
export const FAULTS = {
  'transform-skipped': [{ noTransforms: true }, { meshList: true }],
  'v-flipped': [{ changes: { TEXCOORD_0: ([u, v]) => [u, 1 - v] } }],
  'parents-ignored': [{ noParents: true }],
  'parents-reversed': [{ childFirst: true }],
  'trs-order': ['SRT', 'TSR', 'RTS'].map((order) => ({ order })),
  'matrix-transposed': [{ rowMajor: true }, { rowMajor: true, divides: true }],
  'matrix-ignored': [{ noMatrix: true }],
  'trs-ignored': [{ noTrs: true }],
  'quaternion-order': [
    { nodeQuaternion: lastAsW, keyQuaternion: lastAsW },
    { nodeQuaternion: lastAsW },
    { keyQuaternion: lastAsW },
    { nodeQuaternion: firstAsW, keyQuaternion: firstAsW },
  ],
  'axes-z-up': TURNS.map((converts) => ({ converts })),
  'axes-mirrored': withWindings([], (converts) => ({ converts })),
  'axes-on-positions': withWindings(TURNS, (change) => ({ changes: { POSITION: change } })),
  'axes-on-vertices': withWindings(TURNS, (change) => ({ changes: { POSITION: change, NORMAL: change } })),
  units: [
    { converts: scaling(100) },
    { converts: scaling(0.01) },
    { changes: { POSITION: scaling(100) } },
    { changes: { POSITION: scaling(0.01) } },
  ],
  'count-as-floats': [{ vertices: 4 }],
  'first-primitive-only': [{ firstPrimitive: true }],
  'base-vertex-forgotten': [{ merges: 'mesh' }, { merges: 'model' }],
  'last-index-buffer': [{ lastIndices: 'model' }, { lastIndices: 'mesh' }],
  'winding-reversed': [{ clockwise: true }],
  'mirror-ignored': [{ noMirror: true }],
  'normals-by-model-matrix': [{ normalsBy: (world) => mat3.fromMat4([], world) }],
  'normals-not-transformed': [{ normalsBy: () => mat3.create() }],
  'skin-skipped': [{ noSkin: true }],
  'skin-with-node': [{ skinAndNode: true }],
  'inverse-bind-ignored': [{ noInverseBind: true }],
  'inverse-bind-transposed': [{ bindRowMajor: true }, { bindRowMajor: true, divides: true }],
  'inverse-bind-reversed': [{ bindFirst: true }],
  'joints-as-nodes': [{ jointsAsNodes: true }],
  'joints-reordered': [{ sortsJoints: true }],
  'ancestors-left-out': [{ noAncestors: true }],
  'influences-dropped': [1, 2, 3].map((influences) => ({ influences, renormalizes: true })),
  'first-joint-set-only': [{ influences: 4 }, { influences: 4, renormalizes: true }],
  'rest-pose-ignored': [{ noRestPose: true }],
  'default-weights-ignored': [{ noDefaultWeights: true }],
  'morph-skipped': [{ noMorph: true }],
  'morph-absolute': [{ absoluteMorph: true }],
  'morph-normals-skipped': [{ noMorphNormals: true }],
  'morph-reindexed': [{ reindexes: true }],
  'long-way-round': [{ longWay: true }, { lerp: true }],
  'spline-as-linear': [{ splineAsLinear: true }, { splineValuesOnly: true }],
  'step-as-linear': [{ stepAsLinear: true }],
  'animation-composed': ['alone', 'parts', 'twice'].map((composes) => ({ composes })),
};
