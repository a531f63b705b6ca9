// A server on loopback that lasts for one test.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const TYPES = {
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
  '.wasm': 'application/wasm',
};

/**
 * `files` has bodies, or functions of the response, by path, and can be changed. Paths under `mount` come from `folder`.
 * `requests` lists what was served.
 */
export async function serveFiles(files, { folder, mount = '/', headers = {} } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
    const file = folder && path.startsWith(mount) && join(folder, path.slice(mount.length));
    const body = files[path] ?? (file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined);
    requests.push({ path, body });
    if (typeof body === 'function') return body(response);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, 'access-control-allow-origin': '*', ...headers });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, files, requests };
}
