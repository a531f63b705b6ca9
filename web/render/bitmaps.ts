// Decoded images, and their copies on the GPU. The images are kept, so a lost context costs no decoding.
export interface Wrapping {
  wrapS: number;
  wrapT: number;
}

/** With its numbers as the file has them, and scaled down to `side` if it is larger. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, side: number): Promise<ImageBitmap> {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  const full = await createImageBitmap(new Blob([bytes]), options);
  if (Math.max(full.width, full.height) <= side) return full;
  const [resizeWidth, resizeHeight] = [Math.min(full.width, side), Math.min(full.height, side)];
  return createImageBitmap(full, { ...options, resizeWidth, resizeHeight, resizeQuality: 'medium' }).finally(() =>
    full.close(),
  );
}

export class Bitmaps<Key> {
  readonly #bitmaps = new Map<Key, ImageBitmap>();
  readonly #textures = new Map<Key, WebGLTexture>();
  #gl?: WebGL2RenderingContext;
  #disposed = false;

  get size(): number {
    return this.#bitmaps.size;
  }

  get(key: Key): ImageBitmap | undefined {
    return this.#bitmaps.get(key);
  }

  set(key: Key, bitmap: ImageBitmap): void {
    if (this.#disposed) bitmap.close();
    else this.#bitmaps.set(key, bitmap);
  }

  /** Binds to the active unit. Returns false if the image is not there. */
  bindAs(gl: WebGL2RenderingContext, key: Key, format: GLenum, { wrapS, wrapT }: Wrapping): boolean {
    const bitmap = this.#bitmaps.get(key);
    if (!bitmap) return false;
    if (gl !== this.#gl) this.#textures.clear();
    this.#gl = gl;
    const known = this.#textures.get(key);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (!known) {
      gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      this.#textures.set(key, texture);
    }
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapT);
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
