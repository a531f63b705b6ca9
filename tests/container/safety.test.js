// The limits, and that no input brings the module down.
import { randomBytes } from 'node:crypto';
import { closeSync, openSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { memoryInUse, open } from '../../dist/node/index.js';
import {
  bytesOf,
  CORNERS,
  example,
  failure,
  GlbWriter,
  packGlb,
  scratch,
  seeded,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { richFile } from '../support/rich.js';

const folder = scratch();
const GIB = 2 ** 30;

/** A file with holes, which takes no room on disk. */
function sparseFile(head, size) {
  const path = join(folder({ big: head }), 'big');
  truncateSync(path, size);
  return path;
}

function withAccessor(accessor) {
  const file = new GlbWriter();
  file.add('accessors', accessor);
  return file.glb;
}

describe('past a limit', () => {
  const forged = (bytes, size, ...offsets) => {
    for (const offset of offsets) bytes.set(bytesOf(new Uint32Array([size])), offset);
    return bytes;
  };
  // Large enough that deflate could really make 3 GiB of it.
  const zip = Buffer.from(zipSync({ 'm.glb': new Uint8Array(randomBytes(4e6)) }));
  const gzip = gzipSync(triangle().glb);
  const decoded = new GlbWriter();
  const bufferView = decoded.meshoptView(new Uint8Array(64), { count: 2 ** 28, byteStride: 16, mode: 'ATTRIBUTES' });
  decoded.add('accessors', { bufferView, componentType: 5126, type: 'VEC4', count: 1 });

  test.each([
    ['a file', () => sparseFile(triangle().glb, 4 * GIB + 1), '4 GiB'],
    ['JSON', () => sparseFile(`{"asset":{"version":"2.0"}${' '.repeat(5000)}`, 256 * 2 ** 20 + 1), '256 MiB'],
    ['nesting', () => new Blob([`{"asset":{"version":"2.0"},"extras":${'['.repeat(1e5)}`]), '256 levels'],
    ['an array', () => new Blob([`{"asset":{"version":"2.0"},"nodes":[${'0,'.repeat(2e6)}0]}`]), '2,000,000'],
    ['a texture', () => packGlb({ asset: { version: '2.0' }, textures: [{ ...Array(257).fill(0) }] }), '256'],
    ['a reading', () => withAccessor({ componentType: 5126, type: 'VEC4', count: 2 ** 26 + 1 }), '1 GiB'],
    [
      'a reading whose size wraps in 32 bits',
      () => withAccessor({ componentType: 5126, type: 'MAT4', count: 2 ** 52 }),
      '1 GiB',
    ],
    ['a decoded view', () => decoded.glb, '1 GiB'],
    ['a ZIP', () => forged(zip, 3 * GIB, 22, zip.lastIndexOf('PK\x01\x02') + 24), '2 GiB'],
    ['a gzip', () => forged(gzip, 3 * GIB, gzip.length - 4), '2 GiB'],
  ])('%s is refused by name, before it is allocated', async (_, source, limit) => {
    const before = process.memoryUsage().rss;
    const error = await failure(open(source()).then((model) => model.read(0).finally(() => model.close())));
    expect(error).toMatchObject({ name: 'LensError', code: 'LIMIT_EXCEEDED', message: expect.stringContaining(limit) });
    expect(process.memoryUsage().rss - before).toBeLessThan(256 * 2 ** 20);
  });
});

test('just inside the limits, it reads', async () => {
  const nested = `{"asset":{"version":"2.0"},"extras":${'['.repeat(255)}${']'.repeat(255)}}`;
  expect((await (await open(new Blob([nested]))).inspect()).problems).toEqual([]);
  const vast = await open(withAccessor({ componentType: 5126, type: 'VEC2', count: 2 ** 40 }));
  expect(Array.from((await vast.read(0, { first: 2 ** 39, rows: 1 })).values)).toEqual([0, 0]);
});

test('of a 3 GiB file only the bytes in use are held, past 2 GiB too', async () => {
  const length = 3 * GIB;
  const { json } = triangle();
  json.buffers[0].byteLength = length;
  json.bufferViews[0].byteOffset = length - 36;
  const head = Buffer.from(packGlb(json, new Uint8Array(4))).subarray(0, -4);
  head.writeUInt32LE(head.length + length, 8);
  head.writeUInt32LE(length, head.length - 8);
  const path = sparseFile(head, head.length + length);
  const handle = openSync(path, 'r+');
  writeSync(handle, new Float32Array(CORNERS), 0, 36, head.length + length - 36);
  closeSync(handle);

  const before = await memoryInUse();
  const model = await open(path);
  expect(Array.from((await model.read(0)).values)).toEqual(CORNERS);
  expect((await memoryInUse()) - before).toBeLessThan(2 ** 21);
  await model.close();
});

// Native fuzzing meets another build of meshoptimizer and 64-bit sizes, so the module gets its own.
test.each([
  ['a meshopt file', example('teapot-meshopt')],
  ['a skinned file', richFile().file.glb],
])('seeded mutations of %s give values or a LensError, and never stop the module', async (_, glb) => {
  const random = seeded(5);
  const any = (items) => items[Math.floor(random() * items.length)];
  const ODD = [
    0,
    -1,
    1,
    3,
    4,
    255,
    256,
    2 ** 31,
    2 ** 32 + 4,
    2 ** 53 - 1,
    1e300,
    0.5,
    'INDICES',
    'TRIANGLES',
    'COLOR',
    null,
    [],
    {},
  ];
  const slots = (value) =>
    value && typeof value === 'object' ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]) : [];
  const codes = new Set();
  const note = (error) => void codes.add(error.name === 'LensError' ? error.code : String(error));
  for (let run = 0; run < 400; run++) {
    const { json, bin } = unpackGlb(glb);
    for (let edits = run % 4; edits > 0; edits--) {
      const [holder, key] = any(slots(json));
      holder[key] = structuredClone(any(ODD));
    }
    for (let flips = run % 3 ? 0 : 8; flips > 0; flips--) bin[Math.floor(random() * bin.length)] = random() * 256;
    const model = await open(packGlb(json, bin)).catch(note);
    if (!model) continue;
    for (const index of (await model.inspect()).accessors.keys()) await model.read(index, { rows: 5000 }).catch(note);
    for (const { message } of await model.check()) expect(message).toMatch(/\S \S/);
    await model.close();
  }
  expect(codes.size).toBeGreaterThan(2);
  expect([...codes].filter((code) => !/^[A-Z_]+$/.test(code) || code === 'CRASHED')).toEqual([]);
});
