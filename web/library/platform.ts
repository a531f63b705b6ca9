// What differs between hosts, for browsers and workers. The Node build swaps in platform-node.ts.
import type { Place } from './sources/entries.js';

/** `url` comes from a `?url` import. */
export async function loadAsset(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** For a caller that writes every byte. */
export const unfilledBuffer = (size: number): ArrayBuffer => new ArrayBuffer(size);

/** The site is in the folder of this script. */
export function defaultBase(): string {
  const script = import.meta.url;
  return new URL('./', script).href;
}

/** The origin that a link may name unasked: the page's. The link's own origin is not trusted: anyone can write one. */
export const ownOrigin = (_link: string): string | undefined => globalThis.location?.origin;

export function exampleAddress(name: string): string {
  // Bundlers recognise exactly this form, and copy the examples.
  const { href } = new URL(/* @vite-ignore */ `./examples/${name}.glb`, import.meta.url);
  // Vite's development server moves this script, and then finds only a file whose whole name is written out.
  if (!href.endsWith('/undefined')) return href;
  return new URL(`${name}.glb`, new URL(/* @vite-ignore */ './examples/fish.glb', import.meta.url)).href;
}

/** A string that is not an http(s) address: a path in Node, a relative address in a browser. */
export async function locate(text: string, _root?: string): Promise<Place | URL> {
  return new URL(text, globalThis.location?.href);
}
