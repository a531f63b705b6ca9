// What src/explain has to say about printed numbers.
const scaledOffset =
  'You start {shift:exact} bytes late: byteOffset counts bytes, and you add it to a pointer or an index of {size}-byte components. Divide it by {size}.';
const countFromView =
  'You read past the last row, perhaps to the {yours} that fit in bufferView.byteLength; use accessor.count, {declared}.';

export const explain = {
  NO_NUMBERS: 'There are no numbers in this text. Paste what your program printed: about eight rows of one accessor.',
  'LIMIT_EXCEEDED.printed': 'The text is past the limit of {limit:bytes}. About eight rows are enough.',
  'INVALID_ARGUMENT.printed': 'What was printed must be a text or a list of numbers.',

  'TOO_FEW_NUMBERS.few':
    '{numbers} {numbers|number is|numbers are} too few to tell. Paste more: about eight rows in a row, with their row numbers.',
  'TOO_FEW_NUMBERS.zeros':
    'The numbers are all zeros, which many mistakes give, and so does a buffer that was never filled. Print more rows, until some are not zero, and use %g: %f shows tiny values as 0.',
  'TOO_FEW_NUMBERS.alike': 'Every row is the same, which hides most mistakes. Paste more rows, until some differ.',
  'TOO_FEW_NUMBERS.plain':
    'These numbers are plain enough to match by chance. Paste more rows or more digits, with their row numbers.',
  'TOO_FEW_NUMBERS.tail':
    'Only the numbers before the ellipsis were found. Paste more rows in a row, with none left out.',

  'NO_MATCH.any':
    'No reading of this file gives these {numbers} numbers. They may come from another file, or have been reordered, animated or projected since they were read. Print them straight after reading.',
  'NO_MATCH.named':
    'No reading of accessors[{accessor}] gives these {numbers} numbers. They may come from another accessor or file, or have been reordered, animated or projected since they were read. Print them straight after reading.',
  SEARCH_CUT_SHORT:
    'The rarest mixes of mistakes were not tried on a file this large. Naming the accessor and printing from row 0 narrows the search.',
  ONLY_AN_EXCERPT: 'This is an excerpt, and the rows may be in the part that it leaves out.',

  'NUMBERS_RIGHT.sure':
    'Your numbers are right: they are {rows} {rows|row|rows} of {who} from row {first}, read as the file declares.',
  'NUMBERS_RIGHT.maybe': 'They would fit {who} from row {first}, read as the file declares.',
  'NUMBERS_MISREAD.sure': 'Your numbers are {who}, misread, from row {first}.',
  'NUMBERS_MISREAD.maybe': 'They would fit {who} from row {first}, if this is the mistake:',

  'SLIP_STRIDE.stride-ignored':
    'You step by the element size, {yours} {yours|byte|bytes}; use bufferView.byteStride, {declared}.',
  'SLIP_STRIDE.stride-scaled':
    'You step {yours} bytes: byteStride, {declared}, counts bytes, and you add it to a pointer or an index of {size}-byte components. Divide it by {size}.',
  'SLIP_STRIDE.stride-in-components':
    'Your stride is {yours} {yours|byte|bytes}, a count of components; multiply it by their size, {size}, to get {declared}.',
  'SLIP_STRIDE.packed':
    'You step {yours} {yours|byte|bytes}, but this view has no byteStride; step by the element size, {declared}.',
  SLIP_STRIDE: 'You step {yours} {yours|byte|bytes}; use bufferView.byteStride, {declared}.',
  'SLIP_STRIDE.right': 'Your stride of {yours} bytes can stay.',
  SLIP_COMPONENT_TYPE:
    'You read each component as a {yourSize}-byte {yours}; use accessor.componentType, {code:exact}, a {declaredSize}-byte {declared}.',
  'SLIP_COMPONENT_TYPE.signed':
    'You read the components as signed {yours}, so large ones turn negative; use accessor.componentType, {code:exact}, which is {declared}.',
  'SLIP_COMPONENT_TYPE.unsigned':
    'You read the components as unsigned {yours}, so negative ones turn large; use accessor.componentType, {code:exact}, which is {declared}.',
  SLIP_TYPE:
    'You take {yours} {yours|component|components} for a row; use accessor.type, {type}, which has {declared}.',
  'SLIP_NORMALIZED.normalized-ignored':
    'You use the stored integers as they are; accessor.normalized is true, so divide them by {divisor:exact}.',
  'SLIP_NORMALIZED.normalized-always':
    'You divide the integers by {divisor:exact}; accessor.normalized is false, so use them as they are.',
  SLIP_BYTE_ORDER: 'You read in big-endian byte order; all of glTF is little-endian.',
  SLIP_PADDING:
    'You ignore the padding, and take matrix columns {yours} bytes apart; each starts on a multiple of 4, so step {declared}.',
  'SLIP_ORIGIN.view-offset-dropped': 'You count from the start of the buffer; add bufferView.byteOffset, {view:exact}.',
  'SLIP_ORIGIN.offset-from-file':
    'You count offsets from the start of the file; add the {header:exact} bytes of the GLB’s headers and JSON, after which the BIN chunk’s data starts.',
  'SLIP_OFFSET.accessor-offset-dropped': 'You start where the view does; add accessor.byteOffset, {declared:exact}.',
  'SLIP_OFFSET.accessor-offset-twice': 'You add accessor.byteOffset, {declared:exact}, twice; add it once.',
  'SLIP_OFFSET.view-offset-twice':
    'You add bufferView.byteOffset, {view:exact}, twice, perhaps to data that is already cut to the view; add it once.',
  'SLIP_OFFSET.accessor-offset-scaled': scaledOffset,
  'SLIP_OFFSET.offsets-scaled': scaledOffset,
  'SLIP_OFFSET.late':
    'You start {shift:exact} {shift|byte|bytes} late; start at bufferView.byteOffset + accessor.byteOffset, {view:exact} + {declared:exact} = {start:exact}.',
  'SLIP_OFFSET.early':
    'You start {shift:exact} {shift|byte|bytes} early; start at bufferView.byteOffset + accessor.byteOffset, {view:exact} + {declared:exact} = {start:exact}.',
  'SLIP_COUNT.count-from-view': countFromView,
  'SLIP_COUNT.count-to-end-of-view': countFromView,
  'SLIP_COUNT.count-as-triangles':
    'You read past the last index, perhaps taking the count for triangles, which makes {yours}; accessor.count, {declared}, counts indices.',
  'SLIP_COUNT.count-times-components':
    'You read past the last row, perhaps one row for each of the {yours} components; use accessor.count, {declared}.',
  SLIP_COUNT: 'You read past the last row, at least {yours} in all; use accessor.count, {declared}.',
  SLIP_SPARSE: 'You skip accessor.sparse; after reading, replace the {rows} {rows|row|rows} that it names.',
  SLIP_DECOMPRESS: 'You read the compressed {codec} stream as plain data; decode it first.',
  SLIP_FILTER: 'You decode the meshopt stream and skip its filter; run that on the decoded bytes.',
  SLIP_INDEX_BITS: 'You store the indices in {bits} bits, so {wraps:exact} wraps to 0; keep them as {declared}.',
  'SLIP_INDEX_BASE.indices-plus-one':
    'Each index is {base} too high. That is as it should be only if your vertices are numbered from {base}; in glTF each primitive’s start at 0.',
  'SLIP_INDEX_BASE.indices-from-one': 'You subtract {base} from each index; glTF’s indices already count from 0.',
  'LANDS_IN.accessor': 'That puts you in the bytes of accessors[{other}].',
  'LANDS_IN.header': 'That puts you in the GLB’s header and JSON.',

  IF_FROM_START: 'If you meant to print from row 0, your offset is {bytes:exact} bytes too large.',
  IF_RAW_DUMP: 'If this is a dump of the buffer, and not of the rows that you copied from it, nothing is amiss in it.',
  SPARSE_UNSEEN: 'No sparse value changes these rows; print row {row} to see whether you apply them.',
  'RIVAL.hidden':
    'If you meant to read accessors[{other}], though, see the next matches: a mistake in that gives them too.',
  'RIVAL.equal': 'Another match fits as well; more rows, with their row numbers, would tell them apart.',
  OTHER_NUMBERS: 'That says nothing of the other numbers in the text; paste them by themselves.',
  'LOOK_FURTHER.position':
    'Look further down the pipeline: the indices, the stride and offset that you give the GPU, the node’s transform, the camera.',
  'LOOK_FURTHER.quantized':
    'Look further down the pipeline: these positions are quantized, and only the node’s transform or its skin gives them their true size.',
  'LOOK_FURTHER.indices':
    'Look further down the pipeline: the index type ({type}) and the count in your draw call, the positions, the winding.',
  'LOOK_FURTHER.mode':
    'Look further down the pipeline: primitive.mode is {mode} here, not a list of triangles, and the draw call needs the index type, {type}.',
  'LOOK_FURTHER.other':
    'Look further down the pipeline: the format, stride and offset that you give the GPU, and the code that uses these values.',
  'NO_NUMBERS.code': 'This looks like code. Run it, and paste what it prints: about eight rows of one accessor.',
  'TEXT_IS.obj':
    'This is an OBJ. Only its leading numbers are compared, as rows in the file’s order; paste the rows of one accessor straight after reading them.',
  'TEXT_IS.indexed':
    'This is a table with index columns, whose rows come in the order of drawing and not in the accessor’s. Sort it by IDX, without repeats, or print the vertex buffer itself.',
  'NUMBERS_PARTLY_RIGHT.zeros':
    'Your numbers are right for {rows} {rows|row|rows} of {who} from row {first}, and then zeros, from line {line}. It has {all} rows, so too little was copied.',
  'NUMBERS_PARTLY_RIGHT.pastEnd':
    'Your numbers are right for {rows} {rows|row|rows} of {who} from row {first}. It has only {all}, so the rest, from line {line}, is past the end; use accessor.count.',
  'NUMBERS_PARTLY_RIGHT.other':
    'Your numbers are right for {rows} {rows|row|rows} of {who} from row {first}. No reading of this file gives the rest, from line {line}.',
  'hint.countAsFloats': 'That is just what comes of taking accessor.count for a number of floats; it counts rows.',
  ROWS_OF_ALL: 'That is {rows} of {all} rows.',
  'ROWS_OF_ALL.floats':
    'That is {rows} of {all} rows: if it is all that you have, you took accessor.count for a number of floats.',
  'NUMBERS_IN_WORLD.right':
    'Your numbers are right: they are {who} from row {first} in world space, after {by:word}, nodes[{node}].',
  'NUMBERS_IN_WORLD.rightMaybe':
    'They would fit {who} from row {first} in world space, after {by:word}, nodes[{node}].',
  'NUMBERS_IN_WORLD.wrong': 'Your numbers are {who} from row {first} in world space, read rightly and posed wrongly.',
  'NUMBERS_IN_WORLD.wrongMaybe': 'They would fit {who} from row {first} in world space, if this is the mistake:',
  'word.itsSkin': 'the skin of its node',
  'word.itsNode': 'the transform of its node',
  LABEL_DIFFERS: 'Your label says {label}, which this is not.',
  PART_UNMATCHED: 'Nothing matches the other {numbers} numbers, which start on line {line}.',
  'PART_UNMATCHED.labelled': 'Nothing matches the {numbers} numbers labelled as {label}, which start on line {line}.',
  LINES_UNUSED: 'The numbers on {lines} {lines|line|lines} of the text were not used, from line {line}.',
  'LINES_UNUSED.cut': 'Only the first {numbers} numbers were read.',
} as const;
