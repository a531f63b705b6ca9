// Lesson 1: four rows, and what can be made of them.
import { html, nothing } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import { valueName } from '../../library/rule.js';
import { fractionSlider, Lab, type Moment } from './lab.js';
import { jsonText, listing, rowsOf, say, tuple } from './text.js';
import { TypingLab } from './typing.js';

const TRIANGLES = 4;
const ABOVE = { yaw: 0.3, pitch: 0.72, distance: 3.7, target: [0, 0, 0] } satisfies View['camera'];
const FIELD: View = { views: 'declared', labels: 'names', grid: true, edges: [], camera: ABOVE };

async function readField({ lens }: { lens: AccessorLens }) {
  const { meshes, nodes, accessors } = await lens.inspect();
  const { attributes, indices, mode } = meshes[0]?.primitives[0] ?? {};
  const position = attributes?.POSITION ?? 0;
  const rows = await rowsOf(lens, position);
  const order = indices === undefined ? rows.map((_, row) => row) : (await rowsOf(lens, indices)).flat();
  const triangles = mode === TRIANGLES ? order.flatMap((_, i) => (i % 3 ? [] : [order.slice(i, i + 3)])) : [];
  const { byteStride = 0 } = (await lens.read(position, { rows: 0 })).rule;
  return {
    node: nodes[0]?.name ?? '',
    mesh: meshes[0]?.name ?? '',
    accessor: accessors[position],
    rows,
    order,
    triangles,
    indexed: indices !== undefined,
    byteStride,
  };
}
type Field = Awaited<ReturnType<typeof readField>>;

function rowList({ lens, data, row: lit }: Moment<Field>): unknown {
  const { accessor, rows, order, triangles, indexed } = data;
  const point = (row?: number) => () => lens.point(row);
  const item = (values: number[], row: number) => html`<li>
    <button class=${row === lit ? 'lit' : ''} @pointerenter=${point(row)} @pointerleave=${point()} @focus=${point(row)} @blur=${point()} @click=${point(row)}>
      <strong>V${row}</strong><span>${tuple(values)}</span>${order.includes(row) ? nothing : html`<em>${say('field.unused')}</em>`}
    </button></li>`;
  const corner = (vertex: number, i: number) =>
    html`${i ? ', ' : ''}<span class=${vertex === lit ? 'lit' : ''}>${vertex}</span>`;
  return html`
    <p class="caption">node <code>${data.node}</code> → mesh <code>${data.mesh}</code></p>
    <h3>POSITION</h3>
    <ol class="rows">${rows.map(item)}</ol>
    <p class="caption mono">${accessor?.componentType} (${valueName('componentType', accessor?.componentType)}), ${accessor?.type}, count ${accessor?.count}<br>min ${tuple(accessor?.min ?? [])}, max ${tuple(accessor?.max ?? [])}</p>
    <h3>indices</h3>
    <p class="indices ${indexed ? 'mono' : 'caption'}">${indexed ? triangles.map((triangle, i) => html`${i ? ', ' : ''}[${triangle.map(corner)}]`) : say('field.none')}</p>`;
}

function flow({ data: { indexed, triangles, order } }: Moment<Field>): unknown {
  const used = {
    file: true,
    accessor: true,
    shader: true,
    indices: indexed,
    shared: new Set(order).size < order.length,
    fill: triangles.length > 0,
    screen: true,
  };
  return html`<ol class="flow" aria-label=${say('flow.title')}>
    ${Object.entries(used).map(([step, on]) => html`<li class=${on ? 'on' : ''}>${say(`flow.${step}`)}${on ? nothing : html`<span class="unseen"> ${say('flow.skipped')}</span>`}</li>`)}
  </ol>`;
}

const fieldFacts = ({ data: { rows, order, triangles, byteStride } }: Moment<Field>) => ({
  rows: rows.length,
  corners: order.length,
  triangles: triangles.length,
  bytes: rows.length * byteStride,
  first: triangles[0]?.map((vertex) => `V${vertex}`).join(', ') ?? '',
});

