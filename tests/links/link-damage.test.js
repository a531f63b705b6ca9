// A link is untrusted, and has been through chat programs and mail.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { CORNERS, example, failure, packGlb, triangle, unpackGlb } from '../support/files.js';
import { BASE, contentsOf, linkOf, packed, sealed } from '../support/links.js';

const { glb } = triangle();
const view = { overrides: [{ accessor: 0, as: { byteStride: 4 } }] };
const link = linkOf({ files: [['m.glb', glb.length]], view }, glb);
const start = link.indexOf('#');
const codeOf = async (text) => (await failure(open(text))).code;

test.each([
  ['as it is', link],
  ['from another host', `http://other.example/a/b.html?c=d${link.slice(start)}`],
  ['without its host', link.slice(start)],
  ['at the end of a sentence', `${link}).`],
  ['in angle brackets', ` <${link}>\n`],
  ['wrapped and quoted by mail', link.replace(/.{60}/g, '$&\r\n> ')],
  ['escaped for Markdown', link.replace(/[_-]/g, '\\$&')],
])('a link written by another program opens %s', async (_, text) => {
  const model = await open(text);
  expect(model.view).toEqual(view);
  expect([...(await model.read(0)).values]).toEqual(CORNERS);
});

test('cut short anywhere, it says so', async () => {
  for (let length = start + 2; length < link.length; length++)
    for (const tail of ['', '…', '...'])
      expect(await codeOf(link.slice(0, length) + tail), `${length}${tail}`).toBe('LINK_CUT_SHORT');
  expect((await failure(open(link.slice(0, -30)))).facts).toMatchObject({
    expected: link.split('.').slice(3).join('.').length,
  });
});

test('with any character changed or lost inside, it is damaged', async () => {
  for (let at = link.indexOf('.', start + 4) + 1; at < link.length - 8; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    expect(await codeOf(before + (link[at] === 'A' ? 'B' : 'A') + after), `${at}`).toBe('LINK_DAMAGED');
    expect(await codeOf(before + after), `${at}`).toBe('LINK_DAMAGED');
  }
});

test('from a newer version, it says so', async () => {
  expect(await failure(open(`${BASE}#v2.whatever~comes`))).toMatchObject({ code: 'LINK_NEWER', message: /format 2/ });
  const overrides = [{ accessor: 0, as: { warp: 9 } }];
  expect(await codeOf(linkOf({ example: 'quad', view: { overrides } }))).toBe('LINK_NEWER');
});

test('it may inflate to 16 MiB, and no more', async () => {
  const padded = (size) => {
    const head = { files: [['m.glb', size]], view };
    return linkOf(head, Buffer.concat([glb], size));
  };
  expect((await open(padded(2 ** 24 - 200))).view).toEqual(view);
  expect(await failure(open(padded(2 ** 24)))).toMatchObject({ code: 'LINK_TOO_LARGE', message: /16 MiB/ });
  expect(await codeOf(sealed(packed(Buffer.alloc(2 ** 25, ' ')), '0'))).toBe('LINK_TOO_LARGE');
});

test.each([
  { url: 'file:///etc/hostname' },
  { url: 'package.json' },
  { example: '../../package' },
  { example: 'quad', url: 'http://127.0.0.1/' },
  { example: 'quad', view: { accessor: -5 } },
  { example: 'quad', view: { overrides: 'all' } },
  { files: [['m.glb', 5]] },
  {},
  null,
])('a head of %j is refused', async (head) => {
  expect(await codeOf(linkOf(head))).toBe('LINK_DAMAGED');
});

test('a view that is nested 100,000 deep is refused', async () => {
  const head = `{"example":"quad","view":{"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`;
  expect(await codeOf(sealed(packed(head), '0'))).toBe('LINK_DAMAGED');
});

/** Whatever comes out is a LensError, never a crash or another kind of exception. */
async function survives(text) {
  const refused = (error) => {
    expect(error.name).toBe('LensError');
    expect(error.code).not.toBe('CRASHED');
    expect(error.message).not.toBe(error.code);
  };
  const model = await open(text, { confirm: () => false }).catch(refused);
  if (!model) return;
  await model.check().catch(refused);
  for (const accessor of [0, 1]) await model.read(accessor, { rows: 5000 }).catch(refused);
  await model.link().catch(refused);
  await model.close();
}

test('fuzzing the envelope, with checksums that hold', async () => {
  const text = fc.stringMatching(/^[\w-]{0,60}$/);
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant('quad'));
  const head = fc.record(
    { example: value, files: value, choose: value, hash: value, view: value },
    { requiredKeys: [] },
  );
  const links = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'v1.0aZ_-%#\\ é') }).map((rest) => `#v1.${rest}`),
    fc.tuple(text, text).map((parts) => sealed(...parts)),
    fc.tuple(head, fc.constantFrom(undefined, glb)).map((parts) => linkOf(...parts)),
  );
  await fc.assert(fc.asyncProperty(links, survives), { seed: 11, numRuns: 900 });
});

test('fuzzing the numbers of an excerpt', async () => {
  const { head, data } = contentsOf(await (await open(example('teapot-meshopt'))).link(view));
  const { json, bin } = unpackGlb(data);
  const parts = JSON.stringify(json).split(/(?<=[:,[])(\d+)(?=[,\]}])/);
  const numbers = fc.constantFrom(0, 1, -1, 3, 0.5, 4000, 2 ** 31, 2 ** 32, 2 ** 53, 1e300, 'null', '"x"', '[]');
  const changes = fc.array(fc.tuple(fc.nat((parts.length - 3) / 2), numbers), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(changes, (list) => {
    const changed = list.reduce((all, [at, number]) => all.with(2 * at + 1, number), parts);
    return survives(linkOf(head, packGlb(JSON.parse(changed.join('')), bin)));
  });
  await fc.assert(property, { seed: 12, numRuns: 250 });
});
