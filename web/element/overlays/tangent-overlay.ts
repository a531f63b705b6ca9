// Over a view of the tangent lens: the light's handle, the probe's arrows, and a key to the marks.
import { vec3 } from 'gl-matrix';
import { css, html, nothing, svg } from 'lit';
import type { TangentView } from '../../library/core-types.js';
import { type Camera, HOME } from '../../render/camera.js';
import { MARK_COLORS } from '../../render/tangents/shaders.js';
import { ARROWS } from '../gestures.js';
import { define } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { Overlay, overlayStyles } from './overlay.js';
import type { Tangents } from './tangents.js';

/** The light's place in the dial is its direction, seen from the camera. */
export function moveLight(file: OpenModel, x: number, y: number): void {
  const reach = Math.max(Math.hypot(x, y) / 0.98, 1);
  file.set({ light: [x, y].map((value) => Math.round((value / reach) * 1000) / 1000) });
}

/** In the order of the core's groups: the words, the colour and the stripes that the shader gives each. */
const SIGNS = [
  ['tangents.upright', '#5b9be0', ''],
  ['tangents.mirrored', '#e8963c', '4 2'],
  ['tangents.unsigned', '#ff00ff', ''],
] as const;

/** Looks at the triangles from the side that they face, if they face one. */
function cameraOn({ center, radius, facing }: TangentView['yours']['signs'][number], camera: Camera): Camera {
  const [x = 0, y = 0, z = 0] = facing;
  const turn = Math.hypot(x, y, z) > 0 && {
    yaw: Math.atan2(x, z),
    pitch: 0.95 * Math.asin(Math.max(Math.min(y, 1), -1)),
  };
  return { ...camera, ...turn, target: center as Camera['target'], distance: HOME.distance * Math.max(radius, 0.02) };
}

class TangentOverlay extends Overlay<Tangents> {
  static override topics = ['tangents'];
  static override styles = [
    overlayStyles,
    css`
      .dial { position: absolute; right: 10px; bottom: 10px; width: 56px; height: 56px; padding: 0; border-color: var(--edge); border-radius: 50%; pointer-events: auto; touch-action: none; cursor: move; }
      .dial svg { overflow: visible; }
      .key { position: absolute; top: 40px; left: 8px; right: 8px; display: flex; flex-wrap: wrap; gap: 2px 4px; font-size: 12px; line-height: 18px; }
      .key.high { top: 10px; }
      .key li { padding: 0 6px; border-radius: 5px; background: var(--paper); }
      .key button { height: auto; padding: 0; border: 0; color: var(--accent); text-decoration: underline; font: inherit; pointer-events: auto; }
      .key svg { position: static; width: 16px; height: 10px; margin-right: 4px; }
    `,
  ];

  protected show(file: OpenModel): unknown {
    return html`${this.#probe(file)}${this.#key(file)}${this.yours || this.#isAlone ? this.#dial(file) : nothing}`;
  }

