// Sketches to start from. Between them they show the whole format.
export const SAMPLES = {
  triangle: `POSITION f32x3
0 0 0
1 0 0
0 1 0
`,
  interleaved: `interleaved

POSITION f32x3
0 0 0
1 0 0
1 1 0
0 1 0

COLOR_0 u8x4 normalized
255   0   0 255
  0 255   0 255
  0   0 255 255
255 255   0 255

indices u16
0 1 2
0 2 3
`,
  hex: `POSITION f32x3
hex 00000000 00000000 00000000
hex 0000803f 00000000 00000000
hex 00000000 0000803f 00000000
`,
  wrong: `# The rows are written 12 bytes apart.
POSITION f32x3 byteStride=16
0 0 0
1 0 0
1 1 0
0 1 0

mode triangle_fan
`,
};
