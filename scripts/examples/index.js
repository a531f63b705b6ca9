// Writes the example models into a folder: node scripts/examples/index.js FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cards } from './cards/index.js';
import { fish } from './fish.js';
import { lamp } from './lamp.js';
import { quads } from './quads.js';
import { tangentModels } from './tangents.js';
import { teapots } from './teapots.js';

const folder = process.argv[2] ?? 'examples';
mkdirSync(folder, { recursive: true });
const files = { ...quads(), ...(await teapots()), ...tangentModels(), fish: fish(), lamp: lamp(), ...cards() };
for (const [name, file] of Object.entries(files)) writeFileSync(join(folder, `${name}.glb`), file.glb);

// One of them again, with its buffer in a file of its own.
const { json, bin } = files['teapot-interleaved'];
const buffers = [{ ...json.buffers[0], uri: 'teapot.bin' }];
writeFileSync(join(folder, 'teapot.gltf'), JSON.stringify({ ...json, buffers }, null, 2));
writeFileSync(join(folder, 'teapot.bin'), bin);
