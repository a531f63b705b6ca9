import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layerFaults } from '../../scripts/lib/layers.js';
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
