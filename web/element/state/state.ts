// Everything that decides what the element shows, apart from the file. Plain data, so that it can be stored.
import type { Contents, Use } from '../../library/contents.js';
import type { FrameRequest } from '../../library/core-types.js';
import type { Mend } from '../../library/mends.js';
import { CLIP_SHARE, type Override, SHADING_KEYS, toCoreOverride } from '../../library/rule.js';
import { type Camera, HOME } from '../../render/camera.js';

export const TABS = [
  'bytes',
  'values',
  'chain',
  'tangents',
  'code',
  'diagnose',
  'check',
  'mistakes',
  'numbers',
  'diff',
] as const;
export const STYLES = ['surface', 'wireframe', 'points'] as const;
export const COMPARISONS = ['side', 'ghost', 'heat', 'blend'] as const;
export const VIEWS = ['both', 'declared', 'yours'] as const;
export const LABELS = ['none', 'names', 'world'] as const;
export const MOST_LABELS = 32;
export const SHADINGS = ['plain', 'lit', 'handedness', 'normals'] as const;
export const NORMAL_MAPS = ['file', 'bumps', 'none'] as const;
export const SECTIONS = ['display', 'probe', 'switches'] as const;

export type Tab = (typeof TABS)[number];

export interface State {
  /** The selection; -1 for none. */
  accessor: number;
  mesh: number;
  primitive: number;
  overrides: Override[];
  /** Whether the overrides are a fix for the file, and so must not be described as a mistake. */
  fix: boolean;
  /** The id of the gallery's mistake that the overrides are, or empty. */
  mistake: string;
  /** Whether the controls change every accessor of the selected one's attribute. */
  everyAccessor: boolean;
  whole: boolean;
  scene: number;
  style: (typeof STYLES)[number];
  /** Keeps the material on when the selected attribute would show as a checker or in false colour. */
  material: boolean;
  compare: (typeof COMPARISONS)[number];
  blend: number;
  animation: number;
  time: number;
  weights: number[];
  fitYours: boolean;
  camera: Camera;
  tab: Tab | '';
  views: (typeof VIEWS)[number];
  /** Back faces are left out, as in a loader, and not hatched. */
  cull: boolean;
  /** Spheres on the selected primitive's first vertices, with their names, or their world positions too. */
  labels: (typeof LABELS)[number];
  /** Pairs of its vertices, each marked with a line. */
  edges: number[][];
  grid: boolean;
  /** The code of a finding about the selection, whose faces or vertices are painted; or empty. */
  marked: string;
  /** Your reading is that of the file with these mends. */
  mends: Mend[];

  // The tangent lens.
  shading: (typeof SHADINGS)[number];
  glyphs: boolean;
  seams: boolean;
  normalMap: (typeof NORMAL_MAPS)[number];
  /** How far right of the camera it is and how far above, within the unit circle. */
  light: number[];
  /** A triangle of the selected primitive, the shares of its second and third corners, and an instance; or empty. */
  probe: number[];
  /** The parts of its panel that show. */
  sections: (typeof SECTIONS)[number][];
}

/** `fix` and `mistake` describe a list of overrides, so they are reset when the list changes. */
export const UNLABELLED: Pick<State, 'fix' | 'mistake'> = { fix: false, mistake: '' };

export const sameOverrides = (a: Override[], b: Override[]): boolean => JSON.stringify(a) === JSON.stringify(b);

export const INITIAL: State = {
  accessor: -1,
  mesh: -1,
  primitive: -1,
  overrides: [],
  ...UNLABELLED,
  everyAccessor: false,
  whole: true,
  scene: -1,
  style: 'surface',
  material: false,
  compare: 'side',
  blend: 0.5,
  animation: -1,
  time: 0,
  weights: [],
  fitYours: false,
  camera: HOME,
  tab: '',
  views: 'both',
  cull: false,
  labels: 'none',
  edges: [],
  grid: false,
  marked: '',
  mends: [],
  shading: 'plain',
  glyphs: false,
  seams: false,
  normalMap: 'file',
  light: [-0.45, 0.65],
  probe: [],
  sections: [...SECTIONS],
};

/** The selected accessor's use in the selected primitive, else its first. */
export function useOf(
  contents: Contents,
  { accessor, mesh, primitive }: Pick<State, 'accessor' | 'mesh' | 'primitive'>,
): Use | undefined {
  const uses = contents.accessors[accessor]?.uses ?? [];
  return uses.find((use) => use.mesh === mesh && use.primitive === primitive) ?? uses[0];
}

