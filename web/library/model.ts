import { authoring } from '../words/en/authoring.js';
import { chain } from '../words/en/chain.js';
import { diagnosis } from '../words/en/diagnosis.js';
import { diff } from '../words/en/diff.js';
import { explain as explanations } from '../words/en/explain.js';
import { findings } from '../words/en/findings.js';
import { links } from '../words/en/links.js';
import { mistakes } from '../words/en/mistakes.js';
import { outcome } from '../words/en/outcome.js';
import { shapes } from '../words/en/shapes.js';
import { tangents } from '../words/en/tangents.js';
import type { FINDINGS, Table } from '../words/wording.js';
import { type Contents, toContents } from './contents.js';
import { CoreModel } from './core-model.js';
import type { Comparison, CoreReading } from './core-types.js';
import {
  type Diagnosis,
  diagnose,
  type RepairOptions,
  type RepairReport,
  type RepairStream,
  repair,
  repairStream,
} from './diagnosis.js';
import { type Diff, toDiff } from './diff.js';
import type { DiffOptions, DiffSource } from './diff-source.js';
import { type Finding, worded, wording } from './error.js';
import { type ExplainOptions, type Explanation, explain } from './explain.js';
import type { ExtractOptions, ExtractReport } from './extract.js';
import type { FigureOptions, FigureReport } from './figure/figure.js';
import { type Drawn, type GeometryOptions, geometry } from './geometry.js';
import { changeSinceLink } from './links/files.js';
import { type LinkOptions, type LinkReport, makeLink, viewFor } from './links/linking.js';
import { type Mistake, toMistake } from './mistakes.js';
import { type Rule, type RuleInput, toIndex, toObjectIndex, toRule } from './rule.js';
import { openSession, type Session } from './session.js';
import { compile, type SketchFormat } from './sketch.js';
import type { OpenOptions, Source } from './sources/sources.js';
import { type CheckOptions, cancellable, inSteps } from './steps.js';
import { type Verdict, verdict } from './verdict.js';
import { isLink, type SavedView, SKETCH_FILE } from './view.js';

const TABLES: Record<(typeof FINDINGS)[number], Table> = {
  findings,
  links,
  diagnosis,
  explain: explanations,
  tangents,
  chain,
  shapes,
  outcome,
  diff,
  authoring,
};
for (const table of [...Object.values(TABLES), mistakes]) wording.add(table);

export interface Inspection extends Contents {
  name: string;
  /** What is wrong with the structure. check() also reads the data. */
  problems: Finding[];
}

export interface Reading extends Omit<CoreReading, 'rule'> {
  rule: Rule;
}

export interface ReadOptions {
  /** Keys that replace those of the declared rule. */
  as?: RuleInput | string;
  first?: number;
  rows?: number;
}

export class Model {
  /** What the link or the saved report that it came from was showing. Otherwise, no overrides. */
  readonly view: SavedView;
  /** LINK_CHANGED, if the file that a link names is no longer the one that it was made from. */
  readonly warnings: Finding[];
  readonly #core: CoreModel;

  /** Use open(). */
  constructor(session: Session, warnings: Finding[]) {
    this.view = structuredClone(session.bundle.view ?? { overrides: [] });
    this.warnings = warnings;
    this.#core = new CoreModel(session);
  }

  async inspect(): Promise<Inspection> {
    const { parts, findings } = await this.#core.inspect('full');
    return Object.assign(toContents(parts), {
      name: this.#core.session.bundle.main.path,
      problems: findings.map(worded),
    });
  }

