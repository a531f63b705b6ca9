// Small native controls. Each shows a value, and calls `pick` with a new one.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Wording } from '../../words/wording.js';

export type Options<T> = readonly (readonly [value: T, label: string])[];

/** Each value's label is the word "PREFIX.VALUE". */
export const named = <T extends string>(words: Wording, prefix: string, values: readonly T[]): Options<T> =>
  values.map((value) => [value, words.say(`${prefix}.${value}`)]);

export function segments<T>(name: string, options: Options<T>, current: T, pick: (value: T) => void) {
  return html`<div class="segments" role="group" aria-label=${name}>
    ${options.map(([value, label]) => html`<button aria-pressed=${value === current} @click=${() => pick(value)}>${label}</button>`)}
  </div>`;
}

export function dropdown<T>(name: string, options: Options<T>, current: T, pick: (value: T) => void) {
  const change = (event: Event) => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) pick(option[0]);
  };
  return html`<select aria-label=${name} @change=${change}>
    ${options.map(([value, label]) => html`<option value=${String(value)} .selected=${live(value === current)}>${label}</option>`)}
  </select>`;
}

/** From 0 to `max`. */
export function slider(name: string, value: number, max: number, pick: (value: number) => void) {
  const input = (event: Event) => pick((event.target as HTMLInputElement).valueAsNumber);
  return html`<input type="range" aria-label=${name} min="0" max=${max} step="any" .value=${live(String(value))} @input=${input}>`;
}
