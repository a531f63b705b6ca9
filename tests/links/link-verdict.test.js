// An excerpt tells its receiver the verdict that its sender had, and no other.
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { packGlb, unpackGlb } from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { FAULTS } from '../support/planting/faults.js';
import { dice, madeScene, surface } from '../support/planting/scenes.js';
import { plant } from '../support/planting/trial.js';
import { layOut, planFor, write } from '../support/planting/writer.js';

const SENDER = 'The sender’s verdict on the whole file: ';
const sheets = (count) =>
  planFor({ primitives: Array.from({ length: count }, (_, i) => surface(dice(i), 20, 20)), channels: [] });

async function sent(source, options) {
  const sender = await open(source);
  const link = await sender.link({ carry: 'excerpt', ...options });
  return { sender, link, receiver: await open(link) };
}

test('every kind of planted fault arrives with its verdict and its fix', async () => {
  const random = dice(11);
  for (const kind of Object.keys(FAULTS).flatMap((each) => Array(4).fill(each))) {
    let planted;
    while (!planted) planted = plant(madeScene(random), [kind], random, true);
    const { sender, receiver, link } = await sent(planted.source);
    const [there, here] = [await sender.verdict(), await receiver.verdict()];
    expect(link.length).toBeLessThanOrEqual(2000);
    if (there.outcome === 'clean') continue;
    expect(here, planted.name).toMatchObject({
      outcome: there.outcome,
      message: SENDER + there.message,
      fromSender: true,
    });
    expect(here.causes).toEqual(
      there.causes.slice(0, here.causes.length).map((cause) => ({ ...cause, explains: [], mends: [] })),
    );

    const { excerpt } = await receiver.inspect();
    const originals = await sender.diagnose();
    for (const { accessor, fix, message, repairable } of await receiver.diagnose()) {
      const original = originals.find((each) => each.accessor === excerpt[accessor]);
      expect([message, repairable]).toEqual([original.message, false]);
      if (!fix) continue;
      expect(fix).toEqual(original.fix);
      const [got, wanted] = await Promise.all([
        receiver.read(accessor, { as: fix, rows: 2 }),
        sender.read(original.accessor, { as: fix, rows: 2 }),
      ]);
      if (got.leftOut === 0) expect(got.values, planted.name).toEqual(wanted.values);
    }
  }
});

describe('a fault far from the selection', () => {
  const { json, bin } = layOut(sheets(3));
  const normals = json.meshes[0].primitives[2].attributes.NORMAL;
  bin.writeFloatLE(Number.NaN, json.bufferViews[normals].byteOffset + 12 * 300);

  test('keeps the numbers of the whole file, brings its row along, and survives being passed on', async () => {
    const { receiver } = await sent(packGlb(json, bin));
    const message = `${SENDER}accessors[${normals}] (NORMAL) holds 1 value that is NaN or infinite; row 300 has NaN.`;
    for (const model of [receiver, await open(await receiver.link({ carry: 'excerpt' }))]) {
      expect(await model.verdict()).toMatchObject({ outcome: 'faulty', message });
      const here = (await model.inspect()).excerpt.indexOf(normals);
      expect((await model.read(here, { first: 300, rows: 1 })).values[0]).toBeNaN();
    }
  });
});

test('indices that need a fix bring the vertices that the fix names', async () => {
  const { json, bin } = layOut(sheets(1));
  const { indices, attributes } = json.meshes[0].primitives[0];
  const { byteOffset, byteLength } = json.bufferViews[indices];
  const bytes = bin.subarray(byteOffset, byteOffset + byteLength);
  if (json.accessors[indices].componentType === 5123) bytes.swap16();
  else bytes.swap32();
  const { receiver } = await sent(packGlb(json, bin));
  const [{ accessor, fix }] = await receiver.diagnose();
  const positions = (await receiver.inspect()).excerpt.indexOf(attributes.POSITION);
  for (const vertex of (await receiver.read(accessor, { as: fix, rows: 12 })).values)
    expect((await receiver.read(positions, { first: vertex, rows: 1 })).leftOut).toBe(0);
});

test('a clean file arrives as unknown, and so does one that its sender could not read', async () => {
  const { receiver } = await sent(write(sheets(1)));
  expect(await receiver.verdict()).toMatchObject({ outcome: 'unknown', causes: [], fromSender: true });
  const plan = sheets(1);
  plan.json.extensionsUsed = plan.json.extensionsRequired = ['ACME_packing'];
  expect((await (await sent(write(plan))).receiver.verdict()).message).toMatch(/^The sender’s.*ACME_packing/);
});

test('a verdict takes along no file name and no place in the world, unless details are allowed', async () => {
  const { json, bin } = layOut(sheets(1));
  json.buffers[0].uri = 'SECRET.bin';
  json.nodes[0].translation = 'SECRET 51.5 N';
  const source = [new File([JSON.stringify(json)], 'a.gltf'), new File([bin.subarray(0, -900)], 'SECRET.bin')];
  const { link, receiver } = await sent(source);
  expect((await receiver.verdict()).causes.map(({ message }) => message)).toMatchObject([
    expect.stringMatching(/^buffers\[0\] is cut short/),
    expect.stringContaining('nodes[0].translation is …'),
  ]);
  expect(Buffer.from(contentsOf(link).data).toString('latin1')).not.toContain('SECRET');
  expect((await (await sent(source, { details: true })).receiver.verdict()).message).toContain('SECRET.bin');
});

test('a verdict that was tampered with is text, and never clean', async () => {
  const { link } = await sent(write(sheets(1)));
  const { json, bin } = unpackGlb(contentsOf(link).data);
  const cause = { kind: 7, code: '<b>{at}', accessor: 1e300, facts: [1], accessors: [99], fixes: [{ count: -5 }] };
  for (const verdict of [{ outcome: 'clean' }, { outcome: 'clean', causes: [cause], count: -1 }, [], { causes: 3 }]) {
    json.extensions.LENS_excerpt.verdict = verdict;
    const model = await open(packGlb(json, bin));
    const { outcome, message } = await model.verdict();
    expect(outcome).not.toBe('clean');
    expect(message).not.toContain('<b>');
    expect(await model.diagnose()).toEqual([]);
  }
});

test('an excerpt that lists more faults than there are codes is damaged', async () => {
  const { json, bin } = unpackGlb(contentsOf((await sent(write(sheets(1)))).link).data);
  json.extensions.LENS_excerpt.faults = Array(5000).fill(0);
  await expect(open(packGlb(json, bin))).rejects.toMatchObject({ code: 'EXCERPT_DAMAGED' });
});
