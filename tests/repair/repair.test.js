import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  failure,
  gltfText,
  packGlb,
  root,
  scratch,
  triangle,
  unpackGlb,
} from '../support/files.js';
import { oracleAccessors, oracleValues, validate } from '../support/oracles.js';
import { dice, surface } from '../support/planting/scenes.js';
import { inTextMode, layOut, planFor, write } from '../support/planting/writer.js';

const folderWith = scratch();
const errorsIn = async (bytes) =>
  (await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code);
const bytesAt = ({ bin }, { byteOffset = 0, byteLength }) =>
  Buffer.from(bin.subarray(byteOffset, byteOffset + byteLength));
const sheet = (options) => planFor({ primitives: [surface(dice(3), 20, 20)], channels: [] }, options);

/** Only its signature, which has a 0D 0A and a 0A, and something after it. */
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex');

/** A triangle with indices from 1, among things that repair has no business with. */
function furnished() {
  const file = triangle();
  const { json } = file;
  json.meshes[0].primitives[0].indices = addAccessor(file, new Uint16Array([1, 2, 3]), 'SCALAR', {
    name: 'wrong',
    extras: { a: 1 },
  });
  json.images = [
    { bufferView: file.view(PNG), mimeType: 'image/png' },
    { uri: `data:image/png;base64,${PNG.toString('base64')}` },
    { uri: 'beside%20it.png', name: 'outside' },
    { uri: 'gone.png' },
  ];
  json.materials = [{ name: 'é\n"', pbrMetallicRoughness: { baseColorFactor: [0.1, 0.2, 0.30000000000000004, 1] } }];
  const [input, output] = [
    [0, 1],
    [0, 0, 0, 1, 2, 3],
  ].map((values, i) => addAccessor(file, new Float32Array(values), i ? 'VEC3' : 'SCALAR'));
  json.animations = [
    { samplers: [{ input, output }], channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }] },
  ];
  json.extensionsUsed = ['ACME_notes'];
  json.extensions = {
    ACME_notes: { table: file.view(Buffer.from('one\ntwo')), raw: { bufferView: json.accessors[2].bufferView } },
  };
  json.extras = { nested: [null, true, { deep: 1e-300 }] };
  return file;
}

describe('repair', () => {
  test.each([
    ['as it is', (bytes) => bytes],
    ['in text mode', inTextMode],
  ])('keeps everything else of a .gltf whose .bin is %s', async (_, written) => {
    const file = furnished();
    const folder = folderWith({ 'a.gltf': gltfText(file, 'a.bin'), 'a.bin': written(file.bin), 'beside it.png': PNG });
    const { bytes, changes } = await (await open(join(folder, 'a.gltf'))).repairReport();
    const out = unpackGlb(bytes);
    const rest = ({ accessors, bufferViews, buffers, images, ...others }) => JSON.parse(JSON.stringify(others));
    expect(rest(out.json)).toEqual(rest(file.json));
    for (const [i, view] of file.json.bufferViews.entries())
      expect(bytesAt(out, out.json.bufferViews[i]), `view ${i}`).toEqual(bytesAt(file, view));
    const [inside, inline, beside, gone] = out.json.images;
    expect([inside, inline, gone]).toEqual([0, 1, 3].map((i) => file.json.images[i]));
    expect(beside).toEqual({ name: 'outside', mimeType: 'image/png', bufferView: expect.any(Number) });
    expect(bytesAt(out, out.json.bufferViews[beside.bufferView])).toEqual(PNG);
    expect(out.json.accessors.toSpliced(2, 1)).toEqual(file.json.accessors.toSpliced(2, 1));
    expect(out.json.accessors[2]).toMatchObject({ name: 'wrong', extras: { a: 1 }, min: [0], max: [2] });
    expect(changes.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^accessors\[2\] \(indices\) was written anew, as 3 × SCALAR u16/),
        'The min and max of accessors[2] (indices) were recomputed.',
        'images[2] (beside%20it.png) is now inside the GLB.',
        'images[3] still refers to gone.png. Keep that file beside the GLB.',
      ]),
    );
  });

  test('leaves compressed views compressed, with the same streams', async () => {
    const plan = sheet({ meshopt: true });
    plan.parts[1].big = true;
    plan.parts[3].edits.push((accessor) => Object.assign(accessor, { count: 800 }));
    const before = layOut(plan);
    const after = unpackGlb(await (await open(write(plan))).repair());
    const streams = (file) =>
      file.json.bufferViews.map(({ extensions }) => extensions && bytesAt(file, extensions.EXT_meshopt_compression));
    expect(streams(after)).toEqual(streams(before).with(1, undefined));
    expect(after.json.accessors[3].count).toBe(400);
  });

  test('recomputes bounds that are stale or missing, and changes nothing else of a healthy file', async () => {
    const { json, bin } = layOut(sheet());
    expect((await (await open(packGlb(json, bin))).repairReport()).changes).toEqual([]);
    for (const bounds of [{ min: [0, 0, 0] }, { min: undefined, max: undefined }]) {
      const stale = { ...json, accessors: json.accessors.with(0, { ...json.accessors[0], ...bounds }) };
      const out = unpackGlb(await (await open(packGlb(stale, bin))).repair());
      expect(out.json).toEqual(JSON.parse(JSON.stringify(json)));
    }
  });

  test('rounds doubles only on request, and says so', async () => {
    const plan = sheet();
    Object.assign(plan.parts[0], {
      stored: 5130,
      values: Float64Array.from(plan.parts[0].values, (value) => value + 1e-11),
    });
    const model = await open(write(plan));
    expect((await failure(model.repair())).message).toContain('--round');
    const { bytes, changes } = await model.repairReport({ round: true });
    expect(changes[0].message).toContain('Some values were rounded');
    expect(await errorsIn(bytes)).toEqual([]);
  });
});

