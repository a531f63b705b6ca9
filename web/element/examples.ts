// The built-in models, which scripts/examples makes, each with a mistake that suits it.
import type { Override } from '../library/rule.js';

export const EXAMPLES: Record<string, Override[]> = {
  'teapot-interleaved': [{ accessor: 0, as: { byteStride: 12 } }],
  'teapot-packed': [{ accessor: 0, as: { byteOffset: 4 } }],
  'teapot-quantized': [{ accessor: 0, as: { byteOffset: 2 } }],
  'teapot-meshopt': [{ accessor: 0, as: { byteStride: 6 } }],
  quad: [{ accessor: 0, as: { byteStride: 8 } }],
};
