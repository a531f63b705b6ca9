// Files as people really send them read like the clean one; what is not glTF is named.
import { readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { open } from '../../dist/node/index.js';
import { CORNERS, failure, gltfText, packGlb, scratch, seeded, triangle } from '../support/files.js';
import { serveRoutes } from '../support/serve-routes.js';

const folder = scratch();
const file = triangle();
const { glb, bin } = file;
const text = gltfText(file);
const utf8 = (string) => new Uint8Array(Buffer.from(string));
const files = (named) => Object.entries(named).map(([name, contents]) => new File([contents], name));

async function readsClean(source, codes, options) {
  const model = await open(source, options);
  expect(Array.from((await model.read(0)).values)).toEqual(CORNERS);
  expect(Array.from((await model.read(1)).values)).toEqual([0, 1, 2]);
  expect((await model.check()).map(({ code }) => code)).toEqual(codes);
}

describe('one file, by its content', () => {
  const zipped = {
    'in/m.gltf': utf8(gltfText(file, 'data/m.bin')),
    'in/data/m.bin': bin,
    '__MACOSX/in/._m.gltf': glb,
    'in/.DS_Store': bin,
  };
  const named = text.replace('"version"', '"generator": "Çay", "version"');
  test.each([
    ['m.GLB', glb, []],
    ['m.glb.txt', glb, []],
    ['model', glb, []],
    ['m.gltf', glb, []],
    ['m.glb.gz', gzipSync(glb), []],
    ['m.zip', zipSync(zipped), []],
    ['nested.zip', zipSync({ 'm.glb.gz': gzipSync(glb), 'package.json': utf8('{"name":"x"}') }), []],
    ['crlf.gltf', text.replaceAll('\n', '\r\n'), []],
    ['floats.gltf', text.replace('5126', '5126.0').replace('"count": 3', '"count": 0.3e1'), []],
    ['twice.gltf', text.replace('"count": 3', '"count": 1, "count": 3'), []],
    ['wrapped.gltf', text.replace(/base64,(.{8})/, 'base64,$1\\r\\n'), []],
    ['bom.gltf', `\uFEFF${text}`, ['INVALID_JSON']],
    ['utf16le.gltf', Buffer.from(`\uFEFF${named}`, 'utf16le'), ['INVALID_JSON']],
    ['utf16be.gltf', Buffer.from(named, 'utf16le').swap16(), ['INVALID_JSON']],
    ['latin1.gltf', Buffer.from(named, 'latin1'), ['INVALID_JSON']],
    ['stale.gltf', `${text}\0of a longer file}`, ['INVALID_JSON']],
    ['nul.glb', packGlb(utf8(`${JSON.stringify(file.json).padEnd(1000)}\0\0\0\0`), bin), ['INVALID_JSON']],
  ])('%s', async (name, contents, codes) => {
    await readsClean(join(folder({ [name]: contents }), name), codes);
    await readsClean(new Blob([contents]), codes);
  });

  test('half of a surrogate pair in a name is one unknown character, and the rest is as JSON.parse has it', () => {
    const escapes = fc.constantFrom(...String.raw`\ud83d \uDE00 \uDBFF \udc00 \ud7ff \ue000 \\ ud83d \" é`.split(' '));
    return fc.assert(
      fc.asyncProperty(fc.array(escapes, { minLength: 1, maxLength: 6 }), async (parts) => {
        const name = `"${parts.join('')}"`;
        const model = await open(utf8(text.replace('"count": 3', `"name": ${name}, "count": 3`)));
        expect((await model.inspect()).accessors[0].name).toBe(JSON.parse(name).toWellFormed());
        expect(await model.check()).toEqual([]);
      }),
      { seed: 1 },
    );
  });

  test('bytes in the middle of a larger array', () =>
    readsClean(new Uint8Array([1, 2, 3, ...glb, 4]).subarray(3, -1), []));
});

describe('a .gltf and its .bin', () => {
  test.each([
    ['a%20b.bin', 'a b.bin', []],
    ['a b.bin', 'a b.bin', ['URI_UNESCAPED']],
    ['100%.bin', '100%.bin', []],
    ['a%20b.bin', 'a%20b.bin', []],
    ['./data/../m.bin?v=2', 'm.bin', []],
    ['data\\m.bin', 'data/m.bin', ['URI_BACKSLASH']],
    ['Data/M.BIN', 'data/m.bin', ['URI_INEXACT']],
    ['\u00e7ay.bin', 'c\u0327ay.bin', ['URI_INEXACT']],
    ['C:\\Users\\x\\m.bin', 'm.bin', ['NON_RELATIVE_URI', 'URI_INEXACT']],
  ])('the URI %s finds %s', async (uri, path, codes) => {
    const contents = { 'm.gltf': gltfText(file, uri), [path]: bin };
    await readsClean(files(contents), codes);
    await readsClean(folder(contents), codes);
    const onDisk = await open(join(folder(contents), 'm.gltf'));
    expect(Array.from((await onDisk.read(0)).values)).toEqual(CORNERS);
  });

  test('without its .bin it opens, asks for it by name, and reads once it is given', async () => {
    const source = files({ 'm.gltf': gltfText(file, 'deep/the%20data.bin') });
    const model = await open(source);
    const missing = { code: 'IO_ERROR', pointer: '/buffers/0/uri', message: expect.stringContaining('the data.bin') };
    expect((await model.inspect()).problems).toMatchObject([missing]);
    expect(await failure(model.read(0))).toMatchObject(missing);
    await readsClean(source, ['URI_INEXACT'], { files: files({ 'the data.bin': bin }) });
  });

  test('it reads nothing outside its folder, unless the caller allows more', async () => {
    const top = folder({
      'secret.bin': bin,
      'in/up.gltf': gltfText(file, '../secret.bin'),
      'in/escaped.gltf': gltfText(file, '%2e%2e%2fsecret.bin'),
      'in/link.gltf': gltfText(file, 'link.bin'),
    });
    symlinkSync(join(top, 'secret.bin'), join(top, 'in/link.bin'));
    const absolute = join(folder({ 'm.gltf': gltfText(file, join(top, 'secret.bin')) }), 'm.gltf');
    for (const path of [...['up', 'escaped', 'link'].map((name) => join(top, `in/${name}.gltf`)), absolute]) {
      expect((await failure((await open(path)).read(0))).message).toContain('outside');
    }
    await readsClean(join(top, 'in/up.gltf'), [], { root: top });
  });
});

describe('a .bin under another name', () => {
  const gltf = gltfText(file, 'model.bin');
  const lacks = async (source) => (await (await open(source)).verdict()).missing;

  test('is used if it alone has the byteLength, and the verdict says so', async () => {
    const source = files({ 'model.gltf': gltf, 'model (1).bin': bin, 'other.bin': bin.subarray(4) });
    await readsClean(source, ['URI_INEXACT']);
    expect((await (await open(source)).verdict()).message).toContain('model (1).bin');
    await readsClean(files({ 'model.gltf': gltf }), ['URI_INEXACT'], {
      files: files({ 'a.zip': zipSync({ 'x.bin': bin }) }),
    });
  });

  test('is not guessed among two, nor taken from another model', async () => {
    expect(await lacks(files({ 'model.gltf': gltf, 'a.bin': bin, 'b.bin': bin }))).toEqual(['model.bin']);
    const two = files({ 'model.gltf': gltf, 'other.gltf': gltfText(file, 'other.bin'), 'other.bin': bin });
    expect((await (await open(two, { choose: 'model.gltf' })).verdict()).missing).toEqual(['model.bin']);
  });

  test('is found in a ZIP whose names are in an old code page', async () => {
    const zip = Buffer.from(zipSync({ 'm.gltf': utf8(gltfText(file, 'çay.bin')), '?ay.bin': bin }, { level: 0 }));
    // ç is 0x87 in code page 857.
    await readsClean(Buffer.from(zip.toString('latin1').replaceAll('?ay.bin', '\x87ay.bin'), 'latin1'), [
      'URI_INEXACT',
    ]);
  });
});

test('a member of a ZIP that cannot be unpacked matters only if the model needs it', async () => {
  const withBzip2 = (members) => {
    const zip = Buffer.from(zipSync(members, { level: 0 }));
    zip[zip.lastIndexOf('PK\x01\x02') + 10] = 12;
    return zip;
  };
  await readsClean(withBzip2({ 'm.glb': glb, 'notes.txt': bin }), []);
  const model = await open(withBzip2({ 'm.gltf': utf8(gltfText(file, 'm.bin')), 'm.bin': bin }));
  expect((await failure(model.read(0))).message).toContain('cannot be unpacked');
  expect((await failure(open(withBzip2({ 'm.glb': glb })))).message).toContain('method 12');
});

test('a gzip of several members is read whole, and each is checked', async () => {
  const parts = [gzipSync(glb.subarray(0, 100)), gzipSync(glb.subarray(100))];
  await readsClean(Buffer.concat(parts), []);
  parts[0][parts[0].length - 8] ^= 1;
  expect((await failure(open(Buffer.concat(parts)))).code).toBe('ARCHIVE_DAMAGED');
});

test('several models in one source are a choice', async () => {
  const source = zipSync({ 'b.glb': glb, 'a/m.gltf': utf8(text), 'notes.txt': utf8('hello') });
  expect(await failure(open(source))).toMatchObject({ code: 'SEVERAL_MODELS', choices: ['a/m.gltf', 'b.glb'] });
  await readsClean(source, [], { choose: 'b.glb' });
});

test('a ZIP’s names are read as UTF-8 even without the flag that says so', async () => {
  const zip = Buffer.from(zipSync({ 'çay ş.glb': glb, 'b%41.glb': glb }));
  const choices = async () => (await failure(open(zip))).choices.toSorted();
  expect(await choices()).toEqual(['b%41.glb', 'çay ş.glb']);
  // Bit 11 of the first central record's flags, which macOS leaves clear.
  zip[zip.indexOf('PK\x01\x02') + 9] &= ~8;
  expect(await choices()).toEqual(['b%41.glb', 'çay ş.glb']);
});

describe('a ZIP’s checksums', () => {
  const members = {
    'in/': new Uint8Array(),
    'in/._m.bin': bin,
    'in/m.gltf': utf8(gltfText(file, 'm.bin')),
    'in/m.bin': bin,
  };

  test.each([0, 6])('let no flipped bit change a model, at level %i', async (level) => {
    const zip = zipSync(members, { level });
    const messages = new Set();
    // Up to the central directory: damage to that loses a member or its name, which is plain to see.
    for (let at = 0; at < Buffer.from(zip).indexOf('PK\x01\x02'); at++) {
      const model = await open(zip.with(at, zip[at] ^ (1 << (at % 8)))).catch((error) => {
        expect(error.name).toBe('LensError');
        messages.add(`${error.code} ${error.facts.member}`);
      });
      if (!model) continue;
      expect(Array.from((await model.read(0)).values)).toEqual(CORNERS);
      expect(await model.check()).toEqual([]);
      await model.close();
    }
    expect([...messages]).toEqual(expect.arrayContaining(['ARCHIVE_DAMAGED in/m.gltf', 'ARCHIVE_DAMAGED in/m.bin']));
  });

  test('are found through ZIP64 records and a comment', async () => {
    const zip = Buffer.from(zipSync({ 'm.glb': glb }, { level: 0 }));
    const at = zip.length - 22;
    const [size, start] = [zip.readUInt32LE(at + 12), zip.readUInt32LE(at + 16)];
    const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
    const large = Buffer.concat([
      zip.subarray(0, at),
      words(0x06064b50, 44, 0, 0x002d002d, 0, 0, 1, 0, 1, 0, size, 0, start, 0),
      words(0x07064b50, 0, at, 0, 1),
      words(0x06054b50, 0, -1, -1, -1),
      Buffer.from('\x02\x00hi'),
    ]);
    await readsClean(large, []);
    large[start - 12] ^= 1;
    expect((await failure(open(large))).message).toContain('m.glb does not match its checksum');
  });

  test('do not make damage of a password', async () => {
    const zip = Buffer.from(zipSync({ 'm.glb': glb }, { level: 0 }));
    zip[zip.indexOf('PK\x01\x02') + 8] |= 1;
    zip[60] ^= 1;
    expect((await failure(open(zip))).message).toContain('password');
  });
});

test('a GLB cut short opens, and gives the rows that are there', async () => {
  const model = await open(glb.slice(0, -20));
  expect((await model.inspect()).problems).toMatchObject([
    { code: 'GLB_UNEXPECTED_END_OF_CHUNK_DATA', message: expect.stringContaining('cut short') },
  ]);
  expect(await model.read(0)).toMatchObject({ rows: 2, absent: 1 });
  expect(await model.read(1)).toMatchObject({ rows: 0, absent: 3 });
});

test.each([
  ['an empty file', '', 'GLB_UNEXPECTED_END_OF_HEADER', 'empty'],
  [
    'a Git LFS pointer',
    'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n',
    'GLB_INVALID_MAGIC',
    'Git LFS',
  ],
  ['a saved page', '\n\n<!DOCTYPE html>\n<html><body>glTF</body></html>', 'GLB_INVALID_MAGIC', 'HTML'],
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'GLB_INVALID_MAGIC', 'PNG'],
  ['an OBJ', '# cube\nv 0 0 0\nv 1 0 0\n', 'GLB_INVALID_MAGIC', 'OBJ'],
  ['a lone .bin', bin, 'GLB_INVALID_MAGIC', '.bin'],
  ['glTF 1.0', '{"asset":{"version":"1.0"},"meshes":{}}', 'UNKNOWN_ASSET_MAJOR_VERSION', 'glTF 1.0'],
  [
    'a glTF 1.0 binary',
    new Uint8Array(new Uint32Array([0x46546c67, 1, 20, 0, 0]).buffer),
    'GLB_INVALID_VERSION',
    'glTF 1.0',
  ],
  ['other JSON', '{"name":"x"}', 'UNDEFINED_PROPERTY', 'not a glTF'],
  ['broken JSON', '{\n "asset": {"version": "2.0"},\n "nodes": [NaN]}', 'INVALID_JSON', 'line 3'],
  ['broken JSON after half a surrogate pair', '{"a": "\\ud83d",\n "b": "\\ud8zz"}', 'INVALID_JSON', 'line 2'],
  ['JSON cut short', text.slice(0, 200), 'INVALID_JSON', 'cut short'],
  ['a ZIP cut short', zipSync({ 'm.glb': glb }).slice(0, 90), 'ARCHIVE_DAMAGED', 'ZIP'],
  ['a ZIP without a model', zipSync({ 'a.txt': utf8('a'), 'b.txt': utf8('b') }), 'NO_MODEL', 'a.txt'],
])('%s is named', async (_, contents, code, words) => {
  expect(await failure(open(new Blob([contents])))).toMatchObject({
    name: 'LensError',
    code,
    message: expect.stringContaining(words),
  });
  await readsClean(glb, []);
});

