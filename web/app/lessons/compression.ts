// Lesson 4: the same teapot in fewer bytes.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import { type PartialRule, valueName } from '../../library/rule.js';
import { type Choice, Lab, type Moment, sourceOf } from './lab.js';
import { number, roundedUp, rowsOf, say, tuple } from './text.js';

const FORMS = {
  floats: 'teapot-packed',
  quantized: 'teapot-quantized',
  meshopt: 'teapot-meshopt',
  draco: 'teapot-draco',
};
const POSITION = 0;

async function readForm(lens: AccessorLens) {
  const { byteLength, accessors } = await lens.inspect();
  const { scale: [scale = 1] = [] } = (await lens.json('/nodes/0')) as { scale?: number[] };
  const stored = await rowsOf(lens, POSITION);
  const { rule } = await lens.read(POSITION, { rows: 0 });
  const points = stored.map((row) => row.map((value) => value * scale));
  return { byteLength, compression: accessors[POSITION]?.compression, scale, stored, points, rule };
}
type Form = Awaited<ReturnType<typeof readForm>>;

/** Every form of the teapot, each read by a hidden lens of its own: one that fails to open a file keeps the last. */
async function readForms(): Promise<Record<string, Form>> {
  const forms: Record<string, Form> = {};
  for (const [id, example] of Object.entries(FORMS)) {
    const lens = Object.assign(document.createElement('accessor-lens'), { hidden: true, panels: 'none' });
    document.body.append(lens);
    try {
      await lens.open(sourceOf(example));
      forms[id] = await readForm(lens);
    } finally {
      lens.remove();
    }
  }
  return forms;
}

/** How far a vertex is at most from the nearest true one. Draco reorders the rows, so they cannot be paired by number. */
function errorOf(points: number[][], truth: number[][]): number {
  let worst = 0;
  for (const [x = 0, y = 0, z = 0] of points) {
    let nearest = Number.POSITIVE_INFINITY;
    for (const other of truth) {
      nearest = Math.min(nearest, (x - (other[0] ?? 0)) ** 2 + (y - (other[1] ?? 0)) ** 2 + (z - (other[2] ?? 0)) ** 2);
      if (nearest <= worst) break;
    }
    worst = Math.max(worst, nearest);
  }
  return Math.sqrt(worst);
}

let allForms: Promise<Record<string, Form>> | undefined;

async function load({ lens }: { lens: AccessorLens }) {
  allForms ??= readForms().catch((error) => {
    allForms = undefined;
    throw error;
  });
  const [form, forms] = await Promise.all([readForm(lens), allForms]);
  return { form, forms, error: errorOf(form.points, forms.floats?.points ?? []) };
}
type Data = Awaited<ReturnType<typeof load>>;

function facts({ data: { form, forms, error } }: Moment<Data>) {
  const xs = form.points.map(([x = 0]) => x);
  return {
    stride: form.rule.byteStride,
    size: form.byteLength,
    share: form.byteLength / (forms.floats?.byteLength ?? 1),
    error: roundedUp(error),
    width: Number((Math.max(...xs) - Math.min(...xs)).toPrecision(2)),
  };
}

function firstRow({ data: { form } }: Moment<Data>): unknown {
  return html`<dl class="figures">
    <dt>${say('form.stored', { type: valueName('componentType', form.rule.componentType) })}</dt><dd>${tuple(form.stored[0] ?? [])}</dd>
    <dt>${say('form.scale')}</dt><dd>× ${number(form.scale)}</dd>
    <dt>${say('form.position')}</dt><dd>= ${tuple(form.points[0] ?? [])}</dd>
  </dl>`;
}

function sizes({ data: { forms }, choice }: Moment<Data>): unknown {
  const most = Math.max(...Object.values(forms).map(({ byteLength }) => byteLength));
  const bar = ([id, { byteLength }]: [string, Form]) => html`<li class=${id === choice?.id ? 'on' : ''}>
    <span>${say(`lab.codecs.${id}`)}</span><span>${say('form.size', { size: byteLength })}</span><i .style=${`width: ${(100 * byteLength) / most}%`}></i>
  </li>`;
  return html`<h3>${say('form.sizes')}</h3><ul class="bars">${Object.entries(forms).map(bar)}</ul>`;
}

function steps({ data: { form } }: Moment<Data>): unknown {
  const used = { bytes: true, decode: Boolean(form.compression), read: true, scaled: form.scale !== 1, done: true };
  const added = ['decode', 'scaled'];
  return html`<ol class="flow" aria-label=${say('form.steps')}>
    ${Object.entries(used).flatMap(([step, on]) => (on ? [html`<li class="on ${added.includes(step) ? 'added' : ''}">${say(`form.${step}`, { codec: form.compression ?? '' })}</li>`] : []))}
  </ol>`;
}

const skipping = (id: string, example: string, semantic: string, as: PartialRule, view?: View): Choice => ({
  id,
  example,
  view: { overrides: [{ semantic, as }], ...view },
});

export const labs = () => [
  new Lab<Data>({
    id: 'quantize',
    example: FORMS.floats,
    view: {
      views: 'declared',
      style: 'wireframe',
      camera: { yaw: 0, pitch: 0.1, distance: 1.7, target: [0.1, 0.15, 0] },
    },
    choices: [{ id: 'f32' }, { id: 'i16', example: FORMS.quantized }, { id: 'i8', example: 'teapot-8-bit' }],
    load,
    facts,
    aside: firstRow,
    below: steps,
  }),
  new Lab<Data>({
    id: 'codecs',
    example: FORMS.floats,
    view: { views: 'declared' },
    choices: Object.entries(FORMS).map(([id, example]) => ({ id, example })),
    load,
    facts,
    aside: sizes,
    below: steps,
  }),
  new Lab<Form>({
    id: 'skip',
    example: FORMS.meshopt,
    choices: [
      { id: 'none' },
      skipping('scale', FORMS.meshopt, 'POSITION', { transform: false }),
      skipping('meshopt', FORMS.meshopt, 'POSITION', { decompress: false }, { fitYours: true }),
      skipping(
        'filter',
        FORMS.meshopt,
        'NORMAL',
        { filter: false },
        { camera: { yaw: 2.6, pitch: 0.38, distance: 3.2, target: [0, 0, 0] } },
      ),
      skipping('draco', FORMS.draco, 'POSITION', { decompress: false }),
    ],
    load: ({ lens }) => readForm(lens),
    facts: ({ data }) => ({ times: Math.round(1 / data.scale) }),
  }),
];
