// A server on loopback that can redirect, fail and stall. It lasts for one test.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** `routes` has, by path, a body or a function of the response, and can be changed. `requests` lists the paths asked for. */
export async function serveRoutes(routes, headers = { 'access-control-allow-origin': '*' }) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.setHeaders(new Map(Object.entries({ 'cache-control': 'no-store', ...headers })));
    const route = routes[url] ?? status(404);
    if (typeof route === 'function') route(response);
    else response.end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, routes, requests };
}

export const status = (code) => (response) => response.writeHead(code).end();

export const redirect =
  (location, code = 302) =>
  (response) =>
    response.writeHead(code, { location }).end();

/** A route that never ends by itself. `asked` resolves to its first response, and `dropped` when the client hangs up. */
export function stall() {
  let arrive;
  const asked = new Promise((resolve) => {
    arrive = resolve;
  });
  const route = (response) => {
    response.writeHead(200).flushHeaders();
    arrive(response);
  };
  return { route, asked, dropped: asked.then((response) => once(response, 'close')) };
}
