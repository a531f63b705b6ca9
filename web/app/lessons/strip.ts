// The first bytes of a bufferView, by owner, with the rows of both rules bracketed under them.
import { html } from 'lit';
import type { AccessorLens } from '../../element/index.js';
import { hueOf } from '../../library/hues.js';
import type { PartialRule } from '../../library/rule.js';
import { say } from './text.js';

const ROWS_SHOWN = 2;

export async function readStrip(lens: AccessorLens, accessor: number, as: PartialRule) {
  const [{ accessors }, { view, declared }] = await Promise.all([lens.inspect(), lens.bytes(accessor, as, 0, 0)]);
  const window = await lens.bytes(accessor, as, view.begin, view.begin + ROWS_SHOWN * declared.stride);
  return { ...window, names: accessors.map(({ uses }) => uses[0]?.semantic ?? '') };
}
export type Strip = Awaited<ReturnType<typeof readStrip>>;

/** A box for each run of bytes that have one value. A negative value stands for none. */
function boxes(values: ArrayLike<number>, label: (value: number, at: number) => unknown, style = (_: number) => '') {
  const runs: { value: number; at: number; span: number }[] = [];
  for (const [at, value] of Array.from(values).entries()) {
    const last = runs.at(-1);
    if (last?.value === value) last.span++;
    else runs.push({ value, at, span: 1 });
  }
  const shown = runs.filter(({ value }) => value >= 0);
  return shown.map(({ value, at, span }) => {
    const isCut = at + span === values.length && value === shown.length - 1 && span < (shown[0]?.span ?? 0);
    return html`<span class=${isCut ? 'cut' : ''} .style=${`grid-column: ${at + 1} / span ${span}; ${style(value)}`}>${label(value, at)}</span>`;
  });
}

export function strip({ owners, names, declared, yours }: Strip): unknown {
  const line = (name: string, title: string, content: unknown) =>
    html`<dt class=${name}>${title}</dt><dd class=${name} .style=${`grid-template-columns: repeat(${owners.length}, minmax(0, 1fr))`}>${content}</dd>`;
  const starts = boxes(owners, (_, at) => at);
  const held = boxes(
    owners,
    (owner) => say(`strip.${names[owner]}`),
    (owner) => hueOf(names[owner] ?? ''),
  );
  const rowLabel = (row: number) => html`<i>${say('lesson.row')} </i>${row}`;
  return html`<dl class="strip">
    ${line('starts', say('strip.byte'), starts)}
    ${line('owners', say('strip.holds'), held)}
    ${line('declared', say('side.declared'), boxes(declared.rows, rowLabel))}
    ${line('yours', say('side.yours'), boxes(yours.rows, rowLabel))}
  </dl>`;
}
