// A small loader for uncompressed triangles, written from the spec and with a switch for each mistake. It knows
// nothing of the rule's keys. It gives each triangle's corners in the order of a front face.
import { glMatrix, mat3, mat4, quat, vec3, vec4 } from 'gl-matrix';
import { WIDTHS } from './files.js';

glMatrix.setMatrixArrayType(Array);

/** The getter, the size, and what normalizing divides by. */
const COMPONENTS = {
  5120: ['getInt8', 1, 127],
  5121: ['getUint8', 1, 255],
  5122: ['getInt16', 2, 32767],
  5123: ['getUint16', 2, 65535],
  5125: ['getUint32', 4],
  5126: ['getFloat32', 4],
};
const times = (...matrices) => matrices.reduce((a, b) => mat4.multiply([], a, b), mat4.create());
const mix = (a, b, t) => a.map((value, i) => value + (b[i] - value) * t);
const AT_REST = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] };

function slerp(a, b, t) {
  const angle = Math.acos(quat.dot(a, b));
  return a.map((value, i) => (value * Math.sin((1 - t) * angle) + b[i] * Math.sin(t * angle)) / Math.sin(angle));
}

/** Rows past the end of the buffer are left out. */
function readRows({ json, bin }, index, wrong, isIndices) {
  const { bufferView, byteOffset = 0, type, count, normalized, ...accessor } = json.accessors[index];
  const view = json.bufferViews[bufferView];
  const componentType = (isIndices && wrong.indexType) || accessor.componentType;
  const [getter, size, divisor] = COMPONENTS[componentType];
  const stride = (!wrong.noStride && view.byteStride) || size * WIDTHS[type];
  const start = (wrong.noViewOffset ? 0 : (view.byteOffset ?? 0)) + (wrong.noAccessorOffset ? 0 : byteOffset);
  const data = new DataView(bin.buffer, bin.byteOffset, json.buffers[0].byteLength);
  const there = Math.floor((data.byteLength - start - size * WIDTHS[type]) / stride) + 1;
  return Array.from({ length: Math.min(count, there) }, (_, row) =>
    Array.from({ length: WIDTHS[type] }, (_, c) => {
      const value = data[getter](start + row * stride + c * size, true);
      return normalized && !wrong.noNormalized ? Math.max(value / divisor, -1) : value;
    }),
  );
}

