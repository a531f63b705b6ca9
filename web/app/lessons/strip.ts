// The first bytes of a bufferView, by owner, with the rows of both rules bracketed under them.
import { html } from 'lit';
import { hueOf } from '../../element/hues.js';
import type { AccessorLens } from '../../element/index.js';
import type { PartialRule } from '../../library/rule.js';
import { say } from './text.js';

/** Where a rule's rows lie in the view, in bytes. */
interface Run {
  start: number;
  stride: number;
  size: number;
}

async function runOf(lens: AccessorLens, accessor: number, as: PartialRule = {}): Promise<Run> {
  const ruleBy = async (rule: PartialRule) => (await lens.read(accessor, { as: rule, rows: 0 })).rule;
  const [{ byteOffset = 0, byteStride = 1 }, packed] = await Promise.all([
    ruleBy(as),
    ruleBy({ ...as, byteStride: 0 }),
  ]);
  return { start: byteOffset, stride: byteStride, size: packed.byteStride ?? 0 };
}

export async function readStrip(lens: AccessorLens, accessor: number, as: PartialRule) {
  const { accessors } = await lens.inspect();
  const neighbours = [...accessors.entries()].filter(
    ([, { bufferView }]) => bufferView === accessors[accessor]?.bufferView,
  );
  const owners = neighbours.map(async ([index, { uses }]) => ({
    name: uses[0]?.semantic ?? '',
    run: await runOf(lens, index),
  }));
  return {
    owners: await Promise.all(owners),
    declared: await runOf(lens, accessor),
    yours: await runOf(lens, accessor, as),
  };
}
export type Strip = Awaited<ReturnType<typeof readStrip>>;

export function strip({ owners, declared, yours }: Strip): unknown {
  const length = 2 * declared.stride;
  const boxes = ({ start, stride, size }: Run, label: (row: number, at: number) => unknown, style = '') =>
    Array.from({ length: Math.ceil((length - start) / stride) }, (_, row) => {
      const at = start + row * stride;
      const span = Math.min(size, length - at);
      return html`<span class=${span < size ? 'cut' : ''} .style=${`grid-column: ${at + 1} / span ${span}; ${style}`}>${label(row, at)}</span>`;
    });
  const line = (name: string, title: string, content: unknown) =>
    html`<dt class=${name}>${title}</dt><dd class=${name} .style=${`grid-template-columns: repeat(${length}, minmax(0, 1fr))`}>${content}</dd>`;
  const rows = (run: Run) => boxes(run, (row) => html`<i>${say('lesson.row')} </i>${row}`);
  return html`<dl class="strip">
    ${line(
      'starts',
      say('strip.byte'),
      owners.map(({ run }) => boxes(run, (_, at) => at)),
    )}
    ${line(
      'owners',
      say('strip.holds'),
      owners.map(({ name, run }) => boxes(run, () => say(`strip.${name}`), hueOf(name))),
    )}
    ${line('declared', say('side.declared'), rows(declared))}
    ${line('yours', say('side.yours'), rows(yours))}
  </dl>`;
}
