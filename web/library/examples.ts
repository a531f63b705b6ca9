// The built-in models, which scripts/examples makes, each with a mistake that suits it.
import type { Override } from './rule.js';

export const EXAMPLES: Record<string, Override[]> = {
  'teapot-interleaved': [{ accessor: 0, as: { byteStride: 12 } }],
  'teapot-packed': [{ accessor: 0, as: { byteOffset: 4 } }],
  'teapot-quantized': [{ accessor: 0, as: { byteOffset: 2 } }],
  'teapot-meshopt': [{ accessor: 0, as: { byteStride: 6 } }],
  quad: [{ accessor: 0, as: { byteStride: 8 } }],
};

const variants = (stem: string, names: string) => names.split(' ').map((name) => `${stem}-${name}`);

/** Those, and the ones that the lessons use. Links name them, so a name keeps its model for ever. */
export const EXAMPLE_NAMES = [
  ...Object.keys(EXAMPLES),
  ...variants('teapot', 'wide-indices 8-bit draco'),
  ...variants('quad', 'points triangle reversed unindexed folding folding-triangle moving no-position'),
  ...variants('tangent', 'mask leaning barrel cube dish arm spun brushed'),
  'fish',
  'lamp',
  'test-card',
  'test-card-surface',
];
