import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importCycles, layerFaults } from '../../scripts/lib/layers.js';
import { filesUnder } from '../../scripts/lib/stamp.js';
import { root } from '../support/files.js';

test('no include or import goes against the layers', () => {
  const files = ['src', 'wasm', 'web'].flatMap(filesUnder);
  expect(files.length).toBeGreaterThan(200);
  expect(files.flatMap((path) => layerFaults(path, readFileSync(join(root, path), 'utf8')))).toEqual([]);
});

test.each([
  ['src/gltf/a.cpp', '#include "picture/stage.h"'],
  ['src/diagnose/a.h', '#include "model.h"'],
  ['src/scene/a.cpp', '#include <nlohmann/json.hpp>'],
  ['src/model.cpp', '#include <emscripten/val.h>'],
  ['web/library/a.ts', "import type { State } from '../element/state.js';"],
  ['web/render/tangents/a.ts', "await import('../../app/main.js')"],
  ['web/element/a.ts', "import { readFile } from 'node:fs';"],
  ['web/element/a.ts', 'new DataView(bytes)'],
  ['web/elsewhere/a.ts', "import '../app/main.js';"],
])('%s may not have %s', (path, text) => {
  expect(layerFaults(path, text)).toHaveLength(1);
});

test('no file imports itself, directly or through others', () => {
  const files = ['wasm', 'web'].flatMap(filesUnder).filter((path) => path.endsWith('.ts'));
  expect(files.length).toBeGreaterThan(100);
  expect(importCycles(new Map(files.map((path) => [path, readFileSync(join(root, path), 'utf8')])))).toEqual([]);
});

test.each(["import { a } from '../a.js';", "import type { A } from '../a.js';", "await import('../a.js');"])(
  '%s closes a cycle',
  (text) => {
    const sources = new Map([
      ['web/a.ts', "import './in/b.js';"],
      ['web/in/b.ts', text],
    ]);
    expect(importCycles(sources)).toEqual(['web/a.ts → web/in/b.ts → web/a.ts']);
  },
);
