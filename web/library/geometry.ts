// The posed scene as plain arrays.
import type { CoreModel } from './core-model.js';
import type { CoreExtract } from './core-types.js';
import type { OverrideInput } from './links/linking.js';
import { toCoreOverride, toFinite, toObjectIndex, toOverrides } from './rule.js';

export interface GeometryOptions {
  overrides?: OverrideInput[];
  /** By default the file's own. */
  scene?: number;
  /** Without one, the rest pose. */
  animation?: number;
  /** In seconds. Before the first key and after the last, an animation holds still. */
  time?: number;
  /** Morph weights for every mesh, in place of the file's and the animation's. */
  weights?: number[];
}

/** One primitive where one node draws it: in world space, morphed and skinned. */
export interface Drawn {
  /** -1 where no node is used. */
  node: number;
  /** Only under EXT_mesh_gpu_instancing. */
  instance?: number;
  mesh: number;
  primitive: number;
  /** 4 for triangles, 1 for lines, 0 for points. Strips, fans and loops become lists. */
  mode: number;
  positions: Float32Array;
  /** Of length 1, or 0 where they have no direction. */
  normals?: Float32Array;
  /** TEXCOORD_0, without any texture transform. */
  texcoords?: Float32Array;
  /** A face that is drawn as a front face is counter-clockwise. */
  indices: Uint32Array;
}

export const toDrawn = ({ instance, ...drawn }: CoreExtract['right'][number]) =>
  (instance < 0 ? drawn : { ...drawn, instance }) as Drawn;

export async function geometry(model: CoreModel, options: GeometryOptions): Promise<Drawn[]> {
  const { overrides = [], scene = -1, animation = -1, time = 0, weights = [] } = options;
  const all = await model.geometry({
    overrides: toOverrides(overrides).map(toCoreOverride),
    scene: scene === -1 ? -1 : toObjectIndex('scene', scene),
    animation: animation === -1 ? -1 : toObjectIndex('animation', animation),
    time: toFinite('time', time),
    weights: Array.from(weights, (weight) => toFinite('weights', weight)),
  });
  return all.map(toDrawn);
}
