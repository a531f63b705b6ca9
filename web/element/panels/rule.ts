// The rule's controls, each beside its declared value, and the overrides that are on.
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { overrideName } from '../../library/names.js';
import {
  ALL_KEYS,
  COMPONENT_TYPES,
  KEYS,
  type KeyValues,
  LATER_KEYS,
  MODEL_KEYS,
  type PartialRule,
  PRIMITIVE_KEYS,
  type RuleKey,
  SHADING_KEYS,
  usualValue,
  valueName,
} from '../../library/rule.js';
import { define, Part } from '../part.js';
import { overriddenValue, resetKey, setKey, withScope } from '../state/edits.js';
import type { OpenModel } from '../state/open-model.js';
import { dropdown } from './controls.js';

const FIRST = ALL_KEYS.slice(0, 6);
const MORE = ALL_KEYS.slice(6).filter((key) => !SHADING_KEYS.includes(key) && !LATER_KEYS.includes(key));
const STAGES = [...new Set(LATER_KEYS.map((key) => KEYS[key].stage))];
const MOST_CHIPS = 12;

class RulePanel extends Part {
  static override styles = css`
    :host { padding: 12px 16px 10px; }
    .fields { display: flex; flex-wrap: wrap; gap: 6px 18px; align-items: flex-start; }
    .field { display: grid; gap: 2px; }
    .key { font: 600 12px/18px var(--mono); }
    .control { display: flex; align-items: center; gap: 8px; height: 28px; }
    input[type='number'] { width: 84px; font-variant-numeric: tabular-nums; }
    input[aria-label='count'], input[aria-label='byteOffset'] { width: 104px; }
    input[type='range'] { width: clamp(80px, 24vw, 130px); }
    .slider { display: contents; }
    input:invalid { border-color: var(--bad); outline-color: var(--bad); }
    .changed .key { color: var(--yours); }
    .changed select, .changed input[type='number'] { border-color: var(--yours); background: var(--yours-wash); }
    .changed input { accent-color: var(--yours); }
    .declared { display: flex; align-items: center; gap: 2px; height: 24px; font-size: 12px; white-space: nowrap; }
    .declared button { width: 24px; height: 24px; padding: 0; color: var(--yours); font-size: 15px; }
    .more { align-self: center; margin-bottom: 6px; }
    .rest { margin-top: 4px; padding-top: 10px; border-top: 1px dashed var(--line); }
    .rest h3 { width: 100%; font-size: 12px; }
    .foot { margin-top: 4px; gap: 6px; font-size: 13px; }
    .chip { display: inline-flex; align-items: center; max-width: 100%; padding-left: 10px; border-radius: 13px; background: var(--yours-wash); color: var(--yours); }
    .chip span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .chip button { flex: none; width: 26px; height: 26px; padding: 0; border-radius: 13px; }
    :host([column]) { padding: 8px 12px; }
    :host([column]) .fields { gap: 3px; }
    :host([column]) .field { grid-template-columns: 104px minmax(0, 1fr); gap: 0; align-items: center; width: 100%; }
    :host([column]) .control { display: contents; }
    :host([column]) :is(select, input[type='number']) { width: 100%; height: 26px; }
    :host([column]) input[type='range'] { grid-column: 1 / -1; width: 100%; margin: 2px 0; }
    :host([column]) .declared { grid-column: 2; }
    :host([column]) .field:not(.changed) .declared { display: none; }
    :host([column]) .more { margin: 0; }
  `;

  /** 0 shows the first keys, 1 the rest of the accessor's and the primitive's too, and 2 all. */
  #depth = 0;

  protected show(file: OpenModel): unknown {
    const { state, use, contents } = file;
    const depth = this.#depth > 0 && this.lens.knows(['keys']) ? this.#depth : 0;
    const toggle = (to: number, label: string) => {
      const click = () => {
        this.#depth = depth < to ? to : to - 1;
        this.requestUpdate();
      };
      return html`<button class="more quiet soft" aria-expanded=${depth >= to} @click=${click}>${this.say(label)} ${depth >= to ? '▴' : '▾'}</button>`;
    };
    // A key that is overridden shows at any depth.
    const rest = [...MORE, ...(depth < 2 ? LATER_KEYS : [])].filter(
      (key) => (depth > 0 && MORE.includes(key)) || overriddenValue(file, key) !== undefined,
    );
    const stage = (name: string) => html`<div class="fields rest" role="group" aria-label=${this.say(`stage.${name}`)}>
      <h3 class="soft">${this.say(`stage.${name}`)}</h3>
      ${LATER_KEYS.map((key) => (KEYS[key].stage === name ? this.#field(file, key) : nothing))}
    </div>`;
    const shared =
      use &&
      contents.accessors.some(
        ({ uses }, i) => i !== state.accessor && uses.some(({ semantic }) => semantic === use.semantic),
      );
    const scope = (event: Event) =>
      file.set(
        withScope(
          file,
          ALL_KEYS.filter((key) => !MODEL_KEYS.includes(key)),
          (event.target as HTMLInputElement).checked,
        ),
      );
    return html`
      <div class="fields" role="group" aria-label=${this.say('rule.title')}>
        ${FIRST.map((key) => this.#field(file, key))}
        ${toggle(1, 'rule.more')}
      </div>
      <div class="fields rest" ?hidden=${rest.length === 0}>
        ${[...MORE, ...LATER_KEYS].map((key) => (rest.includes(key) ? this.#field(file, key) : nothing))}
        ${depth > 0 ? toggle(2, 'rule.after') : nothing}
      </div>
      ${depth > 1 ? STAGES.map(stage) : nothing}
      <div class="bar foot">
        ${state.overrides.slice(0, MOST_CHIPS).map((override) => this.#chip(file, override))}
        ${state.overrides.length > MOST_CHIPS ? html`<span class="soft">+${state.overrides.length - MOST_CHIPS}</span>` : nothing}
        ${shared ? html`<label><input type="checkbox" .checked=${live(state.everyAccessor)} @change=${scope}>${this.say('rule.applyToEvery', { semantic: use.semantic })}</label>` : nothing}
        <span class="push">
          <button class="quiet undo" aria-disabled=${!file.history.canUndo} @click=${() => file.step('undo')}>${this.say('rule.undo')}</button>
          <button class="quiet" aria-disabled=${!file.history.canRedo} @click=${() => file.step('redo')}>${this.say('rule.redo')}</button>
          <button aria-disabled=${state.overrides.length === 0} @click=${() => file.set({ overrides: [] })}>${this.say('rule.resetAll')}</button>
        </span>
      </div>`;
  }

