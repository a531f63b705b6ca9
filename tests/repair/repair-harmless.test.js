// Repair never makes a file worse: what it keeps, and when it refuses.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import {
  addAccessor,
  bytesOf,
  CORNERS,
  failure,
  GlbWriter,
  packGlb,
  scratch,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { oracleAccessors, oracleValues, validate } from '../support/oracles.js';
import { LOOKALIKES, lookalike } from '../support/planting/lookalikes.js';
import { column, dice, madeScene, surface } from '../support/planting/scenes.js';
import { layOut, planFor, write } from '../support/planting/writer.js';

const folderWith = scratch();
const repaired = async (source, options) => (await open(source)).repair(options);
const refusal = async (source) => {
  const { code, facts } = await failure(repaired(source));
  return `${code}.${facts.case}`;
};
const errorsIn = async (bytes) =>
  (await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code);
const valuesIn = async (glb) => (await oracleAccessors(glb)).map((accessor) => Array.from(oracleValues(accessor)));
const sheet = (change = () => {}) => {
  const primitive = surface(dice(3), 20, 20);
  change(primitive);
  return planFor({ primitives: [primitive], channels: [] });
};

/** A triangle whose indices count from 1, so that repair has something to do. */
function fromOne() {
  const file = triangle();
  file.json.meshes[0].primitives[0].indices = addAccessor(file, Uint16Array.of(1, 2, 3), 'SCALAR');
  return file;
}

describe('valid files that look like faults', () => {
  test.each(Object.keys(LOOKALIKES))('%s: no diagnosis, and no value changes', async (kind) => {
    const random = dice(7);
    for (let file = 0; file < 20; file++) {
      let valid;
      while (!valid) valid = lookalike(kind, madeScene(random), random);
      expect(await errorsIn(valid.source), valid.name).toEqual([]);
      const model = await open(valid.source);
      expect(await model.diagnose(), valid.name).toEqual([]);
      expect(await valuesIn(await model.repair())).toEqual(await valuesIn(valid.source));
    }
  });

  test('another fault does not make repair draw the rest of a view', async () => {
    const plan = sheet();
    plan.parts[4].edits.push((accessor) => Object.assign(accessor, { count: 1083 }));
    plan.parts[1].big = true;
    expect((await valuesIn(await repaired(write(plan))))[4]).toHaveLength(1083);
  });

  test('foreign triangles ahead of the indices are offered as an offset, and never as a count', async () => {
    const plan = sheet();
    plan.parts[4].view.foreign = bytesOf(Uint16Array.of(0, 210, 399, 19, 200, 380));
    const model = await open(write(plan));
    expect(await model.diagnose()).toMatchObject([{ fix: { byteOffset: 12 }, repairable: false }]);
  });
});

