// The game: name the mistake behind a broken picture, made by one of the element's mistakes on a real file.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Mistake } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import { type Choice, Lab } from './lab.js';
import { keepProgress, progressOf } from './progress.js';
import { deal } from './rounds.js';
import { type Both, compared, readBoth } from './rows.js';
import { say } from './text.js';

/** A mistake, with the picture and the first rows that it gives. */
type Candidate = Pick<Mistake, 'id' | 'accessor' | 'overrides'> & {
  picture: ImageData;
  clue: Both;
  isAskable: boolean;
};

interface Played {
  id: string;
  isRight: boolean;
}

interface Round {
  asked: Candidate;
  answers: Candidate[];
  given?: Candidate;
}

const SIZE = [160, 120] as const;
const ROUNDS: Choice[] = [
  { id: 'interleaved', example: 'teapot-interleaved' },
  { id: 'wide', example: 'teapot-wide-indices' },
  { id: 'fish', example: 'fish', view: { animation: 0, time: 1, weights: [1] } },
  { id: 'meshopt', example: 'teapot-meshopt' },
  { id: 'quantized', example: 'teapot-quantized' },
];

/** The keys that the lesson has taught by now. */
const TAUGHT = ['componentType', 'type', 'byteStride', 'byteOffset', 'count'];
/** The second tap of a double tap comes within this. */
const DOUBLE_TAP_MS = 600;

const isTaught = ({ overrides }: Mistake) =>
  overrides.every(({ as }) => Object.keys(as).every((key) => TAUGHT.includes(key)));

/** When the note shrinks, a link moves under the finger. */
function ignoreSecondTap(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail === 0 || !(event.target as Element).closest('a')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) });
}

/** Its data is the catalogue's words, by id, which change with the language. */
export class Game extends Lab<Map<string, Mistake>> {
  #round?: Round;
  #dealing?: Promise<void>;
  /** Without WebGL every picture is blank, and while its context is lost there are none. */
  #lacksPictures = false;
  #played = progressOf<Played[]>('played') ?? [];

  constructor() {
    super({
      id: 'game',
      example: 'teapot-interleaved',
      choices: ROUNDS,
      below: ({ data }) => this.#answers(data),
    });
    // A round that was left unanswered is dealt again, and a finished game starts over.
    if (this.#played.length >= ROUNDS.length) this.#played = [];
    this.choice = ROUNDS[this.#played.length];
  }

  protected override get view(): View {
    return { ...super.view, overrides: this.#round?.asked.overrides ?? [] };
  }

  protected override async read(): Promise<Map<string, Mistake>> {
    this.#lacksPictures = false;
    const mistakes = await this.lens.mistakes();
    if (!this.#round) {
      this.#dealing ??= this.#deal(mistakes.filter(isTaught))
        .catch((error) => {
          if (error.code !== 'NO_WEBGL') throw error;
        })
        .finally(() => {
          this.#dealing = undefined;
        });
      await this.#dealing;
    }
    this.#lacksPictures = !this.#round;
    return new Map(mistakes.map((mistake) => [mistake.id, mistake]));
  }

  protected override controls(): unknown {
    const round = ROUNDS.indexOf(this.choice as Choice) + 1;
    return html`<p class="caption">${say('game.round', { round, rounds: ROUNDS.length, right: this.#score })}</p>`;
  }

  protected override note(): unknown {
    const round = this.#round;
    const mistake = round && this.loaded?.data.get(round.asked.id);
    if (!round || !mistake) return this.#lacksPictures ? this.retry('game.blind') : html`<p>${say('game.dealing')}</p>`;
    if (!round.given)
      return html`<details><summary>${say('game.clue')}</summary>${compared(round.asked.clue)}</details>`;
    const isLast = this.choice === ROUNDS.at(-1);
    return html`<p><strong>${say(round.given === round.asked ? 'lesson.right' : 'lesson.wrong')} ${mistake.name}.</strong> ${mistake.cause} ${mistake.fix}
        ${isLast ? html`<br><strong>${say('game.over', { right: this.#score, rounds: ROUNDS.length })}</strong>` : nothing}</p>
      <button class="primary" @click=${() => this.#next()}>${say(isLast ? 'game.again' : 'game.next')}</button>`;
  }

  get #score(): number {
    return this.#played.filter(({ isRight }) => isRight).length;
  }

  async #deal(mistakes: Mistake[]): Promise<void> {
    const { lens } = this;
    const candidates: Candidate[] = [];
    const { accessors } = await lens.inspect();
    for (const mistake of mistakes) {
      const { accessor, overrides } = mistake;
      const { type, uses = [] } = accessors[accessor] ?? {};
      const clue = await readBoth(lens, accessor, overrides[0]?.as ?? {}, 0, type === 'SCALAR' ? 6 : 3);
      // The other attributes come in a later lesson.
      const isShape = uses.some(({ semantic, role }) => semantic === 'POSITION' || role === 'indices');
      const isAskable = isShape && String(clue.declared) !== String(clue.yours);
      candidates.push({ ...mistake, clue, isAskable, picture: await lens.snapshot({ overrides }, ...SIZE) });
    }
    const seen = this.#played.map(({ id }) => id);
    const dealt = deal(candidates, await lens.snapshot({ overrides: [] }, ...SIZE), seen);
    if (!dealt) return;
    this.#round = dealt;
    this.apply();
  }

  #answers(words: Map<string, Mistake>): unknown {
    const round = this.#round;
    if (!round) return html`<div class="answers"></div>`;
    const give = (answer: Candidate) => {
      if (round.given) return;
      round.given = answer;
      this.#played.push({ id: round.asked.id, isRight: answer === round.asked });
      keepProgress('played', this.#played);
      this.draw();
    };
    const picture = ({ picture }: Candidate) =>
      html`<canvas width=${SIZE[0]} height=${SIZE[1]} aria-hidden="true" ${ref((canvas) => (canvas as HTMLCanvasElement | undefined)?.getContext('2d')?.putImageData(picture, 0, 0))}></canvas>`;
    const button = (answer: Candidate) =>
      html`<button data-mistake=${answer.id} class=${round.given ? (answer === round.asked ? 'right' : 'wrong') : ''} aria-pressed=${answer === round.given} @click=${() => give(answer)}>
        ${round.given ? picture(answer) : nothing}${words.get(answer.id)?.name}
      </button>`;
    return html`<div class="answers" role="group" aria-labelledby="game-title">${round.answers.map(button)}</div>`;
  }

  #next(): void {
    const next = ROUNDS[ROUNDS.indexOf(this.choice as Choice) + 1];
    if (!next) this.#played = [];
    ignoreSecondTap();
    this.#round = undefined;
    // The button is about to be removed, which would lose the keyboard focus.
    Object.assign(this.element, { tabIndex: -1 }).focus({ preventScroll: true });
    this.choose(next ?? (ROUNDS[0] as Choice));
  }
}
