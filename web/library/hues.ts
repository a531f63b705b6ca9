// One colour for each attribute, everywhere.
const HUES: [RegExp, number][] = [
  [/POSITION|TRANSLATION/, 215],
  [/NORMAL/, 140],
  [/TEXCOORD/, 48],
  [/COLOR/, 325],
  [/TANGENT|ROTATION/, 180],
  [/JOINTS|inverseBind/, 0],
  [/WEIGHTS|SCALE/, 85],
  [/indices/, 270],
];

export const hueNumber = (semantic = ''): number => HUES.find(([pattern]) => pattern.test(semantic))?.[1] ?? 240;

/** Bind it to `.style`: a strict CSP refuses style attributes. */
export function hueOf(semantic?: string): string {
  return `--hue: ${hueNumber(semantic)}`;
}
