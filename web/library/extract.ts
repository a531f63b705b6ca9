// A small test file: the request for one, and the report of what it holds.
import type { Wording } from '../words/wording.js';
import type { Contents } from './contents.js';
import type { Core, CoreExtract } from './core-types.js';
import { type Drawn, toDrawn } from './geometry.js';
import type { OverrideInput } from './links/linking.js';
import { accessorName, numberOf } from './names.js';
import { fromCoreOverride, type Override, type Rule, type TypedArray, toIndex } from './rule.js';
import { momentIn, selectionIn } from './selection.js';
import type { SavedView } from './view.js';

/** Small enough to commit, or to paste into a test as base64. */
const USUAL_SIZE = 16_000;

export interface ExtractOptions {
  /** The mistake. By default that of the link or report that the model came from. */
  overrides?: OverrideInput[];
  /** By default what the first override bears on, or the first POSITION. */
  accessor?: number;
  /** In bytes; 16,000 by default. */
  maxSize?: number;
  /** Whether it keeps the names of nodes and meshes, the copyright and the place in the world. */
  details?: boolean;
}

/** What a right loader gets from an extract, and what one with the mistake does. All numbers are the extract's own. */
export interface Expected {
  /** The mistake, and the selected accessor. */
  overrides: Override[];
  accessor: number;
  /** When it shows, as geometry() takes it. Empty for the rest pose. */
  pose: { animation?: number; time?: number };
  /** `original` is the accessor's number in the file that it came from. */
  accessors: { semantic: string; original: number; rule: Rule; values: TypedArray }[];
  geometry: Drawn[];
  mistaken: Drawn[];
}

export interface ExtractReport {
  bytes: Uint8Array;
  /** What the overrides were seen to change in it. */
  change: CoreExtract['change'];
  /** What it holds, in sentences. */
  holds: string[];
  expected: Expected;
}

export function extractRequest(
  view: SavedView,
  { maxSize = USUAL_SIZE, details }: ExtractOptions,
): Parameters<Core['extract']>[0] {
  return {
    ...selectionIn(view),
    moment: momentIn(view),
    maxSize: toIndex('maxSize', maxSize),
    details: Boolean(details),
  };
}

function sentencesOf(words: Wording, file: Contents, found: CoreExtract, details: boolean): string[] {
  const { accessors, standIn, texture, decoded, showsPlaces, ...counts } = found.contents;
  const name = (accessor: number) => accessorName(file, accessor);
  const names = new Intl.ListFormat(words.lang).format([...new Set(accessors)].map(name));
  const facts = { ...counts, others: counts.primitives - 1, names, time: found.time };
  const counted = (['others', 'nodes', 'joints', 'targets', 'channels', 'instances', 'strays'] as const).filter(
    (key) => facts[key] > 0,
  );
  const privacy = details ? 'details' : showsPlaces ? 'showsPlaces' : 'noDetails';
  const remarks = Object.entries({ decoded, texture, standIn, [privacy]: true }).filter(([, holds]) => holds);
  const keys = [
    `corners${counts.corners}`,
    'rows',
    ...counted,
    ...remarks.map(([key]) => key),
    `change.${found.change}`,
  ];
  return keys.map((key) => words.say(`holds.${key}`, facts));
}

/** Needs the topic "authoring". */
export function toExtractReport(
  words: Wording,
  file: Contents,
  found: CoreExtract,
  { details }: ExtractOptions,
): ExtractReport {
  const { accessor, animation, time, change, contents } = found;
  const originals = contents.accessors.map((index) => numberOf(file, index));
  return {
    bytes: found.glb as Uint8Array,
    change,
    holds: sentencesOf(words, file, found, Boolean(details)),
    expected: {
      overrides: found.overrides.map(fromCoreOverride),
      accessor,
      pose: animation >= 0 ? { animation, time } : {},
      accessors: found.rows.map(({ semantic, rule, values }, i) => ({
        semantic,
        original: originals[i] as number,
        rule: rule as Rule,
        values,
      })),
      geometry: found.right.map(toDrawn),
      mistaken: found.wrong.map(toDrawn),
    },
  };
}
