// The file's meshes, skins and animations, opened down to the accessors of the selected one.
import { css, html, nothing } from 'lit';
import type { Contents, Use } from '../../library/contents.js';
import { hueOf } from '../../library/hues.js';
import { nameIn, numberOf } from '../../library/names.js';
import { valueName } from '../../library/rule.js';
import { baseName } from '../../library/sources/entries.js';
import { plainText } from '../../words/wording.js';
import { define, Part } from '../part.js';
import type { OpenModel } from '../state/open-model.js';
import { dropdown } from './controls.js';

/** Lists grow by this many rows at a time, however many the file has. */
const PAGE = 100;

interface Leaf {
  accessor: number;
  label: string;
  use?: Use;
}

interface Group {
  section: 'meshes' | 'skins' | 'animations' | 'other';
  label: string;
  /** Which of its mesh's primitives it is, where there are several. */
  detail?: string;
  leaves: Leaf[];
  /** The groupKey() of the uses that belong here. */
  key: string;
}

function groupKey(use: Use | undefined): string {
  if (!use) return 'other';
  if (use.skin >= 0) return `skin ${use.skin}`;
  return use.animation >= 0 ? `animation ${use.animation}` : `mesh ${use.mesh} ${Math.max(use.primitive, 0)}`;
}

function leafLabel({ role, semantic, target, sampler }: Use): string {
  if (role === 'target') return `${semantic.slice('targets.'.length)} Δ${target}`;
  return plainText(sampler >= 0 ? `${semantic} ${sampler}` : semantic);
}

const ROLE_ORDER = ['attribute', 'indices', 'target', 'instance'];
const rank = ({ use }: Leaf) => (use?.semantic === 'POSITION' ? -1 : Math.max(ROLE_ORDER.indexOf(use?.role ?? ''), 0));
const subRank = ({ use }: Leaf) => Math.max(use?.target ?? 0, use?.sampler ?? 0);

function groupsOf({ meshes, skins, animations, accessors }: Contents): Group[] {
  const groups = new Map<string, Group>();
  const add = (section: Group['section'], key: string, label: string, detail?: string) =>
    groups.set(key, { section, key, label, detail, leaves: [] });
  for (const [mesh, { primitives }] of meshes.entries()) {
    for (const primitive of primitives.keys())
      add(
        'meshes',
        `mesh ${mesh} ${primitive}`,
        nameIn('meshes', meshes, mesh),
        primitives.length > 1 ? `primitive ${primitive}` : undefined,
      );
  }
  for (const skin of skins.keys()) add('skins', `skin ${skin}`, nameIn('skins', skins, skin));
  for (const animation of animations.keys())
    add('animations', `animation ${animation}`, nameIn('animations', animations, animation));
  add('other', 'other', 'accessors');
  for (const [accessor, { uses }] of accessors.entries()) {
    for (const use of uses)
      (groups.get(groupKey(use)) ?? groups.get('other'))?.leaves.push({ accessor, use, label: leafLabel(use) });
    if (uses.length === 0)
      groups.get('other')?.leaves.push({ accessor, label: nameIn('accessors', accessors, accessor) });
  }
  for (const { leaves } of groups.values()) leaves.sort((a, b) => rank(a) - rank(b) || subRank(a) - subRank(b));
  return [...groups.values()].filter(({ leaves }) => leaves.length > 0);
}

class Outline extends Part {
  static override topics = ['panels'];
  static override styles = css`
    :host { padding: 12px 8px; font-size: 13px; }
    header { padding: 0 8px 4px; display: grid; gap: 4px; }
    h2 { font-size: 14px; overflow-wrap: anywhere; }
    header p { font-size: 12px; line-height: 16px; overflow-wrap: anywhere; }
    header select, input { width: 100%; min-width: 0; }
    h3 { padding: 12px 8px 2px; font-size: 11px; letter-spacing: 0.06em; text-transform: uppercase; color: var(--soft); }
    li button { display: flex; align-items: center; gap: 7px; width: 100%; height: 26px; border-color: transparent; background: none; text-align: left; }
    li li button { padding-left: 20px; }
    .name { overflow: hidden; text-overflow: ellipsis; }
    .format { margin-left: auto; font-size: 11px; color: var(--soft); }
    li button[aria-current='true'] { background: var(--accent-wash); font-weight: 600; }
    .bad { color: var(--bad); font-weight: 700; }
  `;

  #cache?: { contents: Contents; groups: Group[] };
  #limit = PAGE;
  #search = '';

