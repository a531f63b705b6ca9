// The selected component's bytes becoming a number, by each rule.
import { css, html, nothing } from 'lit';
import { componentName } from '../../library/cells.js';
import type { Anatomy, RuleInUse } from '../../library/core-types.js';
import { LATER_KEYS, valueName } from '../../library/rule.js';
import { exactNumber } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { Query } from './query.js';

const hex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');

/** The row that is pointed at, or else the first that differs. */
export const rowInQuestion = ({ cursor, description }: OpenModel): number =>
  cursor?.row ?? Math.max(description?.comparison?.firstDifference ?? 0, 0);

class AnatomyPanel extends Part {
  static override styles = css`
    .both { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr)); gap: 10px; margin-top: 10px; }
    section { min-height: 150px; padding: 10px 12px; border-radius: 8px; background: var(--sunk); }
    h3 .soft { font-weight: 400; }
    dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 4px 12px; margin-top: 6px; align-items: baseline; }
    dt { color: var(--soft); }
    dd { overflow-wrap: anywhere; }
    .bits { display: flex; flex-wrap: wrap; gap: 2px 6px; }
    .bits span { display: grid; }
    .bits code { padding: 0 3px; border-radius: 3px; background: var(--paper); box-shadow: 0 1px 0 var(--edge); }
    small { font-size: 11px; line-height: 16px; color: var(--soft); }
  `;

  readonly #parts = new Query<(Anatomy | undefined)[]>(this);

  protected show(file: OpenModel): unknown {
    const { description, as, model, state } = file;
    const [row, component] = [rowInQuestion(file), file.cursor?.component ?? 0];
    if (!as || !description) return nothing;
    const ask = () =>
      Promise.all(
        [{}, as].map((rule) =>
          model.ask((remote) => remote.anatomy(state.accessor, rule, row, component)).catch(() => undefined),
        ),
      );
    const [declared, yours] = this.#parts.ask(file, [state.accessor, as, row, component], ask) ?? [];
    const card = (side: string, rule: RuleInUse | undefined, anatomy: Anatomy | undefined) => html`<section>
      <h3><span class=${side}>${this.say(`view.${side}`)}</span>
        <span class="soft">${this.say('anatomy.place', { row, component: rule ? componentName(component, rule) : component })}</span></h3>
      ${rule && anatomy?.present ? this.#steps(rule, anatomy) : html`<p class="soft">${this.say('anatomy.absent')}</p>`}
    </section>`;
    return html`<div class="both" aria-live=${file.hovered ? 'off' : 'polite'}>${card('declared', description.declared, declared)}${this.lens.isOneReading ? '' : card('yours', description.yours, yours)}</div>`;
  }

  #steps({ rule }: RuleInUse, anatomy: Anatomy): unknown {
    const { bytes, address, raw, divisor, value } = anatomy;
    const step = (name: string, content: unknown) => html`<dt>${name}</dt><dd>${content}</dd>`;
    const changes = LATER_KEYS.filter((key) => key in rule);
    const isBig = rule.byteOrder === 'big';
    const stored = html`<code>${hex(bytes)}</code> <small>${this.say(anatomy.replaced ? 'anatomy.sparseAt' : 'anatomy.at', { address })}</small>
      ${bytes.length > 1 ? html`→ <code>${hex(isBig ? bytes : [...bytes].reverse())}</code> <small>${this.say(isBig ? 'anatomy.big' : 'anatomy.little')}</small>` : nothing}`;
    const result = (number: number) => html`<strong>${exactNumber(number)}</strong>`;
    const quotient = raw < -divisor ? `max(${raw} ÷ ${divisor}, −1)` : `${raw} ÷ ${divisor}`;
    return html`<dl>
      ${step(this.say('anatomy.bytes'), bytes.length > 0 ? stored : this.say('anatomy.zeros'))}
      ${bytes.length > 0 ? step(this.say('anatomy.bits'), this.#bits(anatomy)) : nothing}
      ${step(valueName('componentType', rule.componentType), html`<code>${this.#formula(anatomy)}${result(raw)}</code>`)}
      ${divisor > 0 && changes.length === 0 ? step('normalized', html`<code>${quotient} = ${result(value)}</code>`) : nothing}
      ${changes.length > 0 ? step(changes.join(', '), html`<code>→ ${result(value)}</code>`) : nothing}
      ${divisor === 0 && changes.length === 0 && (rule.indexBase || rule.indexBits) ? step(rule.indexBits ? 'indexBits' : 'indexBase', html`<code>→ ${result(value)}</code>`) : nothing}
    </dl>`;
  }

  #bits({ bits, exponentBits }: Anatomy): unknown {
    if (exponentBits === 0) return html`<code>${bits.replace(/.{8}(?=.)/g, '$& ')}</code>`;
    const fields = {
      sign: bits.slice(0, 1),
      exponent: bits.slice(1, 1 + exponentBits),
      mantissa: bits.slice(1 + exponentBits),
    };
    return html`<div class="bits">${Object.entries(fields).map(([name, text]) => html`<span><code>${text}</code><small>${this.say(`anatomy.${name}`)}</small></span>`)}</div>`;
  }

  #formula({ bits, exponentBits, exponent, significand, raw }: Anatomy): unknown {
    if (exponentBits === 0) return raw < 0 ? html`${raw + 2 ** bits.length} − 2<sup>${bits.length}</sup> = ` : nothing;
    if (!Number.isFinite(raw)) return `${this.say('anatomy.allOnes')} → `;
    return raw === 0
      ? nothing
      : html`${raw < 0 ? '−' : '+'}${Number(significand.toPrecision(7))} × 2<sup>${exponent}</sup> = `;
  }
}

define('lens-anatomy', AnatomyPanel);
