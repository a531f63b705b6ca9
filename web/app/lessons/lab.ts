// One lab: an idea, something to try, a lens, and what happened. It uses only the element's public surface.
import { html, nothing, render } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import type { Facts } from '../../words/wording.js';
import { addressOf } from '../preferences.js';
import { keepProgress, progressOf } from './progress.js';
import { prose, say } from './text.js';

export interface Choice {
  id: string;
  example?: string;
  /** Whether it stays with the file of the choice before it. */
  keepsFile?: boolean;
  view?: View;
}

/** What a lab knows when it draws. `data` is what its `load` read from the file. */
export interface Moment<Data> {
  lens: AccessorLens;
  choice?: Choice;
  data: Data;
  value: number;
  /** The row under the pointer. */
  row?: number;
}

/** Its words are `lab.ID.title`, `.text` and `.try`; `.CHOICE` for a button; `.CHOICE.note` or `.note` for the result. */
export interface LabSpec<Data> {
  id: string;
  /** The name of an example, or the path of a file among them. */
  example: string;
  panels?: string;
  view?: View;
  choices?: Choice[];
  /** Makes the choices guesses: none is made at first, and this one is right. */
  answer?: string;
  slider?: {
    start: (data: Data) => number;
    range: (data: Data) => [min: number, max: number, step: number];
    view: (value: number) => View;
  };
  load?: (moment: Pick<Moment<Data>, 'lens' | 'choice'>) => Promise<Data>;
  /** The numbers in its note. A `case` among them picks the note `.CASE.note`. */
  facts?: (moment: Moment<Data>) => Facts;
  above?: (moment: Moment<Data>) => unknown;
  aside?: (moment: Moment<Data>) => unknown;
  below?: (moment: Moment<Data>) => unknown;
}

/** The camera for a single view, which is wider and so can be closer. */
const NEAR = { yaw: 0.45, pitch: 0.38, distance: 3.2, target: [0, 0, 0] } satisfies View['camera'];
const LINK_DELAY_MS = 250;

export const sourceOf = (example: string) => (example.includes('.') ? `../examples/${example}` : `example:${example}`);

/** From 0 to 1. */
export function fractionSlider(start: number, view: (value: number) => View): LabSpec<unknown>['slider'] {
  return { start: () => start, range: () => [0, 1, 0.01], view };
}

export class Lab<Data = undefined> {
  readonly element = document.createElement('section');
  readonly lens = document.createElement('accessor-lens');
  protected readonly spec: LabSpec<Data>;
  protected choice?: Choice;
  /** The choice that `data` was read for, which lags while a file opens. */
  protected loaded?: { choice?: Choice; data: Data };
  #value?: number;
  #row?: number;
  #loads = 0;
  #isOpen = false;
  #hasFailed = false;
  #shownExample?: string;
  #link?: string;
  #linking?: ReturnType<typeof setTimeout>;

