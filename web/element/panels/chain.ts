// From the node to the GPU: each link with its real JSON, and the arithmetic of a row's address.
import { css, html, nothing } from 'lit';
import type { RowPlace } from '../../library/core-types.js';
import { ALL_KEYS, KEYS, type PartialRule, type RuleKey, valueName } from '../../library/rule.js';
import { placeOf, plainText } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { Query } from './query.js';
import './trace.js';

type Link = [kind: string, pointer: string];

const SIDES = ['declared', 'yours'] as const;

/** `replacement` is the place of the sparse value to which the chain leads, if it leads to one. */
function linksOf({ contents, state, use }: OpenModel, replacement?: RowPlace): Link[] {
  const { bufferView, compression } = contents.accessors[state.accessor] ?? {};
  const primitive = `/meshes/${use?.mesh}/primitives/${use?.primitive}`;
  const isDraco = compression === 'draco' && !replacement;
  const view = isDraco
    ? contents.meshes[use?.mesh ?? -1]?.primitives[use?.primitive ?? -1]?.dracoView
    : (replacement?.view ?? bufferView);
  const { meshopt, buffer = -1 } = contents.bufferViews[view ?? -1] ?? {};
  const node =
    use && use.node >= 0 ? use.node : contents.nodes.findIndex(({ mesh }) => mesh !== undefined && mesh === use?.mesh);
  const stream = meshopt
    ? `/bufferViews/${view}/extensions/${meshopt.extension}`
    : `${primitive}/extensions/KHR_draco_mesh_compression`;
  const links: [boolean, ...Link][] = [
    [node >= 0, 'node', `/nodes/${node}`],
    [(use?.primitive ?? -1) >= 0, 'mesh', `/meshes/${use?.mesh}`],
    [(use?.primitive ?? -1) >= 0, 'primitive', primitive],
    [(use?.skin ?? -1) >= 0, 'skin', `/skins/${use?.skin}`],
    [(use?.animation ?? -1) >= 0, 'sampler', `/animations/${use?.animation}/samplers/${use?.sampler}`],
    [true, 'accessor', `/accessors/${state.accessor}`],
    [view !== undefined, 'bufferView', `/bufferViews/${view}`],
    [(meshopt?.buffer ?? buffer) >= 0, 'buffer', `/buffers/${meshopt?.buffer ?? buffer}`],
    [true, 'decode', meshopt || isDraco ? stream : ''],
    [true, 'gpu', ''],
  ];
  return links.filter(([applies]) => applies).map(([, kind, pointer]) => [kind, pointer]);
}

export default class ChainPanel extends Part {
  static override styles = css`
    .sum { overflow-x: auto; margin-bottom: 12px; padding: 8px 12px; border-radius: 8px; background: var(--sunk); }
    table { border-spacing: 0; text-align: right; white-space: nowrap; }
    th, td { padding: 1px 6px; }
    thead th { font-weight: 400; color: var(--soft); }
    tbody th { text-align: left; padding-left: 0; }
    .where { text-align: left; }
    ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr)); gap: 10px 22px; }
    li { position: relative; min-width: 0; padding: 8px 10px; border: 1px solid var(--line); border-radius: 8px; }
    li:not(:last-child)::after { content: '→'; position: absolute; top: 8px; right: -16px; color: var(--soft); }
    li.changed { border-color: var(--yours); }
    h3 { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: baseline; }
    h3 code { font-weight: 400; overflow-wrap: anywhere; }
    li p { font-size: 12px; line-height: 16px; margin: 2px 0 6px; }
    .json { line-height: 18px; overflow-wrap: anywhere; }
    .json div { padding-left: 2ch; text-indent: -2ch; }
  `;

  readonly #json = new Query<[Link, unknown][]>(this);
  readonly #places = new Query<{ accessor: number; row: number; places: (RowPlace | undefined)[] }>(this);

  protected show(file: OpenModel): unknown {
    if (file.state.accessor < 0) return html`<p class="empty">${this.say('say.nothing')}</p>`;
    const { row = 0, places = [] } = this.#locate(file) ?? {};
    const wanted = linksOf(
      file,
      places.find((place) => place?.replaced),
    );
    const fetchJson = async (link: Link): Promise<[Link, unknown]> => [
      link,
      link[1] && JSON.parse((await file.model.ask((remote) => remote.json(link[1]))) || '{}'),
    ];
    const links = this.#json.ask(file, wanted, () => Promise.all(wanted.map(fetchJson))) ?? [];
    const { as = {}, declaredPrimitive = {}, yourPrimitive = {} } = file.description ?? {};
    const primitive = Object.entries(yourPrimitive).filter(
      ([key, value]) => value !== declaredPrimitive[key as RuleKey],
    );
    const changes: PartialRule = { ...as, ...Object.fromEntries(primitive) };
    return html`${this.#sum(row, places)}<ol>${links.map(([link, json]) => this.#link(file, link, json, changes))}</ol>
      <lens-trace .lens=${this.lens}></lens-trace>`;
  }

