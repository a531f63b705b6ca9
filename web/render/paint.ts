// Draws one side of a frame on the shared context, and copies it to a view's own canvas.
import type { Material } from '../library/contents.js';
import type { Draw, Frame, Side } from '../library/core-types.js';
import { type Camera, Viewpoint } from './camera.js';
import { type Gpu, sharedGpu } from './gpu.js';
import type { Picture } from './picture.js';
import { setUniforms } from './program.js';
import { PATTERN } from './shaders.js';
import type { Textures } from './textures.js';

export type Size = [width: number, height: number];

/** Draws in place of the main program, where it can. */
export interface Painter {
  begin(gl: WebGL2RenderingContext, shot: Shot, size: Size): void;
  /** Returns false to leave the draw to the main program. */
  draw(gl: WebGL2RenderingContext, shot: Shot, side: Side, draw: Draw): boolean;
  finish(gl: WebGL2RenderingContext, shot: Shot, size: Size): void;
}

/** Faces or vertices of the selected primitive, and the sphere around them on the stage. */
export type Marked = Pick<Draw, 'indices' | 'corners' | 'elements'> & { center: number[]; radius: number };

export interface Shot {
  picture: Picture;
  textures: Textures;
  materials: Material[];
  yours: boolean;
  camera: Camera;
  dark: boolean;
  /** Device pixels to one CSS pixel. */
  density: number;
  /** The others are faded a little. */
  selected?: { mesh: number; primitive: number };
  ghost?: boolean;
  heat?: boolean;
  /** From 0, each vertex at its declared place, to 1. */
  blend?: number;
  cull?: boolean;
  marked?: Marked;
  painter?: Painter;
  /** For the painter. */
  light?: number[];
  shading?: 'plain' | 'lit' | 'handedness' | 'normals';
}

const GREY = [0.62, 0.6, 0.57, 1];
const WHITE = [1, 1, 1, 1];
const GHOST = [0.25, 0.5, 1, 1];
/** Its red is past 1, so that points and lines, which take it as their ink, stay vivid when translucent. */
const MARK = [3, 0.03, 0.3, 1];

/** An instance is two 3 × 4 matrices of floats, its own and the declared one: Side::kInstanceWidth in the core. */
const INSTANCE_ROWS = 6;
const ROW_BYTES = 16;
const INSTANCE_BYTES = INSTANCE_ROWS * ROW_BYTES;

/** How far the other primitives fade into the backdrop: enough to single one out, and to leave the scene legible. */
const UNSELECTED_FADE = 0.22;
/** Ghosts and marks must not pass for surfaces, so they are translucent, and faintest where something hides them. */
const HIDDEN_SELECTION_OPACITY = 0.22;
const HIDDEN_MARK_OPACITY = 0.3;
const MARK_OPACITY = 0.6;
const GHOST_OPACITY = 0.36;

/** In CSS pixels. Points shrink with each tenfold of their number, so that a cloud does not merge into a blot. */
const LARGEST_POINT = 8;
const SMALLEST_POINT = 1.5;
const POINT_SHRINK = 1.5;
/** Up to a quad's few corners, they keep the largest size. */
const POINT_START = 9;

export function bindArray(
  gl: WebGL2RenderingContext,
  picture: Picture,
  location: number,
  id: number,
  width: number,
): void {
  if (picture.bind(gl, gl.ARRAY_BUFFER, id)) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, width, gl.FLOAT, false, 0, 0);
  } else {
    gl.disableVertexAttribArray(location);
    gl.vertexAttrib4fv(location, WHITE);
  }
}

export function bindVertices(gl: WebGL2RenderingContext, picture: Picture, side: Side, draw: Draw): void {
  const arrays = [
    [draw.positions, 3],
    [draw.declaredPositions, 3],
    [draw.normals, 3],
    [draw.colors, 4],
    [draw.uvs, 2],
  ] as const;
  for (const [location, [id, width]] of arrays.entries()) bindArray(gl, picture, location, id, width);
  picture.bind(gl, gl.ARRAY_BUFFER, side);
  for (let row = 0; row < INSTANCE_ROWS; row++) {
    const location = arrays.length + row;
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(
      location,
      4,
      gl.FLOAT,
      false,
      INSTANCE_BYTES,
      draw.firstInstance * INSTANCE_BYTES + row * ROW_BYTES,
    );
    gl.vertexAttribDivisor(location, 1);
  }
  picture.bind(gl, gl.ELEMENT_ARRAY_BUFFER, draw.indices);
}