  get #isAlone(): boolean {
    return (this.getRootNode() as ShadowRoot).host?.hasAttribute('alone') ?? false;
  }

  #dial(file: OpenModel): unknown {
    const [x = 0, y = 0] = file.state.light;
    const drag = (event: PointerEvent) => {
      const dial = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
      if (!dial.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = dial.getBoundingClientRect();
      moveLight(file, (2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / width);
    };
    const step = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      moveLight(file, x + 0.15 * arrow[0], y - 0.15 * arrow[1]);
    };
    const name = this.say('tangents.dial');
    return html`<button class="dial" aria-label=${name} title=${name} @pointerdown=${drag} @pointermove=${drag} @keydown=${step}>
      <svg viewBox="-28 -28 56 56" aria-hidden="true">
        <path d="M-3 0h6M0-3v6" stroke="#8d95a3" />
        <g transform="translate(${24 * x} ${-24 * y})" stroke="#c77700">
          <circle r="10.5" fill="none" stroke-width="4" stroke-dasharray="1.8 6.45" /><circle r="6.5" fill="#ffd84d" />
        </g>
      </svg>
    </button>`;
  }

  #probe(file: OpenModel): unknown {
    const probe = this.layer.probes[this.yours ? 1 : 0];
    const from = this.project(file, probe?.at);
    if (!probe || !from) return nothing;
    const size = file.state.camera.distance / 9;
    const arrow = (name: string, direction: number[], color: string, long = 1) => {
      const to = this.project(file, vec3.scaleAndAdd([], probe.at, direction, size * long));
      if (!to) return nothing;
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const span = Math.hypot(dx, dy) || 1;
      const path = `M0 0H${span}m-8 -4.5l8 4.5l-8 4.5`;
      return svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round" transform="translate(${from.join(' ')}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})">
          <path d=${path} stroke="#111" stroke-width="5.5" /><path d=${path} stroke=${color} stroke-width="3" />
        </g><text x=${to[0] + (12 * dx) / span} y=${to[1] + (12 * dy) / span + 4}>${name}</text>`;
    };
    return html`<svg class="probe" aria-hidden="true">
      ${arrow('T', probe.tangent, MARK_COLORS.tangent)}${arrow('B', probe.bitangent, MARK_COLORS.bitangent)}
      ${arrow('N', probe.normal, MARK_COLORS.normal)}${probe.texel ? arrow('n', probe.result, '#ffd84d', 1.3) : nothing}
      ${svg`<circle cx=${from[0]} cy=${from[1]} r="4" fill="#fff" stroke="#111" stroke-width="2" />`}
    </svg>`;
  }

  /** Other primitives may enclose the triangles, so theirs is shown alone. */
  async #frame(file: OpenModel, sign: number): Promise<void> {
    const groupNow = () => this.layer.view?.[this.yours ? 'yours' : 'declared'].signs[sign];
    const { mesh = -1, primitive = -1 } = groupNow() ?? {};
    const position = file.contents.meshes[mesh]?.primitives[primitive]?.attributes.POSITION;
    if (position === undefined) return;
    file.select(position, { mesh, primitive });
    file.set({ whole: false });
    await file.refresh();
    const group = groupNow();
    if (group?.triangles) file.set({ camera: cameraOn(group, file.state.camera) });
  }

  #key(file: OpenModel): unknown {
    const { state } = file;
    const side = this.layer.view?.[this.yours ? 'yours' : 'declared'];
    const swatch = (color: string, width: number, dashes = '') =>
      html`<svg aria-hidden="true"><path d="M0 5h16" stroke=${color} stroke-width=${width} stroke-dasharray=${dashes} /></svg>`;
    const item = (text: string, color: string, width = 3, dashes = '') =>
      html`<li>${swatch(color, width, dashes)}${text}</li>`;
    const present = new Set(side?.marks.filter((_, i) => i % 7 === 6));
    const seams = (['uvSeam', 'hardEdge', 'tangentSeam'] as const).map((name, i) =>
      present.has(3 + i) ? item(this.say(`tangents.${name}`), MARK_COLORS[name], 3, ['', '6 3', '2 3'][i]) : nothing,
    );
    const isFirst = !this.yours || state.views === 'yours';
    const glyphs = [item('T', MARK_COLORS.tangent), item('B', MARK_COLORS.bitangent), item('N', MARK_COLORS.normal)];
    const signs = SIGNS.map(([name, color, dashes], i) => {
      const group = side?.signs[i];
      if (!group?.triangles) return i < 2 ? item(this.say(name), color, 10, dashes) : nothing;
      return html`<li>${swatch(color, 10, dashes)}${this.say(name)}
        <button title=${this.say('tangents.frame')} @click=${() => this.#frame(file, i)}>${this.say('tangents.triangles', { triangles: group.triangles })}</button></li>`;
    });
    const dots = present.has(6) ? item(this.say('tangents.splitVertex'), 'var(--soft)', 5, '5 11') : nothing;
    return html`<ul class="key ${this.#isAlone ? 'high' : ''}">
      ${state.glyphs && isFirst ? glyphs : nothing}
      ${state.shading === 'handedness' ? signs : nothing}
      ${state.seams && side?.rows ? html`<li>${this.say('tangents.rows', { rows: side.rows, places: side.places })}</li>${isFirst ? [seams, dots] : nothing}` : nothing}
    </ul>`;
  }
}

define('lens-tangent-overlay', TangentOverlay);
