// The types that the build generates from the bindings in wasm/.
import type * as Generated from '../../build/wasm/lens.js';

export type Module = Generated.MainModule;
export type Core = Generated.Core;

/** Narrows the generated types to what really comes out: Embind types a string by all that it would accept. */
export type Plain<T> = ArrayBuffer extends T
  ? Extract<T, string | undefined>
  : T extends ArrayBufferView
    ? T
    : T extends object
      ? { [Key in keyof T]: Plain<T[Key]> }
      : T;

export type Description = Plain<Generated.Description>;
export type DescriptionRequest = Plain<Generated.DescriptionRequest>;
export type Anatomy = Plain<Generated.Anatomy>;
export type ByteWindow = Plain<Generated.ByteWindow>;
export type Comparison = Plain<Generated.Comparison>;
export type CoreDiff = Plain<Generated.Diff>;
export type CoreExtract = Plain<Generated.Extract>;
export type CoreFigure = Plain<Generated.Figure>;
export type CoreFinding = Plain<Generated.Finding>;
export type CoreOverride = Plain<Generated.Override>;
export type CoreReading = Plain<Generated.SharedReading>;
export type Cut = Plain<Generated.Cut>;
export type DiffRequest = Plain<Generated.DiffRequest>;
export type Draw = Plain<Generated.Draw>;
export type Frame = Plain<Generated.Frame>;
export type FrameRequest = Plain<Generated.FrameRequest>;
export type Marks = Plain<Generated.Marks>;
export type Need = Plain<Generated.Need>;
export type PartialReading = Plain<Generated.PartialReading>;
export type Picked = Plain<Generated.Pick>;
export type Probe = Plain<Generated.Probe>;
export type Posed = Plain<Generated.Posed>;
export type NormalMapInfo = Plain<Generated.NormalMapInfo>;
export type SurfaceDraw = Plain<Generated.SurfaceDraw>;
export type TangentView = Plain<Generated.TangentView>;
export type Ray = Plain<Generated.Ray>;
export type RowPlace = Plain<Generated.RowPlace>;
export type RowWindow = Plain<Generated.SharedRows>;
export type RuleInUse = Plain<Generated.RuleInUse>;
export type LaidOutRule = RuleInUse & Plain<Generated.ApiLayout>;
export type Side = Plain<Generated.Side>;
export type Symptom = Plain<Generated.Symptom>;
export type Symptoms = Plain<Generated.Symptoms>;
export type Trace = Plain<Generated.Trace>;
