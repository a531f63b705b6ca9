// The arithmetic that turns one texel into a normal, written out.
import { mat3, vec3 } from 'gl-matrix';
import { css, html, nothing } from 'lit';
import { Viewpoint } from '../../render/camera.js';
import { lightOf } from '../../render/tangents/painter.js';
import { MARK_COLORS } from '../../render/tangents/shaders.js';
import type { Wording } from '../../words/wording.js';
import type { Probed } from '../overlays/tangents.js';
import type { State } from '../state/state.js';

export const probeStyles = css`
  .probes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 10px; }
  .probes:empty { display: none; }
  .probe { display: flex; flex-wrap: wrap; align-items: start; gap: 8px 28px; padding: 10px 12px; border-radius: 8px; background: var(--sunk); }
  .probe h3 { width: 100%; }
  .probe table { border-spacing: 0; font: 12px/22px var(--mono); white-space: pre; }
  .probe th, .probe td { padding: 0 4px; text-align: right; }
  .probe thead th { font-weight: 400; color: var(--soft); }
  .probe tfoot :is(th, td) { border-top: 1px solid var(--edge); font-weight: 700; }
  .probe dl { flex: 1 1 260px; display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; font: 12px/22px var(--mono); }
  .probe dt { color: var(--soft); }
  .probe i { display: inline-block; width: 12px; height: 12px; margin-right: 6px; border: 1px solid var(--edge); border-radius: 3px; vertical-align: -2px; }
`;

const fixed = (value: number) => (Math.round(value * 100) / 100 + 0).toFixed(2).replace('-', '−');
const tuple = (values: number[]) => `(${values.map(fixed).join(', ')})`;
const swatch = (color: string) => html`<i .style=${`background: ${color}`}></i>`;

/** `side` names the card, where there are two. */
export function probeCard(words: Wording, probed: Probed, state: State, side?: 'declared' | 'yours'): unknown {
  const { tangent, bitangent, normal, amounts, result, texel } = probed;
  const toCamera = mat3.fromMat4(mat3.create(), new Viewpoint(state.camera, 1, 1).view);
  const facing = vec3.dot(vec3.transformMat3([], result, toCamera), lightOf(state.light));
  const grey = 255 * Math.max(facing, 0) ** (1 / 2.2);
  const term = (name: string, color: string, direction: number[], amount: number) =>
    html`<tr><th scope="row">${swatch(color)}${name}</th><td>${tuple(direction)}</td><td>× ${fixed(amount).padStart(5)}</td></tr>`;
  return html`<div class="probe">
    ${side ? html`<h3 class=${side}>${words.say(`view.${side}`)}</h3>` : nothing}
    <table>
      <thead><tr><td></td><th scope="col">${words.say('probe.direction')}</th><th scope="col">${words.say('probe.amount')}</th></tr></thead>
      <tbody>
        ${term('T', MARK_COLORS.tangent, tangent, amounts[0])}
        ${term('B', MARK_COLORS.bitangent, bitangent, amounts[1])}
        ${term('N', MARK_COLORS.normal, normal, amounts[2])}
      </tbody>
      <tfoot><tr><th scope="row">${swatch('#ffd84d')}n</th><td>${tuple(result)}</td><td></td></tr></tfoot>
    </table>
    <dl>
      <dt>uv</dt><dd>${tuple([probed.s, probed.t])}</dd>
      <dt>texel</dt><dd>${texel ? html`${swatch(`rgb(${texel.join(' ')})`)}(${texel.join(', ')}) / 255` : words.say('probe.noMap')}</dd>
      <dt>x, y, z</dt><dd>${tuple(amounts)}</dd>
      <dt>w</dt><dd>${probed.w < 0 ? '−1' : '+1'}</dd>
      <dt>${words.say('probe.light')}</dt><dd>${swatch(`rgb(${grey} ${grey} ${grey})`)}n · L = ${fixed(facing)}</dd>
    </dl>
  </div>`;
}
