import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import {
  addAccessor,
  corpusFiles,
  describeCorpus,
  failure,
  GlbWriter,
  packGlb,
  scratch,
  triangle,
} from '../support/files.js';
import { dice, surface } from '../support/planting/scenes.js';
import { layOut, planFor, write } from '../support/planting/writer.js';

const folderWith = scratch();
const sheet = (across = 20, options = {}) =>
  planFor({ primitives: [surface(dice(3), across, across, { closed: false })], channels: [] }, options);
const verdictOn = async (source) => (await open(source)).verdict();

/** The sheet, after `change` has had its JSON and its bytes. */
function changed(change) {
  const { json, bin } = layOut(sheet());
  change(json, bin);
  return packGlb(json, bin);
}

/** The sheet's .gltf, with other bytes as its .bin. */
function beside(bytes) {
  const { json, bin } = layOut(sheet());
  json.buffers[0].uri = 'data.bin';
  return [new File([JSON.stringify(json)], 'a.gltf'), new File([bytes(bin)], 'data.bin')];
}

const withNan = changed((_, bin) => bin.writeFloatLE(Number.NaN, 120));
const requiring = (name) =>
  changed((json) => Object.assign(json, { extensionsUsed: [name], extensionsRequired: [name] }));
const firstThird = changed((json) => Object.assign(json.accessors[4], { count: 720 }));

describe('a verdict', () => {
  test('that is clean says what was looked at and what was not, and blames no loader', async () => {
    const verdict = await verdictOn(write(sheet()));
    expect(verdict).toMatchObject({ outcome: 'clean', causes: [], missing: [], fromSender: false });
    expect(verdict.message).toMatch(/^No fault found in 5 accessors or the shape .*No check can see .*mistakes/);
    expect(verdict.notChecked.join(' ')).toContain('flipped');
  });

  test.each([
    ['NaN positions', withNan, 'ACCESSOR_INVALID_FLOAT', '/accessors/0'],
    [
      'a POSITION that names no accessor',
      changed((json) => Object.assign(json.meshes[0].primitives[0].attributes, { POSITION: 9 })),
      'UNRESOLVED_REFERENCE',
      '/meshes/0/primitives/0/attributes/POSITION',
    ],
    [
      'six wrong bounds',
      changed((json) => Object.assign(json.accessors[0], { min: [-999, -999, -999], max: [999, 999, 999] })),
      'ACCESSOR_MIN_MISMATCH',
      '/accessors/0/min/0',
    ],
    [
      'a wrong stride and all that follows from it',
      changed((json) => Object.assign(json.bufferViews[0], { byteStride: 16 })),
      'WRONG_STRIDE',
      '/accessors/0',
    ],
  ])('is faulty, with one cause, for %s', async (_, source, code, pointer) => {
    const { outcome, causes, message } = await verdictOn(source);
    expect([outcome, causes]).toMatchObject(['faulty', [{ code, pointer }]]);
    expect(causes[0].message.startsWith(message)).toBe(true);
  });

  test('is unknown for a required extension that is not decoded, whatever core glTF makes of its views', async () => {
    expect(await verdictOn(requiring('ACME_packing'))).toMatchObject({
      outcome: 'unknown',
      message: expect.stringContaining('ACME_packing'),
    });
    const packed = changed((json, bin) => {
      Object.assign(json, { extensionsUsed: ['ACME_packing'], extensionsRequired: ['ACME_packing'] });
      json.bufferViews[0].extensions = { ACME_packing: {} };
      bin.subarray(0, 4800).swap32();
    });
    expect(await verdictOn(packed)).toMatchObject({ outcome: 'unknown', causes: [] });
    expect(await (await open(packed)).diagnose()).toEqual([]);
    expect((await verdictOn(requiring('KHR_materials_unlit'))).outcome).toBe('clean');
  });

  test('is unknown without a .bin, and faulty if the JSON is wrong as well', async () => {
    const [gltf] = beside((bin) => bin);
    expect(await verdictOn([gltf])).toMatchObject({ outcome: 'unknown', causes: [], missing: ['data.bin'] });
    const wrong = new File([(await gltf.text()).replace('"mesh":0', '"mesh":7')], 'a.gltf');
    expect(await verdictOn([wrong])).toMatchObject({ outcome: 'faulty', causes: [{ pointer: '/nodes/0/mesh' }] });
  });

  test('is clean for doubles and restarts under their extensions', async () => {
    const file = new GlbWriter();
    for (const name of ['KHR_accessor_float64', 'KHR_mesh_primitive_restart']) file.require(name);
    const corners = Float64Array.of(0, 0, 0, 1.1, 0, 0, 0, 1.1, 0, 1.1, 1.1, 0.1);
    const POSITION = addAccessor(file, corners, 'VEC3', { componentType: 5130 });
    const indices = addAccessor(file, Uint8Array.of(0, 1, 2, 255, 2, 1, 3), 'SCALAR');
    expect((await verdictOn(file.show({ attributes: { POSITION }, indices, mode: 5 }).glb)).outcome).toBe('clean');
  });

  test('is suspect where a legal count may be in triangles, and that is offered but not repaired', async () => {
    const plan = planFor({ primitives: [surface(dice(3), 19, 19)], channels: [] });
    plan.parts[4].edits.push((accessor) => Object.assign(accessor, { count: accessor.count / 3 }));
    const model = await open(write(plan));
    expect(await model.verdict()).toMatchObject({ outcome: 'suspect', message: expect.stringMatching(/^Perhaps/) });
    expect(await model.diagnose()).toMatchObject([{ fix: { count: 18 * 18 * 6 }, repairable: false }]);
    expect((await failure(model.repair())).message).toContain('legal');
    expect((await verdictOn(firstThird)).outcome).toBe('clean');
  });
});