/** The vertex attribute that a use is, or morphs. */
export function attributeOf(use: Use | undefined): string {
  return use?.role === 'attribute' || use?.role === 'target' ? use.semantic.replace(/^targets\./, '') : '';
}

export function firstPosition(contents: Contents): number {
  for (const { primitives } of contents.meshes) {
    for (const { attributes } of primitives) if (attributes.POSITION !== undefined) return attributes.POSITION;
  }
  return contents.accessors.length > 0 ? 0 : -1;
}

/** A moment at which an animation has left its first pose, by its declared key times. */
export function previewTime(contents: Contents, animation: number): number {
  const inputs = contents.accessors.filter(({ uses }) =>
    uses.some((use) => use.role === 'input' && use.animation === animation),
  );
  return CLIP_SHARE * (inputs.reduce((end, { max }) => Math.max(end, max?.[0] ?? 0), 0) || 1);
}

/** Selects an accessor, and poses the model so that misreading it would show. */
export function selecting(
  contents: Contents,
  state: State,
  accessor: number,
  place: Partial<Pick<State, 'mesh' | 'primitive'>> = {},
): State {
  const next = { ...state, accessor, ...place };
  const use = useOf(contents, next);
  const mesh =
    use?.role === 'inverseBindMatrices' ? contents.nodes.find((node) => node.skin === use.skin)?.mesh : use?.mesh;
  if (mesh !== undefined && mesh >= 0) Object.assign(next, { mesh, primitive: Math.max(use?.primitive ?? 0, 0) });
  else if (next.mesh < 0 && contents.meshes.length > 0) Object.assign(next, { mesh: 0, primitive: 0 });
  if (next.mesh !== state.mesh) next.weights = [];
  if (next.mesh !== state.mesh || next.primitive !== state.primitive) next.probe = [];

  const skins =
    /^(JOINTS_|WEIGHTS_|inverseBind)/.test(use?.semantic ?? '') &&
    state.animation < 0 &&
    contents.animations.length > 0;
  const animation = use && use.animation >= 0 ? use.animation : skins ? 0 : state.animation;
  if (animation !== state.animation) Object.assign(next, { animation, time: previewTime(contents, animation) });
  if (use && use.animation >= 0) Object.assign(next, { whole: true, weights: [] });
  if (use?.role === 'target' && !next.weights[use.target]) {
    next.weights =
      contents.meshes[use.mesh]?.primitives[use.primitive]?.targets.map((_, target) => Number(target === use.target)) ??
      [];
  }
  next.everyAccessor ||= next.overrides.some(
    (override) => 'semantic' in override && override.semantic === use?.semantic,
  );
  return next;
}

/** Whether the pictures are drawn through the tangent lens. */
export function usesTangents(contents: Contents, state: State): boolean {
  const { tab, shading, glyphs, seams, probe, material, overrides } = state;
  const isSelected = attributeOf(useOf(contents, state)) === 'TANGENT';
  // A misread TANGENT shows in false colour while it is selected, and otherwise only in the shading.
  const affectsShading = (override: Override) =>
    SHADING_KEYS.some((key) => key !== 'doubleSided' && key in override.as) ||
    (!isSelected &&
      ('accessor' in override ? contents.accessors[override.accessor]?.uses[0] : (override as { semantic?: string }))
        ?.semantic === 'TANGENT');
  return (
    tab === 'tangents' ||
    shading !== 'plain' ||
    glyphs ||
    seams ||
    probe.length > 0 ||
    (isSelected && material) ||
    overrides.some(affectsShading)
  );
}

export function frameRequest(contents: Contents, state: State): FrameRequest {
  const { mesh, primitive, whole, scene, style, animation, time, weights, fitYours } = state;
  const semantic = state.material || usesTangents(contents, state) ? '' : attributeOf(useOf(contents, state));
  const paired = state.compare === 'heat' || state.compare === 'blend';
  return {
    overrides: state.overrides.map(toCoreOverride),
    mesh,
    primitive,
    semantic,
    whole,
    scene,
    style,
    animation,
    time,
    weights,
    fitYours,
    paired,
    fill: 1,
    mostVertices: Number.POSITIVE_INFINITY,
  };
}
