// The ways in which programs print rows of numbers, imitated from each runtime's documented format.
// A style takes { rows, first, integers, bytes } and returns the text and the number that each value became.
import { inspect } from 'node:util';

const special = (value, [nan, inf]) => (Number.isNaN(value) ? nan : `${value < 0 ? '-' : ''}${inf}`);
const signOf = (value) => (value < 0 || Object.is(value, -0) ? '-' : '');
const twoDigits = (text) => text.replace(/e([+-])(\d)$/, 'e$10$2');

const finite =
  (format, names = ['nan', 'inf']) =>
  (value) =>
    Number.isFinite(value) ? signOf(value) + format(Math.abs(value)) : special(value, names);

const fixed = (digits, names) =>
  finite((size) => (size < 1e21 ? size.toFixed(digits) : `${BigInt(size)}.${'0'.repeat(digits)}`), names);
const scientific = (digits) => finite((size) => twoDigits(size.toExponential(digits)));
const general = (digits, names) =>
  finite((size) => {
    const power = Number(size.toExponential(digits - 1).split('e')[1]);
    if (power >= -4 && power < digits) return String(Number(size.toPrecision(digits)));
    return twoDigits(size.toExponential(digits - 1).replace(/\.?0*e/, 'e'));
  }, names);

function shortest(size) {
  let digits = 1;
  while (digits < 17 && Math.fround(Number(size.toPrecision(digits))) !== size) digits++;
  return Number(size.toPrecision(digits));
}
const pointed = (text) => (/[.e]/.test(text) ? text : `${text}.0`);
const rust = finite((size) => pointed(String(shortest(size)).replace('e+', 'e')), ['NaN', 'inf']);
const java = finite(
  (size) =>
    size === 0 || (size >= 1e-3 && size < 1e7)
      ? pointed(String(shortest(size)))
      : shortest(size)
          .toExponential()
          .replace(/^(\d)e/, '$1.0e')
          .replace(/e\+?/, 'E'),
  ['NaN', 'Infinity'],
);
const csharp = finite((size) => twoDigits(String(shortest(size))).toUpperCase(), ['NaN', '∞']);
const python = finite((size) => pointed(twoDigits(String(size))));
const numpy = finite((size) =>
  size !== 0 && (size < 1e-4 || size >= 1e8)
    ? twoDigits(shortest(size).toExponential())
    : pointed(String(Number(shortest(size).toFixed(8)))).replace(/\.0$/, '.'),
);
const oldWindows = fixed(6, ['1.#QNAN0', '1.#INF00']);
const rounded = (value) => String(Number.isFinite(value) ? Math.round(value * 1000) / 1000 : value);

/** Integers are printed as integers, whatever is done with floats. */
const style =
  (format, layout, finish = (text) => text) =>
  ({ rows, first, integers }) => {
    const cells = rows.map((row) => row.map(integers ? String : format));
    return { text: finish(layout(cells, first)), shows: (value) => (integers ? String(value) : format(value)) };
  };
const lines =
  (line, before = '', after = '') =>
  (cells, first) =>
    before + cells.map((row, i) => line(row, first + i, i)).join('\n') + after;
const named = (row, between) => row.map((cell, i) => `${row.length > 4 ? `m${i}` : 'xyzw'[i]}${between}${cell}`);
const tuple = (row, open = '(', close = ')', comma = ', ') =>
  row.length > 1 ? open + row.join(comma) + close : row[0];
const commas = (format) => (value) => format(value).replace('.', ',');
const array = (cells) =>
  cells.map((row) =>
    tuple(
      row.map((cell) => cell.padStart(11)),
      '[',
      ']',
      ' ',
    ),
  );
const hex = (byte) => byte.toString(16).padStart(2, '0');
const chunks = (list, size) =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, i) => list.slice(i * size, (i + 1) * size));
const ascii = (bytes) => bytes.map((byte) => (byte > 31 && byte < 127 ? String.fromCharCode(byte) : '.')).join('');
const address = (line, digits = 8) => (line * 16).toString(16).padStart(digits, '0');
const dump =
  (layout) =>
  ({ bytes }) =>
    bytes && { text: layout([...bytes]), shows: String, bytes };