  #chip(file: OpenModel, override: OpenModel['state']['overrides'][number]): unknown {
    const name = overrideName(this.lens.words, file.contents, override);
    const remove = () => {
      this.renderRoot.querySelector<HTMLElement>('.undo')?.focus({ preventScroll: true });
      file.set({ overrides: file.state.overrides.filter((other) => other !== override) });
    };
    return html`<span class="chip"><span class="mono" title=${name}>${name}</span>
      <button class="quiet" @click=${remove}><span aria-hidden="true">×</span><span class="unseen">${this.say('rule.remove', { name })}</span></button>
    </span>`;
  }

  #field(file: OpenModel, key: RuleKey): unknown {
    const { description, state } = file;
    const ofPrimitive = PRIMITIVE_KEYS.includes(key);
    const ofModel = MODEL_KEYS.includes(key);
    if (!ofModel && (ofPrimitive ? !description?.declaredPrimitive : state.accessor < 0)) return nothing;
    const isLater = LATER_KEYS.includes(key);
    const declared = isLater
      ? usualValue(key)
      : (ofPrimitive ? description?.declaredPrimitive : description?.declared?.rule)?.[key];
    const own = overriddenValue(file, key);
    // Packed rows follow an overridden type, so the stride alone can differ without an override.
    const follows =
      key === 'byteStride' && ['componentType', 'type', 'padding'].some((other) => other in (description?.as ?? {}));
    const value =
      own ?? (follows && description?.as.byteStride === undefined ? description?.yours?.rule.byteStride : declared);
    const reset = () => {
      // The button is about to be removed, which would lose the keyboard focus.
      this.renderRoot.querySelector<HTMLElement>(`[aria-label=${key}]`)?.focus({ preventScroll: true });
      file.set({ overrides: resetKey(file, key) });
    };
    const set = (next: PartialRule[RuleKey]) => {
      const isDeclared = next === declared && (ofModel || (file.as && !follows && !file.state.everyAccessor));
      const overrides = isDeclared ? resetKey(file, key) : setKey(file, key, next);
      file.set({ overrides }, KEYS[key].kind === 'number' ? key : '');
    };
    return html`<div class="field ${own === undefined ? '' : 'changed'}">
      <span class="key" title=${FIRST.includes(key) || this.lens.knows(['keys']) ? this.say(`key.${key}`) : nothing}>${key}</span>
      <div class="control">${this.#control(key, KEYS[key], value, declared, set)}</div>
      <div class="declared soft">
        ${declared === undefined ? nothing : this.say(isLater ? 'rule.usual' : 'rule.declared', { value: valueName(key, declared) })}
        ${own === undefined ? nothing : html`<button class="quiet" @click=${reset}><span aria-hidden="true">↺</span><span class="unseen">${this.say('rule.reset', { key })}</span></button>`}
      </div>
    </div>`;
  }

  #control(
    key: RuleKey,
    spec: KeyValues,
    value: PartialRule[RuleKey],
    declared: PartialRule[RuleKey],
    set: (value: PartialRule[RuleKey]) => void,
  ): unknown {
    const field = (event: Event) => event.target as HTMLInputElement;
    if (spec.kind === 'flag') {
      return html`<input type="checkbox" aria-label=${key} .checked=${live(value === true)} @change=${(event: Event) => set(field(event).checked)}>`;
    }
    if (spec.kind === 'choice') {
      const label = (choice: string | number) =>
        COMPONENT_TYPES.filter((type) => type.value === choice).map(({ short, name }) => `${name} · ${short}`)[0];
      const options = spec.choices.map(
        (choice) =>
          [choice.value as PartialRule[RuleKey], label(choice.value) ?? valueName(key, choice.value)] as const,
      );
      return dropdown(
        key,
        value === undefined ? [[undefined, '–'], ...options] : options,
        value,
        (choice) => choice !== undefined && set(choice),
      );
    }
    const text = String(value ?? '');
    // What is half typed stays as it is until the field is left.
    const input = (event: Event) =>
      field(event).value !== '' && field(event).validity.valid && set(field(event).valueAsNumber);
    const leave = (event: Event) => Object.assign(field(event), { value: text });
    const number = html`<input type="number" aria-label=${key} step="1" min=${spec.min} max=${spec.max} .value=${text} @input=${input} @blur=${leave}>`;
    if (key !== 'byteStride') return number;
    // The slider is only for the pointer: the arrow keys already step the number field.
    const max = Math.min(Math.max(2 * Number(declared ?? 0), 48), 256);
    const slide = ({ type }: Event) => {
      this.lens.isSliding = type === 'input';
      this.lens.changed();
    };
    return html`${number}<span class="slider" @input=${slide} @change=${slide} @pointerup=${slide}><input type="range" aria-hidden="true" tabindex="-1" min="1" max=${max} .value=${live(text)} @input=${input}></span>`;
  }
}

define('lens-rule', RulePanel);
