// Which origins one source may lead to.
import { LensError } from '../error.js';

/** `from` is the address that was asked for, if a redirect leads from there to `url`. */
export type Confirm = (url: URL, from?: URL) => boolean | Promise<boolean>;

/** Stands for the target of a redirect that a browser hides. It has no origin, so no list of hosts allows it. */
export const HIDDEN = 'about:unknown';

export class Consent {
  readonly #confirm?: Confirm;
  readonly #answers = new Map<string, Promise<boolean>>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(confirm?: Confirm) {
    this.#confirm = confirm;
  }

  grant(url: URL): void {
    this.#answers.set(url.origin, Promise.resolve(true));
  }

  /** Rejects unless `url` may be requested. Each origin is asked about once, and one at a time. */
  async require(url: URL, from?: URL): Promise<void> {
    const isHidden = url.href === HIDDEN;
    const key = isHidden ? `from ${from?.origin}` : url.origin;
    if (!this.#answers.has(key)) {
      // Copies, so that what is fetched is what was asked about.
      const ask = async () => (await this.#confirm?.(new URL(url), from && new URL(from))) === true;
      const answer = this.#last.then(ask);
      this.#answers.set(key, answer);
      this.#last = answer.catch(() => {});
    }
    if (await this.#answers.get(key)) return;
    const redirect = from && { case: isHidden ? 'hidden' : 'redirect', from: from.href };
    throw new LensError('LINK_NOT_FETCHED', { url: url.href, ...redirect });
  }
}
