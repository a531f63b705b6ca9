import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cli } from '../support/browser.js';
import { example, failure, root, scratch, triangle } from '../support/files.js';

const folder = scratch();
const SKETCH = 'interleaved\nPOSITION\n1 2 3\n4 5 6\n7 8 9\nTEXCOORD_0\n0.5 0.25\n0.75 0.125\n0 1\n';
const [BLUE, ORANGE, CELL] = ['#1f5fd0', '#b03f08', 22];

const elementsIn = (svg, name) =>
  Array.from(svg.matchAll(new RegExp(`<${name} ([^>]*?)(?:/>|>([^<]*)<)`, 'g')), ([, attributes, text]) => ({
    ...Object.fromEntries(Array.from(attributes.matchAll(/([\w-]+)="([^"]*)"/g), ([, key, value]) => [key, value])),
    text,
  }));
const cellsIn = (svg) =>
  elementsIn(svg, 'rect').filter(({ width, height }) => width === `${CELL}` && height === `${CELL}`);
const hexIn = (svg) =>
  elementsIn(svg, 'text')
    .filter((each) => each['text-anchor'] === 'middle' && !each.fill)
    .map(({ text }) => text)
    .join('');

/** The places among the drawn bytes that the brackets of one colour span, one list for each bracket. */
function bracketed(svg, color) {
  const cells = cellsIn(svg);
  return elementsIn(svg, 'path')
    .filter(({ stroke }) => stroke === color)
    .map(({ d }) => {
      const [from, y, to] = /^M(\d+) (\d+)H(\d+)/.exec(d).slice(1).map(Number);
      const lines = cells.map((cell) => Number(cell.y)).filter((top) => (color === BLUE ? top > y : top < y));
      const line = color === BLUE ? Math.min(...lines) : Math.max(...lines);
      const places = [...cells.keys()].filter(
        (i) => Number(cells[i].y) === line && cells[i].x > from - CELL / 2 && cells[i].x < to - CELL / 2,
      );
      return [places[0], places.at(-1) + 1];
    });
}

test('it has the file’s bytes, each rule’s brackets over the right ones, and the values', async () => {
  const svg = await (await open(SKETCH)).figure({ accessor: 0, as: 'byteStride=12' });
  const floats = new Float32Array([1, 2, 3, 0.5, 0.25, 4, 5, 6, 0.75, 0.125, 7, 8, 9, 0, 1]);
  expect(hexIn(svg)).toBe(Buffer.from(floats.buffer).toString('hex'));
  expect(bracketed(svg, BLUE)).toEqual([
    [0, 12],
    [20, 32],
    [40, 52],
  ]);
  // Row 1 goes on in the next line.
  expect(bracketed(svg, ORANGE)).toEqual([
    [0, 12],
    [12, 20],
    [20, 24],
    [24, 36],
  ]);
  const fills = cellsIn(svg).map(({ fill }) => fill);
  expect(fills.map((fill) => fill === fills[0])).toEqual(fills.map((_, i) => i % 20 < 12));
  const changed = elementsIn(svg, 'text').filter(({ fill, text }) => fill === ORANGE && /^[\d.]+$/.test(text));
  expect(changed.map(({ text }) => text)).toEqual(['0.5', '0.25', '4', '5', '6', '0.75']);
});

test('yours is left out where it does not differ', async () => {
  const model = await open(SKETCH);
  for (const as of [undefined, 'byteStride=20']) expect(bracketed(await model.figure({ as }), ORANGE)).toEqual([]);
});

test('it starts where the readings part, unless it is told where', async () => {
  const model = await open(example('teapot-packed'));
  const rowsIn = async (options) => new Set((await model.figure(options)).match(/(?<=>row )\d+/g));
  expect([...(await rowsIn({ as: 'count=100' }))]).toEqual(['99', '100', '101']);
  expect([...(await rowsIn({ as: 'count=100', first: 5, rows: 2 }))]).toEqual(['5', '6']);
  for (const options of [{ rows: 17 }, { rows: 0 }, { first: 1e6 }, { accessor: 99 }])
    expect((await failure(model.figure(options))).name).toBe('LensError');
});

test('compressed bytes and decoded ones are not drawn as the same', async () => {
  const svg = await (await open(example('teapot-meshopt'))).figure({ as: 'decompress=false' });
  expect(svg).toMatch(/The decoded bytes.*The compressed bytes/s);
  // The first byte of every meshopt vertex stream.
  expect(hexIn(svg.slice(svg.indexOf('The compressed bytes')))).toMatch(/^a[01]/);
});

test('a name stays text, and there is nothing that GitHub would drop', async () => {
  const file = triangle();
  file.json.accessors[0].name = '</text><script>&"\u0001\uffff';
  file.json.meshes[0].primitives[0].attributes = { '_<image href="x"/>': 0 };
  const svg = await (await open(file.glb)).figure({ accessor: 0, wireframe: true });
  expect([...new Set(svg.match(/(?<=<)[a-z]+/g))].sort()).toEqual(['path', 'rect', 'svg', 'text', 'title']);
  expect(svg).not.toMatch(/ (style|class|href)="|[^\n -\ufffd]|&(?!#\d+;)/);
});

test('the wireframes are of both readings, within their frames', async () => {
  const svg = await (await open(example('teapot-interleaved'))).figure({ as: 'byteStride=13', wireframe: true });
  const frames = elementsIn(svg, 'rect').filter(({ width }) => width === '176');
  const wires = elementsIn(svg, 'path').filter(({ d }) => d.includes('L'));
  expect(wires.map(({ stroke }) => stroke)).toEqual([BLUE, ORANGE]);
  for (const [i, { d }] of wires.entries()) {
    const inside = d.match(/[-\d.e+]+|NaN/g).map((number, axis) => number - frames[i][axis % 2 ? 'y' : 'x']);
    expect(inside.every((at) => at >= 0 && at <= 176)).toBe(true);
  }
});

test('the command writes the same bytes, and Markdown whose link shows the same view', async () => {
  const cwd = folder({ 'a.txt': SKETCH });
  const args = [
    'figure',
    'a.txt',
    '--accessor',
    'TEXCOORD_0',
    '--as',
    'byteOffset=0',
    '--out',
    'my (1).svg',
    '--base',
    'https://lens.example/',
  ];
  const { stdout } = spawnSync(process.execPath, [cli, ...args], { cwd, encoding: 'utf8' });
  expect(readFileSync(join(cwd, 'my (1).svg'), 'utf8')).toBe(
    await (await open(SKETCH)).figure({ accessor: 1, as: { byteOffset: 0 } }),
  );
  const [, link] =
    /^\[!\[The bytes of 3 rows of TEXCOORD\\_0[^\]]*\]\(my%20%281%29\.svg\)\]\((https:\/\/lens\.example\/#[^)]+)\)\n$/.exec(
      stdout,
    );
  expect((await open(link)).view).toMatchObject({ accessor: 1, overrides: [{ accessor: 1, as: { byteOffset: 0 } }] });
});

test('the README’s figure is what its sketch gives today', async () => {
  const model = await open(join(root, 'docs/stride.txt'));
  expect(await model.figure({ as: 'byteStride=12', wireframe: true })).toBe(
    readFileSync(join(root, 'docs/stride.svg'), 'utf8'),
  );
});