  protected show(file: OpenModel): unknown {
    const { contents, model } = file;
    if (this.#cache?.contents !== contents) {
      this.#cache = { contents, groups: groupsOf(contents) };
      [this.#limit, this.#search] = [PAGE, ''];
    }
    const { groups } = this.#cache;
    const current = groupKey(file.use);
    const wanted = this.#search.toLowerCase();
    const matches = ({ label, leaves }: Group) =>
      label.toLowerCase().includes(wanted) || leaves.some(({ accessor }) => `#${accessor}` === wanted);
    const found = wanted ? groups.filter(matches) : groups;
    const search = (event: Event) => {
      this.#search = (event.target as HTMLInputElement).value;
      this.requestUpdate();
    };
    const choose = (name: string) => this.lens.open({ ...model.origin, choose: name });
    const { byteLength, accessors, generator = '' } = contents;
    const about = [
      this.lens.words.bytes(byteLength),
      accessors[file.state.accessor]?.compression,
      plainText(generator.slice(0, 80)),
    ];
    return html`<nav aria-label=${this.say('outline.title')}>
      <header>
        <h2>${plainText(baseName(model.name))}</h2>
        <p class="soft">${about.filter(Boolean).join(' · ')}</p>
        ${
          model.choices.length > 1
            ? dropdown(
                this.say('outline.model'),
                model.choices.map((name) => [name, plainText(name)] as const),
                model.name,
                choose,
              )
            : nothing
        }
        ${groups.length > 20 ? html`<input type="search" aria-label=${this.say('outline.search')} placeholder=${this.say('outline.search')} .value=${this.#search} @input=${search}>` : nothing}
      </header>
      ${(['meshes', 'skins', 'animations', 'other'] as const).map((name) => {
        const own = found.filter(({ section }) => section === name);
        if (own.length === 0) return nothing;
        return html`<h3>${this.say(`outline.${name}`)}</h3>
          ${this.#list(
            own,
            (group) => group.key === current,
            (group) => this.#group(file, group, group.key === current),
          )}`;
      })}
    </nav>`;
  }

  /** The first rows, and the selected one wherever it is. */
  #list<T>(items: T[], isSelected: (item: T) => boolean, row: (item: T) => unknown): unknown {
    const more = () => {
      this.#limit += PAGE;
      this.requestUpdate();
    };
    const shown = items.length > this.#limit ? items.filter((item, i) => i < this.#limit || isSelected(item)) : items;
    const rest = items.length - shown.length;
    return html`<ul>
      ${shown.map((item) => html`<li>${row(item)}</li>`)}
      ${rest > 0 ? html`<li><button class="soft" @click=${more}>${this.say('outline.more', { rest })}</button></li>` : nothing}
    </ul>`;
  }

  #group(file: OpenModel, { label, detail, leaves }: Group, isOpen: boolean): unknown {
    const overridden = leaves.some((leaf) => isOverridden(file, leaf));
    return html`
      <button aria-expanded=${isOpen} @click=${() => isOpen || select(file, leaves[0] as Leaf)}>
        <span class="soft" aria-hidden="true">${isOpen ? '▾' : '▸'}</span><span class="name">${label}</span>
        ${overridden && !isOpen ? this.#dot() : nothing}
        <span class="format">${detail}</span>
      </button>
      ${
        isOpen
          ? this.#list(
              leaves,
              ({ accessor }) => accessor === file.state.accessor,
              (leaf) => this.#leaf(file, leaf),
            )
          : nothing
      }`;
  }

  #leaf(file: OpenModel, leaf: Leaf): unknown {
    const { type = '?', componentType, normalized } = file.contents.accessors[leaf.accessor] ?? {};
    const isBroken = file.checks.errors.some(({ accessor }) => accessor === leaf.accessor);
    return html`<button aria-current=${leaf.accessor === file.state.accessor} title="accessors[${numberOf(file.contents, leaf.accessor)}]" @click=${() => select(file, leaf)}>
      <span class="swatch" .style=${hueOf(leaf.use?.semantic)}></span><span class="name mono">${leaf.label}</span>
      ${isOverridden(file, leaf) ? this.#dot() : nothing}
      ${isBroken ? html`<span class="bad" aria-hidden="true">!</span><span class="unseen">${this.say('outline.broken')}</span>` : nothing}
      <span class="format" aria-hidden="true">${plainText(type.slice(0, 8))} ${componentType ? valueName('componentType', componentType) : '?'}${normalized ? 'n' : ''}</span>
    </button>`;
  }

  #dot(): unknown {
    return html`<span class="yours" aria-hidden="true">●</span><span class="unseen">${this.say('outline.overridden')}</span>`;
  }
}

function select(file: OpenModel, { accessor, use }: Leaf): void {
  file.select(accessor, use && use.primitive >= 0 ? { mesh: use.mesh, primitive: use.primitive } : undefined);
}

function isOverridden({ state }: OpenModel, { accessor, use }: Leaf): boolean {
  return state.overrides.some((override) =>
    'accessor' in override
      ? override.accessor === accessor
      : 'semantic' in override && override.semantic === use?.semantic,
  );
}

define('lens-outline', Outline);
