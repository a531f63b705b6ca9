// Draws the surfaces that have tangent frames, and the marks on them.
import type { Draw, NormalMapInfo, Side, SurfaceDraw, TangentView } from '../../library/core-types.js';
import type { Triple } from '../camera.js';
import {
  bindArray,
  bindVertices,
  blended,
  drawUniforms,
  type Painter,
  type Shot,
  type Size,
  viewUniforms,
} from '../paint.js';
import { createProgramInfo, type ProgramInfo, setUniforms } from '../program.js';
import type { MapKey, Maps } from './maps.js';
import * as shaders from './shaders.js';

/** A material, with those of its maps that are loaded. */
export interface MaterialMaps {
  mapInfo: NormalMapInfo;
  normal?: MapKey;
  anisotropyMap?: MapKey;
}

interface Programs {
  surface: ProgramInfo;
  marks: ProgramInfo;
  quad: WebGLBuffer;
  lines: WebGLBuffer;
  layout: WebGLVertexArrayObject;
}

const MARK_BYTES = 28;
const made = new WeakMap<WebGL2RenderingContext, Programs | undefined>();

/** The light's direction in the camera's space. */
export const lightOf = ([x = 0, y = 0]: number[]): Triple => {
  const reach = Math.max(Math.hypot(x, y), 1);
  return [x / reach, y / reach, Math.sqrt(Math.max(1 - x * x - y * y, 0))];
};

/** Undefined if they do not link, or the context is lost meanwhile. */
function createPrograms(gl: WebGL2RenderingContext): Programs | undefined {
  const surface = createProgramInfo(gl, [shaders.surfaceVertex, shaders.surfaceFragment], shaders.SURFACE_ATTRIBUTES);
  const marks = createProgramInfo(gl, [shaders.markVertex, shaders.markFragment], shaders.MARK_ATTRIBUTES);
  if (!surface || !marks) return undefined;
  const programs = {
    surface,
    marks,
    quad: gl.createBuffer(),
    lines: gl.createBuffer(),
    layout: gl.createVertexArray(),
  };
  gl.bindVertexArray(programs.layout);
  gl.bindBuffer(gl.ARRAY_BUFFER, programs.quad);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, -1, 1, -1, 0, 1, 1, 1]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.bindBuffer(gl.ARRAY_BUFFER, programs.lines);
  for (const [i, width] of [3, 3, 1].entries()) {
    gl.enableVertexAttribArray(i + 1);
    gl.vertexAttribPointer(i + 1, width, gl.FLOAT, false, MARK_BYTES, 12 * i);
    gl.vertexAttribDivisor(i + 1, 1);
  }
  gl.bindVertexArray(null);
  return programs;
}

/** A failure is kept too: the same shaders would fail again, and a lost context is replaced by another. */
function programsOf(gl: WebGL2RenderingContext): Programs | undefined {
  if (!made.has(gl)) made.set(gl, createPrograms(gl));
  return made.get(gl);
}

const rgbOf = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
const keyOf = (mesh: number, primitive: number, positions: number) => `${mesh} ${primitive} ${positions}`;

/** For one frame. */
export class TangentPainter implements Painter {
  readonly #view: TangentView;
  readonly #surfaces: Map<string, SurfaceDraw>[];
  readonly #maps: Maps;
  readonly #materialMaps: Map<number, MaterialMaps>;

  constructor(view: TangentView, maps: Maps, materialMaps: Map<number, MaterialMaps>) {
    this.#view = view;
    this.#maps = maps;
    this.#materialMaps = materialMaps;
    this.#surfaces = [view.declared, view.yours].map(
      ({ surfaces }) => new Map(surfaces.map((each) => [keyOf(each.mesh, each.primitive, each.replaces), each])),
    );
  }

  begin(gl: WebGL2RenderingContext, shot: Shot, size: Size): void {
    const program = programsOf(gl)?.surface;
    if (!program) return;
    gl.useProgram(program.program);
    setUniforms(program, {
      ...viewUniforms(shot, size),
      image: 0,
      normalMap: 1,
      anisotropyMap: 2,
      light: lightOf(shot.light ?? []),
      shading: shaders.SHADING[shot.shading ?? 'lit'],
    });
  }

  draw(gl: WebGL2RenderingContext, shot: Shot, side: Side, draw: Draw): boolean {
    const surface = this.#surfaces[shot.yours ? 1 : 0]?.get(keyOf(draw.mesh, draw.primitive, draw.positions));
    const materialMaps = this.#materialMaps.get(draw.material);
    const program = programsOf(gl)?.surface;
    if (!surface || !materialMaps || !program) return false;
    const { mapInfo } = materialMaps;
    const material = shot.materials[draw.material];
    bindVertices(gl, shot.picture, side, { ...draw, ...surface, declaredPositions: 0 });
    for (const [location, id, width] of [
      [8, surface.tangents, 4],
      [9, surface.mapUvs, 2],
    ] as const) {
      gl.vertexAttribDivisor(location, 0);
      bindArray(gl, shot.picture, location, id, width);
    }
    gl.useProgram(program.program);
    setUniforms(program, {
      ...drawUniforms(shot, draw),
      normalTransform: mapInfo.normal.uvTransform,
      anisotropyTransform: mapInfo.anisotropyMap.uvTransform,
      textured: Boolean(surface.uvs && material && shot.textures.bind(gl, material)),
      mapped: surface.mapUvs !== 0 && this.#maps.bind(gl, 1, materialMaps.normal, mapInfo.normal),
      hasAnisotropyMap:
        surface.mapUvs !== 0 && this.#maps.bind(gl, 2, materialMaps.anisotropyMap, mapInfo.anisotropyMap),
      normalScale: [mapInfo.scale, surface.greenUp ? mapInfo.scale : -mapInfo.scale],
      derivatives: surface.derivatives,
      handedness: surface.handedness,
      objectSpace: surface.objectSpace,
      metallic: mapInfo.metallic,
      roughness: mapInfo.roughness,
      anisotropy: surface.anisotropy ? mapInfo.anisotropy : 0,
      rotation: mapInfo.rotation,
    });
    gl.drawElementsInstanced(gl.TRIANGLES, 3 * draw.elements, gl.UNSIGNED_INT, 0, draw.instances);
    return true;
  }

  finish(gl: WebGL2RenderingContext, shot: Shot, size: Size): void {
    const { marks } = this.#view[shot.yours ? 'yours' : 'declared'];
    const programs = programsOf(gl);
    if (marks.length === 0 || !programs) return;
    gl.useProgram(programs.marks.program);
    const colors = Object.values(shaders.MARK_COLORS).flatMap(rgbOf);
    setUniforms(programs.marks, { ...viewUniforms(shot, size), colors, size, density: shot.density });
    gl.bindVertexArray(programs.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, programs.lines);
    gl.bufferData(gl.ARRAY_BUFFER, marks, gl.STREAM_DRAW);
    blended(gl, () => gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, marks.byteLength / MARK_BYTES));
    gl.bindVertexArray(null);
  }
}
