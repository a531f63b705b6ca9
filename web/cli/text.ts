// The library's results as text for people.
import { valueText } from '../library/cells.js';
import type { Finding, Inspection, Reading } from '../library/index.js';
import { accessorName, semanticOf } from '../library/names.js';
import { MODES, type PartialRule, type RuleKey, valueName } from '../library/rule.js';
import { plainText } from '../words/wording.js';

const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

type Cell = string | number | undefined;

function* table(title: string, header: string[], rows: Cell[][]): Generator<string> {
  if (rows.length === 0) return;
  const cells = [header, ...rows].map((row) => row.map((cell) => plainText(String(cell ?? '-'))));
  const widths = header.map((_, column) =>
    Math.min(
      cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
      40,
    ),
  );
  yield '';
  yield title;
  for (const row of cells)
    yield `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
}

export function findingLines({ severity, code, pointer, message }: Finding): string[] {
  return [`${severity} ${code}${pointer ? ` at ${pointer}` : ''}`, `  ${message}`];
}

export function checkSummary(findings: Finding[]): string {
  const count = (severity: string) => findings.filter((finding) => finding.severity === severity).length;
  return findings.length === 0
    ? 'No problems found.'
    : `${plural(count('error'), 'error')}, ${plural(count('warning'), 'warning')}, ${plural(count('info'), 'note')}.`;
}

export function* checkText(findings: Finding[]): Generator<string> {
  yield* findings.flatMap(findingLines);
  if (findings.length > 0) yield '';
  yield checkSummary(findings);
}

export function* inspectText(file: Inspection): Generator<string> {
  const kind = file.container === 'glb' ? 'GLB' : 'glTF';
  yield `${file.name}: ${kind}, ${plural(file.byteLength, 'byte')}${file.generator ? `, made by ${file.generator}` : ''}`;
  if (file.extensionsUsed.length > 0) yield `Extensions: ${file.extensionsUsed.join(', ')}`;
  yield* table(
    'Primitives',
    ['mesh', 'name', 'primitive', 'mode', 'indices', 'attributes'],
    file.meshes.flatMap(({ name, primitives }, mesh) =>
      primitives.map(({ mode, indices, attributes }, i) => [
        mesh,
        name,
        i,
        MODES[mode],
        indices,
        Object.entries(attributes)
          .map((pair) => pair.join('='))
          .join(' '),
      ]),
    ),
  );
  yield* table(
    'Accessors',
    ['#', 'use', 'type', 'componentType', 'count', 'bufferView', 'byteOffset', 'notes'],
    file.accessors.map((a, i) => [
      i,
      semanticOf(file, i),
      a.type,
      a.componentType && `${valueName('componentType', a.componentType)} (${a.componentType})`,
      a.count,
      a.bufferView,
      a.byteOffset,
      [
        file.excerpt && `${file.excerpt[i]} in the original`,
        a.normalized && 'normalized',
        a.sparseCount && `sparse (${a.sparseCount})`,
        a.compression,
      ]
        .filter(Boolean)
        .join(', '),
    ]),
  );
  yield* table(
    'Buffer views',
    ['#', 'buffer', 'byteOffset', 'byteLength', 'byteStride', 'meshopt'],
    file.bufferViews.map(({ meshopt: m, ...v }, i) => [
      i,
      v.buffer,
      v.byteOffset,
      v.byteLength,
      v.byteStride,
      m && `${m.mode}, filter ${m.filter}, ${m.byteLength} bytes`,
    ]),
  );
  yield* table(
    'Buffers',
    ['#', 'byteLength', 'uri'],
    file.buffers.map((b, i) => [i, b.byteLength, b.uri ?? (b.fallback ? '(meshopt fallback)' : undefined)]),
  );
  const problems = file.problems.filter(({ severity }) => severity !== 'info');
  if (problems.length > 0) yield* ['', ...problems.flatMap(findingLines)];
}

export function* readText(file: Inspection, accessor: number, as: PartialRule, reading: Reading): Generator<string> {
  const { rule, components, first, rows, absent, holes, values } = reading;
  const always: RuleKey[] = ['componentType', 'type', 'normalized', 'byteStride', 'byteOffset', 'count'];
  const keys = (Object.keys(rule) as (keyof typeof rule)[]).filter((key) => always.includes(key) || key in as);
  yield `${accessorName(file, accessor)}: ${keys.map((key) => `${key}=${valueName(key, rule[key])}${key in as ? ' (yours)' : ''}`).join(', ')}`;
  const width =
    values instanceof Float64Array ? 24 : values instanceof Float32Array ? 15 : 3 * values.BYTES_PER_ELEMENT + 1;
  let hole = 0;
  for (let row = first; row < first + rows; row++) {
    if (row === holes[hole]?.end) hole++;
    const label = String(row).padStart(String(first + rows - 1).length + 2);
    const cells = Array.from(values.subarray((row - first) * components, (row - first + 1) * components), (value) =>
      valueText(value, reading).padStart(width),
    );
    yield row >= (holes[hole]?.begin ?? Number.POSITIVE_INFINITY)
      ? `${label}  (absent)`
      : `${label} ${cells.join(' ')}`;
  }
  if (absent > 0) yield `${plural(absent, 'row is', 'rows are')} absent: the bytes are not there.`;
  if (rows === 0 && absent === 0) yield `No rows: the count is ${rule.count}.`;
}