  #locate(file: OpenModel) {
    const { description, as, cursor, model } = file;
    const { accessor } = file.state;
    const row = cursor?.row ?? Math.min(1, Math.max((description?.declared?.rule.count ?? 0) - 1, 0));
    const place = (rule: PartialRule) =>
      model.ask((remote) => remote.rowPlace(accessor, rule, row)).catch(() => undefined);
    const ask = async () => ({ accessor, row, places: await Promise.all([{}, as ?? {}].map(place)) });
    const found = as ? this.#places.ask(file, [accessor, as, row], ask) : undefined;
    return found?.accessor === accessor ? found : undefined;
  }

  #sum(row: number, places: (RowPlace | undefined)[]): unknown {
    if (places.every((place) => !place || place.kind === 'zeros')) return nothing;
    const termsOf = (place?: RowPlace) =>
      place && place.kind !== 'zeros' ? [place.base, place.byteOffset, place.position, place.stride, place.start] : [];
    const declared = termsOf(places[0]);
    const signs = ['', '+', '+', '×', '='];
    const line = (side: string, place?: RowPlace) =>
      place &&
      html`<tr><th scope="row" class=${side}>${this.say(`side.${side}`)}</th>
      ${place.kind === 'zeros' ? html`<td colspan=${2 * signs.length}></td>` : nothing}
      ${termsOf(place).map((term, i) => {
        const text = this.lens.words.number(term);
        return html`<td class="soft">${signs[i]}</td><td class="mono">${term === declared[i] ? text : html`<mark>${text}</mark>`}</td>`;
      })}
      <td class="soft where">${this.say(`chain.in.${place.kind}`)}${place.replaced ? ` · ${this.say('chain.sparse', { row, position: place.position, view: place.view })}` : nothing}</td></tr>`;
    return html`<div class="sum" role="region" tabindex="0" aria-label=${this.say('chain.sum')}><table>
      <thead><tr><td></td>${['viewOffset', 'accessorOffset', 'row', 'stride', 'address'].map((name) => html`<td></td><th scope="col">${this.say(`chain.${name}`)}</th>`)}<td></td></tr></thead>
      <tbody>${SIDES.map((side, i) => line(side, places[i]))}</tbody>
    </table></div>`;
  }

  #link(file: OpenModel, [kind, pointer]: Link, json: unknown, changes: PartialRule): unknown {
    const linkOf = (key: RuleKey) => (key === 'transform' ? 'node' : KEYS[key].stage.replace('values', 'gpu'));
    const changed = ALL_KEYS.filter((key) => linkOf(key) === kind && key in changes);
    const yours = (key: RuleKey) =>
      html`<mark>${this.say('chain.yours', { value: valueName(key, changes[key]) })}</mark>`;
    const members = Object.entries(json && typeof json === 'object' ? json : {});
    const text = (key: string, value: unknown) =>
      key === 'primitives' ? '[…]' : plainText(JSON.stringify(value, null, 1).replace(/\n\s*/g, ' ')).slice(0, 400);
    const isPlain = kind === 'decode' && !pointer;
    const drawn = /^(attribute|target|instance)$/.test(file.use?.role ?? '')
      ? 'gpu'
      : file.use?.role === 'indices'
        ? 'gpuIndices'
        : 'cpu';
    const rule = file.description?.yours;
    const slot =
      rule &&
      html`<div>${plainText(file.use?.semantic ?? '')}: ${rule.components} × ${valueName('componentType', rule.rule.componentType)}${rule.rule.normalized ? 'n' : ''}</div>`;
    return html`<li class=${changed.length > 0 ? 'changed' : ''}>
      <h3>${kind === 'gpu' || kind === 'decode' ? this.say(`link.${kind === 'gpu' ? drawn : kind}.name`) : kind} <code class="soft">${kind === 'decode' ? nothing : placeOf(pointer)}</code></h3>
      <p class="soft">${this.say(`link.${kind === 'gpu' ? drawn : isPlain ? 'plain' : kind}`)}</p>
      <div class="json mono">
        ${members.map(([key, value]) => {
          const isChanged = key !== 'filter' && changed.includes(key as RuleKey);
          return html`<div><span class="soft">${plainText(JSON.stringify(key))}:</span> ${isChanged ? html`<s>${text(key, value)}</s> ${yours(key as RuleKey)}` : text(key, value)}</div>`;
        })}
        ${kind === 'gpu' ? slot : nothing}
        ${changed.filter((key) => key === 'filter' || !members.some(([name]) => name === key)).map((key) => html`<div><span class="yours">${key}:</span> ${yours(key)}</div>`)}
      </div>
    </li>`;
  }
}

define('lens-chain', ChainPanel);