function patternOf(gl: WebGL2RenderingContext, draw: Draw, material: Material | undefined, textures: Textures): number {
  if (draw.uvs === 0) return PATTERN.none;
  if (draw.paint === 'checker') return PATTERN.checker;
  if (!material?.textured) return PATTERN.faint;
  return textures.bind(gl, material) ? PATTERN.texture : PATTERN.checker;
}

function isSelected({ selected }: Shot, { mesh, primitive }: Draw): boolean {
  return !selected || mesh < 0 || (mesh === selected.mesh && primitive === selected.primitive);
}

/** The uniforms of a view, for the main program and a painter's. */
export function viewUniforms({ camera, dark, cull = false }: Shot, [width, height]: Size) {
  const { view, projection } = new Viewpoint(camera, width, height);
  return { view, projection, cull, backdrop: dark ? [0.1, 0.11, 0.14] : [0.9, 0.92, 0.94] };
}

/** Plain white would hardly show on the light stage. */
function baseColorOf({ paint, colors }: Draw, material: Material | undefined): number[] {
  if (paint === 'falseColor') return WHITE;
  const color = material?.baseColor ?? WHITE;
  return colors || material?.textured || color.some((value) => value !== 1) ? color : GREY;
}

/** The uniforms of a draw, for both programs too. */
export function drawUniforms(shot: Shot, draw: Draw) {
  const material = shot.materials[draw.material];
  return {
    clockwise: draw.clockwise,
    mirrors: draw.mirrors,
    normalMatrix: draw.normalMatrix,
    doubleSided: draw.doubleSided,
    alphaCutoff: material?.alphaCutoff ?? 0,
    baseColor: baseColorOf(draw, material),
    uvTransform: (draw.transformsUvs && material?.uvTransform) || [1, 0, 0, 0, 1, 0],
    // In the tangent lens the colours are the data, so nothing tints them.
    fade: shot.painter || isSelected(shot, draw) ? 0 : UNSELECTED_FADE,
  };
}

function pointSizeOf({ elements, instances }: Draw): number {
  const size = POINT_START - POINT_SHRINK * Math.log10(elements * instances);
  return Math.min(Math.max(size, SMALLEST_POINT), LARGEST_POINT);
}

function drawSide({ gl, program }: Gpu, shot: Shot, side: Side, draws: Draw[], tint?: number[]): void {
  const asGhost = tint !== undefined;
  for (const draw of draws) {
    if (!asGhost && shot.painter?.draw(gl, shot, side, draw)) {
      gl.useProgram(program.program);
      continue;
    }
    bindVertices(gl, shot.picture, side, draw);
    setUniforms(program, {
      ...drawUniforms(shot, draw),
      ...((asGhost || shot.heat) && { doubleSided: true }),
      ...(asGhost && { baseColor: tint }),
      ...(tint === MARK && { ink: MARK.slice(0, 3) }),
      corners: draw.corners,
      pointSize: shot.density * pointSizeOf(draw),
      hasNormals: draw.normals !== 0,
      pattern: asGhost ? PATTERN.none : patternOf(gl, draw, shot.materials[draw.material], shot.textures),
    });
    const mode = [gl.POINTS, gl.LINES, gl.TRIANGLES][draw.corners - 1] as GLenum;
    gl.drawElementsInstanced(mode, draw.elements * draw.corners, gl.UNSIGNED_INT, 0, draw.instances);
  }
}

export function blended(gl: WebGL2RenderingContext, draw: () => void): void {
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.depthMask(false);
  draw();
  gl.depthMask(true);
  gl.disable(gl.BLEND);
}

function translucently({ gl, program }: Gpu, opacity: number, draw: () => void): void {
  setUniforms(program, { opacity });
  blended(gl, draw);
  setUniforms(program, { opacity: 1 });
}

/** The selected primitive shows faintly through the others: a misreading must not hide behind a wall. */
function drawScene(gpu: Gpu, shot: Shot, side: Side): void {
  const { gl } = gpu;
  const selected = side.draws.filter((draw) => isSelected(shot, draw));
  const others = side.draws.filter((draw) => !isSelected(shot, draw));
  drawSide(gpu, shot, side, others);
  gl.depthFunc(gl.GREATER);
  if (others.length > 0 && !shot.painter)
    translucently(gpu, HIDDEN_SELECTION_OPACITY, () => drawSide(gpu, shot, side, selected, GHOST));
  gl.depthFunc(gl.LEQUAL);
  drawSide(gpu, shot, side, selected);
  if (!shot.marked) return;
  const marks = selected.map((draw) => ({ ...draw, ...shot.marked, normals: 0, colors: 0 }));
  // They show faintly through whatever is in front.
  for (const [test, opacity] of [
    [gl.ALWAYS, HIDDEN_MARK_OPACITY],
    [gl.LEQUAL, MARK_OPACITY],
  ] as const) {
    gl.depthFunc(shot.marked.corners === 1 ? gl.ALWAYS : test);
    translucently(gpu, shot.marked.corners === 1 ? 1 : opacity, () => drawSide(gpu, shot, side, marks, MARK));
  }
  gl.depthFunc(gl.LEQUAL);
}

