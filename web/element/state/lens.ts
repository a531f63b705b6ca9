// What one element holds: the open file, the one being opened, and what to tell the user. The parts
// of the element read it, and are told when it changes.
import { type Contents, toContents } from '../../library/contents.js';
import { EXAMPLE_NAMES } from '../../library/examples.js';
import { baseName, looseName } from '../../library/sources/entries.js';
import type { Progress } from '../../library/sources/remote.js';
import type { NamedBlob } from '../../library/sources/sources.js';
import { isLink, UNTRUSTED } from '../../library/view.js';
import { english, hasTopics, loadWords } from '../../words/index.js';
import { type Facts, FINDINGS, type Sayable } from '../../words/wording.js';
import type { Failure } from '../../worker/failure.js';
import type { Origin } from '../../worker/page-model.js';
import { RemoteModel } from '../../worker/remote-model.js';
import { type CreateLayer, OpenModel } from './open-model.js';
import { firstPosition, INITIAL, type State, selecting } from './state.js';
import { toView, type View, withView } from './stored.js';

export interface Notice extends Sayable {
  /** The name of the file, if this says that it failed to open. */
  name?: string;
  isWarning?: boolean;
}

/** What to show of a file that has just been opened, over what its link or report says. */
export type Prepare = (contents: Contents, state: State) => View;

/** All that it takes to come back to what is shown. */
export interface Place {
  origin: Origin;
  view: View;
  printed: string;
}

/** Fires "update" for the parts; "edit", "ready" and "fail" (with a Notice as its detail) for the element. */
export class Lens extends EventTarget {
  words = english;
  dark = false;
  file?: OpenModel;
  opening?: { model: RemoteModel; prepare?: Prepare; progress?: Progress };
  notice?: Notice;
  /** A source with several models, none chosen yet. */
  choosing?: { origin: Origin; choices: string[] };
  /** A link to a file on another host, or an address that redirects, which is not followed until the user agrees. */
  asking?: { url: URL; redirects: boolean; agree: () => void };

  /** What is in the paste box. */
  printed = '';
  /** While a slider is held, passing the declared value must not change the layout. */
  isSliding = false;
  /** Asks the paste box to take the focus when it appears. */
  pasteWantsFocus = false;

  /** Resolves when the words last asked for have come, or have failed to. */
  wording: Promise<unknown> = Promise.resolve();
  readonly #asked = new Set<string>();
  readonly #createLayer: CreateLayer;
  #wordsFailed = false;

  constructor(createLayer: CreateLayer) {
    super();
    this.#createLayer = createLayer;
  }

  changed = (): void => void this.dispatchEvent(new Event('update'));

  tell = (notice: Notice | undefined): void => {
    this.notice = notice;
    if (notice) this.dispatchEvent(new CustomEvent('fail', { detail: notice }));
    this.changed();
  };

  /** Says that some code or words could not be downloaded. */
  tellUnavailable(name: string, error: unknown): void {
    this.tell({ code: 'UNAVAILABLE', facts: { name, reason: String(error) } });
  }

  /** Fetches the topics that are not there yet. */
  knows(topics: readonly string[]): boolean {
    if (hasTopics(this.words, topics)) return true;
    const key = `${this.words.lang} ${topics}`;
    if (!this.#asked.has(key)) {
      this.#asked.add(key);
      const failed = (error: unknown) => {
        // From now on findings show as bare codes, which is better than nothing.
        this.#wordsFailed = true;
        this.tellUnavailable(topics.join(), error);
      };
      this.wording = Promise.all([this.wording, loadWords(this.words.lang, topics).then(this.changed, failed)]);
    }
    return false;
  }

  /** Empty until the words for it have come. */
  word(finding: Sayable, more?: Facts): string {
    const isWorded = this.words.covers(finding) || this.knows(FINDINGS) || this.#wordsFailed;
    return isWorded ? this.words.finding(finding, more) : '';
  }

