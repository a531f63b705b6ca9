// How the two pictures are drawn and posed.
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameIn } from '../../library/names.js';
import { HOME } from '../../render/camera.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { COMPARISONS, MOST_LABELS, previewTime, STYLES } from '../state/state.js';
import { dropdown, named, segments, slider } from './controls.js';
import { Player } from './player.js';

const MOST_WEIGHTS = 64;

const optionsOf = (list: string, items: { name?: string }[]) =>
  items.slice(0, 1000).map((_, i) => [i, nameIn(list, items, i)] as const);

class Toolbar extends Part {
  static override topics = ['panels'];
  static override styles = css`
    :host { font-size: 13px; }
    .bar { flex: auto; padding: 6px 12px; border-bottom: 1px solid var(--line); background: var(--sunk); }
    select { max-width: 160px; }
    input[type='range'] { width: 110px; }
    .time { flex: 1; }
    .time input { flex: 1; }
    .weights { max-height: 72px; overflow-y: auto; }
    output { min-width: 4ch; font-variant-numeric: tabular-nums; }
  `;

  readonly #player = new Player(this);

  protected show(file: OpenModel): unknown {
    const { state, contents } = file;
    const { words } = this.lens;
    const isOneThing =
      contents.meshes.length < 2 &&
      contents.nodes.filter(({ mesh }) => mesh !== undefined).length < 2 &&
      (contents.meshes[0]?.primitives.length ?? 0) < 2;
    const paint = file.description?.paint ?? 'material';
    const ways = [...named(words, 'compare', COMPARISONS), ...named(words, 'view', ['declared', 'yours'] as const)];
    const compare = (way: (typeof ways)[number][0]) =>
      file.set(
        way === 'declared' || way === 'yours' ? { views: way, compare: 'side' } : { views: 'both', compare: way },
      );
    return html`
      <div class="bar">
        ${segments(this.say('toolbar.style'), named(words, 'style', STYLES), state.style, (style) => file.set({ style }))}
        ${
          isOneThing
            ? nothing
            : segments(
                this.say('toolbar.scope'),
                [
                  [true, this.say('scope.scene')],
                  [false, this.say('scope.primitive')],
                ],
                state.whole,
                (whole) => file.set({ whole, camera: HOME }),
              )
        }
        ${contents.scenes.length > 1 ? this.#scenes(file) : nothing}
        ${
          paint !== 'material'
            ? segments(
                this.say('toolbar.paint'),
                [
                  [false, this.say(`paint.${paint}`)],
                  [true, this.say('paint.material')],
                ],
                state.material,
                (material) => file.set({ material }),
              )
            : nothing
        }
        ${this.#labels(file)}
        <label class="push"><span class="soft">${this.say('toolbar.compare')}</span>
          ${dropdown(this.say('toolbar.compare'), ways, state.views === 'both' ? state.compare : state.views, compare)}
        </label>
        ${state.compare === 'blend' ? slider(this.say('toolbar.blend'), state.blend, 1, (blend) => file.set({ blend })) : nothing}
        <button class="quiet soft" @click=${() => file.set({ camera: HOME, fitYours: false })}>${this.say('toolbar.home')}</button>
      </div>
      ${contents.animations.length > 0 ? this.#timeline(file) : nothing}
      ${this.#weights(file)}`;
  }

  /** Offered where there are few enough vertices to name, and wherever a link has turned them on. */
  #labels(file: OpenModel): unknown {
    const { contents, state } = file;
    const position = contents.meshes[state.mesh]?.primitives[state.primitive]?.attributes.POSITION;
    const isOn = state.labels !== 'none' || state.edges.length > 0 || state.grid;
    if (!isOn && !((contents.accessors[position ?? -1]?.count ?? Number.NaN) <= MOST_LABELS)) return nothing;
    const toggle = () => file.set(isOn ? { labels: 'none', edges: [], grid: false } : { labels: 'names' });
    return html`<label><input type="checkbox" .checked=${live(isOn)} @change=${toggle}>${this.say('toolbar.labels')}</label>`;
  }

  #scenes(file: OpenModel): unknown {
    const { scenes, meshes } = file.contents;
    const choose = (scene: number) => {
      const mesh = scenes[scene]?.firstMesh ?? -1;
      const position = meshes[mesh]?.primitives[0]?.attributes.POSITION;
      file.set({
        scene,
        whole: true,
        camera: HOME,
        ...(position === undefined && { accessor: -1, mesh: -1, primitive: -1 }),
      });
      if (position !== undefined) file.select(position, { mesh, primitive: 0 });
    };
    return dropdown(
      this.say('scope.scene'),
      optionsOf('scenes', scenes),
      file.drawing.picture.frame?.scene ?? -1,
      choose,
    );
  }

  #timeline(file: OpenModel): unknown {
    const { state, contents } = file;
    const duration = file.drawing.picture.frame?.duration ?? 0;
    const options = optionsOf('animations', contents.animations);
    const choose = (animation: number) => file.set({ animation, time: previewTime(contents, animation), weights: [] });
    const controls = html`
      <button @click=${() => this.#togglePlay(file)}>${this.say(this.#player.isOn ? 'toolbar.pause' : 'toolbar.play')}</button>
      <label class="time">${slider(this.say('toolbar.time'), state.time, duration, (time) => file.set({ time, weights: [] }))}
        <output class="soft" aria-live="off">${state.time.toFixed(2)} s</output>
      </label>`;
    return html`<div class="bar">
      <label><span class="soft">${this.say('toolbar.animation')}</span>
        ${dropdown(this.say('toolbar.animation'), [[-1, this.say('toolbar.rest')], ...options], state.animation, choose)}
      </label>
      ${state.animation >= 0 ? controls : nothing}
    </div>`;
  }

  #togglePlay(file: OpenModel): void {
    // Weights set by hand replace the animated ones, until time moves again.
    file.set({ weights: [] });
    this.#player.toggle(
      () => this.lens.file === file && file.state.animation >= 0,
      (seconds) => file.set({ time: (file.state.time + seconds) % (file.drawing.picture.frame?.duration || 1) }),
    );
  }

  #weights(file: OpenModel): unknown {
    const mesh = file.contents.meshes[file.state.mesh];
    const targets = mesh?.primitives[file.state.primitive]?.targets ?? [];
    if (!mesh || targets.length === 0) return nothing;
    const weights = targets.map((_, i) => file.state.weights[i] ?? file.drawing.picture.frame?.weights[i] ?? 0);
    const set = (target: number, weight: number) =>
      file.set({ weights: weights.map((old, i) => (i === target ? weight : old)) });
    const shown = weights.flatMap((weight, i) =>
      i < MOST_WEIGHTS || weight !== 0 || i === file.use?.target ? [i] : [],
    );
    const note =
      file.state.animation >= 0 && this.say(file.state.weights.length > 0 ? 'toolbar.byHand' : 'toolbar.byAnimation');
    return html`<div class="bar weights" role="group" aria-label=${this.say('toolbar.morphs')}>
      ${note ? html`<em class="soft">${note}</em>` : nothing}
      ${shown.map((i) => {
        const name = mesh.targetNames[i]
          ? nameIn('', [{ name: mesh.targetNames[i] }], 0)
          : this.say('outline.target', { index: String(i) });
        return html`<label><span class="soft">${name}</span>
          <input type="range" min="0" max="1" step="0.01" .value=${live(String(weights[i]))} @input=${(event: Event) => set(i, (event.target as HTMLInputElement).valueAsNumber)}>
        </label>`;
      })}
    </div>`;
  }
}

define('lens-toolbar', Toolbar);
