// Lesson 5: the frame that a normal map is read in, and each way of getting it wrong.
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import type { PartialRule } from '../../library/rule.js';
import { type Choice, fractionSlider, Lab } from './lab.js';
import { type Both, comparedBelow, readBoth } from './rows.js';
import { rowsOf, tuple } from './text.js';

const TANGENT = 3;
const FRONT = { yaw: 0.16, pitch: 0.1, distance: 3.1, target: [0, 0, 0] } satisfies View['camera'];
const ASLANT = { ...FRONT, yaw: 0.6, pitch: 0.42, distance: 3.5 };
const LIT: View = { shading: 'lit', glyphs: false, seams: false, camera: FRONT };

const misreading = (id: string, as: PartialRule, view?: View, example?: string): Choice => ({
  id,
  example,
  view: { overrides: [{ semantic: 'POSITION', as }], ...view },
});

/** How many vertices there are, and in how many places. */
async function countPlaces({ lens }: { lens: AccessorLens }) {
  const rows = await rowsOf(lens, 0);
  return { rows: rows.length, places: new Set(rows.map(String)).size };
}

/** A row of TANGENT from each half of the mask, and how many degrees the first is from its normal. */
async function readTangents({ lens }: { lens: AccessorLens }) {
  const [tangents, [normal = []]] = await Promise.all([rowsOf(lens, TANGENT), rowsOf(lens, 1, { rows: 1 })]);
  const cosine = normal.reduce((sum, value, axis) => sum + value * (tangents[0]?.[axis] ?? 0), 0);
  return {
    left: tuple(tangents[0] ?? []),
    right: tuple(tangents.at(-1) ?? []),
    rows: tangents.length,
    mirrored: tangents.filter(([, , , w = 1]) => w < 0).length,
    angle: Math.round((Math.acos(cosine) * 180) / Math.PI),
  };
}

const tangentFacts = {
  load: readTangents,
  facts: ({ data }: { data: Awaited<ReturnType<typeof readTangents>> }) => data,
};
const bend = fractionSlider(0, (time) => ({ time }));
const ARM: View = { ...LIT, animation: 0, time: 0, camera: { ...FRONT, distance: 3.7, target: [-0.1, 0.4, 0] } };

export const labs = () => [
  new Lab({
    id: 'frame',
    example: 'tangent-mask',
    view: { ...LIT, views: 'declared', normalMap: 'none', camera: ASLANT },
    choices: [
      { id: 'arrows', view: { glyphs: true } },
      { id: 'sign', view: { glyphs: true, shading: 'handedness' } },
      { id: 'map', view: { normalMap: 'file' } },
    ],
    ...tangentFacts,
  }),
  new Lab({
    id: 'sum',
    example: 'tangent-mask',
    panels: 'view tangents',
    view: {
      ...LIT,
      views: 'declared',
      sections: ['probe'],
      probe: [27, 0.28, 0.6, 0],
      camera: { ...ASLANT, yaw: 0.4, pitch: 0.25, distance: 3.2 },
    },
  }),
  new Lab({
    id: 'mirror',
    example: 'tangent-mask',
    view: LIT,
    choices: [{ id: 'right' }, misreading('wrong', { handedness: false })],
    ...tangentFacts,
  }),
  new Lab<Both>({
    id: 'vec3',
    example: 'tangent-mask',
    view: LIT,
    choices: [{ id: 'right' }, { id: 'wrong', view: { overrides: [{ semantic: 'TANGENT', as: { type: 'VEC3' } }] } }],
    load: ({ lens, choice }) => readBoth(lens, TANGENT, choice?.view?.overrides?.[0]?.as ?? {}, 0, 3),
    facts: ({ data }) => data.facts,
    below: ({ data }) => comparedBelow(data),
  }),
  new Lab({
    id: 'green',
    example: 'tangent-mask',
    view: { ...LIT, light: [0, 0.8] },
    choices: [{ id: 'right' }, misreading('wrong', { green: 'down' })],
  }),
  new Lab({
    id: 'lean',
    example: 'tangent-leaning',
    view: { ...LIT, light: [-0.75, 0.2] },
    choices: [
      { id: 'right' },
      misreading('wrong', { orthogonalize: false }),
      misreading('arrows', { orthogonalize: false }, { glyphs: true, camera: { ...ASLANT, yaw: 0.1, pitch: 1 } }),
    ],
    ...tangentFacts,
  }),
  new Lab({
    id: 'missing',
    example: 'tangent-dish',
    view: { ...LIT, camera: { ...FRONT, distance: 3.6 } },
    choices: [{ id: 'right' }, misreading('wrong', { tangents: 'derivatives' })],
  }),
  new Lab({
    id: 'split',
    example: 'tangent-cube',
    view: { ...LIT, seams: true, camera: { ...ASLANT, yaw: 0.45, distance: 4.2, target: [0, 0.1, 0] } },
    choices: [
      { id: 'cube' },
      misreading('cubeWelded', { split: false }),
      { id: 'barrel', example: 'tangent-barrel' },
      misreading('barrelWelded', { split: false }, {}, 'tangent-barrel'),
    ],
    load: countPlaces,
    facts: ({ data }) => data,
  }),
  new Lab({
    id: 'skin',
    example: 'tangent-arm',
    view: ARM,
    choices: [
      misreading('wrong', { skinTangents: false }),
      misreading('arrows', { skinTangents: false }, { glyphs: true }),
      { id: 'right' },
    ],
    slider: bend,
  }),
  new Lab({
    id: 'object',
    example: 'tangent-arm',
    view: ARM,
    choices: [misreading('wrong', { normalSpace: 'object' }), { id: 'right' }],
    slider: bend,
  }),
  new Lab({
    id: 'metal',
    example: 'tangent-spun',
    view: {
      ...LIT,
      light: [-0.2, 0.3],
      overrides: [{ semantic: 'POSITION', as: { anisotropy: false } }],
      camera: { ...FRONT, distance: 3.6 },
    },
    choices: [
      { id: 'spun' },
      { id: 'straight', example: 'tangent-brushed' },
      { id: 'arrows', keepsFile: true, view: { glyphs: true } },
    ],
  }),
];
