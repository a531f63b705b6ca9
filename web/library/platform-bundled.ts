// platform.ts for the worker in one file. The page passes the addresses in its name: see bundled-worker.ts.
import { loadAsset as load } from './platform.js';

export { defaultBase, locate, ownOrigin, unfilledBuffer } from './platform.js';

const addresses: Record<string, string> = JSON.parse(self.name).addresses;

export const loadAsset = (file: string): Promise<ArrayBuffer> => load(addresses[file.replace(/-.*/, '')] ?? file);

export const exampleAddress = (name: string): string => addresses[name] ?? name;
