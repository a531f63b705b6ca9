// Lesson 7: what moves a vertex after it is read.
import type { View } from '../../element/state/stored.js';
import type { PartialRule } from '../../library/rule.js';
import { type Choice, fractionSlider, Lab } from './lab.js';

/** A right loader first, then one choice for each rule. */
const choicesOf = (rules: Record<string, PartialRule>): Choice[] => [
  { id: 'right' },
  ...Object.entries(rules).map(([id, as]) => ({ id, view: { overrides: [{ as }] } })),
];

const from = (yaw: number, pitch: number, distance: number): View => ({
  camera: { yaw, pitch, distance, target: [0, 0, 0] },
});

export const labs = () => [
  new Lab({
    id: 'nodes',
    example: 'lamp',
    // With room below for the arm that the quaternion's mistake turns down.
    view: { camera: { yaw: 0.35, pitch: 0.2, distance: 6, target: [0, -0.6, 0] } },
    choices: choicesOf({
      skipped: { nodes: false },
      parents: { parents: 'ignored' },
      order: { parents: 'reversed' },
      quaternion: { nodeQuaternion: 'wxyz' },
    }),
  }),
  new Lab({
    id: 'bind',
    example: 'fish',
    view: { animation: 0, time: 1, ...from(0.2, 1, 4.4) },
    choices: choicesOf({
      skipped: { skin: 'skipped' },
      ignored: { inverseBind: 'ignored' },
      reversed: { inverseBind: 'reversed' },
      one: { influences: 1, renormalize: true },
    }),
    slider: { start: () => 1, range: () => [0, 4, 0.02], view: (time) => ({ animation: 0, time }) },
  }),
  new Lab({
    id: 'targets',
    example: 'fish',
    view: { weights: [0.7] },
    choices: choicesOf({ skipped: { morph: 'skipped' }, absolute: { morph: 'absolute' } }),
    slider: fractionSlider(0.7, (weight) => ({ weights: [weight] })),
  }),
  new Lab({
    id: 'card',
    example: 'test-card',
    view: { views: 'yours', ...from(0, 0, 1.85) },
    choices: choicesOf({ stride: { byteStride: 0 }, order: { trsOrder: 'SRT' }, skin: { skin: 'skipped' } }),
  }),
];
