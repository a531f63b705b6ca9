// node tests/bench/limits.js [WORD]: the worst links, excerpts and pasted texts that the limits let in, and those just
// past them. Each runs in a process of its own, which is killed at the cap on time; its peak of memory is held against the other.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { open } from '../../dist/node/index.js';
import { addAccessor, example, packGlb, seeded, triangle, unpackGlb } from '../support/files.js';
import { input } from './inputs.js';

const CAPS = { seconds: 30, bytes: 1.5e9 };
const MIB = 2 ** 20;
const random = seeded(1);
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

/** As tests/support/links.js, which needs a TypeScript loader for the dictionary. */
const source = readFileSync(new URL('../../web/library/links/dictionary.ts', import.meta.url), 'utf8');
const { DICTIONARY } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const dictionary = Buffer.from(DICTIONARY);

function linkOf(head, data) {
  const packed = (bytes) => deflateRawSync(bytes, { dictionary }).toString('base64url');
  const fields = `${packed(typeof head === 'string' ? head : JSON.stringify(head))}.${data ? packed(data) : 0}`;
  const rest = `${fields}.${crc32(fields).toString(16).padStart(8, '0')}`;
  return `#v1.${rest.length.toString(36)}.${rest}`;
}

const fileLink = (glb) => linkOf({ files: [['m.glb', glb.length]], view: { overrides: [] } }, glb);

async function changedExcerpt(change) {
  const link = await (await open(example('teapot-interleaved'))).link({ carry: 'excerpt' });
  const { json, bin } = unpackGlb(
    inflateRawSync(Buffer.from(link.split('#')[1].split('.')[3], 'base64url'), { dictionary }),
  );
  change(json, json.extensions.LENS_excerpt);
  return linkOf({ view: { overrides: [] } }, packGlb(json, bin));
}

/** All that a receiver would do with it. Each may be refused. */
async function receive(link) {
  const model = await open(link);
  const calls = [
    () => model.verdict(),
    () => model.read(0, { rows: 8 }),
    () => model.mistakes(),
    () => model.link({ carry: 'excerpt' }),
    () => model.figure(),
    () => model.extract({ overrides: [{ accessor: 0, as: 'byteStride=16' }] }),
  ];
  const refusals = new Set();
  for (const call of calls) await call().catch((error) => refusals.add(codeOf(error)));
  return `opened${refusals.size > 0 ? `; ${[...refusals].join(', ')}` : ''}`;
}

function codeOf(error) {
  if (error.name !== 'LensError' || error.code === 'CRASHED') throw error;
  return error.code;
}

const withJson = (more) => {
  const { json, bin } = triangle();
  return fileLink(packGlb({ ...json, ...more(json) }, bin));
};
const send = async (file, options) =>
  `${(await (await open(file)).link({ carry: 'excerpt', ...options })).length} characters`;
const explain = (name, text) => async () => `${(await (await open(await input(name))).explain(text())).length} matches`;
const upTo = (unit) => () => unit.repeat(Math.floor(MIB / Buffer.byteLength(unit)));
const floats = () => many(20_000, (i) => random().toFixed(6) + (i % 3 === 2 ? '\n' : ' ')).join('');

const CASES = {
  'link: 100 MB of text': () => receive(`#v1.${(1e8).toString(36)}.${'A'.repeat(1e8)}`),
  'link: a head that inflates to 256 MiB': () => receive(linkOf(' '.repeat(256 * MIB))),
  'link: data that inflates to 256 MiB': () => receive(fileLink(new Uint8Array(256 * MIB))),
  'link: a head 4 million deep': () =>
    receive(linkOf(`{"example":"quad","view":{"x":${'['.repeat(4e6)}${']'.repeat(4e6)}}}`)),
  'link: 300,000 overrides': () =>
    receive(
      linkOf({ example: 'quad', view: { overrides: many(3e5, () => ({ accessor: 0, as: { byteStride: 16 } })) } }),
    ),
  'link: a million files': () => receive(linkOf({ files: many(1e6, (i) => [`f${i}`, 0]), view: { overrides: [] } })),
  'link: 2 million empty accessors': () =>
    receive(withJson(({ accessors }) => ({ accessors: [...accessors, ...many(1_999_000, () => ({}))] }))),
  'link: a million nodes with one mesh': () =>
    receive(withJson(() => ({ nodes: many(1e6, () => ({ mesh: 0 })), scenes: undefined, scene: undefined }))),
  'link: 80 million vertices without bytes': () =>
    receive(
      withJson(({ accessors: [positions] }) => ({
        accessors: [{ ...positions, bufferView: undefined, count: 8e7 + 1 }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      })),
    ),
  'excerpt: received with 3 million runs': async () =>
    receive(
      await changedExcerpt((_, { layers: [layer] }) =>
        Object.assign(layer, { runs: layer.runs.concat(many(6e6, () => 0)) }),
      ),
    ),
  'excerpt: received with 30 million rows': async () =>
    receive(
      await changedExcerpt((json, { layers }) => {
        for (const accessor of json.accessors) accessor.count = 3e7;
        for (const each of [...json.buffers, ...json.bufferViews]) each.byteLength = 1e9;
        layers[0].size = 1e9;
      }),
    ),
  'excerpt: of 4,096 overridden accessors': () => {
    const file = triangle();
    const overrides = many(4090, () => ({
      accessor: addAccessor(file, Float32Array.from(many(48, random)), 'VEC3'),
      as: 'byteStride=16',
    }));
    return send(file.glb, { overrides, maxLength: 1e7 });
  },
  'excerpt: of 1M vertices, at any length': async () =>
    send(await input('1M'), { overrides: [{ accessor: 0, as: 'byteStride=12' }], maxLength: Number.POSITIVE_INFINITY }),
  'explain: 100 MB of text': explain('1M', () => '1.5 '.repeat(25e6)),
  'explain: one number of 1 MiB': explain('1M', upTo('7')),
  'explain: 1 MiB of short numbers': explain('1M', upTo('1,2,')),
  'explain: 1 MiB of brackets': explain('1M', upTo('(([[')),
  'explain: 1 MiB of labels': explain('1M', upTo('v[9007199254740993] = x= ')),
  'explain: 1 MiB of hex': explain('1M', upTo('00 00 80 3F 12 34 56 3E ')),
  'explain: 20,000 floats on 10M vertices': explain('10M', floats),
  'explain: 20,000 floats on 100,000 accessors': explain('100k-accessors', floats),
};

const [flag, only] = process.argv.slice(2);
if (flag === '--run') {
  const outcome = await CASES[only]().catch(codeOf);
  console.log(JSON.stringify({ outcome, bytes: 1024 * process.resourceUsage().maxRSS }));
} else {
  for (const name of ['1M', '10M', '100k-accessors']) await input(name);
  for (const name of Object.keys(CASES).filter((each) => each.includes(flag ?? ''))) {
    const start = performance.now();
    const args = [fileURLToPath(import.meta.url), '--run', name];
    const { stdout, stderr, status } = spawnSync(process.execPath, args, {
      encoding: 'utf8',
      timeout: 1000 * CAPS.seconds,
      killSignal: 'SIGKILL',
    });
    const { outcome, bytes } =
      status === 0 ? JSON.parse(stdout) : { outcome: /^\w*Error.*/m.exec(stderr)?.[0] ?? 'no answer' };
    const isWithin = bytes <= CAPS.bytes;
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    console.log(
      `| ${name} | ${outcome} | ${seconds} s | ${Math.round(bytes / 1e6)} MB |${isWithin ? '' : ' PAST THE CAPS'}`,
    );
  }
}