/** Those that number their rows. */
export const LABELLED = {
  'C, v[3] = (%f, …)': style(
    fixed(6, ['-nan(ind)', 'inf']),
    lines((row, at) => `v[${at}] = (${row.join(', ')})`),
  ),
  'C, x=%g': style(
    general(6),
    lines((row, at) => `vertex ${at}: ${named(row, '=').join(' ')}`),
  ),
  'C, columns of %8.3f': style(
    fixed(3),
    lines((row, at) => `${String(at).padStart(4)} ${row.map((cell) => cell.padStart(8)).join(' ')}`),
  ),
  'Old MSVC, 1.#QNAN': style(
    oldWindows,
    lines((row, at) => `[${at}] ${row.join(' ')}\r`),
  ),
  'glm, vec3(…)': style(
    fixed(6),
    lines((row, at) => `v${at}: ${tuple(row, `vec${row.length}(`)}`),
  ),
  'Log with timestamps': style(
    fixed(4),
    lines(
      (row, at, i) => `2024-03-09 14:02:11,${103 + 7 * i} [INFO] loader.py:88 pid 4121 - row ${at} -> ${tuple(row)}`,
    ),
  ),
  CSV: style(
    general(9),
    lines((row, at) => `${at},${row}`, 'row,x,y,z\n'),
  ),
};

const UNLABELLED = {
  'C, %e': style(
    scientific(6),
    lines((row) => row.join('\t')),
  ),
  'C++ iostream': style(
    general(6, ['-nan', 'inf']),
    lines((row) => row.join(' ')),
  ),
  Prose: style(
    fixed(5),
    lines(
      (row) => row.join(', '),
      'Hi! My glTF 2.0 loader (OpenGL 3.3) draws 12 spikes. The first 8 rows are:\n```\n',
      '\n```\nThe model has 24 vertices and opens in 2 other viewers. Any idea?',
    ),
  ),
  'Prose, on one line': style(
    general(6),
    (cells) => `With 3 meshes loaded I get ${cells.flat().join(', ')}. Is that what version 2 should give?`,
  ),
  'Python tuples': style(python, (cells) => `[${cells.map((row) => tuple(row)).join(', ')}]`),
  numpy: style(numpy, (cells) => `[${array(cells).join(cells[0].length > 1 ? '\n ' : ' ')}]`),
  'numpy, with ellipsis': style(numpy, (cells) => {
    const rows = cells.map((row) => tuple(row, '[', ']'));
    const shown = rows.length > 6 ? [...rows.slice(0, 3), '...', ...rows.slice(-3)] : rows;
    return `array([${shown.join(cells[0].length > 1 ? ',\n       ' : ', ')}], shape=(2048, 3), dtype=float32)`;
  }),
  'Rust {:?}': style(
    rust,
    (cells) => `[src/main.rs:41:5] data = [${cells.map((row) => tuple(row, '[', ']')).join(', ')}]`,
  ),
  'Rust {:#?}': style(
    rust,
    lines(
      (row) =>
        `    Vec${row.length} {\n${named(row, ': ')
          .map((cell) => `        ${cell},\n`)
          .join('')}    },`,
      '[\n',
      '\n]',
    ),
  ),
  Java: style(java, (cells) => `[${cells.flat().join(', ')}]`),
  'C#, decimal commas': style(
    commas(csharp),
    lines((row) => tuple(row, '<', '>', '; ')),
  ),
  'Unity, decimal commas': style(
    commas(fixed(4, ['NaN', 'Infinity'])),
    lines((row) => `${tuple(row)}\nUnityEngine.Debug:Log (object)\nLoader:Start () (at Assets/Loader.cs:57)\n`),
  ),
  'Node, typed array': ({ rows }) => {
    const values = Float64Array.from([...rows.flat(), ...Array(76).fill(0)]);
    const text = inspect(values, { maxArrayLength: rows.flat().length }).replace('64', '32');
    return { text, shows: String };
  },
  'Browser console, rounded': style(
    rounded,
    (cells) =>
      `Float32Array(${cells.flat().length}) [${cells.flat().join(', ')}, buffer: ArrayBuffer(96), byteLength: 96, byteOffset: 0, length: 24]`,
  ),
  JSON: ({ rows }) => ({ text: JSON.stringify({ rows }), shows: JSON.stringify }),
  'Unicode minus': style(
    fixed(6),
    lines((row) => tuple(row)),
    (text) => text.replaceAll('-', '−'),
  ),
};

/** These show the bytes of the rows, and so only mistakes in where the rows are. */
const DUMPS = {
  'Hex bytes': dump((bytes) => bytes.map(hex).join(' ').toUpperCase()),
  xxd: dump((bytes) =>
    chunks(bytes, 16)
      .map(
        (line, i) =>
          `${address(i)}: ${chunks(line.map(hex), 2)
            .map((pair) => pair.join(''))
            .join(' ')
            .padEnd(39)}  ${ascii(line)}`,
      )
      .join('\n'),
  ),
  'hexdump -C': dump((bytes) =>
    chunks(bytes, 16)
      .map(
        (line, i) =>
          `${address(i)}  ${chunks(line.map(hex), 8)
            .map((half) => half.join(' '))
            .join('  ')
            .padEnd(48)}  |${ascii(line)}|`,
      )
      .join('\n'),
  ),
};

export const STYLES = { ...LABELLED, ...UNLABELLED, ...DUMPS };