export function load({ json, bin }, wrong = {}, time = undefined) {
  const read = new Map();
  const rows = (index, isIndices = false) => {
    if (!read.has(index)) read.set(index, readRows({ json, bin }, index, wrong, isIndices));
    return read.get(index);
  };
  const indicesOf = ({ indices, attributes }) =>
    indices === undefined || wrong.noIndices ? [...rows(attributes.POSITION).keys()] : rows(indices, true).flat();

  /** The draw call has its own type, offset and count, but the last primitive's bufferView. */
  const boundLast = (primitive, all) => {
    const own = json.accessors[primitive.indices];
    if (!own) return indicesOf(primitive);
    const { bufferView } = json.accessors[all.findLast(({ indices }) => indices !== undefined).indices];
    const room = (json.bufferViews[bufferView].byteLength - (own.byteOffset ?? 0)) / COMPONENTS[own.componentType][1];
    const accessors = [{ ...own, bufferView, count: Math.max(Math.min(own.count, Math.floor(room)), 0) }];
    return readRows({ json: { ...json, accessors }, bin }, 0, wrong, true).flat();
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
    if (!node) return mat4.create();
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
      rows(attributes[`${name}_0`]).map((_, i) =>
        [0, 1, 2, 3]
          .filter((set) => `${name}_${set}` in attributes)
          .flatMap((set) => rows(attributes[`${name}_${set}`])[i])
          .slice(0, wrong.influences),
      );
    const allJoints = both('JOINTS');
    return both('WEIGHTS').map((weights, vertex) => {
      const sum = wrong.renormalizes ? weights.reduce((a, b) => a + b) : 1;
      const joints = allJoints[vertex];
      return weights.reduce(
        (all, weight, i) => mat4.multiplyScalarAndAdd([], all, matrices[joints[i]] ?? Array(16).fill(0), weight / sum),
        Array(16).fill(0),
      );
    });
  };

  const morphed = (primitive, name, weights) => {
    const change = wrong.changes?.[name] ?? ((row) => row);
    if (primitive.attributes[name] === undefined) return undefined;
    const firstUse = wrong.reindexes && new Map([...new Set(indicesOf(primitive))].map((vertex, i) => [vertex, i]));
    const targets = wrong.noMorph || (name === 'NORMAL' && wrong.noMorphNormals) ? [] : (primitive.targets ?? []);
    return rows(primitive.attributes[name])
      .map(change)
      .map((base, vertex) =>
        targets.reduce((sum, target, i) => {
          if (target[name] === undefined) return sum;
          const delta = change(rows(target[name])[wrong.reindexes ? firstUse.get(vertex) : vertex] ?? [0, 0, 0]);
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
    const skin = wrong.noTransforms || wrong.noSkin ? undefined : json.skins?.[json.nodes[index]?.skin];
    const world = index === undefined || wrong.noTransforms ? mat4.create() : worldOf(index);
    const weights =
      sampled[index]?.weights ?? (wrong.noDefaultWeights ? [] : (json.nodes[index]?.weights ?? mesh.weights)) ?? [];
    const scope = (whose) =>
      whose === 'model' ? json.meshes.flatMap(({ primitives }) => primitives) : mesh.primitives;
    for (const primitive of mesh.primitives.slice(0, wrong.firstPrimitive ? 1 : undefined)) {
      // Merged, every primitive's indices count from the start of all their vertices.
      const merged = wrong.merges ? scope(wrong.merges) : [primitive];
      const joined = (rowsOf) =>
        rowsOf(primitive) &&
        merged.flatMap((each) => rowsOf(each) ?? rows(each.attributes.POSITION).map(() => [0, 0, 0]));
      const [positions, normals, uvs] = ['POSITION', 'NORMAL', 'TEXCOORD_0'].map((name) =>
        joined((each) => morphed(each, name, weights)),
      );
      const isSkinned = ({ attributes }) => skin && attributes.JOINTS_0 !== undefined;
      const skins =
        isSkinned(primitive) &&
        merged.flatMap((each) =>
          isSkinned(each) ? skinMatrices(each, skin) : rows(each.attributes.POSITION).map(() => mat4.create()),
        );
      const outer = skin && !wrong.skinAndNode ? mat4.create() : world;
      const turn =
        wrong.normalsBy?.(outer) ??
        mat3.normalFromMat4(
          [],
          [...outer].map((value, i) => (i % 4 === 3 ? Number(i === 15) : value)),
        );
      const corner = (vertex) => {
        const inner = skins ? skins[vertex] : mat4.create();
        const [x, y, z, w] = vec4.transformMat4([], [...positions[vertex], 1], inner);
        const placed = vec4.transformMat4([], [x, y, z, wrong.divides ? w : 1], outer);
        const skinned = normals?.[vertex] && vec3.transformMat3([], normals[vertex], mat3.fromMat4([], inner));
        const normal = skinned && turn && vec3.transformMat3([], skinned, turn);
        const convert = wrong.converts ?? ((vector) => vector);
        const position = placed.slice(0, 3).map((value) => value / (wrong.divides ? placed[3] : 1));
        return {
          position: convert(position),
          normal: normal && vec3.normalize([], convert(normal)),
          uv: uvs?.[vertex],
        };
      };
      const indices = wrong.lastIndices ? boundLast(primitive, scope(wrong.lastIndices)) : indicesOf(primitive);
      const isMirrored = mat3.determinant(mat3.fromMat4([], world)) < 0 && !wrong.noMirror;
      for (let at = 0; at + 2 < indices.length; at += 3) {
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

/** Mistakes in reading an accessor, which the packed scene of posed-scene.js cannot show. */
export const READING_FAULTS = {
  'stride-ignored': [{ noStride: true }],
  'accessor-offset-dropped': [{ noAccessorOffset: true }],
  'view-offset-dropped': [{ noViewOffset: true }],
  'index-u16-assumed': [{ indexType: 5123 }],
  'index-u32-assumed': [{ indexType: 5125 }],
  'indices-ignored': [{ noIndices: true }],
  'normalized-ignored': [{ noNormalized: true }],
};
