// From figure()'s options to its SVG.
import type { Wording } from '../../words/wording.js';
import type { Contents } from '../contents.js';
import type { Core, CoreFigure, RowWindow } from '../core-types.js';
import { LensError } from '../error.js';
import { type PartialRule, type RuleInput, toIndex, toObjectIndex, toRule } from '../rule.js';
import { selectionIn } from '../selection.js';
import type { SavedView } from '../view.js';
import { FigureDrawing } from './drawing.js';

export interface FigureOptions {
  /** By default the selection of the link that the model came from, or the first POSITION. */
  accessor?: number;
  /** Your rule. By default that of the link. */
  as?: RuleInput | string;
  /** By default 0, or just before the first row that differs. */
  first?: number;
  /** From 1 to 16; 3 by default. */
  rows?: number;
  /** Whether the primitive is drawn beside the bytes, under both rules. */
  wireframe?: boolean;
}

export interface FigureReport {
  svg: string;
  /** A sentence for the image's alternative text. */
  description: string;
  /** What it shows, for a link to the same. */
  view: SavedView;
}

/** The calls that a figure needs, of a model here or in a worker. */
export interface FigureSource {
  figure(request: Parameters<Core['figure']>[0]): Promise<CoreFigure>;
  rows(accessor: number, as: PartialRule, first: number, rows: number, ofSecond: boolean): Promise<RowWindow>;
}

/** `view` fills in what the options leave open. Needs the topics "page" and "authoring". */
export async function figureOf(
  source: FigureSource,
  words: Wording,
  contents: Contents,
  view: SavedView,
  options: FigureOptions,
): Promise<FigureReport> {
  const { accessor, as, first, rows = 3, wireframe } = options;
  if (toIndex('rows', rows) === 0) throw new LensError('INVALID_ARGUMENT', { case: 'noRows' });
  const ask = (shown: SavedView, wireframe: boolean) =>
    source.figure({
      ...selectionIn(shown),
      first: first === undefined ? undefined : toIndex('first', first),
      rows,
      wireframe,
    });
  let shown: SavedView = accessor === undefined ? view : { ...view, accessor: toObjectIndex('accessor', accessor) };
  if (as !== undefined) {
    const selected = accessor ?? (await ask(shown, false)).accessor;
    shown = { ...shown, accessor: selected, overrides: [{ accessor: selected, as: toRule(as) }] };
  }
  const figure = await ask(shown, Boolean(wireframe));
  const { begin, end } = figure.rows;
  const drawing = new FigureDrawing(
    words,
    contents,
    figure,
    await source.rows(figure.accessor, figure.as, begin, end - begin, false),
  );
  const overrides = shown.overrides.filter((override) => Object.keys(override.as).length > 0);
  return {
    svg: drawing.draw(),
    description: drawing.description,
    view: { accessor: figure.accessor, overrides, row: begin, tab: 'bytes' },
  };
}
