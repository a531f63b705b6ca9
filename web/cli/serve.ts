// A server on loopback for the site and for the files of one named model. It serves from lists
// of those files, so no address can lead anywhere else on the disk.
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { piecesOf } from '../library/links/files.js';
import { decodeLink, encodeFragment } from '../library/links/format.js';
import { defaultBase } from '../library/platform-node.js';
import type { OpenOptions, Source } from '../library/sources/sources.js';
import { isLink } from '../library/view.js';
import { confirmFor } from './input.js';
import { type ServedModel, serveModel } from './served-model.js';

const { hostname: HOST, port: USUAL_PORT } = new URL(defaultBase());
const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

async function siteFiles(): Promise<Map<string, string>> {
  // This code is in dist/node.
  const site = join(fileURLToPath(import.meta.url), '../..');
  const paths = (await readdir(site, { recursive: true })).filter(
    (path) => extname(path) && !/^(node|types)[\\/]/.test(path),
  );
  return new Map(paths.map((path) => [`/${path.split(sep).join('/')}`, join(site, path)]));
}

/** The page opens a link by itself, and asks before it fetches anything. Here it is only checked. */
async function linkAddress(link: string): Promise<ServedModel> {
  const { head, packed } = await decodeLink(link);
  return { address: await encodeFragment(head, packed), at: async () => undefined };
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, HOST, resolve));
}

/** Returns the address to open. Without a port it takes the usual one, or any if that is busy. */
export async function serve(source: Source | undefined, options: OpenOptions, port?: number): Promise<string> {
  const site = await siteFiles();
  const confirm = typeof source === 'string' ? confirmFor(source, {}) : undefined;
  const model =
    source === undefined
      ? undefined
      : await (typeof source === 'string' && isLink(source)
          ? linkAddress(source)
          : serveModel(source, { ...options, confirm }));

  const respond = async (request: IncomingMessage, response: ServerResponse) => {
    const refuse = (status: number) =>
      void response.writeHead(status, { 'content-type': 'text/plain' }).end(`${status}\n`);
    // Another name is a web page that has pointed its own domain at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) return refuse(403);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405);
    const path = (request.url ?? '').replace(/\?.*/s, '').replace(/\/$/, '/index.html');
    const headers = { 'x-content-type-options': 'nosniff', 'cache-control': 'no-cache' };
    const page = site.get(path);
    const entry = page ? undefined : await model?.at(path);
    if (page) {
      const body = await readFile(page);
      response
        .writeHead(200, {
          ...headers,
          // So that a page being written on another port can embed the lens. The model is not offered to other pages.
          'access-control-allow-origin': '*',
          'content-type': MEDIA_TYPES[extname(page)] ?? 'application/octet-stream',
          'content-length': body.length,
        })
        .end(body);
    } else if (entry) {
      response.writeHead(200, { ...headers, 'content-type': 'application/octet-stream', 'content-length': entry.size });
      await pipeline(Readable.from(request.method === 'GET' ? piecesOf(entry) : []), response);
    } else {
      refuse(404);
    }
  };

  const server = createServer((request, response) => respond(request, response).catch(() => response.destroy()));
  try {
    await listen(server, port ?? Number(USUAL_PORT));
  } catch (error) {
    if (port !== undefined)
      throw new Error(
        `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
      );
    await listen(server, 0);
  }
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  return origin + (model?.address ?? '');
}
