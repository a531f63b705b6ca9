// Normal maps and anisotropy maps. They hold directions, so unlike a base colour they are not sRGB.
import { Bitmaps, decodeImage, type Wrapping } from '../bitmaps.js';
import type { Triple } from '../camera.js';
import { sharedGpu } from '../gpu.js';

export const BUMPS = 'bumps';
/** An image's index, or the test pattern. */
export type MapKey = number | typeof BUMPS;

const LARGEST_SIDE = 2048;
/** A scene can have hundreds of maps. Past this many texels in all, the rest are kept small. */
const MOST_TEXELS = 2 ** 25;
const SMALL_SIDE = 256;
const [CLAMP_TO_EDGE, MIRRORED_REPEAT] = [33071, 33648];

/** Eight by eight round studs. */
function bumps(): Promise<ImageBitmap> {
  const [side, cell] = [512, 64];
  const image = new ImageData(side, side);
  for (let i = 0; i < side * side; i++) {
    const [x, y] = [
      (((i % cell) + 0.5) / cell - 0.5) * 2.2,
      (0.5 - ((Math.floor(i / side) % cell) + 0.5) / cell) * 2.2,
    ];
    const normal = Math.hypot(x, y) < 0.8 ? [x, y, Math.sqrt(1 - x * x - y * y)] : [0, 0, 1];
    image.data.set([...normal.map((amount) => (amount + 1) * 127.5), 255], 4 * i);
  }
  return createImageBitmap(image);
}

/** Which of `size` texels a coordinate falls in. */
function texelAt(coordinate: number, wrap: number, size: number): number {
  const folded = 1 - Math.abs(coordinate - 2 * Math.floor(coordinate / 2) - 1);
  const inside =
    wrap === CLAMP_TO_EDGE ? coordinate : wrap === MIRRORED_REPEAT ? folded : coordinate - Math.floor(coordinate);
  return Math.min(Math.max(Math.floor(inside * size), 0), size - 1);
}

/** From the bound texture, whose colours are not multiplied by alpha. Undefined if the context is lost. */
function readTexture(gl: WebGL2RenderingContext, x: number, y: number): Uint8Array | undefined {
  const rgba = new Uint8Array(4);
  const framebuffer = gl.createFramebuffer();
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.deleteFramebuffer(framebuffer);
  return gl.isContextLost() ? undefined : rgba;
}

/** For when there is no GPU. A 2D canvas multiplies by alpha, so this is exact only where the map is opaque. */
function readBitmap(bitmap: ImageBitmap, x: number, y: number): Uint8ClampedArray | undefined {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, x, y, 1, 1, 0, 0, 1, 1);
  return context?.getImageData(0, 0, 1, 1).data;
}

export class Maps extends Bitmaps<MapKey> {
  /** Those that could not be decoded too. */
  readonly #tried = new Set<MapKey>();
  #texels = 0;

  /** Resolves to whether the map is there. */
  async load(key: MapKey, bytesOf: (image: number) => Promise<ArrayBufferView | undefined>): Promise<boolean> {
    if (key !== BUMPS && key < 0) return false;
    if (!this.#tried.has(key)) {
      const side = this.#texels < MOST_TEXELS ? LARGEST_SIDE : SMALL_SIDE;
      const bytes = key === BUMPS ? undefined : ((await bytesOf(key)) as Uint8Array<ArrayBuffer> | undefined);
      const bitmap = await (key === BUMPS ? bumps() : bytes && decodeImage(bytes, side))?.catch(() => undefined);
      this.#texels += bitmap ? bitmap.width * bitmap.height : 0;
      this.#tried.add(key);
      if (bitmap) this.set(key, bitmap);
    }
    return this.get(key) !== undefined;
  }

  /** Red, green and blue, from 0 to 255, as the shader gets them: a normal map's alpha is ignored. */
  texel(key: MapKey, wrapping: Wrapping, s: number, t: number): Triple | undefined {
    const bitmap = this.get(key);
    if (!bitmap) return undefined;
    const [x, y] = [texelAt(s, wrapping.wrapS, bitmap.width), texelAt(t, wrapping.wrapT, bitmap.height)];
    const gpu = sharedGpu();
    const isBound = typeof gpu !== 'string' && this.bind(gpu.gl, 0, key, wrapping);
    const rgba = (isBound && readTexture(gpu.gl, x, y)) || readBitmap(bitmap, x, y);
    return rgba && ([...rgba.subarray(0, 3)] as Triple);
  }

  /** Binds to a texture unit, and returns false if the map is not there. */
  bind(gl: WebGL2RenderingContext, unit: number, key: MapKey | undefined, wrapping: Wrapping): boolean {
    gl.activeTexture(gl.TEXTURE0 + unit);
    const isThere = key !== undefined && this.bindAs(gl, key, gl.RGBA8, wrapping);
    gl.activeTexture(gl.TEXTURE0);
    return isThere;
  }
}
