// Lesson 6: every other attribute is one more list of rows, with a misreading of its own.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import type { PartialRule } from '../../library/rule.js';
import { fractionSlider, Lab, type LabSpec } from './lab.js';
import { type Both, comparedBelow, readBoth } from './rows.js';
import { rowsOf, say, tuple } from './text.js';

const ACCESSORS = { NORMAL: 1, TEXCOORD_0: 2, TEXCOORD_1: 3, COLOR_0: 4, JOINTS_0: 5, WEIGHTS_0: 6, morph: 7 };
/** On the near side of the belly, where two joints pull. */
const SAMPLE_ROW = 546;
const SIDE: View = { camera: { yaw: -0.35, pitch: 0.2, distance: 3.2, target: [0, 0, 0] } };

async function readColumns({ lens }: { lens: AccessorLens }) {
  const { attributes = {}, targets = [] } = (await lens.inspect()).meshes[0]?.primitives[0] ?? {};
  const names = [...Object.entries(attributes), ['targets[0].POSITION', targets[0]?.POSITION ?? 0] as const];
  return Promise.all(names.map(async ([name, accessor]) => ({ name, rows: await rowsOf(lens, accessor) })));
}

/** The right reading first, then each wrong one by its id. */
function misreading(
  id: string,
  wrongs: Record<string, [accessor: number, as: PartialRule]>,
  more: Partial<LabSpec<Both>> = {},
) {
  const [[accessor = 0] = []] = Object.values(wrongs);
  const choices = Object.entries(wrongs).map(([name, [of, as]]) => ({
    id: name,
    view: { overrides: [{ accessor: of, as }] },
  }));
  return new Lab<Both>({
    id,
    example: 'fish',
    choices: [{ id: 'right' }, ...choices],
    load: ({ lens, choice }) => readBoth(lens, ...(wrongs[choice?.id ?? ''] ?? [accessor, {}]), SAMPLE_ROW, 1),
    facts: ({ data }) => data.facts,
    below: ({ data }) => comparedBelow(data),
    ...more,
    view: { ...SIDE, accessor, ...more.view },
  });
}

export const labs = () => [
  new Lab<Awaited<ReturnType<typeof readColumns>>>({
    id: 'parallel',
    example: 'fish',
    view: { ...SIDE, views: 'declared', row: SAMPLE_ROW },
    slider: {
      start: () => SAMPLE_ROW,
      range: (data) => [0, (data[0]?.rows.length ?? 1) - 1, 1],
      view: (row) => ({ row }),
    },
    load: readColumns,
    facts: ({ data }) => ({ lists: data.length, rows: data[0]?.rows.length ?? 0 }),
    aside: ({ data, value, row = value }) => html`<h3>${say('parallel.row', { row: String(row) })}</h3>
      <dl class="figures tight">${data.map(({ name, rows }) => html`<dt>${name}</dt><dd>${tuple(rows[row] ?? [])}</dd>`)}</dl>`,
  }),
  misreading('normal', { wrong: [ACCESSORS.NORMAL, { byteStride: 0 }] }),
  misreading('uv0', { wrong: [ACCESSORS.TEXCOORD_0, { normalized: false }] }),
  misreading('uv1', { wrong: [ACCESSORS.TEXCOORD_1, { byteOffset: 0 }] }),
  misreading('color', { wrong: [ACCESSORS.COLOR_0, { normalized: false }] }),
  misreading(
    'joints',
    { wrong: [ACCESSORS.JOINTS_0, { componentType: 5123 }], heavy: [ACCESSORS.WEIGHTS_0, { normalized: false }] },
    {
      view: { material: true, animation: 0, time: 0 },
      slider: { start: () => 0, range: () => [0, 4, 0.01], view: (time) => ({ time }) },
    },
  ),
  misreading(
    'morph',
    { wrong: [ACCESSORS.morph, { sparse: false }] },
    {
      view: { weights: [0] },
      slider: fractionSlider(0, (weight) => ({ weights: [weight] })),
    },
  ),
];
