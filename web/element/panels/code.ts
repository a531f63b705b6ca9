// Both rules as code, with the arguments that differ marked.
import { css, html, nothing } from 'lit';
import type { LaidOutRule } from '../../library/core-types.js';
import { MODEL_KEYS, type RuleKey, usualValue, valueName } from '../../library/rule.js';
import { define, Part } from '../part.js';
import { overriddenValue } from '../state/edits.js';
import type { OpenModel } from '../state/open-model.js';
import { against, hasLine, lineFor } from './loader-lines.js';
import { Query } from './query.js';
import { type Api, snippet, type Token, unshownKeys } from './snippets.js';

const APIS: [Api, string][] = [
  ['webgl', 'WebGL2'],
  ['webgpu', 'WebGPU'],
  ['c', 'C'],
];

export default class CodePanel extends Part {
  static override styles = css`
    h3 { margin: 12px 0 4px; }
    .both { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 10px; }
    .loader { margin-bottom: 14px; }
    figure { min-width: 0; padding: 6px 12px 8px; border-radius: 8px; background: var(--sunk); }
    figcaption { font-size: 12px; }
    pre { line-height: 19px; white-space: pre-wrap; overflow-wrap: anywhere; }
    .declared mark { color: var(--accent); background: var(--accent-wash); box-shadow: 0 1px 0 var(--accent); }
    .unshown { margin-top: 6px; font-size: 12px; }
    .refusal { margin-top: 6px; padding-left: 8px; border-left: 3px solid var(--bad); font-size: 12px; line-height: 17px; }
  `;

  readonly #rules = new Query<LaidOutRule[]>(this);

  protected show(file: OpenModel): unknown {
    return html`${this.#loader(file)}${this.#reading(file)}`;
  }

  /** One line for each key after the accessor's layout in which the two rules differ. */
  #loader(file: OpenModel): unknown {
    const { as = {}, declaredPrimitive = {}, yourPrimitive = {} } = file.description ?? {};
    const yours = {
      ...as,
      ...yourPrimitive,
      ...Object.fromEntries(MODEL_KEYS.map((key) => [key, overriddenValue(file, key)])),
    };
    const pairs = Object.entries(yours).flatMap(([key, value]) => {
      const declared = declaredPrimitive[key as RuleKey] ?? usualValue(key as RuleKey);
      return hasLine(key) && value !== undefined && value !== declared
        ? [[lineFor(key, declared), lineFor(key, value)]]
        : [];
    });
    if (pairs.length === 0) return nothing;
    const figure = (
      side: string,
      i: number,
    ) => html`<figure class=${i === 0 ? side : ''} data-api="loader" data-side=${side}>
      <figcaption class=${i === 0 ? 'soft' : side}>${this.say(`view.${side}`)}</figcaption>
      ${pairs.map((pair) => {
        const [start, differs, end] = against(pair[i] ?? '', pair[1 - i] ?? '');
        return html`<pre><code>${start}${differs && html`<mark>${differs}</mark>`}${end}</code></pre>`;
      })}
    </figure>`;
    return html`<h3>${this.say('code.loader')}</h3><div class="both loader">${['declared', 'yours'].map(figure)}</div>`;
  }

  #reading(file: OpenModel): unknown {
    const { description, use, contents, state, model } = file;
    const { accessor = -1, as = {}, declared: asDeclared, yours: asYours } = description ?? {};
    if (!asDeclared || !asYours || asDeclared.kind === 'zeros' || asYours.kind === 'zeros')
      return html`<p class="empty">${this.say(state.accessor < 0 ? 'say.nothing' : 'code.none')}</p>`;
    const laidOut = async (rule: typeof asDeclared, keys: typeof as) => ({
      ...rule,
      ...(await model.ask((remote) => remote.apiLayout(accessor, keys))),
    });
    const [declared, yours] =
      this.#rules.ask(file, [accessor, as], () => Promise.all([laidOut(asDeclared, {}), laidOut(asYours, as)])) ?? [];
    if (!declared || !yours) return nothing;
    const isIndices = use?.role === 'indices';
    const isSparse = contents.accessors[state.accessor]?.sparseCount !== undefined;
    const buffer = (side: string, { kind }: LaidOutRule) =>
      this.say(`code.buffer.${side}`, { where: this.say(`chain.in.${kind}`) });
    return html`
      <p class="soft">${buffer('declared', declared)} ${yours.kind === declared.kind ? nothing : buffer('yours', yours)} ${isSparse ? this.say('code.sparse') : nothing}</p>
      ${APIS.map(([api, title]) => {
        const left = snippet(api, declared, { isIndices, mode: description?.declaredPrimitive?.mode ?? 4 });
        const subject = { isIndices, mode: description?.yourPrimitive?.mode ?? 4 };
        const right = snippet(api, yours, subject);
        const unshown = unshownKeys(api, declared, yours, subject).map(
          (key) => `${key} ${valueName(key, yours.rule[key])}`,
        );
        return html`<h3>${title}</h3><div class="both">${this.#figure(api, 'declared', declared, left, right)}${this.lens.isOneReading ? nothing : this.#figure(api, 'yours', yours, right, left, unshown)}</div>`;
      })}`;
  }

  #figure(
    api: Api,
    side: string,
    { refusals }: LaidOutRule,
    tokens: Token[],
    others: Token[],
    unshown: string[] = [],
  ): unknown {
    const shown = tokens.map((token) => {
      if (typeof token === 'string') return token;
      const isShared = others.some(
        (other) => typeof other !== 'string' && other.name === token.name && other.text === token.text,
      );
      return isShared ? token.text : html`<mark>${token.text}</mark>`;
    });
    return html`<figure class=${side === 'declared' ? side : ''} data-api=${api} data-side=${side}>
      <figcaption class=${side === 'yours' ? side : 'soft'}>${this.say(`view.${side}`)}</figcaption>
      <pre><code>${shown}</code></pre>
      ${unshown.length > 0 ? html`<p class="unshown yours">${this.say('code.unshown', { keys: unshown.join(', ') })}</p>` : nothing}
      ${refusals.filter(({ facts }) => facts.api === api).map((refusal) => html`<p class="refusal">${this.word(refusal)}</p>`)}
    </figure>`;
  }
}

define('lens-code', CodePanel);