  /** Whether the two readings are the same, because nothing is overridden. */
  get isOneReading(): boolean {
    const { overrides = [], mends = [] } = this.file?.state ?? {};
    return overrides.length + mends.length === 0 && !this.isSliding && !this.file?.shownSecond;
  }

  get place(): Place | undefined {
    const { file, printed } = this;
    return file && { origin: file.model.origin, view: { ...file.state, row: file.pinned?.row }, printed };
  }

  /** The files that the open model names and lacks. */
  get missing(): string[] {
    const problems = [...(this.file?.checks.findings ?? []), ...(this.file?.images.problems.values() ?? [])];
    return [...new Set(problems.filter(({ code }) => code === 'IO_ERROR').map(({ facts }) => String(facts.name)))];
  }

  /** The file that is open stays until the new one has a picture. */
  async open(origin: Origin, prepare?: Prepare): Promise<void> {
    const failure = await this.#tryOpen(origin, prepare);
    if (failure) this.#refused(origin, failure);
  }

  /** An address, a share link or "example:NAME". */
  async openAddress(address: string, prepare?: Prepare): Promise<void> {
    if (isLink(address)) return this.open({ source: address, allowed: [] }, prepare);
    const example = /^example:(.*)/s.exec(address)?.[1];
    if (example !== undefined && !EXAMPLE_NAMES.includes(example)) {
      const facts = { case: 'example', name: example, allowed: EXAMPLE_NAMES.join(', ') };
      return this.tell({ code: 'INVALID_ARGUMENT', facts });
    }
    let source: string;
    try {
      source = example ? address : new URL(address, document.baseURI).href;
    } catch {
      return this.tell({ code: 'IO_ERROR', facts: { case: 'address', name: address } });
    }
    if (source.endsWith(UNTRUSTED))
      return this.open({ source: source.slice(0, -UNTRUSTED.length), allowed: [] }, prepare);
    return this.open({ source }, prepare);
  }

  /** What would bring back the file that is open, or is being opened, after close(). */
  reopener(): (() => Promise<void>) | undefined {
    const { opening, place } = this;
    return opening ? () => this.open(opening.model.origin, opening.prepare) : place && (() => this.reopen(place));
  }

  /** Goes back to a place; without one, closes the file. */
  async reopen(place?: Place): Promise<void> {
    if (!place) return this.close();
    const view = toView(place.view, () => {});
    await this.open(place.origin, () => {
      this.printed = place.printed;
      return view;
    });
  }

  /** Applies a view to the open file. */
  show(view: View): void {
    const { file } = this;
    file?.set(withView(file.contents, file.state, view));
    if (view.row !== undefined) file?.point('pinned', { row: view.row, from: 'page' });
  }

  /** Warns if the file that a link names has changed since the link was made. */
  async compareWithLink(): Promise<void> {
    const { file } = this;
    const facts = file?.model.hashed
      ? await file.model.ask((remote) => remote.changeSinceLink()).catch(file.report)
      : undefined;
    if (!facts || file !== this.file) return;
    this.notice = { code: 'LINK_CHANGED', facts, isWarning: true };
    this.changed();
  }

  /** Files from the user: a new model, or what the open one lacks. */
  async openFiles(files: NamedBlob[], prepare?: Prepare): Promise<void> {
    const { buffers = [] } = this.file?.contents ?? {};
    const wanted = new Set(
      [...this.missing, ...buffers.map(({ uri = '' }) => uri)].map((path) => looseName(baseName(path))),
    );
    const fits = ({ path, blob }: NamedBlob) =>
      wanted.has(looseName(baseName(path))) || buffers.some(({ uri, byteLength }) => uri && byteLength === blob.size);
    const failure = await this.#tryOpen({ source: files }, prepare);
    if (!failure) return;
    const isNoModel = /^(NO_MODEL|GLB_INVALID_MAGIC|GLB_UNEXPECTED_END_OF_HEADER)$/.test(failure.code);
    // What is in a ZIP is known only once it is added.
    const mayHold = buffers.some(({ uri }) => uri) && isNoModel && files.some(({ path }) => /\.(zip|gz)$/i.test(path));
    if ((files.some(fits) || mayHold) && !failure.choices) return this.addFiles(files);
    this.#refused({ source: files }, failure, this.missing.length > 0 && isNoModel);
  }

