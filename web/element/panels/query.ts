// A panel's own question to the core, and the latest answer to it.
import type { ReactiveControllerHost } from 'lit';
import type { Failure } from '../../worker/failure.js';
import { Latest } from '../state/latest.js';
import type { OpenModel } from '../state/open-model.js';

export class Query<T> {
  value?: T;
  failure?: Failure;
  readonly #host: ReactiveControllerHost;
  readonly #latest = new Latest();
  #file?: OpenModel;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Asks again when `about` changes. Until the answer comes, the old one about the same file stays. */
  ask(file: OpenModel, about: unknown, question: () => Promise<T>): T | undefined {
    if (file !== this.#file) {
      this.#file = file;
      this.value = this.failure = undefined;
      this.#latest.forget();
    }
    void this.#latest.ask(about, async () => {
      const [value, failure] = await question().then(
        (answer) => [answer, undefined] as const,
        (error: Failure) => [undefined, error] as const,
      );
      if (file !== this.#file) return;
      if (failure?.code === 'WORKER_DIED') this.#latest.forget();
      Object.assign(this, { value, failure });
      this.#host.requestUpdate();
    });
    return this.value;
  }
}
