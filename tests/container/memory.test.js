// In a file of its own, so that the module's heap starts small.
import { expect, test, vi } from 'vitest';
import { memoryInUse, open } from '../../dist/node/index.js';
import { CORNERS, example, failure, triangle } from '../support/files.js';
import { richFile } from '../support/rich.js';

const instantiate = vi.spyOn(WebAssembly, 'instantiate');

/** Of the core and of each codec that has loaded. */
async function heapSizes() {
  const made = await Promise.all(instantiate.mock.results.map(({ value }) => value));
  const exports = made.flatMap((result) => Object.values((result.instance ?? result).exports));
  return exports.filter((item) => item instanceof WebAssembly.Memory).map(({ buffer }) => buffer.byteLength);
}

test('opening and closing 200 files does not grow memory', async () => {
  // Its document alone takes about a megabyte, so a leak would soon outgrow the heap.
  const crowded = triangle();
  crowded.json.accessors = Array(3000).fill(crowded.json.accessors[0]);
  const sources = [example('teapot-meshopt'), crowded.glb, richFile().file.glb, new Uint8Array(99)];
  const round = async (times) => {
    for (let i = 0; i < times; i++) {
      const model = await open(sources[i % sources.length]).catch(() => undefined);
      await Promise.all([model?.inspect(), model?.read(0, { as: { byteStride: 7 } }), model?.check()]);
      await model?.close();
    }
  };
  await round(8);
  const before = await heapSizes();
  expect(before).toHaveLength(2);
  await round(200);
  expect(await heapSizes()).toEqual(before);
  expect(await memoryInUse()).toBe(0);
});

test('after a trap the module is replaced, and models that were open go on', async () => {
  const [victim, bystander] = [await open(example('teapot-meshopt')), await open(triangle().glb)];
  const instances = instantiate.mock.calls.length;
  // A reading's array is made while the core is on the stack.
  vi.spyOn(Buffer, 'allocUnsafeSlow').mockImplementationOnce(() => {
    throw new RangeError('Array buffer allocation failed');
  });
  expect(await failure(victim.read(0))).toMatchObject({ name: 'LensError', code: 'OUT_OF_MEMORY' });
  expect(Array.from((await bystander.read(0)).values)).toEqual(CORNERS);
  expect((await victim.read(0)).rows).toBe((await victim.inspect()).accessors[0].count);
  expect(instantiate.mock.calls.length).toBe(instances + 1);
});
