// A model's base colour images, by index, decoded by the browser.
import type { Material } from '../library/contents.js';
import { Bitmaps, decodeImage } from './bitmaps.js';

/** Enough to recognise a model by; a scene can have hundreds of 4K images. */
const LARGEST_SIDE = 1024;

export class Textures extends Bitmaps<number> {
  /** Rejects if the browser cannot decode the image. */
  async add(image: number, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.set(image, await decodeImage(bytes, LARGEST_SIDE));
  }

  /** Returns false if the material's image is not there. */
  bind(gl: WebGL2RenderingContext, material: Material): boolean {
    if (!this.bindAs(gl, material.image, gl.SRGB8_ALPHA8, material)) return false;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, material.nearest ? gl.NEAREST : gl.LINEAR);
    return true;
  }
}
