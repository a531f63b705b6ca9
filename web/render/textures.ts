// A model's base colour images, decoded by the browser.
import type { Material } from '../library/module.js';

/** Enough to recognise a model by; a scene can have hundreds of 4K images. */
const LARGEST_SIDE = 1024;

/** With its numbers as the file has them, and scaled down to `side` if it is larger. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, side: number): Promise<ImageBitmap> {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  let bitmap = await createImageBitmap(new Blob([bytes]), options);
  if (Math.max(bitmap.width, bitmap.height) > side) {
    const full = bitmap;
    const [resizeWidth, resizeHeight] = [Math.min(full.width, side), Math.min(full.height, side)];
    bitmap = await createImageBitmap(full, {
      ...options,
      resizeWidth,
      resizeHeight,
      resizeQuality: 'medium',
    }).finally(() => full.close());
  }
  return bitmap;
}

export class Textures {
  readonly #bitmaps = new Map<number, ImageBitmap>();
  readonly #textures = new Map<number, WebGLTexture>();
  #gl?: WebGL2RenderingContext;
  #disposed = false;

  get size(): number {
    return this.#bitmaps.size;
  }

  /** Rejects if the browser cannot decode the image. */
  async add(image: number, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const bitmap = await decodeImage(bytes, LARGEST_SIDE);
    if (this.#disposed) bitmap.close();
    else this.#bitmaps.set(image, bitmap);
  }

  /** Returns false if the material's image is not there. */
  bind(gl: WebGL2RenderingContext, { image, wrapS, wrapT, nearest }: Material): boolean {
    const bitmap = this.#bitmaps.get(image);
    if (!bitmap) return false;
    if (gl !== this.#gl) this.#textures.clear();
    this.#gl = gl;
    const known = this.#textures.get(image);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (!known) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      this.#textures.set(image, texture);
    }
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapT);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, nearest ? gl.NEAREST : gl.LINEAR);
    return true;
  }

  dispose(): void {
    this.#disposed = true;
    for (const texture of this.#textures.values()) this.#gl?.deleteTexture(texture);
    for (const bitmap of this.#bitmaps.values()) bitmap.close();
    this.#textures.clear();
    this.#bitmaps.clear();
  }
}