describe('what repair does not understand stays as it is', () => {
  test('chunks of other types, and bytes after the end', async () => {
    const chunk = Buffer.concat([bytesOf(Uint32Array.of(8)), Buffer.from('XTRAprecious')]);
    const glb = Buffer.concat([fromOne().glb, chunk, Buffer.from('tail')]);
    glb.writeUInt32LE(glb.length - 4, 8);
    const out = Buffer.from(await repaired(glb));
    expect(out.subarray(-20)).toEqual(Buffer.concat([chunk, Buffer.from('tail')]));
    expect(out.readUInt32LE(8)).toBe(out.length - 4);
  });

  test('the spelling of numbers', async () => {
    const numbers = '[1712345678901234,1.0,1E+2,-0,0.10000000000000000001,340282366920938463463374607431768211455]';
    const { json, bin } = fromOne();
    json.extras = json.buffers[0].extras = json.accessors[2].extras = '@';
    const out = await repaired(packGlb(Buffer.from(JSON.stringify(json).replaceAll('"@"', numbers)), bin));
    expect(Buffer.from(out).toString('latin1').split(numbers)).toHaveLength(4);
  });

  test('buffers and bytes that only an extension names', async () => {
    const file = fromOne();
    const place = file.append(Buffer.from('in no view'));
    file.json.buffers.push({ byteLength: 3, uri: 'data:application/octet-stream;base64,AAEC' });
    file.json.buffers.push({ byteLength: 4, uri: 'blob.bin' });
    Object.assign(file.json, { extensionsUsed: ['ACME_x'], extensions: { ACME_x: { place, a: 1, b: 2 } } });
    const { json, bin } = unpackGlb(await repaired([new File([file.glb], 'a.glb'), new File(['blob'], 'blob.bin')]));
    expect(Buffer.from(bin.subarray(place.byteOffset, place.byteOffset + 10)).toString()).toBe('in no view');
    expect(json.buffers[1]).toEqual(file.json.buffers[1]);
    expect(json.buffers[2].uri).toBe(`data:application/octet-stream;base64,${btoa('blob')}`);
  });

  test('a view that metadata shares with a rewritten accessor, and one of doubles, aligned to 8', async () => {
    for (const name of ['', 'four']) {
      const file = triangle();
      const ids = addAccessor(file, Uint16Array.of(100, 101, 102), 'SCALAR');
      file.json.meshes[0].primitives[0].attributes._ID = ids;
      file.append(new Uint8Array(4));
      const columns = { id: file.json.accessors[ids].bufferView, height: file.view(Float64Array.of(1.5, 2.5, 3.5)) };
      Object.assign(file.json, { name, extensions: { EXT_structural_metadata: columns } });
      const out = await repaired(file.glb);
      const { json, binOffset } = unpackGlb(out);
      // A typed array refuses an offset that is not aligned.
      const read = (Type, view) =>
        Array.from(new Type(out.slice().buffer, binOffset + json.bufferViews[view].byteOffset, 3));
      expect([read(Uint16Array, columns.id), read(Float64Array, columns.height)]).toEqual([
        [100, 101, 102],
        [1.5, 2.5, 3.5],
      ]);
    }
  });

  test('restarts under their extension', async () => {
    const file = new GlbWriter();
    file.require('KHR_mesh_primitive_restart');
    const POSITION = addAccessor(file, Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0), 'VEC3');
    const strip = [0, 1, 2, 65535, 2, 1, 3];
    file.show({ attributes: { POSITION }, indices: addAccessor(file, Uint16Array.from(strip), 'SCALAR'), mode: 5 });
    file.json.bufferViews[1].byteStride = 0;
    expect((await (await open(await repaired(file.glb))).read(1)).values).toEqual(Uint16Array.from(strip));
  });

  test.each(['indices', 'values'])('sparse %s in a view that is declared too short', async (part) => {
    const file = triangle();
    const sparse = {
      count: 2,
      indices: { bufferView: file.view(Uint32Array.of(1, 2)), componentType: 5125 },
      values: { bufferView: file.view(Float32Array.of(1, 2, 3, 4, 5, 6)) },
    };
    const moved = file.add('accessors', { componentType: 5126, type: 'VEC3', count: 3, sparse });
    file.json.meshes[0].primitives[0].targets = [{ POSITION: moved }];
    file.json.bufferViews[sparse[part].bufferView].byteLength /= 2;
    const out = await repaired(file.glb);
    expect((await valuesIn(out))[moved]).toEqual([0, 0, 0, 1, 2, 3, 4, 5, 6]);
    expect(await errorsIn(out)).toEqual([]);
  });
});

