// Undo and redo. Quick changes of one kind, such as a slider's, count as one step.
const LONGEST = 200;
const SAME_GESTURE_MS = 800;

export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #last = { gesture: '', time: 0 };

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Call before a change, with the value that it replaces. */
  record(before: T, gesture = ''): void {
    const time = performance.now();
    const goesOn = gesture !== '' && gesture === this.#last.gesture && time - this.#last.time < SAME_GESTURE_MS;
    this.#last = { gesture, time };
    if (!goesOn) this.#past = [...this.#past.slice(1 - LONGEST), before];
    this.#future = [];
  }

  /** Returns the value to go back or forward to, if there is one. */
  step(direction: 'undo' | 'redo', current: T): T | undefined {
    const [from, to] = direction === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    if (from.length > 0) to.push(current);
    this.#last.gesture = '';
    return from.pop();
  }
}
