// The test cards, judged by their pixels: in three.js, and in the lens under each mistake.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { cards, readCard, unticked } from '../support/card.js';
import { documentedCells } from '../support/docs.js';
import { example, root } from '../support/files.js';
import { validate } from '../support/oracles.js';
import { serveFiles } from '../support/serve.js';
import { useSite } from '../support/site.js';

const visit = useSite();
const CARDS = cards();
const SIZE = 900;
const STRAIGHT_ON = { yaw: 0, pitch: 0, distance: 3.6, target: [0, 0, 0] };

/** The ink is orange, in any light. Runs in the page. */
const inkOf = ({ data }) =>
  Array.from({ length: data.length / 4 }, (_, i) =>
    Number(data[4 * i + 3] > 128 && data[4 * i] > data[4 * i + 2] + 25),
  ).join('');

function boundsOf(ink) {
  const [xs, ys] = [new Set(), new Set()];
  for (let i = ink.indexOf('1'); i >= 0; i = ink.indexOf('1', i + 1)) [xs.add(i % SIZE), ys.add(Math.floor(i / SIZE))];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Finds the world in a picture of the card under no mistake, by the card's outer lines. */
function lookup(card, rightInk) {
  const { left, right, top } = boundsOf(rightInk);
  const { min, max } = card.json.accessors[card.json.meshes.at(-1).primitives[0].attributes.POSITION];
  const scale = (right - left + 1) / (max[0] - min[0]);
  return (ink) => (x, y) =>
    ink[Math.floor(top + (max[1] - y) * scale) * SIZE + Math.floor(left + (x - min[0]) * scale)] === '1';
}

test.each(Object.keys(CARDS))('%s is valid, and nothing is found in it', async (name) => {
  const { messages } = (await validate(example(name))).issues;
  // The warning is that a loader must ignore what the cell SKIN NODE tests.
  const expected = name === 'test-card' ? [] : ['NODE_SKINNED_MESH_LOCAL_TRANSFORMS'];
  expect([...new Set(messages.filter(({ severity }) => severity < 2).map(({ code }) => code))]).toEqual(expected);
  expect((await (await open(example(name))).verdict()).outcome).toBe('clean');
});

test.each(Object.keys(CARDS))('three.js ticks every cell of %s', async (name) => {
  const imports = { three: '/three/build/three.module.js' };
  const files = {
    '/card.glb': example(name),
    '/index.html': `<script type="importmap">${JSON.stringify({ imports })}</script>`,
  };
  const { origin } = await serveFiles(files, { folder: join(root, 'node_modules/three'), mount: '/three/' });
  const { page } = await visit();
  await page.goto(origin);
  const ink = await page.evaluate(`(async () => {
    const [three, { GLTFLoader }] = await Promise.all([import('three'), import('/three/examples/jsm/loaders/GLTFLoader.js')]);
    const renderer = new three.WebGLRenderer({ alpha: true });
    renderer.setSize(${SIZE}, ${SIZE});
    renderer.render((await new GLTFLoader().loadAsync('/card.glb')).scene, new three.OrthographicCamera(-1, 1, 1, -1, -1, 1));
    const context = new OffscreenCanvas(${SIZE}, ${SIZE}).getContext('2d');
    context.drawImage(renderer.domElement, 0, 0);
    return (${inkOf})(context.getImageData(0, 0, ${SIZE}, ${SIZE}));
  })()`);
  const marks = readCard(CARDS[name], lookup(CARDS[name], ink)(ink));
  expect(Object.values(marks)).toEqual(CARDS[name].cells.map(() => 'tick'));
});

test.each(Object.keys(CARDS))(
  'each mistake crosses the cells of %s that the manual says, within its bounds',
  async (name) => {
    const card = CARDS[name];
    const lens = await visit();
    await lens.outcomeOf(() => lens.set({ src: `example:${name}` }));
    const picture = (overrides) => {
      const view = { overrides, cull: true, material: true, camera: STRAIGHT_ON };
      return lens.page.evaluate(
        `document.querySelector('accessor-lens').snapshot(${JSON.stringify(view)}, ${SIZE}, ${SIZE}).then(${inkOf})`,
      );
    };
    const right = await picture([]);
    const at = lookup(card, right);
    expect(unticked(readCard(card, at(right)))).toEqual({ cross: [], other: [] });

    const model = await open(example(name));
    const mistakes = await model.mistakes();
    const rows = documentedCells(name);
    expect([...new Set(rows.flatMap(({ cells }) => cells))].sort()).toEqual(
      card.cells.map(({ label }) => label).sort(),
    );
    const reach = Math.max(
      ...(await model.geometry()).flatMap(({ positions }) => positions.reduce((a, b) => Math.max(a, Math.abs(b)), 0)),
    );
    for (const { ids, cells, crossed, others } of rows) {
      for (const id of ids) {
        const { overrides } = mistakes.find((mistake) => mistake.id === id);
        const found = unticked(readCard(card, at(await picture(overrides))));
        expect
          .soft({ cross: found.cross.sort(), other: found.other }, id)
          .toEqual({ cross: [...cells, ...crossed].sort(), other: others.sort() });
        for (const { positions } of await model.geometry({ overrides }))
          expect
            .soft(
              positions.every((value) => Math.abs(value) <= reach),
              `${id} stays in bounds`,
            )
            .toBe(true);
      }
    }
  },
);