describe('repair refuses', () => {
  test('to round large integers, unless it is asked to', async () => {
    const withIds = (first) => {
      const file = triangle();
      const ids = addAccessor(file, Uint32Array.of(first, first + 1, first + 2), 'SCALAR');
      file.json.meshes[0].primitives[0].attributes._ID = ids;
      return file.glb;
    };
    expect((await valuesIn(await repaired(withIds(7))))[2]).toEqual([7, 8, 9]);
    expect(await (await open(withIds(20000003))).diagnose()).toMatchObject([{ repairable: false }]);
    expect(await refusal(withIds(20000003))).toBe('CANNOT_REPAIR.rounding');
    const rounded = await repaired(withIds(20000003), { round: true });
    expect((await valuesIn(rounded))[2]).toEqual([20000003, 20000004, 20000005].map(Math.fround));
  });

  test.each([
    ['zeroed', (values) => values.fill(0), 'constant'],
    ['zeroed in one component', (values) => values.map((value, i) => (i % 3 === 2 ? 0 : value)), 'constant'],
    ['zeroed from half way', (values) => values.fill(0, 600), 'zeros'],
    ['zeroed in the middle', (values) => values.fill(0, 301, 310), 'zeros'],
    ['zeroed in the last row', (values) => values.fill(0, 1197), 'zeros'],
    ['hit by a flipped bit', (values) => values.fill(-255590, 100, 101), 'outlier'],
    ['truncated', (values) => values.map(Math.trunc), 'truncated'],
  ])('to mend the bounds of values that were %s', async (_, lose, how) => {
    const points = Array.from({ length: 1200 }, (_, i) => 0.0123 * (i + 1));
    const primitive = { attributes: { POSITION: column(points, 'VEC3') }, targets: [], mode: 0 };
    const { json, bin } = layOut(planFor({ primitives: [primitive], channels: [] }));
    bin.set(bytesOf(lose(Float32Array.from(points))));
    const model = await open(packGlb(json, bin));
    expect(await model.diagnose()).toMatchObject([{ kind: 'lostValues', cause: { facts: { case: how } } }]);
    expect(await refusal(packGlb(json, bin))).toBe('CANNOT_REPAIR.lostValues');
  });

  test.each([
    ['before a change of scale', (bound) => bound * 100],
    ['before a move', (bound) => bound + 0.123],
    ['rounded', (bound) => Number(bound.toFixed(2))],
    ['a placeholder', (_, isMax) => (isMax ? 1 : -1)],
  ])('but not bounds that are %s, even on a flat mesh', async (_, stale) => {
    const { json, bin } = layOut(
      sheet(({ attributes: { POSITION } }) =>
        POSITION.values.set(POSITION.values.map((x, i) => (i % 3 === 2 ? 0 : x))),
      ),
    );
    const { min, max } = json.accessors[0];
    Object.assign(json.accessors[0], { min: min.map((x) => stale(x, false)), max: max.map((x) => stale(x, true)) });
    expect(await errorsIn(await repaired(packGlb(json, bin)))).toEqual([]);
  });

  test('but not bounds that forgot the last vertex, or a mesh that has one at the origin', async () => {
    const points = Array.from({ length: 1200 }, (_, i) => 0.0123 * (i < 3 ? 0 : i));
    const primitive = { attributes: { POSITION: column(points, 'VEC3') }, targets: [], mode: 0 };
    const { json, bin } = layOut(planFor({ primitives: [primitive], channels: [] }));
    json.accessors[0].max = points.slice(-6, -3);
    expect(await errorsIn(await repaired(packGlb(json, bin)))).toEqual([]);
  });

  test('to take normals for the positions that point at them', async () => {
    const { json, bin } = layOut(sheet());
    json.accessors[0].bufferView = json.accessors[1].bufferView;
    json.bufferViews[0].byteLength = 4;
    bin.fill(0, 0, 4800);
    expect(await refusal(packGlb(json, bin))).toMatch(/^CANNOT_REPAIR/);
  });

  test('to make up the tangents of a spline from the keys of another sampler', async () => {
    const file = triangle();
    const input = addAccessor(file, Float32Array.of(0, 1, 2, 3), 'SCALAR');
    const bufferView = file.view(Float32Array.from({ length: 36 }, (_, i) => i / 8));
    const [output, ...others] = [0, 48, 96].map((byteOffset) =>
      file.add('accessors', { bufferView, byteOffset, componentType: 5126, type: 'VEC3', count: 4 }),
    );
    file.add('animations', {
      samplers: [{ input, output, interpolation: 'CUBICSPLINE' }, ...others.map((output) => ({ input, output }))],
      channels: [0, 1, 2].map((sampler) => ({ sampler, target: { node: file.add('nodes', {}), path: 'translation' } })),
    });
    expect(await refusal(file.glb)).toBe('CANNOT_REPAIR.unexplained');
  });

  test('to drop the end of an image where every view is too short, and otherwise only lengthens them', async () => {
    const { json, bin } = layOut(sheet());
    const meant = await valuesIn(packGlb(json, bin));
    for (const view of json.bufferViews) view.byteLength -= 4;
    expect(await valuesIn(await repaired(packGlb(json, bin)))).toEqual(meant);
    json.images = [{ bufferView: json.bufferViews.length, mimeType: 'image/png' }];
    json.bufferViews.push({ buffer: 0, byteOffset: bin.length, byteLength: 16 });
    json.buffers[0].byteLength = bin.length + 20;
    expect(await refusal(packGlb(json, Buffer.concat([bin, Buffer.alloc(20, 7)])))).toBe('CANNOT_REPAIR.image');
  });

  test('a file whose faults it cannot mend, and a fix that brings out a new error', async () => {
    const long = sheet(({ attributes }) => attributes.NORMAL.values.set([0, 0, 1.7], 300));
    expect(await refusal(write(long))).toBe('CANNOT_REPAIR.onRequest');
    const lost = triangle();
    lost.json.nodes[0].mesh = 7;
    expect(await refusal(lost.glb)).toBe('CANNOT_REPAIR.nothing');
    long.parts[1].view.edits.push((view) => Object.assign(view, { byteStride: 16 }));
    expect(await refusal(write(long))).toBe('CANNOT_REPAIR.error');
  });
});

