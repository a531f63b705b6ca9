// What the core has to say about a picture and about a wrong reading. {others} lists the owners of
// the bytes that are read by mistake.
export const sentences = {
  'word.vertexRows': 'vertices',
  'word.rows': 'rows',
  'word.webgl': 'WebGL2',
  'word.webgpu': 'WebGPU',

  // On a view
  NO_MESH: 'There is no mesh to draw here.',
  NO_POSITION: '{at} has no POSITION, so there is nothing to draw.',
  NO_INDICES: 'This primitive has no indices, so a loader that expects them draws nothing.',
  NO_ROWS: 'No rows are read, so there is nothing to draw.',
  NOT_FINITE: '{some} of {all} vertices {some|is|are} NaN or infinite.',
  VERTICES_ABSENT: '{some} of {all} vertices {some|falls|fall} outside the buffer.',
  INDICES_ABSENT: '{some} {some|index falls|indices fall} outside the buffer.',
  INDICES_OUT_OF_RANGE: '{some} of {all} indices {some|names|name} no vertex.',
  UNPLACED: '{some} of {all} instances {some|has|have} a transform that is zero, NaN or infinite.',
  'TOO_SMALL.origin': 'Every vertex is within {within} of the origin.',
  'TOO_SMALL.point': 'Every vertex is within {within} of one point.',
  'TOO_SMALL.same': 'Every vertex is at the same point.',
  TOO_FAR: 'Most vertices are out of view, as far as {reach} from a frame of radius {radius}.',
  SHOWN_AS_POINTS: 'Where no triangle or line is left to see, the vertices are shown as points.',
  SAMPLED: 'Showing {some} of {all} triangles, to spare the GPU.',
  'SAMPLED.other': 'Showing {some} of {all} lines or points, to spare the GPU.',
  LEFT_OUT: 'Showing {some} of {all} primitives: the scene is too large to show whole.',
  NOTHING_IN_VIEW: 'Nothing shows from here: it is out of view, edge-on or too thin. Turn the camera, or try Points.',
  'NOTHING_IN_VIEW.culled': 'Nothing shows from here. Back faces are culled: turn the camera to look for a front.',
  NO_TEXTURE: 'The base colour texture has no image that can be read, so a checker stands in.',
  'NO_TEXTURE.IO_ERROR': 'The image {name} is missing, so a checker stands in. You can drop it here.',
  'NO_TEXTURE.IMAGE_UNDECODABLE':
    'images[{image}] is KTX2 or another format that the browser cannot decode, so a checker stands in.',
  'NO_WEBGL.missing': 'This browser has no WebGL2, so there is no picture. The panels below still work.',
  'NO_WEBGL.lost': 'The graphics context was lost. Getting it back…',
  WORKER_DIED: 'The reader stopped unexpectedly, perhaps for lack of memory, and has been restarted.',
  'hint.stillLacking': 'The open model is waiting for {lacking}.',

  // The cause
  STRIDE: 'You step {yours} {yours|byte|bytes}, but {noun:word} are {declared} apart.',
  COMPONENT_TYPE:
    'You take {yourSize} {yourSize|byte|bytes} for one {yours}, where the file has a {declaredSize}-byte {declared}.',
  'COMPONENT_TYPE.drifts':
    'You take {yourSize} {yourSize|byte|bytes} for one {yours}, where the file has a {declaredSize}-byte {declared}, and so step {yourStride} bytes instead of {declaredStride}.',
  'COMPONENT_TYPE.sameSize': 'You take the right bytes, but read the bits of each {declared} as {yours}.',
  BYTE_ORDER: 'You put each value’s {size} bytes together in reverse order; glTF is always little-endian.',
  'OFFSET.late': 'You start {bytes} {bytes|byte|bytes} late.',
  'OFFSET.early': 'You start {bytes} {bytes|byte|bytes} early.',
  'OFFSET.buffer': 'You count from the start of the buffer, not of the bufferView, and so start {bytes} bytes early.',
  'OFFSET.file': 'You count from the start of the file, not of its BIN chunk, and so start {bytes} bytes early.',
  TYPE: 'You read {yours} {yours|component|components} from each row, where there {declared|is|are} {declared}.',
  'TYPE.drifts':
    'You read {yours} {yours|component|components} to a row instead of {declared}, and so step {yourStride} bytes instead of {declaredStride}.',
  PADDING: 'You put matrix columns {yours} bytes apart, but each is padded to {declared}.',
  'NORMALIZED.on': 'You divide every value by {divisor}, but the file stores plain integers.',
  'NORMALIZED.off': 'You take the stored integers as they are, but each should be divided by {divisor}.',
  CODEC_SKIPPED:
    'You read the {stream} bytes of a {codec} stream as if they were the {decoded} bytes that it decodes to.',
  FILTER_SKIPPED: 'You decode the stream but skip its {filter} filter, so the values are still in their encoded form.',
  SPARSE_SKIPPED: 'You leave out the {rows} {rows|row|rows} that the sparse part replaces.',
  INDEX_BASE: 'You subtract {base} from every value, as if these were indices counted from {base}; glTF counts from 0.',
  INDEX_BITS: 'You keep only {bits} bits of each value, so {wrap} wraps round to 0.',
  COUNT: 'You read {yours} {yours|row|rows}, but there {declared|is|are} {declared}.',
  MODE: 'You join the vertices as {mode}, which makes {elements}; they are stored as {declaredMode}, which makes {declaredElements}.',
  INDICES_IGNORED:
    'You ignore the indices and join the vertices in the order in which they are stored, which makes {elements} shapes instead of {declaredElements}.',
  INDICES_ASSUMED:
    'You expect indices, but this primitive has none: its vertices are to be joined in the order in which they are stored.',
  TRANSFORM:
    'You skip the node’s transform, so the mesh stays in its own space. Where that transform is the identity, nothing moves.',
  TRANSFORM_QUANTIZED:
    'You skip the node’s transform, which is what scales these quantized positions back to their real size.',
  WINDING:
    'You take clockwise triangles for the front, but in glTF the front is counter-clockwise, so every face is inside out.',
  WINDING_IDLE: 'This changes nothing: points and lines have no front or back.',

  // What comes of it
  'LANDING.period': 'The readings part at row {row}, and only one row in {period} lands on a true one;',
  'LANDING.some': 'The readings part at row {row}, and {some} of your {all} rows {some|lands|land} on a true one;',
  'LANDING.never': 'The readings part at row {row}, and no row lands on a true one;',
  'LANDING.always': 'The readings part at row {row}: each of your rows starts on a true one, but not on its own.',
  'SHIFTED.later': 'That is exactly {rows} {rows|row|rows}, so your row 0 is the file’s row {rows}, and so on.',
  'SHIFTED.earlier': 'That is exactly {rows} {rows|row|rows}, so your row {rows} is the file’s row 0, and so on.',
  'hint.strays': 'the stray rows mix in {others}.',
  'hint.torn': 'the stray rows are cut from the middle of numbers.',
  'hint.shuffled': 'the stray rows get the right numbers in the wrong components.',
  CHANGED: '{some} of {all} rows {some|changes|change}, from row {row} on.',
  'CHANGED.all': 'Every row changes.',
  EXTRA: 'The true rows are intact, and {some} more {some|follows|follow} them.',
  'hint.alsoStrays': 'You also read into {others}.',
  FALLS_OFF: '{some} {some|row falls|rows fall} off the end of the buffer.',
  'FALLS_OFF.outside': '{some} {some|row falls|rows fall} outside the buffer.',

  UNCHANGED: 'This changes nothing: the bytes that you read happen to give the same values.',
  'UNCHANGED.declared': 'This changes nothing: it is the rule that the file declares.',
  'UNCHANGED.zeros': 'This changes nothing: the accessor has no bufferView, so it is zeros under any rule.',
  'UNCHANGED.extraComponents':
    'This changes none of the true components: the stride keeps the rows in place, and you only read more from each.',
  'UNCHANGED.smallValues': 'This changes nothing: these values happen to read the same in both types.',
  'UNCHANGED.oneRow': 'This changes nothing: with one row, no step is ever taken.',
  'UNCHANGED.floats': 'This changes nothing: normalized applies only to integers.',
  'UNCHANGED.notIntegers': 'This changes nothing: indexBits applies only to plain integers.',
  'UNCHANGED.oneByte': 'This changes nothing: a single byte has no order.',
  'UNCHANGED.originDecoded': 'This changes nothing: offsets count in the decoded bytes, wherever the stream lies.',
  'UNCHANGED.viewAtZero': 'This changes nothing: the bufferView starts at byte 0 of its buffer.',
  'UNCHANGED.notInGlb': 'This changes nothing: the buffer is a file of its own, with no GLB header in front.',
  'UNCHANGED.notSparse': 'This changes nothing: the accessor has no sparse part.',
  'UNCHANGED.noPadding': 'This changes nothing: only 8-bit MAT2 and MAT3, and 16-bit MAT3, have padded columns.',
  'UNCHANGED.notCompressed': 'This changes nothing: the data is not compressed.',
  'UNCHANGED.noFilter': 'This changes nothing: the data has no meshopt filter.',
  'UNCHANGED.fitsBits': 'This changes nothing: every value fits in that many bits.',

  // Where an API would refuse a rule
  API_BYTE_ORDER: '{api:word} has no way to ask for big-endian data; the bytes would have to be swapped first.',
  API_NEGATIVE_OFFSET: '{api:word} refuses a negative offset ({value}).',
  API_OVERRUN:
    '{value} {value|row lies|rows lie} past the end of the buffer. {api:word} may refuse the draw call, or read zeros there.',
  API_INDEX_STRIDE: '{api:word} has no stride for indices: they are always packed.',
  API_INDEX_BASE: '{api:word} has no base vertex: the indices would have to be rewritten.',
  API_FORMAT: '{api:word} refuses this: it has no {format} format there.',
  API_OFFSET_ALIGNMENT: '{api:word} refuses this: the offset, {value}, must be a multiple of {bound}.',
  API_STRIDE_ALIGNMENT: '{api:word} refuses this: the stride, {value}, must be a multiple of {bound}.',
  API_STRIDE_LIMIT: '{api:word} refuses this: the stride, {value}, may be at most {bound}.',
  API_OVERLAP: '{api:word} refuses this: the attribute ends at byte {value} of a row of {bound}.',
} as const;
