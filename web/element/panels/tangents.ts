// The tangent lens's controls: how frames are shown, the loader's switches, and the probe.
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { KEYS, type PartialRule, type RuleKey, SHADING_KEYS } from '../../library/rule.js';
import { moveLight } from '../overlays/tangent-overlay.js';
import type { Tangents } from '../overlays/tangents.js';
import { define, Part } from '../part.js';
import { overriddenValue, resetKey, setKey } from '../state/edits.js';
import type { Described, OpenModel } from '../state/open-model.js';
import { NORMAL_MAPS, SHADINGS } from '../state/state.js';
import { dropdown, named, segments } from './controls.js';
import { Player } from './player.js';
import { probeCard, probeStyles } from './probe.js';
import { Query } from './query.js';

type Value = PartialRule[RuleKey];

const SECONDS_A_TURN = 5;

const checkbox = (name: string, checked: boolean, set: (checked: boolean) => void) =>
  html`<input type="checkbox" aria-label=${name} .checked=${live(checked)} @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}>`;

export default class TangentsPanel extends Part {
  static override topics = ['tangents'];
  static override styles = [
    probeStyles,
    css`
      :host { display: grid; gap: 12px; }
      .switches { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(200px, 100%), 1fr)); gap: 6px; }
      .switches li { padding: 4px 10px 8px; border: 1px solid var(--line); border-radius: 8px; }
      .switches label { display: flex; justify-content: space-between; align-items: center; gap: 8px; height: 32px; font-weight: 600; }
      .switches p { font-size: 12px; line-height: 16px; }
      .switches .changed { border-color: var(--yours); background: var(--yours-wash); accent-color: var(--yours); }
      .changed label { color: var(--yours); }
      select { font-weight: 400; }
      input[type='number'] { width: 84px; }
      .segments { flex-wrap: wrap; }
    `,
  ];

  readonly #circling = new Player(this);

  protected show(file: OpenModel): unknown {
    const sections = {
      display: () => this.#display(file),
      switches: () => this.#switches(file),
      probe: () => this.#probe(file),
    };
    return file.state.sections.map((name) => sections[name]());
  }

  #display(file: OpenModel): unknown {
    const { state } = file;
    const { words } = this.lens;
    const flag = (key: 'glyphs' | 'seams' | 'cull') => {
      const name = this.say(`tangents.${key}`);
      return html`<label>${checkbox(name, state[key], (on) => file.set({ [key]: on }))}${name}</label>`;
    };
    const shading = state.shading === 'plain' ? 'lit' : state.shading;
    return html`<div class="bar">
      ${segments(this.say('tangents.shading'), named(words, 'shading', SHADINGS.slice(1)), shading, (next) => file.set({ shading: next === 'lit' ? 'plain' : next }))}
      ${flag('glyphs')}${flag('seams')}${flag('cull')}
      <label><span class="soft">${this.say('tangents.normalMap')}</span>
        ${dropdown(this.say('tangents.normalMap'), named(words, 'normalMap', NORMAL_MAPS), state.normalMap, (normalMap) => file.set({ normalMap }))}
      </label>
      ${this.#circleButton(file)}
    </div>`;
  }

  #circleButton(file: OpenModel): unknown {
    const turn = (seconds: number) => {
      const [x = 0, y = 0] = file.state.light;
      const angle = Math.atan2(y, x) - (2 * Math.PI * seconds) / SECONDS_A_TURN;
      moveLight(file, 0.8 * Math.cos(angle), 0.8 * Math.sin(angle));
    };
    const toggle = () => this.#circling.toggle(() => this.lens.file === file, turn);
    return html`<button @click=${toggle}>${this.say(this.#circling.isOn ? 'tangents.stop' : 'tangents.circle')}</button>`;
  }

  /** A loader makes its mistake on every primitive, so these are overrides of a whole semantic. */
  readonly #ofTangents = new Query<Described>(this);

  #switches(file: OpenModel): unknown {
    const keys: RuleKey[] = [...SHADING_KEYS.filter((key) => key !== 'doubleSided'), 'type', 'doubleSided'];
    const item = (key: RuleKey) => {
      const { contents, state } = file;
      const tangent = contents.meshes[state.mesh]?.primitives[state.primitive]?.attributes.TANGENT;
      if (key === 'type' && tangent === undefined) return nothing;
      const name = key === 'type' ? this.say('tangents.type') : key;
      const accessor = key === 'type' ? (tangent as number) : state.accessor;
      const scoped = { ...state, everyAccessor: true, accessor };
      const about = [accessor, state.mesh, state.primitive, state.overrides];
      const description =
        key === 'type' ? this.#ofTangents.ask(file, about, () => file.describe(scoped)) : file.description;
      const scope = { contents, description, state: scoped };
      const declared = (key === 'type' ? description?.declared?.rule : description?.declaredPrimitive)?.[key];
      const own = overriddenValue(scope, key);
      const set = (value: Value) =>
        file.set({ overrides: value === declared ? resetKey(scope, key) : setKey(scope, key, value) });
      const spec = KEYS[key];
      const choices =
        key === 'type' ? ['VEC4', 'VEC3'] : spec.kind === 'choice' && spec.choices.map(({ value }) => value);
      const options = (choices || []).map((value) => [value as Value, String(value)] as const);
      return html`<li class=${own === undefined ? '' : 'changed'}>
        <label class="mono">${name}${choices ? dropdown(name, options, own ?? declared, set) : checkbox(name, (own ?? declared) === true, set)}</label>
        <p class="soft">${this.say(`switch.${key}`)}</p>
      </li>`;
    };
    return html`<ul class="switches" aria-label=${this.say('tangents.switches')}>${keys.map(item)}</ul>`;
  }

  #probe(file: OpenModel): unknown {
    const { state } = file;
    const [declared, yours] = (file.drawing.layers.tangents as Tangents | undefined)?.probes ?? [];
    const choose = ({ target }: Event) => {
      const { valueAsNumber, validity } = target as HTMLInputElement;
      if (validity.valid) file.set({ probe: Number.isNaN(valueAsNumber) ? [] : [valueAsNumber, 0.3333, 0.3333, 0] });
    };
    const isOne = state.views !== 'both' || this.lens.isOneReading;
    const card = (side: 'declared' | 'yours', probed = side === 'yours' ? yours : declared) =>
      probed && (!isOne || side === (state.views === 'yours' ? 'yours' : 'declared'))
        ? probeCard(this.lens.words, probed, state, isOne ? undefined : side)
        : nothing;
    return html`<div class="bar">
        <p class="soft">${this.say(state.probe.length > 0 && !declared && !yours ? 'probe.nowhere' : 'probe.help')}</p>
        <label><span class="soft">${this.say('probe.triangle')}</span>
          <input type="number" min="0" max=${2 ** 31 - 1} step="1" .value=${String(state.probe[0] ?? '')} @input=${choose}>
        </label>
        ${state.sections.includes('display') ? nothing : this.#circleButton(file)}
      </div>
      <div class="probes">${card('declared')}${card('yours')}</div>`;
  }
}

define('lens-tangents', TangentsPanel);
