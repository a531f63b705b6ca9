// The inputs in ../shared/cases/repair, each with the answer that its README gives.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { casePath, describeCorpus, failure, unpackGlb } from '../support/files.js';
import { reportedErrors, validate } from '../support/oracles.js';
import { referenceRows } from '../support/reference.js';

const bytesIn = (name) => new Uint8Array(readFileSync(casePath(`repair/${name}.glb`)));
const repaired = async (name) => (await open(bytesIn(name))).repair();
const viewOf = (glb, index, Type) => {
  const { json, binOffset } = unpackGlb(glb);
  const { byteOffset = 0, byteLength } = json.bufferViews[index];
  return new Type(glb.slice().buffer, binOffset + byteOffset, byteLength / Type.BYTES_PER_ELEMENT);
};

describeCorpus('the cases of repair', () => {
  test.each(['half-of-view', 'huge-coordinates', 'spare-indices', 'trimmed-animation'])('valid-%s', async (name) => {
    const [before, after] = [bytesIn(`valid-${name}`), await repaired(`valid-${name}`)];
    expect(await (await open(before)).diagnose()).toEqual([]);
    for (const index of unpackGlb(before).json.accessors.keys())
      expect(referenceRows(after, index, {})).toEqual(referenceRows(before, index, {}));
  });

  test.each(['offset-not-count', 'ids-u32', 'draco-fallback-count'])('%s is refused', async (name) => {
    expect((await failure(repaired(name))).code).toBe('CANNOT_REPAIR');
  });

  test.each([
    ['unknown-chunk', 'XTRA'],
    ['numbers-in-extras', '"micros":1712345678901234,"h3":617700169958293503,"weight":1.0,"uuid":34028236692093846346'],
    ['buffer-of-an-extension', '},{"name":"second","extras":{"k":1},"byteLength":8,"uri":"data:'],
  ])('%s keeps what it does not understand', async (name, text) => {
    expect(Buffer.from(await repaired(name)).includes(text)).toBe(true);
  });

  test.each([
    ['metadata-f64', 3, Float64Array],
    ['metadata-shares-view', 2, Uint16Array],
  ])('%s keeps its column', async (name, view, Type) => {
    const after = await repaired(name);
    expect(viewOf(after, view, Type)).toEqual(viewOf(bytesIn(name), view, Type));
    expect(reportedErrors(await validate(after))).toEqual([]);
  });

  test('restart-and-stride-0 keeps its restarts', async () => {
    const { values } = await (await open(await repaired('restart-and-stride-0'))).read(1);
    expect(values).toEqual(viewOf(bytesIn('restart-and-stride-0'), 1, Uint16Array));
  });
});