describe('the repaired file appears whole or not at all', () => {
  const file = fromOne();
  file.view(new Uint8Array(48 * 2 ** 20));
  const args = [cli, 'diagnose', 'in.glb', '--repair', 'out.glb'];

  test('in a closed pipe', () => {
    const cwd = folderWith({ 'in.glb': fromOne().glb });
    spawnSync('bash', ['-c', '"$@" | true', 'bash', process.execPath, ...args], { cwd });
    const out = readFileSync(join(cwd, 'out.glb'));
    expect(out.readUInt32LE(8)).toBe(out.length);
  });

  test('on SIGINT', async () => {
    const cwd = folderWith({ 'in.glb': file.glb });
    const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
    const watcher = watch(cwd, () => child.kill('SIGINT'));
    await once(child, 'exit');
    watcher.close();
    for (const name of readdirSync(cwd)) {
      const bytes = readFileSync(join(cwd, name));
      expect(bytes.readUInt32LE(8), name).toBe(bytes.length);
    }
  });
});

test('bounds and values under a required extension that is not read here stay as they are', async () => {
  const file = triangle();
  const extensions = { EXT_unknown_codec: {} };
  const bounds = { min: [-1, -1, -1], max: [1, 1, 1] };
  const coded = () => addAccessor(file, Float32Array.of(3, 4, 5, 6, 7, 8, 9, 9, 9), 'VEC3', { ...bounds, extensions });
  const [plain] = file.json.meshes[0].primitives;
  plain.attributes.NORMAL = addAccessor(file, Float32Array.of(0, 0, 2, 0, 0, 2, 0, 0, 2), 'VEC3');
  file.json.meshes[0].primitives.push({ attributes: { POSITION: coded(), NORMAL: coded() } });
  file.require('EXT_unknown_codec');
  const { json } = unpackGlb(await repaired(file.glb, { mend: ['unitNormals'] }));
  expect(json.accessors.slice(3)).toEqual(file.json.accessors.slice(3));
  expect(json.meshes[0].primitives[1]).toEqual(file.json.meshes[0].primitives[1]);
});

test('so do those that only a later primitive puts under such an extension', async () => {
  const file = triangle();
  const { primitives } = file.json.meshes[0];
  const shared = addAccessor(file, Float32Array.from(CORNERS), 'VEC3', { min: [-5, -5, -5], max: [5, 5, 5] });
  primitives[0].attributes.NORMAL = addAccessor(file, Float32Array.of(0, 0, 2, 0, 0, 2, 0, 0, 2), 'VEC3');
  primitives.push({ attributes: { POSITION: shared } });
  primitives.push({ attributes: { POSITION: shared }, extensions: { EXT_unknown_codec: {} } });
  file.require('EXT_unknown_codec');
  const { json } = unpackGlb(await repaired(file.glb, { mend: ['unitNormals'] }));
  expect(json.accessors[shared]).toEqual(file.json.accessors[shared]);
});

test('the largest float survives when doubles become floats', async () => {
  const file = triangle();
  const values = [1, -3.4028234663852886e38, 3.4028234663852886e38];
  const bufferView = file.view(Float64Array.from(values));
  file.json.meshes[0].primitives[0].attributes._HEIGHT = file.add('accessors', {
    bufferView,
    componentType: 5130,
    type: 'SCALAR',
    count: 3,
  });
  expect((await valuesIn(await repaired(file.glb)))[2]).toEqual(values);
});

test('a sparse accessor of more rows than one reading holds is refused, not walked', async () => {
  const file = triangle();
  const indices = { bufferView: file.view(Uint32Array.of(0)), componentType: 5125 };
  const sparse = { count: 1, indices, values: { bufferView: file.view(Float32Array.of(1)) } };
  file.add('accessors', { componentType: 5126, type: 'SCALAR', count: 9e15, sparse });
  expect(await failure(repaired(file.glb))).toMatchObject({ code: 'LIMIT_EXCEEDED', pointer: '/accessors/2' });
});
