// What one element holds: the open file, the one being opened, and what to tell the user. The parts
// of the element read it, and are told when it changes.
import { baseName, looseName } from '../library/entries.js';
import type { Contents, CoreFinding } from '../library/module.js';
import type { Progress } from '../library/remote.js';
import type { NamedBlob } from '../library/sources.js';
import { english } from '../words/index.js';
import type { Sayable } from '../words/wording.js';
import type { Failure } from './engine.js';
import { Opened } from './opened.js';
import { type Origin, RemoteModel } from './remote-model.js';
import { firstPosition, INITIAL, type State, selecting } from './state.js';

export interface Notice extends Sayable {
  /** The file that failed to open, if that is the news. */
  name?: string;
}

/** Fires "update" for the parts; "edit", "ready" and "fail" (with a Notice as its detail) for the element. */
export class Lens extends EventTarget {
  words = english;
  dark = false;
  opened?: Opened;
  opening?: { model: RemoteModel; progress?: Progress };
  notice?: Notice;
  /** A source with several models, none chosen yet. */
  choosing?: { origin: Origin; choices: string[] };

  changed = (): void => void this.dispatchEvent(new Event('update'));

  tell = (notice: Notice | undefined): void => {
    this.notice = notice;
    if (notice) this.dispatchEvent(new CustomEvent('fail', { detail: notice }));
    this.changed();
  };

  /** The files that the open model names and lacks. */
  get missing(): string[] {
    const problems = [...(this.opened?.findings ?? []), ...(this.opened?.imageProblems.values() ?? [])];
    return [...new Set(problems.filter(({ code }) => code === 'IO_ERROR').map(({ facts }) => String(facts.name)))];
  }

  /** The file that is open stays until the new one has a picture. `prepare` sets its first state. */
  async open(origin: Origin, prepare?: (contents: Contents, state: State) => State): Promise<void> {
    const failure = await this.#tryOpen(origin, prepare);
    if (failure) this.#refused(origin, failure);
  }

  /** Files from the user: a new model, or what the open one lacks. */
  async openFiles(files: NamedBlob[]): Promise<void> {
    const wanted = new Set(this.missing.map((path) => looseName(baseName(path))));
    const fillsGap = files.some(({ path }) => wanted.has(looseName(baseName(path))));
    const failure = await this.#tryOpen({ source: files });
    if (!failure) return;
    if (fillsGap && !failure.choices) return this.addFiles(files);
    this.#refused({ source: files }, failure, wanted.size > 0 && /^(NO_MODEL|GLB_INVALID_MAGIC)$/.test(failure.code));
  }

  async addFiles(files: NamedBlob[]): Promise<void> {
    if (!this.opened) return;
    const { model, state } = this.opened;
    await this.open({ ...model.origin, files: [...(model.origin.files ?? []), ...files] }, () => state);
  }

  cancel(): void {
    this.opening?.model.close();
    this.opening = this.choosing = undefined;
    this.changed();
  }

  close(): void {
    this.cancel();
    this.opened?.close();
    this.opened = undefined;
  }

  #refused(origin: Origin, { choices, ...failure }: Failure, stillLacking = false): void {
    if (choices) this.choosing = { origin, choices };
    const name =
      typeof origin.source === 'string'
        ? baseName(origin.source)
        : origin.source.length === 1
          ? origin.source[0]?.path
          : undefined;
    const facts = stillLacking
      ? { ...failure.facts, hint: 'stillLacking', lacking: this.missing.join(', ') }
      : failure.facts;
    this.tell(choices ? undefined : { ...failure, facts, name });
  }

  /** Returns nothing on success, and also if a later open has taken over. */
  async #tryOpen(origin: Origin, prepare?: (contents: Contents, state: State) => State): Promise<Failure | undefined> {
    this.cancel();
    const opening: NonNullable<Lens['opening']> = {
      model: new RemoteModel(origin, (progress) => {
        opening.progress = progress;
        this.changed();
      }),
    };
    const { model } = opening;
    this.opening = opening;
    this.notice = undefined;
    this.changed();
    let opened: Opened | undefined;
    try {
      const contents: Contents = await model.call('inspect');
      const findings: CoreFinding[] = await model.call('findings');
      const { style, tab } = this.opened?.state ?? INITIAL;
      const state = selecting(contents, { ...INITIAL, style, tab }, firstPosition(contents));
      const edited = () => this.dispatchEvent(new Event('edit'));
      opened = new Opened(model, contents, findings, prepare?.(contents, state) ?? state, {
        changed: this.changed,
        edited,
        failed: this.tell,
      });
      await opened.start();
    } catch (failure) {
      model.close();
      if (this.opening !== opening) return undefined;
      this.opening = undefined;
      return failure as Failure;
    }
    if (this.opening !== opening) return void opened.close();
    this.opened?.close();
    this.opened = opened;
    this.opening = undefined;
    this.changed();
    this.dispatchEvent(new Event('ready'));
    return undefined;
  }
}
