// A picture of the open file that is on no screen.
import { LensError } from '../library/error.js';
import { gpuEvents, sharedGpu } from '../render/gpu.js';
import { paint, type Size } from '../render/paint.js';
import { Picture } from '../render/picture.js';
import type { OpenModel } from './state/open-model.js';
import { frameRequest } from './state/state.js';
import { toView, type View, withView } from './state/stored.js';

const SNAPSHOT_STAGE = 9;
const LARGEST_SIDE = 4096;
/** How many new contexts a snapshot waits for, since a GPU may never come back. */
const MOST_RETRIES = 3;
let queue: Promise<unknown> = Promise.resolve();

const restored = () => new Promise((resolve) => gpuEvents.addEventListener('restored', resolve, { once: true }));

async function take(file: OpenModel, view: View, [width, height]: Size, dark: boolean) {
  const { model, contents } = file;
  const { textures } = file.images;
  for (const [name, value] of Object.entries({ width, height })) {
    if (!Number.isInteger(value) || value < 1 || value > LARGEST_SIDE)
      throw new LensError('INVALID_ARGUMENT', { case: 'side', name, value: String(value), most: LARGEST_SIDE });
  }
  const state = withView(contents, file.state, toView(view));
  const picture = new Picture();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  try {
    picture.update(await model.ask((remote) => remote.frame(SNAPSHOT_STAGE, frameRequest(contents, state))));
    const { camera, cull } = state;
    const shot = { picture, textures, materials: contents.materials, yours: true, camera, cull, dark, density: 1 };
    for (let retries = 0; ; retries++) {
      // paint() draws synchronously. Its promise comes later, and misses a loss in the middle of a draw.
      void paint(canvas, shot);
      const pixels = context.getImageData(0, 0, width, height);
      const gpu = sharedGpu();
      if (typeof gpu !== 'string') return pixels;
      if (gpu === 'missing' || retries === MOST_RETRIES) throw new LensError('NO_WEBGL', { case: gpu });
      await restored();
    }
  } finally {
    picture.dispose();
    await model.ask((remote) => remote.dropStage(SNAPSHOT_STAGE));
  }
}

/** Your reading with `view` applied, on a transparent background and without layers. Calls share a stage, so they take turns. */
export function snapshot(...args: Parameters<typeof take>): Promise<ImageData> {
  const taken = queue.then(() => take(...args));
  queue = taken.catch(() => {});
  return taken;
}
