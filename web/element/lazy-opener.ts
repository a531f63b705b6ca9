// When an element opens its source: at once, or when it is in the page and has been scrolled near.
type Open = () => Promise<void>;

export class LazyOpener {
  #waiting?: Open;
  #started: Promise<unknown> = Promise.resolve();
  readonly #element: Element;
  readonly #canOpen: () => boolean;
  readonly #approach = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.start(),
    { rootMargin: '600px' },
  );

  /** `canOpen` is called just before opening, and can prevent it. */
  constructor(element: Element, canOpen: () => boolean) {
    this.#element = element;
    this.#canOpen = canOpen;
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Replaces what was waiting. */
  keep(open: Open | undefined): void {
    this.#waiting = open;
    this.pause();
  }

  /** Opens what is waiting: now if `isEager`, else when the element comes near. */
  watch(isEager: boolean): void {
    if (!this.#waiting || !this.#element.isConnected) return;
    if (isEager) this.start();
    else this.#approach.observe(this.#element);
  }

  pause(): void {
    this.#approach.disconnect();
  }

  start(): void {
    const open = this.#waiting;
    if (!open || !this.#element.isConnected) return;
    this.keep(undefined);
    if (this.#canOpen()) this.#started = open();
  }

  /** Records an opening that was started elsewhere, so that finish() waits for it. */
  follow(opening: Promise<void>): Promise<void> {
    this.#started = opening;
    return opening;
  }

  /** Starts what is waiting, and resolves when the last opening has ended. */
  async finish(): Promise<void> {
    this.start();
    for (let started: unknown; started !== this.#started; await started) started = this.#started;
  }
}
