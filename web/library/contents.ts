// What a file holds, as src/describe/inspect.cpp writes it. Lists are in the file's order, and what the
// file leaves out or garbles is undefined.
import type { TypedArray } from './rule.js';

interface Named {
  name?: string;
}

export interface Meshopt {
  extension: string;
  mode: string;
  filter: string;
  buffer: number;
  byteOffset: number;
  byteLength?: number;
  byteStride?: number;
  count?: number;
}

export interface BufferView {
  /** -1 if the reference is broken. */
  buffer: number;
  byteOffset: number;
  byteLength?: number;
  byteStride?: number;
  target?: number;
  meshopt?: Meshopt;
}

/** One place that refers to an accessor. The indices that do not apply to its role are -1. */
export interface Use
  extends Record<'mesh' | 'primitive' | 'target' | 'skin' | 'animation' | 'sampler' | 'node', number> {
  role: 'attribute' | 'indices' | 'target' | 'inverseBindMatrices' | 'input' | 'output' | 'instance';
  /** What a `semantic` override matches. */
  semantic: string;
}

export interface Accessor extends Named {
  bufferView?: number;
  byteOffset: number;
  componentType?: number;
  type?: string;
  normalized: boolean;
  count?: number;
  min?: number[];
  max?: number[];
  sparseCount?: number;
  compression?: 'meshopt' | 'draco';
  uses: Use[];
}

export interface Primitive {
  attributes: Record<string, number>;
  indices?: number;
  material?: number;
  mode: number;
  targets: Record<string, number>[];
  dracoView?: number;
}

export interface Mesh extends Named {
  primitives: Primitive[];
  weights: number[];
  targetNames: string[];
}

/** Its base colour, and how the texture of that is applied. */
export interface Material extends Named {
  baseColor: number[];
  /** Two rows of three. */
  uvTransform: number[];
  doubleSided: boolean;
  textured: boolean;
  nearest: boolean;
  alphaCutoff: number;
  /** -1 for none. */
  image: number;
  wrapS: number;
  wrapT: number;
}

export interface Contents {
  container: 'glb' | 'gltf';
  byteLength: number;
  generator?: string;
  extensionsUsed: string[];
  extensionsRequired: string[];
  /** Only for an excerpt: each accessor's index in the whole file. */
  excerpt?: number[];
  /** Only for an excerpt whose mesh is moved by a made-up offset, since its real place was left out. */
  standIn?: true;
  /** Only for an excerpt without some rows that run into the JSON, an image or other bytes that stay out. */
  withheld?: true;
  /** A data URI is cut after its header. */
  buffers: { byteLength?: number; uri?: string; fallback: boolean }[];
  bufferViews: BufferView[];
  accessors: Accessor[];
  meshes: Mesh[];
  nodes: (Named & { mesh?: number; skin?: number; parent?: number })[];
  scenes: (Named & { firstMesh?: number })[];
  skins: Named[];
  animations: Named[];
  materials: Material[];
}

/** A list longer than this is parsed when it is first used. */
const PARSED_AT_ONCE = 2 ** 18;

export function toContents(parts: { list: string; json: TypedArray }[]): Contents {
  const contents = {};
  for (const { list, json } of parts) {
    const parse = () => JSON.parse(new TextDecoder().decode(json));
    if (list === '' || json.length <= PARSED_AT_ONCE) {
      Object.assign(contents, parse());
      continue;
    }
    const set = (value: unknown) => Object.defineProperty(contents, list, { value, writable: true }) && value;
    Object.defineProperty(contents, list, { get: () => set(parse()[list]), set, enumerable: true, configurable: true });
  }
  return contents as Contents;
}