describe('an address', async () => {
  const served = folder({
    'a/m.gltf': gltfText(file, 'm%20n.bin'),
    'a/m n.bin': bin,
    'far.gltf': gltfText(file, 'http://localhost:1/m.bin'),
  });
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, range: headers.range });
    if (url === '/slow.glb') return response.writeHead(200, { 'content-length': 1e6 }).write(glb);
    try {
      return response.end(readFileSync(join(served, decodeURIComponent(url))));
    } catch {
      return response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  afterAll(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  test('is downloaded whole, with the files beside it', async () => {
    await readsClean(new URL(`${origin}/a/m.gltf`), []);
    expect(requests).toEqual([{ url: '/a/m.gltf' }, { url: '/a/m%20n.bin' }]);
  });

  test('does not lead on to another site', async () => {
    expect((await failure((await open(`${origin}/far.gltf`)).read(0))).message).toContain('another site');
  });

  test('that is not there gives its status', async () => {
    expect((await failure(open(`${origin}/none.glb`))).message).toContain('HTTP 404');
  });

  test('reports progress, and can be cancelled', async () => {
    const stop = new AbortController();
    const onProgress = vi.fn(() => stop.abort());
    expect((await failure(open(`${origin}/slow.glb`, { signal: stop.signal, onProgress }))).code).toBe('CANCELLED');
    expect(onProgress).toHaveBeenCalledWith({ name: 'slow.glb', loaded: glb.length, total: 1e6 });
  });

  test('of a GitHub page is read in its raw form', async () => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(glb));
    await readsClean('https://github.com/owner/repo/blob/main/models/m.glb?plain=1', []);
    expect(String(fetch.mock.calls[0][0])).toBe('https://raw.githubusercontent.com/owner/repo/main/models/m.glb');
    fetch.mockRestore();
  });

  test('on GitHub that gives a Git LFS pointer is tried at the media host', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 44\n';
    const [raw, media] = ['/raw.githubusercontent.com/o/r/main', '/media.githubusercontent.com/media/o/r/main'];
    const standIn = await serveRoutes({
      [`${raw}/m.gltf`]: gltfText(file, 'm.bin'),
      [`${raw}/m.bin`]: pointer,
      [`${media}/m.bin`]: bin,
      [`${raw}/m.glb`]: pointer,
      [`${media}/m.glb`]: glb,
      [`${raw}/gone.glb`]: pointer,
    });
    const realFetch = globalThis.fetch;
    const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
      const response = await realFetch(String(url).replace('https:/', standIn.origin));
      return new Response(response.body, response);
    });
    onTestFinished(() => fetch.mockRestore());
    for (const name of ['m.gltf', 'm.glb']) await readsClean(`https://github.com/o/r/blob/main/${name}`, []);
    expect((await failure(open('https://github.com/o/r/blob/main/gone.glb'))).message).toContain('Git LFS');
  });
});

