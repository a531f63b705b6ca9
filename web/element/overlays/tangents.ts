import type { Frame, NormalMapInfo, Probe, Ray, TangentView } from '../../library/core-types.js';
import { toCoreOverride } from '../../library/rule.js';
import type { Triple } from '../../render/camera.js';
import { type Extra, idsOf } from '../../render/picture.js';
import { BUMPS, type MapKey, Maps } from '../../render/tangents/maps.js';
import { type MaterialMaps, TangentPainter } from '../../render/tangents/painter.js';
import type { Failure } from '../../worker/failure.js';
import { MAIN_STAGE } from '../state/drawing.js';
import { textureWait } from '../state/images.js';
import type { OpenModel } from '../state/open-model.js';
import type { State } from '../state/state.js';
import type { Layer, Note } from './layer.js';

/** A probe, with the map's red, green and blue there, from 0 to 255, if there is a map. */
export type Probed = Probe & { texel?: Triple };

const FLAT: Triple = [0.5, 0.5, 1];

/** Its first call moves the model to the full module, before the frame whose arrays it will build on. */
export const create = async (file: OpenModel) =>
  new Tangents(file, await file.model.ask((remote) => remote.normalMaps()));

export class Tangents implements Layer {
  painter?: TangentPainter;
  view?: TangentView;
  probes: [declared?: Probed, yours?: Probed] = [];
  readonly #file: OpenModel;
  readonly #maps = new Maps();
  readonly #normalMaps: NormalMapInfo[];
  /** The maps that are loading, and when a frame stops waiting for those that are downloaded. */
  readonly #loading = new Set<MapKey>();
  #deadline?: Promise<undefined>;
  #problems: Note[] = [];

  constructor(file: OpenModel, normalMaps: NormalMapInfo[]) {
    this.#file = file;
    this.#normalMaps = normalMaps;
  }

  async follow(frame: Frame, state: State): Promise<Extra | undefined> {
    const { model, drawing } = this.#file;
    const { mesh, primitive, glyphs, seams } = state;
    const problems: Note[] = [];
    try {
      // The lens's own arrays are still in the picture, unless a frame without it has come since.
      const held = [...idsOf(frame), ...drawing.picture.extraIds];
      const overrides = state.overrides.map(toCoreOverride);
      const view = await model.ask((remote) =>
        remote.tangentView(MAIN_STAGE, {
          overrides,
          mesh,
          primitive,
          glyphs,
          seams,
          signs: state.shading === 'handedness',
          held,
        }),
      );
      this.#deadline = model.address?.startsWith('http') ? textureWait() : undefined;
      const materialMaps = new Map<number, MaterialMaps>();
      for (const { material } of [...frame.declared.draws, ...frame.yours.draws])
        if (!materialMaps.has(material)) materialMaps.set(material, await this.#loadMaps(material, state, problems));
      const material = this.#file.contents.meshes[mesh]?.primitives[primitive]?.material ?? -1;
      const probe = (yours: boolean) => this.#probe(state, yours, materialMaps.get(material));
      this.probes = await Promise.all([probe(false), probe(true)]);
      this.view = { ...view, uploads: [] };
      this.painter = new TangentPainter(this.view, this.#maps, materialMaps);
      const ids = [...view.declared.surfaces, ...view.yours.surfaces].flatMap((surface) =>
        (['indices', 'positions', 'normals', 'tangents', 'mapUvs', 'uvs', 'colors'] as const).map(
          (key) => surface[key],
        ),
      );
      return { uploads: view.uploads, ids };
    } catch (failure) {
      problems.push(failure as Failure);
      this.painter = this.view = undefined;
      this.probes = [];
      return undefined;
    } finally {
      this.#problems = problems;
    }
  }

  /** A material with its maps loaded. Test bumps stand in for a normal map that cannot be shown. */
  async #loadMaps(material: number, { normalMap }: State, problems: Note[]): Promise<MaterialMaps> {
    const mapInfo = this.#normalMaps.at(Math.max(material, -1)) as NormalMapInfo;
    const load = (key: MapKey) => this.#load(key);
    const wanted = normalMap === 'file' && mapInfo.normal.image !== -1;
    const own = wanted ? await load(mapInfo.normal.image) : undefined;
    const isLost = wanted && own === undefined;
    if (isLost && problems.length === 0) problems.push({ code: 'NO_NORMAL_MAP', facts: {}, severity: 'info' });
    const normal = isLost || normalMap === 'bumps' ? await load(BUMPS) : own;
    return { mapInfo, normal, anisotropyMap: await load(mapInfo.anisotropyMap.image) };
  }

  /** Undefined if the map is not there. One that is late does not hold up the picture, which is made again when it comes. */
  async #load(key: MapKey): Promise<MapKey | undefined> {
    if (this.#loading.has(key)) return undefined;
    this.#loading.add(key);
    const load = this.#maps.load(key, this.#file.images.bytes);
    const done = () => this.#loading.delete(key);
    load.then(done, done);
    const isThere = await (this.#deadline && key !== BUMPS ? Promise.race([load, this.#deadline]) : load);
    if (isThere === undefined) load.then(() => this.#file.askAgain(), this.#file.report);
    return isThere ? key : undefined;
  }

  /** Once to learn where in the map the point is, and again with the texel that is there. */
  async #probe(state: State, yours: boolean, look?: MaterialMaps): Promise<Probed | undefined> {
    const [triangle, u = 0, v = 0, instance = 0] = state.probe;
    if (triangle === undefined) return undefined;
    const spot = { mesh: state.mesh, primitive: state.primitive, instance, triangle, u, v };
    const overrides = yours ? state.overrides.map(toCoreOverride) : [];
    const ask = (texel: Triple) =>
      this.#file.model.ask((remote) => remote.probe(MAIN_STAGE, yours, overrides, spot, texel));
    const flat = await ask(FLAT);
    if (flat.triangles === 0) return undefined;
    const texel =
      look?.normal === undefined ? undefined : this.#maps.texel(look.normal, look.mapInfo.normal, flat.s, flat.t);
    return texel ? { ...(await ask(texel.map((value) => value / 255) as Triple)), texel } : flat;
  }

  async click(yours: boolean, ray: Ray): Promise<void> {
    const file = this.#file;
    const { mesh, triangle, u, v, instance } = await file.model.ask((remote) => remote.aim(MAIN_STAGE, yours, ray));
    const short = (share: number) => Math.floor(share * 1e4) / 1e4;
    if (mesh >= 0) file.set({ probe: [triangle, short(u), short(v), instance] });
  }

  notes(yours: boolean): Note[] {
    return [...(yours ? [] : this.#problems), ...(this.view?.[yours ? 'yours' : 'declared'].notes ?? [])];
  }

  dispose(): void {
    this.#maps.dispose();
  }
}
