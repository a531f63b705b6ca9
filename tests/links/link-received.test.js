// What a maintainer gets from a link: its sender's meaning, numbers, neighbours and pose.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { example, examplePath } from '../support/files.js';
import { contentsOf } from '../support/links.js';
import { oracleAccessors } from '../support/oracles.js';

const BASE = 'https://lens.example/sub/';
const run = (args, env) =>
  spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', env: { ...process.env, ...env }, input: '' });

// Its accessors are POSITION, NORMAL, TEXCOORD_0, COLOR_0 and the indices; the first three are interleaved.
const teapot = await open(example('teapot-interleaved'));
const originals = await oracleAccessors(example('teapot-interleaved'));
const overrides = [{ accessor: 2, as: { byteStride: 8 } }];
const link = await teapot.link({ overrides, base: BASE });

describe('the command', () => {
  test.each([
    'inspect',
    'verdict',
    'check',
    'read --accessor 2',
    'geometry',
    'mistakes',
    'diagnose',
    'link',
    'figure',
    'extract --json',
  ])('%s tells the sender’s overrides, the verdict and the numbers', (line) => {
    const [name, ...flags] = line.split(' ');
    const { status, stderr } = run([name, link, ...flags]);
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /byteStride=8 on accessor 2 \(TEXCOORD_0\).*sender’s verdict.*accessor 4 \(indices\) is 2 here/s,
    );
  });

  test.each([
    ['2', 2],
    ['4', 4],
    ['TEXCOORD_0', 2],
    ['position', 0],
    ['indices', 4],
  ])('--accessor %s reads the original’s accessor %i', (given, index) => {
    for (const file of [link, examplePath('teapot-interleaved')]) {
      const { values, components } = JSON.parse(
        run(['read', file, '--accessor', given, '--rows', '3', '--json']).stdout,
      );
      expect(values).toEqual([...originals[index].getArray().subarray(0, 3 * components)]);
    }
  });

  test('names what there is, for an accessor that is not', () => {
    expect(run(['read', link, '--accessor', '9']).stderr).toMatch(/does not have accessor 9\. It has 0, 2, 4/);
    expect(run(['read', link, '--accessor', 'TANGENT']).stderr).toMatch(
      /No accessor is used as "TANGENT"\. The file has POSITION/,
    );
  });

  test('a reply keeps the host, unless it is given another', async () => {
    expect(run(['link', link], { ACCESSOR_LENS_BASE: 'https://mine.example/' }).stdout).toContain(`${BASE}#v1.`);
    expect(run(['link', link, '--base', 'https://other.example/']).stdout).toContain('https://other.example/#v1.');
    expect(await (await open(link)).link()).toContain(`${BASE}#v1.`);
  });
});

test('the pasted numbers go only when asked for, and explain then reads them', async () => {
  expect(contentsOf(link).head.view).not.toHaveProperty('printed');
  const printed = (await teapot.read(0, { as: 'byteStride=12', rows: 4 })).values.join(' ');
  const { stdout, stderr } = run([
    'link',
    examplePath('teapot-interleaved'),
    '--accessor',
    '0',
    '--as',
    'byteStride=12',
    '--printed',
    printed,
  ]);
  expect(stderr).toMatch(/The numbers that you pasted go too/);
  expect(stdout.trim().length).toBeLessThanOrEqual(2000);
  expect(JSON.parse(run(['explain', stdout.trim(), '--json']).stdout)[0]).toMatchObject({ as: { byteStride: 12 } });
});

test('the attributes beside the selected one are declared and named, without bounds or rows', async () => {
  const received = await open(await teapot.link({ accessor: 0 }));
  const { accessors, excerpt } = await received.inspect();
  expect(accessors.slice(2)).toMatchObject([
    { name: 'NORMAL', byteOffset: 12, type: 'VEC3' },
    { name: 'TEXCOORD_0', byteOffset: 24, type: 'VEC2' },
  ]);
  expect([excerpt, accessors[2].min, (await received.read(2)).rows]).toEqual([[0, 4, 1, 2], undefined, 0]);
  expect((await received.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
});

describe('a skinning mistake arrives as a pose', async () => {
  const fish = await open(example('fish'));
  const mistakes = (await fish.mistakes()).filter(({ id }) =>
    /^(inverse-bind-(ignored|transposed)|joints-as-nodes|morph-absolute)$/.test(id),
  );
  const joints = {
    id: 'JOINTS as u16',
    overrides: [{ semantic: 'JOINTS_0', as: { componentType: 5123 } }],
    pose: { animation: 0, time: 0.4 },
  };

  test('for several mistakes', () => expect(mistakes.length).toBeGreaterThanOrEqual(2));

  test.each([...mistakes, joints])('$id, in 2,000 characters', async ({ overrides, accessor, pose }) => {
    const { link, excerpt } = await fish.linkReport({ overrides, accessor, view: pose });
    expect([link.length <= 2000, excerpt.pose.nodes > 0, excerpt.modelKeys]).toEqual([true, true, []]);
    const received = await open(link);
    const [[right], [wrong]] = [
      await received.geometry(),
      await received.geometry({ overrides: received.view.overrides }),
    ];
    const moves = Array.from(
      right.indices,
      (i) =>
        Math.abs(right.positions[3 * i] - wrong.positions[3 * i]) +
        Math.abs(right.positions[3 * i + 2] - wrong.positions[3 * i + 2]),
    );
    expect(moves.some((move) => !(move < 0.01))).toBe(true);
  });

  test('which with details is the sender’s own, under both rules', async () => {
    const pose = { animation: 0, time: 0.4 };
    const overrides = [{ as: { inverseBind: 'ignored' } }];
    const received = await open(
      await fish.link({ overrides, view: pose, details: true, carry: 'excerpt', maxLength: 30_000 }),
    );
    for (const each of [[], overrides]) {
      const [[sent], [got]] = [
        await fish.geometry({ overrides: each, ...pose }),
        await received.geometry({ overrides: each }),
      ];
      const drawn = [...got.indices].filter((i) => Number.isFinite(got.positions[3 * i]));
      expect(drawn.length).toBeGreaterThan(100);
      for (const i of drawn)
        for (const c of [0, 1, 2]) expect(got.positions[3 * i + c]).toBeCloseTo(sent.positions[3 * i + c], 2);
    }
  });
});