  async read(accessor: number, { as, first = 0, rows = Number.POSITIVE_INFINITY }: ReadOptions = {}): Promise<Reading> {
    const [index, rule, from] = [toObjectIndex('accessor', accessor), toRule(as), toIndex('first', first)];
    const count = rows === Number.POSITIVE_INFINITY ? rows : toIndex('rows', rows);
    return (await this.#core.read(index, rule, from, count)) as Reading;
  }

  /** How the reading under `as` differs from the declared one. */
  async compare(accessor: number, { as }: Pick<ReadOptions, 'as'> = {}): Promise<Comparison> {
    return this.#core.compare(toObjectIndex('accessor', accessor), toRule(as));
  }

  /** What a loader draws: a right one, or with `overrides` a wrong one. */
  async geometry(options: GeometryOptions = {}): Promise<Drawn[]> {
    return geometry(this.#core, options);
  }

  /** The mistakes of loaders that would visibly change this model, commonest first. */
  async mistakes(): Promise<Mistake[]> {
    return (await this.#core.symptoms(-1, -1)).list.map((symptom) => toMistake(wording, symptom));
  }

  async check(options: CheckOptions = {}): Promise<Finding[]> {
    return (await inSteps(() => this.#core.checkStep(), options)).findings.map(worded);
  }

  /** Whether the file is at fault, from all that check() and diagnose() find. */
  async verdict(options: CheckOptions = {}): Promise<Verdict> {
    return verdict(this.#core, options);
  }

  /** Where the bytes are not what the file declares, best first. Empty for a healthy file. */
  async diagnose(options: CheckOptions = {}): Promise<Diagnosis[]> {
    return diagnose(this.#core, options);
  }

  /** A GLB with each certain fix applied. It is read back, and refused unless it is better. */
  async repair(options: RepairOptions = {}): Promise<Uint8Array> {
    return (await this.repairReport(options)).bytes;
  }

  /** The same, with the list of what was changed. */
  async repairReport(options: RepairOptions = {}): Promise<RepairReport> {
    return repair(this.#core, options);
  }

  /** The same in pieces. What a large file keeps as it is gets read only as they are taken. */
  async repairStream(options: RepairOptions = {}): Promise<RepairStream> {
    return repairStream(this.#core, options);
  }

  /** The rules that reproduce what a program printed, best first. */
  async explain(printed: string, options: ExplainOptions = {}): Promise<Explanation[]> {
    return explain(this.#core, printed, options);
  }

  /**
   * Whether another glTF, an OBJ, a PLY, a table or a raw buffer has the same geometry; if not, what differs and which
   * mistakes would cause that. Without a source, `layout` is taken for the way in which a loader reads this file.
   */
  async diff(source: DiffSource | undefined, options: DiffOptions = {}): Promise<Diff> {
    return toDiff(wording, await this.#core.diff(-1, source, options));
  }

  /** An SVG of the bytes of a few rows, with both readings bracketed and the values that each gives. */
  async figure(options: FigureOptions = {}): Promise<string> {
    return (await this.figureReport(options)).svg;
  }

  /** The same, with a description and the view that it shows. */
  async figureReport(options: FigureOptions = {}): Promise<FigureReport> {
    const [{ figureOf }, { page }] = await Promise.all([import('./figure/figure.js'), import('../words/en/page.js')]);
    wording.add(page);
    return figureOf(this.#core, wording, await this.inspect(), this.view, options);
  }

  /** A small GLB that any loader opens, and that the overrides are seen to change. */
  async extract(options: ExtractOptions = {}): Promise<Uint8Array> {
    return (await this.extractReport(options)).bytes;
  }

  /** The same, with a list of what it holds and the values that a loader should get from it. */
  async extractReport(options: ExtractOptions = {}): Promise<ExtractReport> {
    const { extractRequest, toExtractReport } = await import('./extract.js');
    const found = await this.#core.extract(extractRequest(viewFor(this.#core.session, options), options));
    return toExtractReport(wording, await this.inspect(), found, options);
  }

  /** The GLB or the .gltf that a sketch stands for. */
  async compile(format: SketchFormat = 'glb'): Promise<Uint8Array> {
    return compile(this.#core.session, format);
  }

  /** A share link: an address if the model has one, else the whole file if it fits, else an excerpt. */
  async link(options: LinkOptions = {}): Promise<string> {
    return (await this.linkReport(options)).link;
  }

  /** The same, with a report of what it carries. */
  async linkReport(options: LinkOptions = {}): Promise<LinkReport> {
    return cancellable(() => makeLink(this.#core.session, options), options.signal);
  }

  /** A ZIP of the model's files and a view, which open() and the page reopen as it was. */
  async archive(options: Pick<LinkOptions, 'overrides' | 'accessor' | 'row' | 'view' | 'signal'> = {}): Promise<Blob> {
    const { writeReport } = await import('./links/write-report.js');
    return cancellable(() => writeReport(this.#core.session, viewFor(this.#core.session, options)), options.signal);
  }

  close(): Promise<void> {
    return this.#core.session.close();
  }
}

/** Text of several lines is a sketch, unless it is a link or an address that mail has wrapped. */
const isSketch = (source: Source): source is string =>
  typeof source === 'string' &&
  /[\r\n]/.test(source.trim()) &&
  !isLink(source) &&
  !/^\s*(https?|blob|data):/i.test(source);

/** Opens a sketch, or whatever has parsable glTF JSON. A fault in the rest stays with the accessor that has it. */
export async function open(source: Source, options?: OpenOptions): Promise<Model> {
  const session = await openSession(
    isSketch(source) ? [{ path: SKETCH_FILE, blob: new Blob([source]) }] : source,
    options,
  );
  const facts = await cancellable(() => changeSinceLink(session), options?.signal).catch((error) => {
    void session.close();
    throw error;
  });
  const warning =
    facts && worded({ code: 'LINK_CHANGED', severity: 'warning', pointer: '', facts, count: 1, accessor: -1 });
  return new Model(session, warning ? [warning] : []);
}