describe('transport comes first', () => {
  const page = (size) => `<!doctype html><html>${'<p>Not found</p>'.repeat(size)}</html>`;
  const withRepeat = (bin, at, bytes) => Buffer.concat([bin.subarray(0, at), bin.subarray(at - bytes)]);
  const otherExport = (across) => () => layOut(sheet(across)).bin;
  test.each([
    ['a short web page', () => page(2), 'web page'],
    ['a web page longer than the buffer', () => page(3000), 'web page'],
    ['an LFS pointer', () => 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n', 'Git LFS'],
    ['a server’s message', () => '{"error":"no such key"}', 'is text'],
    ['still gzipped', (bin) => gzipSync(gzipSync(gzipSync(bin))), 'gzip'],
    ['read as UTF-8', (bin) => bin.toString(), 'UTF-8'],
    ['empty', () => '', 'cut short'],
    ['of a smaller export', otherExport(14), 'another export'],
    ['of a larger export', otherExport(29), 'another export'],
    ['of an export with three more vertices', (bin) => withRepeat(bin, 4800, 36), 'another export'],
    ['of an export with one more number', (bin) => withRepeat(bin, 4800, 4), 'another export'],
    ['of an export that starts with white', (bin) => Buffer.concat([Buffer.alloc(4096, 255), bin]), 'another export'],
    ['the GLB itself', () => write(sheet()), 'whole GLB'],
  ])('a .bin that is %s', async (_, bytes, words) => {
    const [gltf, bin] = beside(bytes);
    const folder = folderWith({ 'a.gltf': await gltf.text(), 'data.bin': Buffer.from(await bin.arrayBuffer()) });
    const model = await open(join(folder, 'a.gltf'));
    const { outcome, causes, message } = await model.verdict();
    expect([outcome, causes]).toMatchObject(['faulty', [{ kind: 'transport', pointer: '/buffers/0' }]]);
    expect(message).toMatch(new RegExp(`^data\\.bin .*${words}`));
    expect((await failure(model.repair())).code).toBe('CANNOT_REPAIR');
  });

  test('a .bin or a GLB cut anywhere gets no fix', async () => {
    const random = dice(5);
    const glb = write(sheet());
    // The indices are the last 4,332 bytes. Cut by half, they would fit as u8.
    for (const lost of [2166, 3249, 4332, 4, ...Array.from({ length: 30 }, () => 4 + random.below(23000))]) {
      for (const source of [beside((bin) => bin.subarray(0, -lost)), glb.subarray(0, -lost)]) {
        const model = await open(source);
        expect((await model.verdict()).causes[0], `${lost} lost`).toMatchObject({ kind: 'transport' });
        expect((await model.diagnose()).filter(({ fix }) => fix)).toEqual([]);
      }
    }
  });

  test('a GLB that was read as UTF-8 says so, whether it opens or not', async () => {
    for (const across of [5, 9, 14, 20]) {
      const { message } = await verdictOn(Buffer.from(Buffer.from(write(sheet(across))).toString())).catch((e) => e);
      expect(message).toContain('UTF-8');
    }
  });

  test.each([
    ['zeros', Buffer.alloc(4000)],
    ['text', Buffer.from('<html>'.repeat(500))],
  ])('a .bin may go on in %s after its byteLength', async (_, more) => {
    expect((await verdictOn(beside((bin) => Buffer.concat([bin, more])))).outcome).toBe('clean');
  });
});

describeCorpus('the verdict on the corpus', () => {
  test.each(corpusFiles('models'))('%s is clean', async (name, path) => {
    const model = await open(path);
    // The only triangle of this one has no area.
    const codes = name === 'no-position/mesh-multiple.gltf' ? ['ONLY_DEGENERATE'] : [];
    const { outcome, causes } = await model.verdict();
    expect([outcome, causes.map(({ code }) => code)]).toEqual([codes.length > 0 ? 'suspect' : 'clean', codes]);
    await model.close();
  });
});

describe('the command', () => {
  const cwd = folderWith({
    'good/a.glb': triangle().glb,
    'good/deeper/b.GLB': write(sheet()),
    'good/notes.txt': 'no model',
    'nan.glb': withNan,
    'acme.glb': requiring('ACME_packing'),
    'page.glb': '<!doctype html>',
    'lacking.gltf': JSON.stringify({ ...triangle().json, buffers: [{ byteLength: 44, uri: 'gone.bin' }] }),
    'warned.glb': Buffer.concat([triangle().glb, Buffer.alloc(4)]),
  });
  const run = (line) => spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd, encoding: 'utf8' });

  test.each([
    ['verdict good', 0],
    ['verdict good nan.glb', 1],
    ['verdict nan.glb page.glb good', 2],
    ['verdict acme.glb', 0],
    ['verdict acme.glb --fail-on suspect', 0],
    ['verdict good acme.glb --fail-on unknown', 1],
    ['verdict lacking.gltf', 1],
    ['verdict good --fail-on never', 2],
    ['diagnose nan.glb', 1],
    ['check good warned.glb', 0],
    ['check good warned.glb --fail-on warning', 1],
    ['check good nan.glb', 1],
    ['check nowhere.glb good', 2],
  ])('%s exits with %i', (line, status) => expect(run(line).status).toBe(status));

  test('follows links to folders, each once', () => {
    const linked = folderWith({ 'top/a.glb': triangle().glb, 'other/nan.glb': withNan });
    symlinkSync('../other', join(linked, 'top/more'));
    symlinkSync('../top', join(linked, 'other/back'));
    const { status, stdout } = run(`verdict ${linked}/top`);
    expect([status, stdout.match(/top\S*: \w+/g)]).toEqual([1, ['top/a.glb: clean', 'top/more/nan.glb: faulty']]);
  });

  test('prints a line for each file, or a list in JSON', async () => {
    const files = ['good/a.glb', 'good/deeper/b.GLB', 'nan.glb'];
    const verdicts = await Promise.all(files.map((file) => verdictOn(join(cwd, file))));
    expect(run('verdict good nan.glb').stdout).toBe(
      verdicts.map(({ outcome, message }, i) => `${files[i]}: ${outcome}: ${message}\n`).join(''),
    );
    expect(JSON.parse(run('verdict good nan.glb page.glb --json').stdout)).toEqual([
      ...verdicts.map((verdict, i) => ({ file: files[i], ...verdict })),
      { file: 'page.glb', error: { code: 'GLB_INVALID_MAGIC', message: expect.stringContaining('HTML') } },
    ]);
    expect(JSON.parse(run('verdict nan.glb --json').stdout)).toEqual(verdicts[2]);
    expect(run('check good nan.glb').stdout).toMatch(/^.*No problems.*\n.*0 errors.*\nnan\.glb: 1 error.*NaN.*\n$/);
  });

  test.each(['good/a.glb', 'nan.glb', 'acme.glb', 'lacking.gltf'])(
    'diagnose starts with the verdict on %s',
    async (file) => {
      expect(run(`diagnose ${file}`).stdout.split('\n')[0]).toBe((await verdictOn(join(cwd, file))).message);
    },
  );

  test.each(['verdict good nan.glb', 'check nan.glb --json', 'diagnose nan.glb'])(
    '%s keeps its status in a closed pipe',
    (line) => {
      const script = `set -o pipefail; "$0" "$1" ${line} | true`;
      expect(spawnSync('bash', ['-c', script, process.execPath, cli], { cwd }).status).toBe(1);
    },
  );
});
