// The chain of one POSITION, a step at a time, in either direction.
import { html, nothing } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import type { View } from '../../element/state/stored.js';
import { COMPONENT_TYPES } from '../../library/rule.js';
import { Lab } from './lab.js';
import { jsonText, listing, prose, rowsOf, say, tuple } from './text.js';

const IN_FILE = ['node', 'mesh', 'primitive', 'POSITION', 'accessor', 'bufferView', 'buffer'] as const;
const WALKS = { down: [...IN_FILE, 'decode', 'slot', 'shader'], up: [...IN_FILE].reverse() } as const;
type Walk = keyof typeof WALKS;
type Step = (typeof WALKS.down)[number];

const asBytes = (byteStride: number): View => ({
  style: 'points',
  fitYours: true,
  overrides: [{ accessor: 0, as: { componentType: 5121, byteStride } }],
});

async function readChain({ lens }: { lens: AccessorLens }) {
  const { meshes, accessors, bufferViews } = await lens.inspect();
  const accessor = meshes[0]?.primitives[0]?.attributes.POSITION ?? 0;
  const view = accessors[accessor]?.bufferView ?? 0;
  const { rule, components } = await lens.read(accessor, { rows: 0 });
  const json = async (pointer: string) => jsonText(await lens.json(pointer));
  const [bytes = []] = await rowsOf(lens, accessor, { as: { componentType: 5121, type: 'MAT4' }, rows: 1 });
  const hex = bytes.map((byte, i) => byte.toString(16).padStart(2, '0') + (i % 8 === 7 ? '\n' : ' ')).join('');
  const rows = await rowsOf(lens, accessor, { rows: 4 });
  const type = COMPONENT_TYPES.find(({ value }) => value === rule.componentType)?.name;
  const texts: Record<Step, string> = {
    node: await json('/nodes/0'),
    mesh: await json('/meshes/0'),
    primitive: await json('/meshes/0/primitives/0'),
    POSITION: `"POSITION": ${await json('/meshes/0/primitives/0/attributes/POSITION')}`,
    accessor: await json(`/accessors/${accessor}`),
    bufferView: await json(`/bufferViews/${view}`),
    buffer: `${await json(`/buffers/${bufferViews[view]?.buffer}`)}\n\n${hex}…`,
    decode: `${rows.map((values, row) => `${row}: ${tuple(values)}`).join('\n')}\n…`,
    slot: `gl.vertexAttribPointer(\n  0, // slot\n  ${components}, gl.${type}, ${rule.normalized},\n  ${rule.byteStride}, // byteStride\n  ${rule.byteOffset}, // byteOffset\n);`,
    shader: `layout(location = 0)\nin vec${components} position;\n\nvoid main() {\n  gl_Position = camera * world\n    * vec4(position, 1.0);\n}`,
  };
  return { texts, stride: rule.byteStride };
}

export class ChainWalk extends Lab<Awaited<ReturnType<typeof readChain>>> {
  #walk: Walk = 'down';
  #step: Step = 'node';

  constructor() {
    super({
      // The lab's address, which bookmarks rely on.
      id: 'ladder',
      example: 'teapot-interleaved',
      choices: [{ id: 'glb' }, { id: 'bin', example: 'teapot.gltf' }],
      load: readChain,
      aside: ({ data }) => html`<h3>${say(`step.${this.#step}`)}</h3>${listing(data.texts[this.#step])}
        ${this.view.fitYours ? html`<p class="caption guess">${say('walk.guess')}</p>` : nothing}`,
    });
  }

  /** On the way up, the picture is the best that can be drawn from the layers met so far. */
  protected override get view(): View {
    const known: Partial<Record<Step, View>> = {
      buffer: asBytes(3),
      bufferView: asBytes(this.loaded?.data.stride ?? 0),
      accessor: { style: 'points' },
      POSITION: { style: 'points' },
    };
    return { views: 'yours', style: 'surface', overrides: [], ...(this.#walk === 'up' && known[this.#step]) };
  }

  protected override controls(): unknown {
    const walk = (name: Walk) =>
      html`<button aria-pressed=${name === this.#walk} @click=${() => this.#go(name, WALKS[name][0] as Step)}>${say(`walk.${name}`)}</button>`;
    const step = (name: Step) =>
      html`<li><button aria-current=${name === this.#step ? 'step' : 'false'} @click=${() => this.#go(this.#walk, name)}>${say(`step.${name}`)}</button></li>`;
    return html`<div class="controls"><div class="choices">${walk('down')}${walk('up')}</div>${super.controls()}</div>
      <ol class="steps">${WALKS[this.#walk].map(step)}</ol>`;
  }

  protected override note(): unknown {
    const steps: readonly Step[] = WALKS[this.#walk];
    const next = steps[steps.indexOf(this.#step) + 1];
    const other = this.#walk === 'down' ? 'up' : 'down';
    const knows = this.#step === 'buffer' ? `step.buffer.${this.loaded?.choice?.id}` : `step.${this.#step}.knows`;
    return html`<dl class="knows">
        <dt>${say('walk.knows')}</dt><dd>${prose(say(knows))}</dd>
        <dt>${say('walk.lacks')}</dt><dd>${prose(say(`step.${this.#step}.lacks`))}</dd>
      </dl>
      <button class="primary" @click=${() => (next ? this.#go(this.#walk, next) : this.#go(other, WALKS[other][0] as Step))}>
        ${next ? say('walk.next', { step: say(`step.${next}`) }) : say(`walk.${other}`)}
      </button>`;
  }

  #go(walk: Walk, step: Step): void {
    [this.#walk, this.#step] = [walk, step];
    this.apply();
    this.draw();
  }
}
