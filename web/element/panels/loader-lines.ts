// The line of a loader that each key after the accessor stands for, in pseudocode with column vectors.
import type { FullRule, ModelRule } from '../../library/rule.js';

type LineKey =
  | keyof ModelRule
  | 'convert'
  | 'axes'
  | 'flipV'
  | 'scale'
  | 'quaternion'
  | 'transposed'
  | 'transform'
  | 'winding'
  | 'indexed';

const axes = (word: string) => word.replace(/(-?)(\w)/g, '$1p.$2, ').slice(0, -2);
const quaternion = (from: string) => (names: string) =>
  `q = quatXYZW(${Array.from('xyzw', (name) => `${from}[${names.indexOf(name)}]`).join(', ')});`;

const LINES: { [Key in LineKey]: (value: FullRule[Key]) => string } = {
  convert: (on) => (on ? 'for (c = 0; c < n; c++) out[c] = toFloat(row[c]);' : 'memcpy(out, row, n * sizeof row[0]);'),
  axes: (word) => `value = vec3(${axes(word)});`,
  flipV: (on) => `uv = vec2(u, ${on ? '1 - v' : 'v'});`,
  scale: (factor) => `value = row * ${factor};`,
  quaternion: quaternion('row'),
  transposed: (on) => `m[column][line] = row[${on ? 'line * n + column' : 'column * n + line'}];`,
  indexed: (on) => (on ? 'drawElements(mode, indices);' : 'drawArrays(mode, vertexCount);'),
  winding: (order) => `frontFace(${order.toUpperCase()});`,
  transform: (on) => `position = ${on ? 'world * p' : 'p'};`,
  primitives: (which) =>
    `for (i = 0; i < ${which === 'all' ? 'mesh.primitives.length' : 1}; i++) draw(mesh.primitives[i]);`,
  baseVertex: (owner) => `merged.indices.push(${owner === 'primitive' ? 'index + verticesBefore' : 'index'});`,
  indexBuffer: (owner) =>
    `bindIndexBuffer(${owner === 'primitive' ? 'primitive' : `lastPrimitiveOf(${owner})`}.indices.bufferView);`,
  texCoord: (set) => `uv = TEXCOORD[${set === 'first' ? 0 : 'texture.texCoord'}];`,
  textureTransform: (on) => `color = sample(image, ${on ? 'offset + rotation * (scale * uv)' : 'uv'});`,
  morph: (how) =>
    `p = base${{ relative: ' + sum(weight * target)', absolute: ' + sum(weight * (target - base))', skipped: '' }[how]};`,
  defaultWeights: (on) => `weights = ${on ? 'node.weights ?? mesh.weights ?? ' : ''}zeros;`,
  morphNormals: (on) => `n = baseNormal${on ? ' + sum(weight * targetNormal)' : ''};`,
  reindexed: (on) => `p[i] = base[old[i]] + weight * target[${on ? 'i' : 'old[i]'}];`,
  skin: (how) => `position = ${{ applied: 'skinMatrix', skipped: 'world', withNode: 'world * skinMatrix' }[how]} * p;`,
  inverseBind: (how) =>
    `jointMatrix[k] = ${{ applied: 'world(joint) * inverseBind[k]', ignored: 'world(joint)', reversed: 'inverseBind[k] * world(joint)' }[how]};`,
  joints: (list) => `joint = nodes[${{ skin: 'skin.joints[k]', nodes: 'k', sorted: 'sorted(skin.joints)[k]' }[list]}];`,
  ancestors: (on) => `updateWorld(${on ? 'sceneRoot' : 'topJoint'}, identity);`,
  influences: (most) =>
    `for (i = 0; i < ${most || '4 * sets'}; i++) skinMatrix += weights[i] * jointMatrix[joints[i]];`,
  renormalize: (on) => `weights = kept${on ? ' / sum(kept)' : ''};`,
  restPose: (on) => `${on ? '' : 'if (playing) '}updateJointMatrices();`,
  rotations: (how) =>
    `q = ${{ shortest: 'slerp(a, dot(a, b) < 0 ? -b : b, t)', slerp: 'slerp(a, b, t)', lerp: 'normalize(mix(a, b, t))' }[how]};`,
  cubicSpline: (how) =>
    `value = ${{ applied: 'hermite(out[3*k + 1], out[3*k + 2], out[3*k + 4], out[3*k + 3], t, dt)', tangentsAsKeys: 'mix(out[k], out[k + 1], t)', linear: 'mix(out[3*k + 1], out[3*k + 4], t)' }[how]};`,
  step: (on) => `value = ${on ? 'out[k]' : 'mix(out[k], out[k + 1], t)'};`,
  animated: (how) =>
    `local = ${{ replaces: 'trs(sampled ?? rest)', afterRest: 'trs(rest) * trs(sampled)', byPart: 'trs(rest.t + sampled.t, rest.r * sampled.r, rest.s * sampled.s)', restTwice: 'trs(rest) * trs(sampled ?? rest)' }[how]};`,
  nodes: (on) =>
    on ? 'for (node of walk(scene)) draw(node.mesh, world(node));' : 'for (mesh of meshes) draw(mesh, identity);',
  localTransform: (which) =>
    `local = ${{ both: 'node.matrix ?? trs(node)', trs: 'trs(node)', matrix: 'node.matrix ?? identity' }[which]};`,
  nodeMatrix: (order) =>
    `local[column][line] = node.matrix[${order === 'rows' ? 'line * 4 + column' : 'column * 4 + line'}];`,
  nodeQuaternion: quaternion('rotation'),
  trsOrder: (order) => `local = ${[...order].join(' * ')};`,
  parents: (how) =>
    `world = ${{ applied: 'parentWorld * local', ignored: 'local', reversed: 'local * parentWorld' }[how]};`,
  divide: (on) => `position = p.xyz${on ? ' / p.w' : ''};`,
  mirror: (on) => `frontFace(${on ? 'determinant(world) < 0 ? CW : CCW' : 'CCW'});`,
  normalMatrix: (which) =>
    `normal = normalize(${{ inverseTranspose: 'transpose(inverse(mat3(world))) * ', model: 'mat3(world) * ', none: '' }[which]}n);`,
  worldAxes: (word) => `position = vec3(${axes(word)});`,
  worldScale: (factor) => `position = p * ${factor};`,
};

export const hasLine = (key: string): key is LineKey => Object.hasOwn(LINES, key);
export const lineFor = (key: LineKey, value: unknown): string => LINES[key](value as never);

/** A line as what it starts with in common with another, what differs, and the common end. */
export function against(line: string, other: string): [string, string, string] {
  const [a = [], b = []] = [line, other].map((text) => text.match(/[\w.]+|./g) ?? []);
  let [start, end] = [0, 0];
  const most = Math.min(a.length, b.length);
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a.slice(0, start).join(''), a.slice(start, a.length - end).join(''), a.slice(a.length - end).join('')];
}
