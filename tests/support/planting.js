// Loader mistakes to plant, read by the reference reader, and the judging of what explain() makes of them.
import { referenceRows, shapeOf } from './reference.js';

const pick = (random, list) => list[Math.floor(random() * list.length)];
const between = (random, low, high) => low + Math.floor(random() * (high - low + 1));
const isInteger = ({ componentType }) => componentType < 5126;

/** Each gives a partial rule for an accessor, or nothing if it does not apply to it. */
export const MISTAKES = {
  None: () => ({}),
  'Stride ignored': ({ accessor, view }) => view?.byteStride && { byteStride: shapeOf(accessor).packed },
  'Any stride': ({ view }, random) =>
    view && { byteStride: random() < 0.7 ? 4 * between(random, 1, 32) : between(random, 1, 255) },
  'Any offset': ({ accessor, view }, random) =>
    view && {
      byteOffset:
        (accessor.byteOffset ?? 0) + (random() < 0.7 ? between(random, -32, 64) : between(random, -4000, 4000)),
    },
  'Component type assumed': ({ accessor, indices }, random) =>
    !indices && {
      componentType: pick(
        random,
        isInteger(accessor) ? [5126, 5126, 5120, 5121, 5122, 5123] : [5123, 5125, 5130, 5131],
      ),
    },
  'Index width assumed': ({ indices }, random) => indices && { componentType: pick(random, [5121, 5123, 5125]) },
  'Indices narrowed': ({ accessor, indices }) => indices && { indexBits: accessor.componentType === 5125 ? 16 : 8 },
  'Indices from 1': ({ indices }, random) => indices && { indexBase: pick(random, [-1, 1]) },
  'Accessor offset dropped': ({ accessor }) => accessor.byteOffset && { byteOffset: 0 },
  'View offset dropped': ({ view }) => view?.byteOffset && { origin: 'buffer' },
  'Offsets from the file’s start': ({ view }) => view && { origin: 'file' },
  'normalized ignored or applied': ({ accessor, indices }) =>
    isInteger(accessor) && !indices && { normalized: !accessor.normalized },
  'Count too large': ({ accessor, view }) => view && { count: accessor.count * 3 },
  'Sparse skipped': ({ accessor }) => accessor.sparse && { sparse: false },
  'Compression skipped': ({ view }) => view?.extensions && { decompress: false },
  'Filter skipped': ({ view }) => Object.values(view?.extensions ?? {})[0]?.filter && { filter: false },
  'Big-endian': () => ({ byteOrder: 'big' }),
  'Wrong type, as TANGENT for VEC3': ({ accessor }) =>
    /VEC/.test(accessor.type) && { type: accessor.type === 'VEC3' ? 'VEC4' : 'VEC3' },
  'Matrix padding ignored': ({ accessor }) => /MAT/.test(accessor.type) && isInteger(accessor) && { padding: false },
};

const SINGLES = Object.values(MISTAKES).slice(1);
MISTAKES['Two at once'] = (subject, random) => {
  const [one, other] = [pick(random, SINGLES)(subject, random), pick(random, SINGLES)(subject, random)];
  return one && other && Object.keys({ ...one, ...other }).length === 2 && { ...one, ...other };
};

/** The accessors of a GLB that its meshes use and that the reference reader can read. */
export function subjectsOf(glb, json) {
  const primitives = (json.meshes ?? [])
    .flatMap((mesh) => mesh.primitives)
    .filter((primitive) => !primitive.extensions);
  const indices = new Set(primitives.map((primitive) => primitive.indices));
  const others = primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets].flatMap(Object.values));
  return [...new Set([...indices, ...others])]
    .filter((index) => json.accessors[index]?.count >= 8)
    .map((index) => {
      const accessor = json.accessors[index];
      return { glb, json, index, accessor, view: json.bufferViews[accessor.bufferView], indices: indices.has(index) };
    });
}

const ROWS = 8;

function rowsUnder({ glb, json, index }, as, first, rows = ROWS) {
  const count = Math.min(as.count ?? json.accessors[index].count, first + rows);
  return referenceRows(glb, index, { ...as, count }).slice(first);
}

/** The bytes of the rows, where they are of the declared type. */
function bytesUnder(subject, as, first, rows) {
  const ArrayType = {
    5120: Int8Array,
    5121: Uint8Array,
    5122: Int16Array,
    5123: Uint16Array,
    5125: Uint32Array,
    5126: Float32Array,
  }[subject.accessor.componentType];
  const moves = Object.keys(as).every((key) =>
    /^(type|byteStride|byteOffset|origin|count|sparse|filter|decompress)$/.test(key),
  );
  return moves
    ? new Uint8Array(ArrayType.from(rowsUnder(subject, { ...as, normalized: false }, first, rows).flat()).buffer)
    : undefined;
}

/** Eight rows that show the mistake, or nothing if these do not. */
export function plant(subject, mistake, style, random, fromMiddle) {
  const as = mistake(subject, random);
  if (!as) return undefined;
  const { count, componentType, normalized } = { ...subject.accessor, ...as };
  const anywhere = fromMiddle ? between(random, 1, count - ROWS) : 0;
  const first = as.count ? subject.accessor.count - between(random, 1, ROWS - 1) : anywhere;
  const rows = rowsUnder(subject, as, first);
  if (rows.length < ROWS || rows.includes(null)) return undefined;
  const integers = componentType < 5126 && !normalized;
  const printed = style({ rows, first, integers, bytes: as.type ? undefined : bytesUnder(subject, as, first) });
  if (!printed) return undefined;
  const shown = (some) =>
    some.map((row) => row?.map((value) => printed.shows(value).replace(/^-(?=[0.,]+$)/, '')).join(' ')).join('\n');
  const expected = shown(rows);
  // Each key must leave its mark, and one row over and over settles nothing.
  const without = (key) => Object.fromEntries(Object.entries(as).filter(([other]) => other !== key));
  if (Object.keys(as).some((key) => shown(rowsUnder(subject, without(key), first)) === expected)) return undefined;
  if (new Set(expected.split('\n')).size < 2) return undefined;
  return { subject, as, first, text: printed.text, shown, expected, bytes: printed.bytes };
}

function reproduces({ subject, text, shown, expected, bytes }, { accessor, as, first }) {
  const other = { ...subject, index: accessor, accessor: subject.json.accessors[accessor] };
  // Its rows may be of another width, and so more of them are read.
  if (bytes)
    return Buffer.from(bytes).equals(
      bytesUnder(other, as, first, bytes.length)?.subarray(0, bytes.length) ?? Buffer.of(),
    );
  const lines = expected.split('\n').slice(0, text.includes('...,') ? 3 : ROWS);
  const width = lines[0].split(' ').length;
  const values = rowsUnder(other, as, first, width * ROWS)
    .flat()
    .slice(0, width * lines.length);
  return !values.includes(null) && shown([values]) === lines.join(' ');
}

/**
 * "planted" if the match is the mistake that was made. "equivalent" if it is another, with no more keys, that
 * prints the same, so that nothing in the text tells them apart. Otherwise, what is wrong with it.
 */
export function judge(planted, match) {
  const { subject, as, first } = planted;
  if (!match) return 'no match';
  if (!reproduces(planted, match)) return 'other numbers';
  if (Object.keys(match.as).length > Object.keys(as).length) return 'more keys';
  const sameRule = Object.entries(as).every(([key, value]) =>
    key === 'count' ? match.as.count : match.as[key] === value,
  );
  return sameRule && match.accessor === subject.index && match.first === first ? 'planted' : 'equivalent';
}
