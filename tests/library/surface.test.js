// The public surface. Programs are written against these names: add to the lists, and never take from them.
// The formats are pinned in frozen.test.js.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { root, triangle } from '../support/files.js';

const json = (path) => JSON.parse(readFileSync(join(root, path)));
const expectNames = (names, pinned) => expect([...names].sort()).toEqual(pinned.split(/\s+/).sort());

test('the package', () => {
  const { exports, bin } = json('package.json');
  expectNames(Object.keys(exports), '. ./element ./package.json');
  expectNames(Object.keys(bin), 'accessor-lens');
  expectNames(Object.keys(library), 'LensError memoryInUse open');
});

test('a model, and a reading', async () => {
  const model = await library.open(triangle().glb);
  expectNames(
    [...Object.keys(model), ...Object.getOwnPropertyNames(Object.getPrototypeOf(model))],
    'view warnings constructor inspect read compare check diagnose repair repairReport explain link linkReport archive close',
  );
  const reading = await model.read(0);
  expectNames(Object.keys(reading), 'rule components first rows absent leftOut holes min max values');
  expectNames(
    Object.keys(reading.rule),
    `componentType type normalized byteStride byteOffset count byteOrder origin sparse padding decompress filter
    indexBase indexBits overrun bufferOffset textMode sparseByteOrder`,
  );
});

test('the command', () => {
  const { stdout } = spawnSync(process.execPath, [cli, '--help'], { encoding: 'utf8' });
  expectNames(stdout.match(/(?<=^ {2}accessor-lens )[a-z]+/gm), 'inspect read check diagnose explain link');
  expectNames(
    new Set(stdout.match(/(?<=--)[a-z-]+/g)),
    `port json choose root fetch help version accessor as first rows repair printed input overrides row base
    max-length carry details`,
  );
});

test('the element, by its manifest', () => {
  const [element] = json(json('package.json').customElements).modules[0].declarations;
  const names = (list, kind) => element[list].filter((item) => !kind || item.kind === kind).map(({ name }) => name);
  expect(element.tagName).toBe('accessor-lens');
  expectNames(names('attributes'), 'src accessor as overrides view panels lang theme loading immersive');
  expectNames(names('events'), 'lens-ready lens-change lens-point lens-error');
  expectNames(
    names('members', 'method'),
    'open settled point inspect json read snapshot mistakes currentView link linkReport bugReport picture archive',
  );
  const parts = 'lens notices outline verdict views declared yours toolbar rule explanation tabs';
  expectNames(names('cssParts'), parts);
  expectNames(new Set(readFileSync(join(root, 'web/element/layout.ts'), 'utf8').match(/(?<= part=")\w+/g)), parts);
});
