// The inputs in ../shared/cases, each with the answer that its README gives.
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

const verdictOn = async (name) => (await open(casePath(name))).verdict();

describeCorpus('the cases of the verdict and of extensions', () => {
  test.each([
    ['verdict/nan-normals.glb', 'faulty', /NaN/],
    ['verdict/long-normals.glb', 'faulty', /1\.7/],
    ['verdict/skin-without-joints.glb', 'faulty', /NODE_SKIN_WITH_NON_SKINNED_MESH/],
    ['verdict/html-as-bin/model.gltf', 'faulty', /web page/],
    ['verdict/half-the-doubles.glb', 'faulty', /f64 .* half/],
    ['verdict/colours-truncated.glb', 'faulty', /truncated/],
    ['verdict/winding-against-normals.glb', 'suspect', /volume is negative/],
    ['verdict/hard-edges-smoothed.glb', 'clean', /55°/],
    ['verdict/joints-out-of-order.glb', 'suspect', /far joints/],
    ['verdict/all-degenerate.glb', 'suspect', /nothing to draw/],
    ['verdict/foreign-indices.glb', 'suspect', /54 triangles that do not belong/],
    ['verdict/blend-on-opaque.glb', 'clean', /BLEND/],
    ['verdict/v-flipped.glb', 'clean', /flipped/],
    ...['f64', 'f16', 'restart', 'draco-shared', 'draco-strip', 'mirror-skin', 'glb3', 'visibility', 'pointer'].map(
      (name) => [`extensions/${name}.glb`, 'clean', /No fault found/],
    ),
    ['extensions/spz.glb', 'unknown', /spz/],
    ['extensions/draco-badfallback.glb', 'faulty', /(?=.*INVALID_FLOAT)(?=.*INDEX_OOB).*fallback/],
    ['extensions/draco-undeclared.glb', 'faulty', /missing from extensionsUsed/],
    ['extensions/draco-notrequired.glb', 'faulty', /extensionsRequired/],
    ['extensions/meshopt-notrequired.glb', 'faulty', /extensionsRequired/],
    ['extensions/draco-lines.glb', 'faulty', /strip/i],
    ['extensions/draco-floatcolor.glb', 'faulty', /u8.*f32|f32.*u8/],
    ['extensions/v21-quantized.glb', 'unknown', /later version/],
    ['extensions/v21-u64.glb', 'unknown', /later version/],
    ['extensions/pointer-badcount.glb', 'faulty', /OUTPUT_ACCESSOR_INVALID_COUNT/],
    ['extensions/variants.glb', 'faulty', /MESH_PRIMITIVE_TOO_FEW_TEXCOORDS/],
    ['opening/lfsbin.gltf', 'faulty', /Git LFS/],
    ...['cp437.zip', 'cp857.zip', 'upath.zip', 'bz-extra.zip', 'multi.glb.gz'].map((name) => [
      `opening/${name}`,
      'clean',
      /No fault found/,
    ]),
  ])('%s is %s', async (name, outcome, words) => {
    const verdict = await verdictOn(name);
    expect([verdict.outcome, JSON.stringify(verdict)]).toEqual([outcome, expect.stringMatching(words)]);
  });

  test.each([
    ['verdict/through-utf8.glb', 'UTF-8'],
    ['opening/password.zip', 'has a password'],
  ])('%s says why it cannot be read', async (name, words) => {
    expect((await verdictOn(name).catch((error) => error)).message).toContain(words);
  });
});
