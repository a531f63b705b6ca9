// The benchmarks that run on an open page in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/process.js';
import { launchPlain, startServer, visit } from '../support/browser.js';

const ROUNDS = 15;

async function onPage(work) {
  const [server, browser] = await Promise.all([startServer(), launchPlain()]);
  try {
    const lens = await visit(browser, server.url);
    // The page's own first example is done with before anything is timed.
    await lens.page.locator('lens-verdict .clean').waitFor();
    await lens.views();
    // The peers' code, from this disk.
    await lens.page.route('**/peer/**', (route) => {
      const path = join(
        root,
        route
          .request()
          .url()
          .replace(/.*?\/peer\//, ''),
      );
      const body = readFileSync(path, 'utf8').replaceAll(
        "from 'three'",
        "from '/peer/node_modules/three/build/three.module.js'",
      );
      return route.fulfill({ contentType: 'text/javascript', body });
    });
    await lens.page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('input'), { type: 'file', id: 'peer' })),
    );
    return await work(lens);
  } finally {
    await browser.close();
    server.stop();
  }
}

/** The mean over the strides of each one's best time, and what the last one found. */
async function timeStrides(page, strides, change) {
  const best = strides.map(() => Number.POSITIVE_INFINITY);
  let result;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, stride] of strides.entries()) {
      const timed = await page.evaluate(change, stride);
      best[i] = Math.min(best[i], timed.ms);
      result = timed.result;
    }
  }
  return { ms: best.reduce((sum, each) => sum + each) / best.length, result };
}

export function striding(path, strides) {
  return onPage(async (lens) => {
    const { page } = lens;
    // Without the views, settled() waits for the arrays and the sentence, and for no drawing.
    await lens.set({ panels: 'rule' });
    await lens.pick(path);
    await page.evaluate(() => {
      window.longestTask = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
      }).observe({ type: 'longtask' });
    });
    const ours = await timeStrides(page, strides, async (stride) => {
      const element = document.querySelector('accessor-lens');
      const start = performance.now();
      await Object.assign(element, { as: `byteStride=${stride}` }).settled();
      return { ms: performance.now() - start };
    });
    const longestTask = await page.evaluate(() => window.longestTask);
    const { open } = await import('../../dist/node/index.js');
    const { changed, notFinite, displacement } = await (await open(path)).compare(0, {
      as: { byteStride: strides.at(-1) },
    });

    await page.locator('#peer').setInputFiles(path);
    await page.evaluate(async () => {
      const worker = new Worker('/peer/tests/bench/plain-worker.js', { type: 'module' });
      window.ask = (message) =>
        new Promise((resolve) => Object.assign(worker, { onmessage: resolve }).postMessage(message));
      await window.ask(document.querySelector('#peer').files[0]);
    });
    const plain = await timeStrides(page, strides, async (stride) => {
      const start = performance.now();
      const { result } = (await window.ask(stride)).data;
      return { ms: performance.now() - start, result };
    });
    return { ours: { ...ours, result: [changed, notFinite, displacement] }, plain, longestTask };
  });
}

async function dropOnLens({ page }, path) {
  await page.locator('#peer').setInputFiles(path);
  return page.evaluate(async () => {
    const element = document.querySelector('accessor-lens');
    const ready = new Promise((resolve) => element.addEventListener('lens-ready', resolve, { once: true }));
    const start = performance.now();
    void element.open(document.querySelector('#peer').files);
    await ready;
    // Reading a pixel waits for the drawing to end.
    const canvas = element.shadowRoot.querySelector('lens-viewport').shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const ms = performance.now() - start;
    if (!data.some(Boolean)) throw new Error('The first picture is blank.');
    return ms;
  });
}

/**
 * Like ours, its first picture is antialiased, as large as one view, and has only the first mesh. All 200 would
 * time the software renderer.
 */
async function dropOnThree({ page }, path) {
  await page.locator('#peer').setInputFiles(path);
  return page.evaluate(async () => {
    const load = (path) => import(`/peer/node_modules/three/${path}`);
    const three = await load('build/three.module.js');
    const { GLTFLoader } = await load('examples/jsm/loaders/GLTFLoader.js');
    const renderer = new three.WebGLRenderer({ antialias: true });
    const { clientWidth, clientHeight } = document
      .querySelector('accessor-lens')
      .shadowRoot.querySelector('lens-viewport');
    renderer.setSize(clientWidth, clientHeight);
    const start = performance.now();
    const { scene } = await new GLTFLoader().parseAsync(
      await document.querySelector('#peer').files[0].arrayBuffer(),
      '',
    );
    const camera = new three.PerspectiveCamera();
    camera.position.set(0.5, 2, 0.6);
    camera.lookAt(0.5, 0, 0.5);
    renderer.render(Object.assign(scene.children[0], { material: new three.MeshNormalMaterial() }), camera);
    const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
    gl.readPixels(clientWidth >> 1, clientHeight >> 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    if (!pixel.subarray(0, 3).some(Boolean)) throw new Error('The first picture is blank.');
    return performance.now() - start;
  });
}

export async function dropping(path) {
  const best = async (drop) => {
    const times = [];
    for (let run = 0; run < 5; run++) times.push(await onPage((lens) => drop(lens, path)));
    return { ms: Math.min(...times) };
  };
  return { ours: await best(dropOnLens), three: await best(dropOnThree) };
}

/** Notes the long tasks, and when WebGL was called or its picture was copied, which waits for the software renderer. */
function watchTasks() {
  Object.assign(window, { tasks: [], calls: [] });
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const gl = WebGL2RenderingContext.prototype;
  const methods = Object.keys(gl).filter(
    (name) => typeof Object.getOwnPropertyDescriptor(gl, name).value === 'function',
  );
  for (const [owner, name] of [
    ...methods.map((name) => [gl, name]),
    [CanvasRenderingContext2D.prototype, 'drawImage'],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      const start = performance.now();
      const result = original.apply(this, args);
      window.calls.push({ start, ms: performance.now() - start, painted: name === 'drawImage' && this.canvas });
      return result;
    };
  }
}

export function gallery(path) {
  return onPage(async (lens) => {
    await lens.pick(path);
    await lens.page.locator('lens-verdict .clean').waitFor();
    await lens.views();
    await lens.page.evaluate(watchTasks);
    const start = await lens.page.evaluate(() => performance.now());
    await lens.tab('Mistakes');
    const thumbnails = lens.page.locator('lens-mistakes canvas');
    await thumbnails.first().waitFor();
    return thumbnails.evaluateAll(async (canvases, start) => {
      const paintedAt = (canvas) => window.calls.find(({ painted }) => painted === canvas)?.start;
      while (!paintedAt(canvases.at(-1))) await new Promise((resolve) => setTimeout(resolve, 500));
      const outside = window.tasks.map(({ startTime, duration }) =>
        window.calls.reduce(
          (rest, { start, ms }) => (start >= startTime && start < startTime + duration ? rest - ms : rest),
          duration,
        ),
      );
      const [first, last] = [0, -1].map((at) => paintedAt(canvases.at(at)) - start);
      return { first, last, count: canvases.length, longestTask: Math.max(0, ...outside) };
    }, start);
  });
}
