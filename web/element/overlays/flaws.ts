// Paints what a finding is about on the declared side, and puts the mended file on yours.
import type { Frame } from '../../library/core-types.js';
import type { Marked } from '../../render/paint.js';
import type { Extra } from '../../render/picture.js';
import { MAIN_STAGE } from '../state/drawing.js';
import type { OpenModel } from '../state/open-model.js';
import type { State } from '../state/state.js';
import type { Layer, Note } from './layer.js';

export const create = (file: OpenModel) => new Flaws(file);

class Flaws implements Layer {
  marked?: Marked;
  /** What the mends changed, or why they could not. */
  #notes: Note[] = [];
  readonly #file: OpenModel;

  constructor(file: OpenModel) {
    this.#file = file;
  }

  async prepare({ mends }: State): Promise<void> {
    const { checks, model } = this.#file;
    // The verdict comes in steps, between which other calls get in.
    if (mends.length > 0) await checks.examined();
    this.#notes = await model
      .ask((remote) => remote.preview(MAIN_STAGE, mends))
      .then(
        (changes) => changes.filter(({ code }) => code === 'MENDED'),
        (failure) => [failure],
      );
  }

  async follow(_: Frame, { marked, mesh, primitive, accessor }: State): Promise<Extra | undefined> {
    const marks = await this.#file.model
      .ask((remote) => remote.marks(MAIN_STAGE, marked, mesh, primitive, accessor))
      .catch(() => undefined);
    this.marked = marks?.id
      ? { ...marks, indices: marks.id, elements: marks.indices.length / marks.corners }
      : undefined;
    if (!marks?.id) return undefined;
    const isNew = !this.#file.drawing.picture.extraIds.includes(marks.id);
    return { ids: [marks.id], uploads: isNew ? [{ id: marks.id, values: marks.indices }] : [] };
  }

  notes(yours: boolean): Note[] {
    return yours ? this.#notes : [];
  }
}
