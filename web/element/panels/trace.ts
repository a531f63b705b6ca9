// The chain after the GPU slot: one vertex through its morph targets, its joints and its node, under both rules.
import { css, html, nothing } from 'lit';
import type { Trace } from '../../library/core-types.js';
import { nameIn } from '../../library/names.js';
import { define, Part } from '../part.js';
import { MAIN_STAGE } from '../state/drawing.js';
import type { OpenModel } from '../state/open-model.js';
import { attributeOf, frameRequest } from '../state/state.js';
import { Query } from './query.js';

const SIDES = ['declared', 'yours'] as const;
const STEPS = ['read', 'morph', 'skin', 'world'] as const;

/** As in code, whatever the language, and without the dust that a rotation leaves. */
function listOf(values: number[]): string[] {
  const dust = 1e-7 * Math.max(...values.map(Math.abs).filter(Number.isFinite));
  return values.map((value) => String(Math.abs(value) < dust ? 0 : Number(value.toPrecision(5))));
}

class TracePanel extends Part {
  static override styles = css`
    h3 { margin: 16px 0 2px; }
    .scroll { overflow-x: auto; margin-top: 6px; }
    table { width: 100%; min-width: 520px; border-collapse: collapse; table-layout: fixed; text-align: left; }
    th, td { padding: 5px 8px; border-top: 1px solid var(--line); vertical-align: top; overflow-wrap: anywhere; }
    thead > tr > * { border: 0; font-weight: 400; }
    thead td { width: 130px; }
    .parts { background: var(--yours-wash); }
    .parts small { display: block; color: var(--yours); font-weight: 400; }
    .detail { font-size: 12px; line-height: 17px; }
    .matrix { display: inline-grid; grid-template-columns: repeat(4, max-content); gap: 0 12px; text-align: right; }
  `;

  readonly #trace = new Query<Trace & { vertex: number }>(this);

  protected show(file: OpenModel): unknown {
    const { state, contents, cursor, use } = file;
    const vertex = (attributeOf(use) && cursor?.row) || 0;
    const request = frameRequest(contents, state);
    const instance = cursor?.instance ?? 0;
    const trace = this.#trace.ask(file, [request, vertex, instance], async () => ({
      ...(await file.model.ask((remote) => remote.trace(MAIN_STAGE, request, vertex, instance))),
      vertex,
    }));
    if (!trace || SIDES.every((side) => trace[side].points.length === 0)) return nothing;
    return html`<h3>${this.say('trace.title', { vertex: trace.vertex })}</h3>
      <p class="soft">${this.say('trace.help')}</p>
      <div class="scroll" role="region" tabindex="0" aria-label=${this.say('trace.title', { vertex: trace.vertex })}><table>
        <thead><tr><td></td>${this.#sides.map((side) => html`<th scope="col" class=${side}>${this.say(`side.${side}`)}</th>`)}</tr></thead>
        <tbody>${STEPS.map((step, i) => this.#row(file, trace, step, i))}</tbody>
      </table></div>`;
  }

  get #sides(): (typeof SIDES)[number][] {
    return SIDES.slice(0, this.lens.isOneReading ? 1 : 2);
  }

  #row(file: OpenModel, trace: Trace, step: (typeof STEPS)[number], index: number): unknown {
    const parts = trace.partsAt === step;
    const cell = (side: (typeof SIDES)[number]) => {
      const point = trace[side].points[index];
      if (!point) return html`<td class="soft">${index === 0 ? this.say('trace.undrawn') : nothing}</td>`;
      const detail = this.#detail(file, trace, side, step);
      if (detail === undefined) return html`<td class="soft">${this.say('trace.none')}</td>`;
      const text = `(${listOf(point).join(', ')})`;
      return html`<td><div class="detail soft">${detail}</div><span class="mono">${parts && side === 'yours' ? html`<mark>${text}</mark>` : text}</span></td>`;
    };
    return html`<tr class=${parts ? 'parts' : ''} data-step=${step}>
      <th scope="row">${step === 'world' ? `${this.say('trace.node')} → ` : ''}${this.say(`trace.${step}`)}${parts ? html`<small>${this.say('trace.parts')}</small>` : nothing}</th>
      ${this.#sides.map(cell)}
    </tr>`;
  }

  /** What moves the vertex in a step; undefined if the step does not apply. */
  #detail({ contents }: OpenModel, trace: Trace, side: (typeof SIDES)[number], step: (typeof STEPS)[number]): unknown {
    const { weights, influences, matrix } = trace[side];
    const nameOf = (node: number) => (node < 0 ? '' : nameIn('nodes', contents.nodes, node));
    if (step === 'read') return nothing;
    if (step === 'morph')
      return weights.length > 0 ? this.say('trace.weights', { weights: listOf(weights).join(', ') }) : undefined;
    if (step === 'world')
      return html`<div>${nameOf(trace.node)}</div><div class="matrix mono">${listOf(matrix).map((text) => html`<span>${text}</span>`)}</div>`;
    if (influences.length === 0) return undefined;
    return influences.map(
      ({ joint, node, weight }) =>
        html`<div>${listOf([weight])} × ${this.say('trace.joint', { joint })} · ${nameOf(node) || '?'}</div>`,
    );
  }
}

define('lens-trace', TracePanel);