describe('an excerpt', () => {
  const excerptOf = async (plan, maxLength) => open(await (await open(write(plan))).link({ maxLength }));

  test('of a healthy file gets no diagnosis, however little it holds, and is not repaired', async () => {
    for (const layout of ['separate', 'shared', 'interleaved']) {
      for (const maxLength of [1200, 2000, 8000]) {
        const model = await excerptOf(sheet({ layout }), maxLength);
        expect(await model.diagnose(), `${layout} ${maxLength}`).toEqual([]);
        expect((await failure(model.repair())).message).toContain('only part of the model');
      }
    }
  });

  test('gets the diagnosis that its rows bear out, and no other', async () => {
    const plan = sheet();
    plan.parts[0].big = true;
    const diagnoses = await (await excerptOf(plan, 8000)).diagnose();
    expect(diagnoses.map(({ fix }) => fix)).toEqual([{ byteOrder: 'big' }]);
  });
});

describeCorpus('repairing the corpus', () => {
  test.each(corpusFiles('models'))('%s keeps its values, and gains no validator error', async (name, path) => {
    const model = await open(path);
    const repaired = await model.repair();
    await model.close();
    const [before, after] = await Promise.all([path, repaired].map(oracleAccessors));
    const same = (accessor, i) =>
      Buffer.from(Float64Array.from(oracleValues(accessor)).buffer).equals(
        Buffer.from(Float64Array.from(oracleValues(after[i])).buffer),
      );
    expect(before.every(same), name).toBe(true);
    // Images that stay outside cannot be loaded from bytes alone.
    expect((await errorsIn(repaired)).filter((code) => code !== 'IO_ERROR')).toEqual([]);
  });
});

describe('the command', () => {
  const run = (cwd, ...args) =>
    spawnSync(process.execPath, [join(root, 'dist/node/cli.js'), 'diagnose', ...args], { cwd, encoding: 'utf8' });
  const wrong = sheet();
  Object.assign(wrong.parts[4], {
    stored: 5125,
    edits: [(accessor) => Object.assign(accessor, { componentType: 5123 })],
  });
  const files = { 'sound.glb': write(sheet()), 'wrong.glb': write(wrong), 'short.glb': write(sheet()).slice(0, -900) };

  test('says which side to look at, and exits with 1 for a wrong file', () => {
    const folder = folderWith(files);
    expect(run(folder, 'sound.glb')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No fault found/),
    });
    const { status, stdout } = run(folder, 'wrong.glb');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Accessor 4 is declared u16, but its bytes are u32\.\n.*--as componentType=u32/s);
    expect(JSON.parse(run(folder, 'wrong.glb', '--json').stdout)).toMatchObject([
      { accessor: 4, fix: { componentType: 5125 } },
    ]);
  });

  test('writes a repaired copy and lists its changes, or writes nothing and says why', () => {
    const folder = folderWith(files);
    expect(run(folder, 'wrong.glb', '--repair', 'out.glb').stdout).toContain(
      'accessors[4] (indices) is now declared as 2,166 × SCALAR u32.',
    );
    expect(run(folder, 'out.glb').status).toBe(0);
    expect(run(folder, 'short.glb', '--repair', 'none.glb')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cut short'),
    });
    expect(existsSync(join(folder, 'none.glb'))).toBe(false);
  });

  test('never overwrites its input, by any name', () => {
    const file = furnished();
    const folder = folderWith({ ...files, 'a.gltf': gltfText(file, 'sub/a.bin'), 'sub/a.bin': file.bin });
    symlinkSync('wrong.glb', join(folder, 'soft.glb'));
    linkSync(join(folder, 'wrong.glb'), join(folder, 'hard.glb'));
    for (const [input, out] of [
      ...['wrong.glb', 'sub/../wrong.glb', 'soft.glb', 'hard.glb'].map((out) => ['wrong.glb', out]),
      ['a.gltf', 'sub/a.bin'],
    ])
      expect(run(folder, input, '--repair', out), out).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('never overwrites'),
      });
    expect(readFileSync(join(folder, 'wrong.glb')).equals(files['wrong.glb'])).toBe(true);
    expect(readFileSync(join(folder, 'sub/a.bin')).equals(file.bin)).toBe(true);
  });
});

test('a file with no asset object is repaired into one that opens', async () => {
  const buffers = [{ byteLength: 3, uri: 'data:application/gltf-buffer;base64,AAEC' }];
  const { bytes, changes } = await (await open(Buffer.from(JSON.stringify({ buffers })))).repairReport();
  expect(await (await open(bytes)).check()).toEqual([]);
  expect(changes.map(({ message }) => message).join()).toMatch(/no asset object/);
});