  async addFiles(files: NamedBlob[]): Promise<void> {
    if (!this.file) return;
    const { model, state } = this.file;
    await this.open({ ...model.origin, files: [...(model.origin.files ?? []), ...files] }, () => state);
  }

  cancel(): void {
    this.opening?.model.close();
    this.opening = this.choosing = this.asking = undefined;
    this.changed();
  }

  close(): void {
    this.cancel();
    this.file?.close();
    this.file = undefined;
    this.changed();
  }

  /** A file beside the model can be refused after the model has opened. Agreeing opens it again. */
  #ask(model: RemoteModel, prepare: Prepare | undefined, url: string, from?: string): void {
    if (model !== (this.opening ?? this.file)?.model) return;
    const agree = () => {
      const { origin } = model;
      const state = this.file?.model === model ? this.file.state : undefined;
      void this.open({ ...origin, allowed: [...(origin.allowed ?? []), url] }, state ? () => state : prepare);
    };
    this.asking ??= { url: new URL(from ?? url), redirects: from !== undefined, agree };
    this.changed();
  }

  #refused(origin: Origin, { choices, ...failure }: Failure, stillLacking = false): void {
    if (this.asking && failure.code === 'LINK_NOT_FETCHED') return void this.tell(undefined);
    if (choices) this.choosing = { origin, choices };
    const name =
      typeof origin.source === 'string'
        ? isLink(origin.source)
          ? undefined
          : baseName(origin.source)
        : origin.source.length === 1
          ? origin.source[0]?.path
          : undefined;
    const facts = stillLacking
      ? { ...failure.facts, hint: 'stillLacking', lacking: this.missing.join(', ') }
      : failure.facts;
    this.tell(choices ? undefined : { ...failure, facts, name });
  }

  /** Returns nothing on success, and also if a later open has taken over. */
  async #tryOpen(origin: Origin, prepare?: Prepare): Promise<Failure | undefined> {
    this.cancel();
    const opening: NonNullable<Lens['opening']> = {
      model: new RemoteModel(origin, {
        onProgress: (progress) => {
          opening.progress = progress;
          this.changed();
        },
        onRefused: (url, from) => this.#ask(model, prepare, url, from),
        onDied: () => {
          if (this.file?.model !== model) return;
          this.tell({ code: 'WORKER_DIED', facts: {} });
          this.file.second = undefined;
          this.file.askAgain();
        },
      }),
      prepare,
    };
    const { model } = opening;
    this.opening = opening;
    this.notice = undefined;
    this.changed();
    let file: OpenModel | undefined;
    try {
      const { parts, findings } = await model.ask((remote) => remote.inspect('small'));
      const contents = toContents(parts);
      const { style, tab } = this.file?.state ?? INITIAL;
      // Keys that a later version has added to a view are ignored, and the rest still opens.
      const saved = toView(model.view, () => {});
      const first = selecting(contents, { ...INITIAL, ...(!model.view && { style, tab }) }, firstPosition(contents));
      const state = withView(contents, first, saved);
      this.printed = String(model.view?.printed ?? this.printed);
      const asked = prepare?.(contents, state) ?? {};
      const edited = () => this.dispatchEvent(new Event('edit'));
      file = new OpenModel(model, contents, findings, withView(contents, state, asked), {
        changed: this.changed,
        edited,
        createLayer: this.#createLayer,
        failed: this.tell,
      });
      const row = asked.row ?? saved.row;
      if (row !== undefined) file.pinned = { row, component: 0, instance: 0, from: 'page' };
      await file.start();
    } catch (failure) {
      model.close();
      if (this.opening !== opening) return undefined;
      this.opening = undefined;
      return failure as Failure;
    }
    if (this.opening !== opening) return void file.close();
    this.file?.close();
    this.file = file;
    this.opening = undefined;
    this.changed();
    this.dispatchEvent(new Event('ready'));
    return undefined;
  }
}