  constructor(spec: LabSpec<Data>) {
    const { lens, element } = this;
    this.spec = spec;
    const kept = progressOf<{ choice?: string; value?: number }>(spec.id);
    this.choice = spec.choices?.find(({ id }) => id === kept?.choice) ?? (spec.answer ? undefined : spec.choices?.[0]);
    this.#value = kept?.value;
    Object.assign(element, { id: spec.id, className: 'lab' });
    element.setAttribute('aria-labelledby', `${spec.id}-title`);
    lens.panels = spec.panels ?? 'view';
    lens.addEventListener('lens-ready', () => {
      this.#isOpen = true;
      this.#relink();
      void this.refresh();
    });
    lens.addEventListener('lens-error', () => {
      if (this.#isOpen) return;
      this.#hasFailed = true;
      this.element.setAttribute('aria-busy', 'false');
      this.draw();
    });
    lens.addEventListener('lens-change', () => this.#relink());
    lens.addEventListener('lens-point', (event) => {
      this.#row = event.detail.row;
      this.draw();
    });
  }

  start(): void {
    this.apply();
    void this.refresh();
  }

  /** Reads the file again, and draws. */
  async refresh(): Promise<void> {
    const [load, { choice }] = [++this.#loads, this];
    this.#hasFailed = false;
    this.element.setAttribute('aria-busy', 'true');
    if (this.#isOpen) {
      const loaded = await this.read().then(
        (data) => ({ choice, data }),
        () => undefined,
      );
      if (load !== this.#loads) return;
      this.#hasFailed = !loaded;
      this.loaded = loaded ?? this.loaded;
      this.element.setAttribute('aria-busy', 'false');
    }
    this.draw();
  }

  draw(): void {
    const { id, answer, above, aside, below } = this.spec;
    const moment = this.moment;
    render(
      html`<h2 id="${id}-title">${say(`lab.${id}.title`)}</h2>
        <p>${prose(say(`lab.${id}.text`))}</p>
        <div class="bench">
          ${above ? html`<div class="above">${moment && above(moment)}</div>` : nothing}
          <div class="try"><p><strong class="invite">${say('lesson.try')}</strong> ${prose(say(`lab.${id}.try`))}</p>${this.controls()}</div>
          <div class="stage ${aside ? 'beside' : ''} ${answer && !this.choice ? 'veiled' : ''}">${this.lens}${aside ? html`<div class="aside">${moment && aside(moment)}</div>` : nothing}</div>
          ${moment && below?.(moment)}
          <div class="note" role="status">${this.#hasFailed ? this.retry('lesson.failed') : moment && this.note(moment)}</div>
          <p class="links">
            <a href=${this.#link ?? '../index.html'} @click=${this.#follow}>${say('lesson.open')}</a>
            ${this.fileLinks()}
          </p>
        </div>`,
      this.element,
    );
  }

  protected fileLinks(): unknown {
    const file = this.example.includes('.') ? this.example : `${this.example}.glb`;
    const download = (name: string, text: string) => html`<a href="../examples/${name}" download>${text}</a>`;
    return html`${download(file, say('lesson.download'))}
      ${file.endsWith('.gltf') ? download(file.replace(/gltf$/, 'bin'), say('lesson.downloadBin')) : nothing}`;
  }

  protected get example(): string {
    return (this.choice?.keepsFile ? this.#shownExample : this.choice?.example) ?? this.spec.example;
  }

  protected get view(): View {
    const { view, slider } = this.spec;
    return {
      overrides: [],
      ...view,
      ...this.choice?.view,
      ...(this.#value !== undefined && slider?.view(this.#value)),
    };
  }

  protected get moment(): Moment<Data> | undefined {
    const { loaded, lens, spec } = this;
    return loaded && { ...loaded, lens, value: this.#value ?? spec.slider?.start(loaded.data) ?? 0, row: this.#row };
  }

  protected async read(): Promise<Data> {
    const { lens, choice } = this;
    return (await this.spec.load?.({ lens, choice })) as Data;
  }

  /** Sends the view to the lens. The camera and the light stay where the learner has put them, unless the choice is about the camera. */
  protected apply(isSliding = false): void {
    const { lens } = this;
    const { camera = this.view.views ? NEAR : undefined, ...view } = this.view;
    const src = sourceOf(this.example);
    const isNew = src !== lens.src;
    const wanted = isSliding
      ? undefined
      : (this.choice?.view?.camera ?? (isNew || !lens.state ? (lens.state?.camera ?? camera) : undefined));
    if (view.light) view.light = lens.state?.light ?? view.light;
    // The same `src` would not be fetched again.
    if (!isNew && !this.#isOpen && this.#hasFailed) void lens.open(src, { ...view, ...(camera && { camera }) });
    this.#isOpen &&= !isNew;
    this.#shownExample = this.example;
    keepProgress(this.spec.id, { choice: this.choice?.id, value: this.#value });
    Object.assign(lens, {
      src,
      view: { ...(!isSliding && { fitYours: false }), ...view, ...(wanted && { camera: wanted }) },
    });
  }

  protected choose(choice: Choice): void {
    this.choice = choice;
    this.apply();
    this.draw();
    void this.refresh();
  }

  protected controls(): unknown {
    const { id, choices, slider, answer } = this.spec;
    const moment = this.moment;
    const [min, max, step] = (moment && slider?.range(moment.data)) ?? [0, 1, 1];
    const slide = ({ target }: Event) => {
      this.#value = (target as HTMLInputElement).valueAsNumber;
      this.apply(true);
      this.draw();
    };
    const button = (choice: Choice) =>
      html`<button class=${answer && this.choice ? (choice.id === answer ? 'right' : 'wrong') : ''} aria-pressed=${choice === this.choice} @click=${() => this.choose(choice)}>${prose(say(`lab.${id}.${choice.id}`))}</button>`;
    return html`<div class="controls">
      ${choices ? html`<div class="choices" role="group" aria-labelledby="${id}-title">${choices.map(button)}</div>` : nothing}
      ${
        slider
          ? html`<label class="slider"><span>${prose(say(`lab.${id}.slider`))}</span>
            <datalist id="${id}-start"><option value=${(moment && slider.start(moment.data)) ?? 0}></option></datalist>
            <input type="range" list="${id}-start" min=${min} max=${max} step=${step} .value=${String(moment?.value ?? 0)} ?disabled=${!moment} @input=${slide}></label>`
          : nothing
      }
    </div>`;
  }

  protected note(moment: Moment<Data>): unknown {
    const { id, answer, facts: factsOf } = this.spec;
    const { choice } = moment;
    const facts = factsOf?.(moment) ?? {};
    if (!answer) {
      const which = facts.case ?? choice?.id;
      return html`<p>${prose(say(which ? `lab.${id}.${which}.note` : `lab.${id}.note`, facts))}</p>`;
    }
    if (!choice) return html`<p>${prose(say(`lab.${id}.before`, facts))}</p>`;
    return html`<p><strong>${say(choice.id === answer ? 'lesson.right' : 'lesson.wrong')}</strong> ${prose(say(`lab.${id}.note`, facts))}</p>`;
  }

  /** `reason` is the key of the words that say what went wrong. */
  protected retry(reason: string): unknown {
    const again = () => {
      this.apply();
      void this.refresh();
    };
    return html`<p>${say(reason)}</p><button class="primary" @click=${again}>${say('lesson.retry')}</button>`;
  }

  /** The link leaves out `views` and `sections`, so that the full lens shows what the lab hides. */
  async #linkNow(): Promise<string | undefined> {
    try {
      const { views: _, sections: __, ...view } = await this.lens.currentView();
      const base = new URL(addressOf('../index'), location.href).href;
      return await this.lens.link({ base, view: { ...view, ...(view.shading && { tab: 'tangents' }) } });
    } catch {
      return undefined;
    }
  }

  /** The address is kept fresh, so that it can be copied or opened in a new tab. */
  #relink(): void {
    clearTimeout(this.#linking);
    this.#linking = setTimeout(async () => {
      this.#link = await this.#linkNow();
      this.draw();
    }, LINK_DELAY_MS);
  }

  readonly #follow = async (event: MouseEvent): Promise<void> => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.href = (await this.#linkNow()) ?? '../index.html';
  };
}
