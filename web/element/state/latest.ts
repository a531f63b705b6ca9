/** Asks one question at a time. While one is under way only the newest waits, so stale work is dropped. */
export class Latest {
  #key?: string;
  #next?: () => Promise<void>;
  #running?: Promise<void>;

  /** Does nothing if `about` is what was last asked. The job must handle its own failures. */
  ask(about: unknown, job: () => Promise<void>): Promise<void> | undefined {
    const key = JSON.stringify(about);
    if (key !== this.#key) {
      this.#key = key;
      this.#next = job;
      this.#running ??= this.#drain();
    }
    return this.#running;
  }

  /** Makes the next ask() run, whatever it is about. */
  forget(): void {
    this.#key = undefined;
  }

  async #drain(): Promise<void> {
    try {
      // Changes made in the same task become one question.
      await Promise.resolve();
      for (let job = this.#next; job; job = this.#next) {
        this.#next = undefined;
        await job();
      }
    } finally {
      this.#running = undefined;
    }
  }
}
