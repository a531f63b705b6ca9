// Lesson 2: from a node to the vertex shader.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import { ChainWalk } from './chain-walk.js';
import { Lab } from './lab.js';
import { jsonText, listing, number } from './text.js';

const [POSITION, NORMAL] = [0, 1];

async function readSizes({ lens }: { lens: AccessorLens }) {
  const { accessors, bufferViews } = await lens.inspect();
  const { count = 0, byteOffset = 0, bufferView = -1 } = accessors[POSITION] ?? {};
  const [declared, packed] = await Promise.all(
    [{}, { byteStride: 0 }].map((as) => lens.read(POSITION, { as, rows: 0 })),
  );
  return {
    count,
    byteOffset,
    stride: declared?.rule.byteStride ?? 0,
    size: packed?.rule.byteStride ?? 0,
    length: bufferViews[bufferView]?.byteLength ?? 0,
    mesh: jsonText(await lens.json('/meshes/0')),
  };
}
type Sizes = Awaited<ReturnType<typeof readSizes>>;

const needed = ({ byteOffset, stride, size }: Sizes, count: number) => byteOffset + stride * (count - 1) + size;
const meshJson = ({ data }: { data: Sizes }) => listing(data.mesh);

export const labs = () => [
  new ChainWalk(),
  new Lab<Sizes>({
    id: 'references',
    example: 'quad',
    view: { views: 'declared' },
    choices: [{ id: 'quad' }, { id: 'teapot', example: 'teapot-packed' }],
    load: readSizes,
    facts: ({ data }) => ({ ...data, accessor: POSITION }),
    aside: meshJson,
  }),
  new Lab<Sizes>({
    id: 'counts',
    example: 'teapot-packed',
    slider: {
      start: ({ count }) => count,
      range: ({ count }) => [1, count, 1],
      view: (count) => ({ overrides: [NORMAL, 2, 3].map((accessor) => ({ accessor, as: { count } })) }),
    },
    load: readSizes,
    facts: ({ data: { count }, value }) => ({
      case: value < count ? 'short' : 'equal',
      count,
      value,
      rest: count - value,
    }),
  }),
  new Lab<Sizes>({
    id: 'absent',
    example: 'quad',
    view: { views: 'declared' },
    choices: [{ id: 'with' }, { id: 'without', example: 'quad-no-position' }],
    load: readSizes,
    aside: meshJson,
  }),
  new Lab<Sizes>({
    id: 'fit',
    example: 'teapot-packed',
    view: { style: 'points' },
    slider: {
      start: ({ count }) => count,
      range: ({ count }) => [1, 2 * count, 1],
      view: (count) => ({ overrides: [{ accessor: POSITION, as: { count } }] }),
    },
    load: readSizes,
    facts: ({ data, value }) => {
      const over = needed(data, value) - data.length;
      return { case: over > 0 ? 'over' : over < 0 ? 'under' : 'exact', bytes: Math.abs(over) };
    },
    below: ({ data, value }) => {
      const term = (name: string, amount: string) => html`<span class="term"><strong>${amount}</strong>${name}</span>`;
      const need = needed(data, value);
      return html`<p class="sum mono ${need > data.length ? 'over' : ''}">
        ${term('byteOffset', number(data.byteOffset))} + ${term('stride', number(data.stride))} ×
        ${term('count − 1', `(${value} − 1)`)} + ${term(`3 × ${data.size / 3}`, number(data.size))} = ${term('', number(need))}
        ${need > data.length ? '>' : '≤'} ${term('byteLength', number(data.length))}
      </p>`;
    },
  }),
];
