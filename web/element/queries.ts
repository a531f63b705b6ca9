// What a page can ask the element about its open file. None of it is needed for a picture.
import type { ExtractOptions, ExtractReport } from '../library/extract.js';
import type { FigureOptions, FigureSource } from '../library/figure/figure.js';
import type { LinkOptions, LinkReport } from '../library/links/linking.js';
import { type Mistake, toMistake } from '../library/mistakes.js';
import type { Reading, ReadOptions } from '../library/model.js';
import { type PartialRule, toIndex, toObjectIndex, toRule } from '../library/rule.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { cancellable } from '../library/steps.js';
import { toSavedView } from '../library/view.js';
import { loadWords } from '../words/index.js';
import { besideScript } from '../worker/connection.js';
import type { Lens } from './state/lens.js';
import type { OpenModel } from './state/open-model.js';
import { usesTangents } from './state/state.js';
import { shortView, type View } from './state/stored.js';

export { bugReport } from './sharing/bug-report.js';
export { captionedPicture } from './sharing/captioned-picture.js';
export { snapshot } from './snapshot.js';

export async function read({ model }: OpenModel, accessor: number, options: ReadOptions): Promise<Reading> {
  const { as, first = 0, rows = Number.MAX_SAFE_INTEGER } = options;
  const index = toObjectIndex('accessor', accessor);
  return (await model.ask((remote) =>
    remote.read(index, toRule(as), toIndex('first', first), toIndex('rows', rows)),
  )) as Reading;
}

export const bytes = ({ model }: OpenModel, accessor: number, as: PartialRule, begin: number, end: number) =>
  model.ask((remote) => remote.bytes(accessor, as, 'read', { begin, end }, false));

export async function json({ model }: OpenModel, pointer: string): Promise<unknown> {
  const text = await model.ask((remote) => remote.json(String(pointer)));
  return text ? JSON.parse(text) : undefined;
}

export async function mistakes({ model, state }: OpenModel, lens: Lens): Promise<Mistake[]> {
  const { list } = await model.ask((remote) => remote.symptoms(state.mesh, state.primitive));
  const words = await loadWords(lens.words.lang, ['mistakes']);
  return list.map((symptom) => toMistake(words, symptom));
}

/** As little as brings back what is shown now. */
export function currentView({ contents, state, pinned }: OpenModel): View {
  const short = (value: number) => Number(value.toPrecision(5));
  const { yaw, pitch, distance, target } = state.camera;
  const camera = { yaw: short(yaw), pitch: short(pitch), distance: short(distance), target: target.map(short) };
  return {
    ...shortView(contents, { ...state, camera: camera as typeof state.camera }),
    ...(pinned && { row: pinned.row }),
  };
}

export function linkReport(file: OpenModel, { signal, ...options }: LinkOptions): Promise<LinkReport> {
  const base = String(options.base ?? besideScript('./'));
  const shading = usesTangents(file.contents, file.state);
  const { fix, mistake, ...unlabelled } = currentView(file);
  const view = options.overrides ? unlabelled : currentView(file);
  // Numbers that came with a link stay with it.
  const printed = file.model.view?.printed;
  return cancellable(
    () => file.model.ask((remote) => remote.link({ view, shading, printed, ...options, base })),
    signal,
  );
}

export async function figure(file: OpenModel, lens: Lens, options: FigureOptions): Promise<string> {
  const [{ figureOf }, words] = await Promise.all([
    import('../library/figure/figure.js'),
    loadWords(lens.words.lang, ['authoring']),
  ]);
  const source: FigureSource = {
    figure: (request) => file.model.ask((remote) => remote.figure(request)),
    rows: (...args) => file.model.ask((remote) => remote.rows(...args)),
  };
  const first = options.accessor === undefined ? file.pinned?.row : undefined;
  return (await figureOf(source, words, file.contents, toSavedView(file.state), { first, ...options })).svg;
}

export async function extractReport(file: OpenModel, lens: Lens, options: ExtractOptions): Promise<ExtractReport> {
  const [{ extractRequest, toExtractReport }, words] = await Promise.all([
    import('../library/extract.js'),
    loadWords(lens.words.lang, ['authoring']),
  ]);
  const request = extractRequest(toSavedView(file.state), options);
  return toExtractReport(words, file.contents, await file.model.ask((remote) => remote.extract(request)), options);
}

export const archive = (file: OpenModel): Promise<Blob> =>
  file.model.ask((remote) => remote.archive(currentView(file)));

export async function diff(file: OpenModel, lens: Lens, files: NamedBlob[]): Promise<void> {
  const { compareWith } = await import('./state/comparing.js');
  file.set({ tab: 'diff' });
  lens.tell(undefined);
  await compareWith(lens, file, { files, layout: '' });
}
