// What the words of each sentence about an accessor claim, as a test on the two readings and on arithmetic.
// Nothing here knows how the core chooses a sentence.
import { COMPONENT_TYPES } from '../../web/library/rule.ts';
import { arithmetic } from './layouts.js';

const same = (a, b) => a === b || (Number.isNaN(a) && Number.isNaN(b));
const agrees = (declared, yours) =>
  Boolean(declared && yours) && declared.every((v, c) => c in yours && same(v, yours[c]));
const upTo = (length) => Array.from({ length }, (_, i) => i);
const nameOf = ({ rule }) => COMPONENT_TYPES.find(({ value }) => value === rule.componentType).short;
const isMatrix = ({ rule }) => rule.type.startsWith('MAT');
const columnStride = ({ rule, offsets }) => offsets[Number(rule.type[3])];

/** The component that holds an address, and how far into it that is. */
function cellAt({ rule, start, stride, offsets, size }, address) {
  const row = Math.floor((address - start) / stride);
  const inside = address - start - row * stride;
  const component = offsets.findIndex((offset) => inside >= offset && inside < offset + size);
  return row >= 0 && row < rule.count && component >= 0 ? { component, into: inside - offsets[component] } : undefined;
}

/** `declared` and `yours` are the rows of each reading, null where one is absent; undefined if it fails. */
export function claimsAbout(file, index, as, declared, yours) {
  const [d, y] = [arithmetic(file, index), arithmetic(file, index, as)];
  const { sparse } = d.rule.sparse ? d.rule : {};
  const substitutes = Boolean(sparse) && as.sparse !== false;
  const streamOf = (part) => Object.values(file.json.bufferViews[part?.bufferView]?.extensions ?? {})[0];
  const sparseStream = substitutes ? (streamOf(sparse.values) ?? streamOf(sparse.indices)) : undefined;
  const draco = file.json.meshes?.[0].primitives[0].extensions?.KHR_draco_mesh_compression;
  const isDecoded = Boolean(d.meshopt || draco) && as.decompress !== false;
  const filters = [d.meshopt, sparseStream].map((stream) => stream?.filter ?? 'NONE').filter((name) => name !== 'NONE');
  const hasBytes = d.hasBase || substitutes;
  const isText = (as.textMode ?? 'off') !== 'off';
  const shift = y.start - d.start;

  const there = upTo(yours?.length ?? 0).filter((row) => yours[row]);
  const trueRows = upTo(declared.length).filter((row) => declared[row]);
  const absent = upTo(yours?.length ?? 0).filter((row) => !yours[row]);
  const changed = there.filter((row) => declared[row] && !agrees(declared[row], yours[row]));
  const extra = there.filter((row) => !declared[row]);
  const lost = trueRows.filter((row) => !yours?.[row]);
  const first = Math.min(...changed, ...extra, ...lost);
  const intact = first === Number.POSITIVE_INFINITY && y.rule.count === d.rule.count;
  const identical = intact && y.offsets.length === d.offsets.length;

  const landsOn = (row) => (y.address(row) - d.start) / d.stride;
  const lands = (row) => Number.isInteger(landsOn(row)) && landsOn(row) >= 0 && landsOn(row) < d.rule.count;
  const landed = there.filter(lands);
  // A row that lands on a true one has its values, where that has any.
  const landsWhole = landed.every(
    (row) => declared[landsOn(row)]?.every((v, c) => !(c in yours[row]) || same(v, yours[row][c])) ?? true,
  );
  const cellsOf = (rows) =>
    rows.flatMap((row) => y.offsets.map((offset, c) => ({ c, ...cellAt(d, y.address(row) + offset) })));
  const strayCells = () => cellsOf(there.filter((row) => !lands(row)));
  const readsOthers = () => !isText && cellsOf(there).some(({ component }) => component === undefined);
  const parting = (f) => f.row === first && landsWhole;
  const types = (f) =>
    hasBytes &&
    f.yours === nameOf(y) &&
    f.declared === nameOf(d) &&
    f.yours !== f.declared &&
    f.yourSize === y.size &&
    f.declaredSize === d.size;
  const components = (f) => f.yours === y.offsets.length && f.declared === d.offsets.length && f.yours !== f.declared;
  const steps = (f) =>
    d.hasBase &&
    !('byteStride' in as) &&
    f.yourStride === y.stride &&
    f.declaredStride === d.stride &&
    y.stride !== d.stride;
  const starts = (f, sign) => d.hasBase && f.bytes > 0 && shift === sign * f.bytes;
  const plainIntegers = hasBytes && !y.isFloat && y.divisor === 0;
  const end = () => y.offsets.at(-1) + y.size;
  const bufferLength = file.json.buffers[0].byteLength;
  const falls = (f) => f.some === absent.length && f.some > 0;

  const claims = {
    STRIDE: (f) => d.hasBase && f.yours === y.stride && f.declared === d.stride && y.stride !== d.stride,
    COMPONENT_TYPE: types,
    'COMPONENT_TYPE.drifts': (f) => types(f) && steps(f) && y.size !== d.size,
    'COMPONENT_TYPE.sameSize': (f) =>
      types(f) &&
      y.size === d.size &&
      String(y.offsets) === String(d.offsets) &&
      (!d.hasBase || there.every((row) => row < d.rule.count && y.address(row) === d.address(row))) &&
      !isText &&
      substitutes === Boolean(sparse) &&
      !(substitutes && as.bufferOffset) &&
      (as.filter !== false || filters.length === 0),
    BYTE_ORDER: (f) => hasBytes && as.byteOrder === 'big' && f.size === y.size && y.size > 1,
    'BYTE_ORDER.sparse': () => substitutes && as.sparseByteOrder === 'big' && sparse.indices.componentType !== 5121,
    'OFFSET.late': (f) => starts(f, 1),
    'OFFSET.early': (f) => starts(f, -1),
    'OFFSET.buffer': (f) => starts(f, -1) && as.origin === 'buffer' && f.bytes === d.view.byteOffset,
    'OFFSET.file': (f) => starts(f, -1) && as.origin === 'file' && f.bytes === file.binOffset,
    'BUFFER_OFFSET.late': (f) => f.bytes === as.bufferOffset && f.bytes > 0,
    'BUFFER_OFFSET.early': (f) => f.bytes === -as.bufferOffset && f.bytes > 0,
    LINE_ENDS: (f) => f.from === { buffer: 'buffer', view: 'bufferView' }[as.textMode],
    OVERRUN: () => extra.length > 0 && Boolean(as.overrun || as.bufferOffset || isText),
    TYPE: components,
    'TYPE.drifts': (f) => components(f) && steps(f),
    'TYPE.shape': (f) => f.yours === y.rule.type && f.declared === d.rule.type && f.yours !== f.declared,
    PADDING: (f) =>
      isMatrix(y) &&
      isMatrix(d) &&
      f.yours === columnStride(y) &&
      f.declared === columnStride(d) &&
      f.yours < f.declared,
    'NORMALIZED.on': (f) => hasBytes && f.divisor === y.divisor && !d.isFloat && d.divisor === 0,
    'NORMALIZED.floats': (f) => hasBytes && f.divisor === y.divisor && d.isFloat,
    'NORMALIZED.off': (f) => plainIntegers && f.divisor === d.divisor,
    'CODEC_SKIPPED.meshopt': (f) =>
      !isDecoded && f.stream === d.meshopt.byteLength && f.decoded === d.meshopt.count * d.meshopt.byteStride,
    'CODEC_SKIPPED.draco': (f) =>
      !isDecoded &&
      f.stream === file.json.bufferViews[draco.bufferView].byteLength &&
      f.decoded === d.rule.count * d.stride,
    'CODEC_SKIPPED.sparse': () => as.decompress === false && Boolean(sparseStream),
    FILTER_SKIPPED: (f) => as.decompress !== false && as.filter === false && filters.includes(f.filter),
    SPARSE_SKIPPED: (f) => as.sparse === false && f.rows === sparse.count,
    INDEX_BASE: (f) => hasBytes && f.base === as.indexBase && f.base !== 0,
    INDEX_BITS: (f) => plainIntegers && f.bits === as.indexBits && f.bits < 8 * y.size && f.wrap === 2 ** f.bits,
    'INDEX_BITS.sign': (f) => plainIntegers && y.isSigned && f.bits === as.indexBits && f.most === 2 ** f.bits - 1,
    COUNT: (f) => f.yours === y.rule.count && f.declared === d.rule.count && f.yours !== f.declared,

    'LANDING.period': (f) =>
      parting(f) &&
      f.period > 1 &&
      landed.every((row, i) => i === 0 || row - landed[i - 1] === f.period) &&
      landed.length > 0 &&
      Math.abs(landed.length - there.length / f.period) < 1,
    'LANDING.some': (f) => parting(f) && f.some === landed.length && f.all === there.length,
    'LANDING.never': (f) => parting(f) && landed.length === 0,
    'LANDING.always': (f) =>
      parting(f) && landed.length === there.length && f.every > 1 && landsOn(there[1]) - landsOn(there[0]) === f.every,
    'SHIFTED.later': (f) =>
      shift === f.rows * d.stride &&
      agrees(declared[f.rows], yours[0]) &&
      there.every((row) => !declared[row + f.rows] || agrees(declared[row + f.rows], yours[row])),
    'SHIFTED.earlier': (f) =>
      shift === -f.rows * d.stride &&
      agrees(declared[0], yours[f.rows]) &&
      trueRows.every((row) => !yours[row + f.rows] || agrees(declared[row], yours[row + f.rows])),
    'hint.strays': readsOthers,
    'hint.alsoStrays': readsOthers,
    'hint.torn': () => strayCells().some(({ into }) => into > 0),
    'hint.shuffled': () => strayCells().some(({ c, component, into }) => into === 0 && component !== c),
    CHANGED: (f) => f.some === changed.length && f.all === trueRows.length && f.row === first,
    'CHANGED.all': () => changed.length === d.rule.count,
    EXTRA: (f) => changed.length + lost.length === 0 && f.some === extra.length && extra[0] > trueRows.at(-1),
    FALLS_OFF: (f) =>
      falls(f) && !isDecoded && (!d.isPlain || isText || absent.every((row) => y.address(row) + end() > bufferLength)),
    'FALLS_OFF.outside': (f) => falls(f) && !isDecoded,
    'FALLS_OFF.decoded': (f) => falls(f) && isDecoded,
    'FALLS_OFF.sparse': (f) => falls(f) && substitutes,
    UNDECODABLE: () => !yours && Boolean(isDecoded || sparseStream),

    UNCHANGED: () => identical,
    'UNCHANGED.declared': () =>
      identical &&
      y.stride === d.stride &&
      ['componentType', 'type', 'normalized', 'byteOffset'].every((key) => y.rule[key] === d.rule[key]),
    'UNCHANGED.zeros': () => identical && !d.hasBase && !sparse,
    'UNCHANGED.noBase': () => identical && !d.hasBase && substitutes,
    'UNCHANGED.extraComponents': () => intact && !identical && shift === 0 && y.stride === d.stride,
    'UNCHANGED.moreComponents': () => intact && !identical,
    'UNCHANGED.smallValues': () => identical && nameOf(y) !== nameOf(d),
    'UNCHANGED.oneRow': () => identical && d.rule.count === 1,
    'UNCHANGED.noRows': () => identical && there.length === 0,
    'UNCHANGED.floats': () => identical && y.isFloat && 'normalized' in as,
    'UNCHANGED.notIntegers': () => identical && as.indexBits > 0 && (y.isFloat || y.divisor > 0),
    'UNCHANGED.oneByte': () =>
      identical &&
      ((as.byteOrder === 'big' && y.size === 1) ||
        (as.sparseByteOrder === 'big' && sparse.indices.componentType === 5121)),
    'UNCHANGED.originDecoded': () => identical && isDecoded && 'origin' in as,
    'UNCHANGED.viewAtZero': () => identical && as.origin === 'buffer' && !d.view.byteOffset,
    'UNCHANGED.notInGlb': () => identical && as.origin === 'file' && !file.binOffset,
    'UNCHANGED.notSparse': () => identical && !sparse,
    'UNCHANGED.noPadding': () =>
      identical &&
      as.padding === false &&
      String(arithmetic(file, index, { ...as, padding: true }).offsets) === String(y.offsets),
    'UNCHANGED.notCompressed': () => identical && !d.meshopt && !draco && !sparseStream,
    'UNCHANGED.noFilter': () => identical && filters.length === 0,
    'UNCHANGED.fitsBits': () =>
      identical && declared.flat().every((value) => (value ?? 0) >= 0 && value < 2 ** as.indexBits),
    'UNCHANGED.noOverrun': () => identical && absent.length === 0 && as.overrun === true,
  };

  /** Whether some value of yours starts in the bytes of an accessor, or in none if `owner` is negative. */
  function readsFrom(owner) {
    const addresses = there.flatMap((row) => y.offsets.map((offset) => y.address(row) + offset));
    const layouts = file.json.accessors.map((_, i) => arithmetic(file, i));
    const holds = (i, address) =>
      (i === index || (d.isPlain ? layouts[i].isPlain : layouts[i].view && layouts[i].view === d.view)) &&
      cellAt(layouts[i], address);
    return addresses.some((address) =>
      owner >= 0 ? holds(owner, address) : layouts.every((_, i) => !holds(i, address)),
    );
  }

  const figures = {
    changed: changed.length,
    extra: extra.length,
    absent: absent.length,
    declaredRows: trueRows.length,
  };
  return { claims, readsFrom, figures, isIntact: intact };
}
