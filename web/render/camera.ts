// One orbit camera for both views. It lives on the stage, where what is framed is the unit sphere.
import { mat4, vec3, vec4 } from 'gl-matrix';

export type Triple = [number, number, number];

export interface Camera {
  yaw: number;
  pitch: number;
  distance: number;
  target: Triple;
}

/** Half the field of view across the view's shorter side. */
const HALF_ANGLE = 0.3;

export const HOME: Camera = { yaw: 0.45, pitch: 0.38, distance: 3.55, target: [0, 0, 0] };

/** Just short of a quarter turn, past which the model would be upside down and drags reversed. */
const STEEPEST_PITCH = 1.55;
/** In radii of what is framed: from a close look at one small triangle out to where the model is a speck. */
const NEAREST = 0.0002;
const FARTHEST = 500;
/** The near plane is at the camera's distance over this, so that depth is as precise at any zoom. */
const NEAR_PLANE_RATIO = 50;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export function orbit(camera: Camera, right: number, down: number): Camera {
  return { ...camera, yaw: camera.yaw - right, pitch: clamp(camera.pitch + down, -STEEPEST_PITCH, STEEPEST_PITCH) };
}

export function zoom(camera: Camera, factor: number): Camera {
  return { ...camera, distance: clamp(camera.distance * factor, NEAREST, FARTHEST) };
}

/** `right` and `down` are shares of the view's shorter side. */
export function pan(camera: Camera, right: number, down: number): Camera {
  const span = 2 * Math.tan(HALF_ANGLE) * camera.distance;
  const target = vec3.transformMat4([0, 0, 0], [-right * span, down * span, -camera.distance], placementOf(camera));
  return { ...camera, target: target as Triple };
}

/** Takes the camera's own space to the stage. */
function placementOf({ yaw, pitch, distance, target }: Camera): mat4 {
  const matrix = mat4.fromTranslation(mat4.create(), target);
  mat4.rotateY(matrix, matrix, yaw);
  mat4.rotateX(matrix, matrix, -pitch);
  return mat4.translate(matrix, matrix, [0, 0, distance]);
}

/** A camera seen through a view of some size, in any unit. */
export class Viewpoint {
  readonly view: mat4;
  readonly projection: mat4;
  readonly #placement: mat4;
  readonly #width: number;
  readonly #height: number;
  /** The tangent of the angle that one unit of the view spans. */
  readonly #unit: number;

  constructor(camera: Camera, width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#unit = (2 * Math.tan(HALF_ANGLE)) / Math.min(width, height);
    this.#placement = placementOf(camera);
    this.view = mat4.invert(mat4.create(), this.#placement) as mat4;
    const vertical = 2 * Math.atan((this.#unit * height) / 2);
    this.projection = mat4.perspective(
      mat4.create(),
      vertical,
      width / height,
      camera.distance / NEAR_PLANE_RATIO,
      Number.POSITIVE_INFINITY,
    );
  }

  /** Undefined for a point behind the camera, or far outside the view. */
  project([x = 0, y = 0, z = 0]: Iterable<number>): [number, number] | undefined {
    const [right, up, back] = vec4.transformMat4([0, 0, 0, 0], [x, y, z, 1], this.view) as number[] as Triple;
    const at: [number, number] = [
      this.#width / 2 - right / back / this.#unit,
      this.#height / 2 + up / back / this.#unit,
    ];
    return back < 0 && at.every((value) => Math.abs(value) < 1e6) ? at : undefined;
  }

  /** The ray through a point of the view, taking in `slack` units around it. */
  ray(x: number, y: number, slack: number): { origin: Triple; direction: Triple; tolerance: number } {
    const at = (point: Triple) => vec3.transformMat4([0, 0, 0], point, this.#placement) as Triple;
    const origin = at([0, 0, 0]);
    const ahead = at([(x - this.#width / 2) * this.#unit, (this.#height / 2 - y) * this.#unit, -1]);
    return {
      origin,
      direction: vec3.normalize(ahead, vec3.sub(ahead, ahead, origin)) as Triple,
      tolerance: slack * this.#unit,
    };
  }
}