/** The nearest surface of the declared parts whose shape has changed, showing through your reading. */
function drawGhost(gpu: Gpu, shot: Shot, { declared, yours }: Frame): void {
  const { gl } = gpu;
  const shapeOf = ({ positions, indices }: Draw) => `${positions} ${indices}`;
  const intact = new Set(yours.draws.map(shapeOf));
  const changed = declared.draws.filter((draw) => !intact.has(shapeOf(draw)));
  const draw = () => drawSide(gpu, shot, declared, changed.length > 0 ? changed : declared.draws, GHOST);
  setUniforms(gpu.program, { heat: false, blend: 1 });
  gl.clear(gl.DEPTH_BUFFER_BIT);
  gl.colorMask(false, false, false, false);
  draw();
  gl.colorMask(true, true, true, true);
  translucently(gpu, GHOST_OPACITY, draw);
}

async function anyPixelPassed(gl: WebGL2RenderingContext, query: WebGLQuery): Promise<boolean> {
  while (!gl.isContextLost() && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE))
    await new Promise((resolve) => setTimeout(resolve, 30));
  const passed = gl.isContextLost() || Boolean(gl.getQueryParameter(query, gl.QUERY_RESULT));
  gl.deleteQuery(query);
  return passed;
}

export type Outcome = 'drawn' | 'empty' | 'lost' | 'missing';

/** The declared view that has just been painted. */
let lastDeclared: { target: HTMLCanvasElement; look: unknown[]; outcome: Promise<Outcome> } | undefined;

/** The canvas is painted when this returns. The promise tells, a little later, whether anything shows on it. */
export function paint(target: HTMLCanvasElement, shot: Shot): Promise<Outcome> {
  const { picture, camera, dark, density, cull, selected, textures, painter, ghost, heat, blend = 1 } = shot;
  const { width, height } = target;
  const look = [
    picture.frame,
    camera,
    dark,
    density,
    cull,
    selected?.mesh,
    selected?.primitive,
    textures.size,
    width,
    height,
  ];
  const isPlain =
    !painter &&
    !shot.marked &&
    !ghost &&
    !heat &&
    blend === 1 &&
    picture.frame?.differs === false &&
    width * height > 0;
  // Until a rule is changed both views are one picture, and a large model need not be drawn twice.
  if (isPlain && shot.yours && lastDeclared?.look.every((value, i) => value === look[i])) {
    const context = target.getContext('2d');
    context?.clearRect(0, 0, width, height);
    context?.drawImage(lastDeclared.target, 0, 0);
    return lastDeclared.outcome;
  }
  const outcome = drawAndCopy(target, shot);
  lastDeclared = isPlain && !shot.yours ? { target, look, outcome } : undefined;
  setTimeout(() => {
    lastDeclared = undefined;
  });
  return outcome;
}

async function drawAndCopy(target: HTMLCanvasElement, shot: Shot): Promise<Outcome> {
  const gpu = sharedGpu();
  if (typeof gpu === 'string') return gpu;
  const { gl, program } = gpu;
  const { canvas } = gl;
  const { width, height } = target;
  const { frame } = shot.picture;
  if (!frame || width === 0 || height === 0) return 'drawn';
  // Resizing is slow, so the shared canvas only grows.
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  gl.viewport(0, canvas.height - height, width, height);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  shot.painter?.begin(gl, shot, [width, height]);
  gl.useProgram(program.program);
  setUniforms(program, {
    ...viewUniforms(shot, [width, height]),
    opacity: 1,
    heat: shot.heat ?? false,
    blend: shot.blend ?? 1,
    ink: shot.dark ? [0.5, 0.62, 0.85] : [0, 0.01, 0.06],
  });
  const query = gl.createQuery();
  gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
  drawScene(gpu, shot, shot.yours ? frame.yours : frame.declared);
  gl.endQuery(gl.ANY_SAMPLES_PASSED);
  if (shot.ghost) drawGhost(gpu, shot, frame);
  shot.painter?.finish(gl, shot, [width, height]);

  const context = target.getContext('2d');
  context?.clearRect(0, 0, width, height);
  context?.drawImage(canvas, 0, 0, width, height, 0, 0, width, height);
  return (await anyPixelPassed(gl, query)) ? 'drawn' : 'empty';
}
