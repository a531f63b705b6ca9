import { spawnSync } from 'node:child_process';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli, startServer } from '../support/browser.js';
import { addAccessor, CORNERS, examplePath, gltfText, scratch, triangle } from '../support/files.js';

const folder = scratch();
const run = (...args) => spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8' });
const save = (file) => join(folder({ 'm.glb': file.glb }), 'm.glb');

test('inspect lists the file, as text and as JSON', () => {
  const { stdout, status } = run('inspect', examplePath('quad'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/0 +POSITION +VEC3 +f32 \(5126\) +4 /);
  expect(JSON.parse(run('inspect', examplePath('quad'), '--json').stdout)).toMatchObject({
    meshes: [{ name: 'GroundMesh', primitives: [{ attributes: { POSITION: 0 }, indices: 1, mode: 4 }] }],
    accessors: [{ componentType: 5126, type: 'VEC3', count: 4, min: [-1, 0, -1], max: [1, 0, 1] }, { count: 6 }],
    bufferViews: [{ byteLength: 48 }, { byteOffset: 48 }],
  });
});

test.each(['5123', 'u16', 'UNSIGNED_SHORT'])('read takes the componentType %s', (name) => {
  const { stdout } = run(
    'read',
    save(triangle()),
    '--accessor',
    '0',
    '--as',
    `componentType=${name},byteStride=12`,
    '--first',
    '1',
    '--rows',
    '1',
    '--json',
  );
  // 1.0f is 00 00 80 3f.
  expect(JSON.parse(stdout)).toMatchObject({
    rule: { componentType: 5123, byteStride: 12 },
    components: 3,
    rows: 1,
    values: [0, 0x3f80, 0],
  });
});

test('read prints rows for people, and values that are not finite as strings', () => {
  const file = triangle();
  addAccessor(file, new Float32Array([Number.NaN, 1 / 0, -1 / 0, 0.1]), 'SCALAR', { min: undefined, max: undefined });
  expect(JSON.parse(run('read', save(file), '--accessor', '2', '--json').stdout).values).toEqual([
    'NaN',
    'Infinity',
    '-Infinity',
    Math.fround(0.1),
  ]);
  expect(run('read', save(file), '--accessor', '2').stdout).toMatch(/^ +3 +0\.1$/m);
});

describe('the exit status', () => {
  const overrun = triangle();
  overrun.json.accessors[0].count = 9;
  const paths = {
    sound: save(triangle()),
    broken: save(overrun),
    text: join(folder({ 'm.glb': 'hello' }), 'm.glb'),
    empty: '',
  };
  test.each([
    ['check sound', 0, 'No problems'],
    ['check broken', 1, 'ACCESSOR_TOO_LONG'],
    ['inspect broken', 1, 'overruns'],
    ['read broken --accessor 0', 1, 'overruns'],
    ['read broken --accessor 1', 0, 'indices'],
    ['read sound --accessor 0 --as byteStride=999', 0, 'absent'],
    ['check text', 2, 'not a glTF'],
    ['inspect nowhere.glb', 2, 'no file'],
    ['read sound', 2, '--accessor'],
    ['read sound --accessor 7', 2, 'accessors[7]'],
    ['read sound --accessor 0 --as stride=4', 2, 'byteStride'],
    ['inspect sound --rows 2', 2, '--rows'],
    ['inspcet sound', 2, 'no command'],
    ['--bogus', 2, '--bogus'],
    ['diagnose sound', 0, 'No fault found'],
    ['diagnose broken', 1, 'count'],
    ['explain sound 91.1 92.2 93.3 94.4 95.5 96.6', 0, 'No reading'],
    ['link broken', 0, '#v1.'],
    ['help', 2, 'See --help'],
    ['inspcet', 2, 'The commands are inspect,'],
    ['sound check', 2, 'accessor-lens check FILE'],
    ['sound broken', 2, 'opens one FILE'],
    ['repair sound', 2, 'diagnose FILE --repair OUT'],
    ['read sound 0', 2, '"0" is another'],
    ['read sound --acessor 0', 2, 'no flag --acessor.'],
    ['read sound --accessor --json', 2, '--accessor needs a value'],
    ['read sound --accessor -1', 2, 'it is "-1"'],
    ['read sound --accessor 0 --as mode=1', 0, 'mode changes only the picture'],
    ['check sound --json=1', 2, 'takes no value'],
    ['check sound --choose other.glb', 2, 'no model "other.glb" to choose, only m.glb'],
    ['check empty', 2, 'FILE is empty'],
    ['diagnose sound --repair -', 2, 'name of a new file'],
    ['diagnose sound --repair nowhere/m.glb', 2, 'nowhere/m.glb could not be written'],
    ['--help', 0, 'Exit status'],
  ])('of %s is %i', (line, status, words) => {
    const result = run(...line.split(' ').map((word) => paths[word] ?? word));
    expect(result.stdout + result.stderr).toContain(words);
    expect(result.status).toBe(status);
  });
});

test('FILE can be standard input, or start like a negative number', () => {
  const { glb } = triangle();
  const options = { cwd: folder({ '-1.glb': glb }), input: glb };
  for (const file of ['-', '-1.glb']) {
    const { stdout } = spawnSync(process.execPath, [cli, 'read', file, '--accessor', '0', '--json'], options);
    expect(JSON.parse(stdout).values, file).toEqual(CORNERS);
  }
});

test('a served .gltf finds the .bin that it names by a path on its exporter’s disk', async () => {
  const file = triangle();
  const top = folder({ 'm.gltf': gltfText(file, 'C:\\Exports\\m.bin'), 'm.bin': file.bin });
  const { url, stop } = await startServer(join(top, 'm.gltf'));
  onTestFinished(stop);
  const model = await open(new URL(new URL(url).searchParams.get('file'), url));
  expect(Array.from((await model.read(0)).values)).toEqual(CORNERS);
});

test('names with escape codes stay text', () => {
  const name = '\u001b]0;x\u0007\u009b2J\u202e\nforged';
  const file = triangle();
  file.json.asset.generator = file.json.meshes[0].name = name;
  file.json.meshes[0].primitives[0].attributes[name] = 0;
  for (const args of [['inspect'], ['check'], ['inspect', '--json'], ['check', '--json']]) {
    const { stdout } = run(...args, save(file));
    expect(stdout).toContain('forged');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(stdout).not.toMatch(/^forged/m);
  }
  expect(JSON.parse(run('inspect', save(file), '--json').stdout).meshes[0].name).toBe(name);
});

test('the server gives the site and the named model’s files, on loopback, and nothing else', async () => {
  const file = triangle();
  const top = folder({ 'm.gltf': gltfText(file, 'data/m.bin'), 'data/m.bin': file.bin, 'private.txt': 'no' });
  const { url, stop } = await startServer(join(top, 'm.gltf'));
  onTestFinished(stop);
  const { hostname, port, searchParams } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  const status = (path, headers) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  for (const path of ['/', '/accessor-lens.js', `/${searchParams.get('file')}`])
    expect(await status(path), path).toBe(200);
  const bin = await (await fetch(new URL('model/data/m.bin', url))).arrayBuffer();
  expect(Array.from(new Float32Array(bin, 0, 9))).toEqual(CORNERS);
  for (const path of [
    '/model/private.txt',
    '/model/',
    '/../package.json',
    '/%2e%2e/package.json',
    '/node/cli.js',
    '/%',
  ])
    expect(await status(path), path).toBe(404);
  const sharedWith = async (path) => (await fetch(new URL(path, url))).headers.get('access-control-allow-origin');
  expect([await sharedWith('accessor-lens.js'), await sharedWith('model/data/m.bin')]).toEqual(['*', null]);
  expect(await status('/', { host: 'example.test' })).toBe(403);
  expect(run('--port', port)).toMatchObject({ status: 2, stderr: expect.stringContaining(`Port ${port}`) });
});

test('a folder with one model is judged by that model, as one with two is', () => {
  const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n';
  const { status, stderr } = run('verdict', folder({ 'm.glb': pointer, 'm.glb.bak': triangle().glb }));
  expect([status, stderr]).toEqual([2, expect.stringContaining('LFS')]);
});

test('mistakes gives no all-clear on a model whose .bin is missing', () => {
  const { status, stderr } = run('mistakes', join(folder({ 'm.gltf': gltfText(triangle(), 'm.bin') }), 'm.gltf'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('m.bin')]);
});

test('diff names its own flag for a second source with several models', () => {
  const { glb } = triangle();
  expect(run('diff', save(triangle()), folder({ 'a.glb': glb, 'b.glb': glb })).stderr).toContain('--choose-other');
});

test('overrides in a printed command are one word to a shell, whatever they hold', () => {
  const overrides = [
    { accessor: 0, as: { byteStride: 12 } },
    { semantic: "x'; echo $0; '", as: { flipV: true } },
  ];
  const out = join(folder({}), 'out.glb');
  const { stdout } = run(
    'extract',
    examplePath('teapot-interleaved'),
    '--overrides',
    JSON.stringify(overrides),
    '--out',
    out,
  );
  const [, word] = /--overrides (.*)/.exec(stdout);
  expect(word).toMatch(/^'[^']*'$/);
  expect(JSON.parse(word.slice(1, -1))).toEqual(overrides);
});

test.each([
  { semantic: '', as: {} },
  { semantic: 'POSITION', mesh: 0, as: {} },
  { accessor: 0, byteStride: 8 },
])('the override %j is refused, and not widened or passed over', (override) => {
  const { status, stderr } = run('geometry', save(triangle()), '--overrides', JSON.stringify([override]));
  expect([status, stderr]).toEqual([2, expect.stringContaining('INVALID_ARGUMENT')]);
});
