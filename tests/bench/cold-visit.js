// From the address to the first picture, in a new browser, over a slow network.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { root } from '../../scripts/lib/process.js';
import { launchPlain } from '../support/browser.js';
import { TYPES } from '../support/serve.js';

/** A good mobile connection. The server does the throttling, since the browser's own leaves out workers. */
const NETWORK = { bytesPerMs: 9e6 / 8 / 1000, latencyMs: 60 };
const PACKET = 16_384;

/** As a static host does, it compresses all but the model. Responses share one line. */
async function slowServer(files) {
  const zipped = new Map();
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const path = request.url.replace(/\?.*/, '');
    const onDisk = join(root, 'dist', path);
    let body = files[path] ?? (existsSync(onDisk) && readFileSync(onDisk));
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(path)];
    if (type) body = zipped.get(path) ?? zipped.set(path, gzipSync(body)).get(path);
    await sleep(NETWORK.latencyMs);
    response.writeHead(200, {
      'content-length': body.length,
      ...(type && { 'content-type': type, 'content-encoding': 'gzip' }),
    });
    for (let at = 0; at < body.length; at += PACKET) {
      const packet = body.subarray(at, at + PACKET);
      lineFreeAt = Math.max(lineFreeAt, performance.now()) + packet.length / NETWORK.bytesPerMs;
      await sleep(lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function noteFirstPicture() {
  document.addEventListener('lens-ready', ({ target }) => {
    const canvas = target.shadowRoot.querySelector('lens-viewport').shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    if (data.some(Boolean)) window.firstPicture ??= performance.now();
  });
}

export async function visiting(path) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'esnext', rollupOptions: { input: join(root, 'tests/bench/three-viewer.js') } },
  });
  const server = await slowServer({
    '/model.glb': readFileSync(path),
    '/viewer.html': '<!doctype html><body><script type="module" src="viewer.js"></script>',
    '/viewer.js': output[0].code,
  });
  const best = async (address) => {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const browser = await launchPlain();
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      await page.addInitScript(noteFirstPicture);
      await page.goto(`http://127.0.0.1:${server.address().port}${address}`);
      times.push(await (await page.waitForFunction(() => window.firstPicture, null, { polling: 200 })).jsonValue());
      await browser.close();
    }
    return { ms: Math.min(...times) };
  };
  try {
    return { ours: await best('/index.html?src=model.glb'), three: await best('/viewer.html') };
  } finally {
    server.close().closeAllConnections();
  }
}