const SAMPLE_ROW = 737;

/** What the file has under each of the three words. */
async function readMeaning({ lens, choice }: Pick<Moment<unknown>, 'lens' | 'choice'>) {
  const { meshes, accessors } = await lens.inspect();
  const attributes = Object.entries(meshes[0]?.primitives[0]?.attributes ?? {});
  const columns = await Promise.all(
    attributes.map(async ([name, accessor]) => ({ name, rows: await rowsOf(lens, accessor) })),
  );
  const vertex = (row: number) => columns.map(({ name, rows }) => `${name}\n  ${tuple(rows[row] ?? [])}`).join('\n');
  const members = Object.entries((await lens.json('')) as object);
  const texts: Record<string, string> = {
    mesh: jsonText(await lens.json('/meshes/0/primitives/0')),
    model: members.flatMap(([key, list]) => (Array.isArray(list) ? [`"${key}": ${list.length}`] : [])).join('\n'),
  };
  return {
    textOf: (row: number) => texts[choice?.id ?? ''] ?? vertex(row),
    rows: accessors[0]?.count ?? 0,
    lists: attributes.length,
  };
}

const field = { load: readField, facts: fieldFacts, aside: rowList };

export const labs = () => [
  new Lab<Field>({
    id: 'field',
    example: 'quad-points',
    view: FIELD,
    choices: [
      { id: 'cloud' },
      { id: 'triangle', example: 'quad-triangle' },
      { id: 'quad', example: 'quad', view: { edges: [[0, 2]] } },
    ],
    ...field,
    below: flow,
  }),
  new TypingLab(),
  new Lab({
    id: 'words',
    example: 'teapot-packed',
    view: { views: 'declared', row: SAMPLE_ROW },
    choices: [
      { id: 'vertex', view: { style: 'points' } },
      { id: 'mesh', view: { style: 'wireframe' } },
      { id: 'model', view: { style: 'surface' } },
    ],
    load: readMeaning,
    facts: ({ data: { rows, lists }, row = SAMPLE_ROW }) => ({ row, rows, lists }),
    aside: ({ data, row = SAMPLE_ROW }) => listing(data.textOf(row)),
  }),
  new Lab({
    id: 'plane',
    example: 'quad-folding-triangle',
    view: { ...FIELD, camera: { ...ABOVE, yaw: -0.62, pitch: 0.45, distance: 4.2, target: [0, -0.3, 0] } },
    choices: [{ id: 'three' }, { id: 'four', example: 'quad-folding', view: { edges: [[0, 2]] } }],
    slider: fractionSlider(0, (weight) => ({ weights: [weight] })),
  }),
  new Lab<Field>({
    id: 'winding',
    example: 'quad-reversed',
    view: { ...FIELD, views: 'yours', cull: true },
    choices: [
      { id: 'front', example: 'quad-triangle', view: { camera: ABOVE } },
      { id: 'back', view: { camera: ABOVE } },
      { id: 'below', view: { camera: { ...ABOVE, pitch: -0.6 } } },
      { id: 'both', view: { camera: ABOVE, overrides: [{ mesh: 0, as: { doubleSided: true } }] } },
    ],
    ...field,
  }),
  new Lab<Field>({
    id: 'unindexed',
    example: 'quad',
    view: { ...FIELD, edges: [[0, 2]] },
    choices: [{ id: 'with' }, { id: 'without', example: 'quad-unindexed' }],
    ...field,
  }),
  new Lab<Field>({
    id: 'node',
    example: 'quad-moving',
    view: {
      ...FIELD,
      labels: 'world',
      animation: 0,
      time: 0,
      camera: { ...ABOVE, distance: 4.4, target: [0.3, 0.1, 0] },
    },
    slider: fractionSlider(0, (time) => ({ time })),
    ...field,
  }),
];
