// Named spheres on the first vertices, marked edges, and a floor through the world's origin.
import { vec3 } from 'gl-matrix';
import { css, html, nothing, svg } from 'lit';
import type { Frame } from '../../library/core-types.js';
import { define } from '../part.js';
import { MAIN_STAGE } from '../state/drawing.js';
import type { OpenModel } from '../state/open-model.js';
import { attributeOf, MOST_LABELS, type State } from '../state/state.js';
import type { Layer } from './layer.js';
import { Overlay, overlayStyles } from './overlay.js';

const FLOOR_STEPS = [-2, -1, 0, 1, 2];

/** On the stage, by vertex. */
type Places = Map<number, number[]>;

export const create = (file: OpenModel) => new Labels(file);

class Labels implements Layer {
  places: [declared: Places, yours: Places] = [new Map(), new Map()];
  readonly #file: OpenModel;

  constructor(file: OpenModel) {
    this.#file = file;
  }

  async follow(_: Frame, { mesh, primitive, labels, edges }: State): Promise<undefined> {
    const { contents, model } = this.#file;
    const rows =
      contents.accessors[contents.meshes[mesh]?.primitives[primitive]?.attributes.POSITION ?? -1]?.count ?? 0;
    const named = Array.from({ length: labels === 'none' ? 0 : Math.min(rows, MOST_LABELS) }, (_, vertex) => vertex);
    const locate = async (yours: boolean): Promise<Places> => {
      const asked = Array.from(new Set([...named, ...edges.flat()]), async (vertex) => {
        const place = { mesh, primitive, instance: 0, vertex, indexRow: -1, element: -1 };
        return [vertex, await model.ask((remote) => remote.locate(MAIN_STAGE, yours, place)).catch(() => [])] as [
          number,
          number[],
        ];
      });
      return new Map((await Promise.all(asked)).filter(([, at]) => at.length > 0));
    };
    this.places = await Promise.all([locate(false), locate(true)]);
  }
}

class LabelsOverlay extends Overlay<Labels> {
  static override styles = [
    overlayStyles,
    css`
      .floor { z-index: -1; stroke: var(--edge); stroke-opacity: 0.3; }
      .floor .axis { stroke-opacity: 0.9; }
      .floor text { fill: var(--soft); stroke: none; font-weight: 400; }
      .edge { stroke: #ff3d9a; stroke-width: 4; stroke-linecap: round; }
      .vertex { pointer-events: all; cursor: pointer; }
      .reach { fill: none; }
      .ball { fill: #3b82f6; stroke: #14233f; stroke-width: 1.5; }
      .lit .ball { fill: var(--lens-highlight, #ffd84d); }
      .gleam { fill: #fff; fill-opacity: 0.7; }
    `,
  ];

  protected show(file: OpenModel): unknown {
    const { state } = file;
    const places = this.layer.places[this.yours ? 1 : 0];
    const line = (name: string, from?: Iterable<number>, to?: Iterable<number>) => {
      const [a, b] = [this.project(file, from), this.project(file, to)];
      return a && b ? svg`<line class=${name} x1=${a[0]} y1=${a[1]} x2=${b[0]} y2=${b[1]} />` : nothing;
    };
    const { center = [0, 0, 0], radius = 1 } = file.drawing.picture.frame ?? {};
    const step = 10 ** Math.round(Math.log10(radius));
    const floor = (x: number, z: number) => vec3.scale([], vec3.sub([], [x * step, 0, z * step], center), 1 / radius);
    const axis = (name: string, at = this.project(file, name === 'x' ? floor(1.6, 0) : floor(0, 1.6))) =>
      at ? svg`<text x=${at[0]} y=${at[1] - 6}>${name}</text>` : nothing;
    const grid = () => html`<svg class="floor" aria-hidden="true">
      ${FLOOR_STEPS.map((at) => [
        line(at ? '' : 'axis', floor(at, -2), floor(at, 2)),
        line(at ? '' : 'axis', floor(-2, at), floor(2, at)),
      ])}${axis('x')}${axis('z')}</svg>`;

    const coincident = new Map<string, number[]>();
    for (const [vertex, at] of state.labels === 'none' ? [] : places)
      if (vertex < MOST_LABELS) coincident.set(String(at), [...(coincident.get(String(at)) ?? []), vertex]);
    return html`${state.grid ? grid() : nothing}
      <svg aria-hidden="true">
        ${state.edges.map(([from, to]) => line('edge', places.get(from as number), places.get(to as number)))}
        ${Array.from(coincident.values(), (rows) => this.#vertex(file, rows, places.get(rows[0] as number) as number[]))}
      </svg>`;
  }

  /** `rows` are all at one place. */
  #vertex(file: OpenModel, rows: number[], place: number[]): unknown {
    const at = this.project(file, place);
    if (!at) return nothing;
    const isOfVertices = attributeOf(file.use) !== '';
    const lit = isOfVertices && rows.includes(file.cursor?.row ?? -1);
    const point = (kind: 'hovered' | 'pinned') => () =>
      isOfVertices && file.point(kind, { row: rows[0] as number, from: 'view' });
    const { center = [0, 0, 0], radius = 1 } = file.drawing.picture.frame ?? {};
    const digits = Math.min(Math.max(2 - Math.floor(Math.log10(radius)), 0), 20);
    const world = Array.from(vec3.scaleAndAdd([], center, place, radius), (value) => Number(value.toFixed(digits)));
    const coordinates = `(${world.join(', ')})`;
    // The line of numbers stays inside the view.
    const room = 4 * coordinates.length + 4;
    const shift = Math.min(Math.max(at[0], room), this.clientWidth - room) - at[0];
    return svg`<g class="vertex ${lit ? 'lit' : ''}" transform="translate(${at.join(' ')})" data-rows=${rows.join(' ')}
        @pointerenter=${point('hovered')} @pointerleave=${() => file.point('hovered')} @click=${point('pinned')}>
      <circle class="reach" r="18" /><circle class="ball" r=${lit ? 12 : 9} /><circle class="gleam" cx="-3" cy="-3" r="2.5" />
      <text y="-17">${rows.map((row) => `V${row}`).join(' ')}</text>
      ${file.state.labels === 'world' ? svg`<text class="world" x=${shift} y="28">${coordinates}</text>` : nothing}
    </g>`;
  }
}

define('lens-labels', LabelsOverlay);
