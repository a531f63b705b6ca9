// The package's public surface.
import { loadModule } from './module.js';

export type { Comparison } from './core-types.js';
export type { Diagnosis, RepairOptions, RepairReport, RepairStream } from './diagnosis.js';
export type { Diff, DiffMistake } from './diff.js';
export type { DiffOptions, DiffSource } from './diff-source.js';
export { type Finding, LensError } from './error.js';
export type { ExplainOptions, Explanation } from './explain.js';
export type { Expected, ExtractOptions, ExtractReport } from './extract.js';
export type { FigureOptions, FigureReport } from './figure/figure.js';
export type { Drawn, GeometryOptions } from './geometry.js';
export type { LinkOptions, LinkReport } from './links/linking.js';
export type { Mend } from './mends.js';
export type { Mistake } from './mistakes.js';
export { type Inspection, type Model, open, type Reading, type ReadOptions } from './model.js';
export type { Override, PartialRule, PrimitiveRule, Rule, RuleInput, TypedArray } from './rule.js';
export type { SketchFormat } from './sketch.js';
export type { Progress } from './sources/remote.js';
export type { NamedBlob, OpenOptions, Source } from './sources/sources.js';
export type { CheckOptions } from './steps.js';
export type { Cause, Verdict } from './verdict.js';
export type { SavedView } from './view.js';

/** The bytes that all open models hold in the module: file ranges, decoded views and parsed JSON. */
export async function memoryInUse(): Promise<number> {
  return (await loadModule()).memoryInUse();
}