test('a data URI of any length, wrapped or not, decodes as Buffer does', async () => {
  const random = seeded(4);
  for (let length = 1; length < 150; length++) {
    const bytes = Buffer.from(Array.from({ length }, () => 256 * random()));
    const plain = bytes.toString('base64');
    for (const digits of [plain, bytes.toString('base64url'), plain.replace(/.{76}/, '$&\n')]) {
      const json = {
        asset: { version: '2.0' },
        buffers: [{ byteLength: length, uri: `data:application/octet-stream;base64,${digits}` }],
        bufferViews: [{ buffer: 0, byteLength: length }],
        accessors: [{ bufferView: 0, componentType: 5121, type: 'SCALAR', count: length }],
      };
      const model = await open(utf8(JSON.stringify(json)));
      expect([...(await model.read(0)).values]).toEqual([...bytes]);
      await model.close();
    }
  }
});

test.each([
  ['cut short', (path) => truncateSync(path, 20), 'changed'],
  ['removed', rmSync, 'unreadable'],
])('a .bin that is %s after opening gives an error each time, and never values', async (_, spoil, kind) => {
  const at = folder({ 'm.gltf': gltfText(file, 'm.bin'), 'm.bin': bin });
  const model = await open(join(at, 'm.gltf'));
  await model.inspect();
  spoil(join(at, 'm.bin'));
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await failure(model.read(0))).toMatchObject({ code: 'IO_ERROR', facts: { case: kind } });
});
