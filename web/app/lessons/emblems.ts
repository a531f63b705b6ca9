// A small drawing for each lesson.
import { html, type SVGTemplateResult, svg } from 'lit';

const emblem = (shapes: SVGTemplateResult) => html`<svg viewBox="0 0 160 80" aria-hidden="true">${shapes}</svg>`;
const dots = (points: number[][]) => points.map(([x, y]) => svg`<circle class="solid" cx=${x} cy=${y} r="4" />`);
const boxes = (xs: number[], y: number, width: number, name = '') =>
  xs.map((x) => svg`<rect class=${name} x=${x} y=${y} width=${width} height="14" rx="3" />`);

export const EMBLEMS = {
  vertices: emblem(svg`<path d="M30 58 104 66 132 22 62 16Z" /><path class="other" d="M30 58 132 22" />
    ${dots([
      [30, 58],
      [104, 66],
      [132, 22],
      [62, 16],
    ])}`),
  chain: emblem(svg`${[0, 1, 2].map((i) => boxes([22 + 28 * i], 6 + 18 * i, 30))}${boxes([106], 60, 30, 'other')}
    <path class="bare" d="M37 20v11h13M65 38v11h13M93 56v11h13" />`),
  misreadings: emblem(svg`${boxes([18, 39, 60, 81, 102, 123], 33, 18)}
    <path class="bare" d="M18 27v-6h60v6M81 27v-6h60v6" /><path class="other bare" d="M18 53v6h39v-6M60 53v6h39v-6M102 53v6h39v-6" />`),
  compression: emblem(svg`${boxes([24], 12, 112)}${boxes([24], 33, 70)}${boxes([24], 54, 26, 'other')}`),
  tangents: emblem(svg`<path d="M24 62Q50 34 74 36T136 50Q112 52 96 72 60 54 24 62Z" />
    <path class="bare" d="M76 50V10m-5 7 5-7 5 7M76 50 46 32m3 8-3-8 9-1" /><path class="other bare" d="M76 50 122 34m-9-2 9 2-6 7" />${dots([[76, 50]])}`),
  attributes: emblem(svg`${[12, 33, 54].map((y) => boxes([22, 52, 82, 112], y, 26, y === 33 ? 'other' : ''))}`),
  world:
    emblem(svg`<path class="bare" d="M22 70h44M44 70 60 30 104 16" /><path class="other" d="M104 16 138 26 124 48Z" />
    ${dots([
      [44, 70],
      [60, 30],
      [104, 16],
    ])}`),
};
