// The sentences about the less used keys of a rule. They are not in sentences.ts, so that a first picture does not
// wait for them.
export const rareSentences = {
  BYTE_ORDER: 'You put each value’s {size} bytes together in reverse order; glTF is always little-endian.',
  'BYTE_ORDER.sparse': 'You read the sparse indices as big-endian; glTF is always little-endian.',
  'OFFSET.buffer':
    'You count from the start of the buffer, not of the bufferView, and so start {bytes} {bytes|byte|bytes} early.',
  'OFFSET.file':
    'You count from the start of the file, not of its BIN chunk, and so start {bytes} {bytes|byte|bytes} early.',
  'BUFFER_OFFSET.late': 'You take the buffer to start {bytes} {bytes|byte|bytes} later than it does.',
  'BUFFER_OFFSET.early': 'You take the buffer to start {bytes} {bytes|byte|bytes} earlier than it does.',
  LINE_ENDS: 'You read each 0D 0A as 0A, from the start of the {from}, and each one moves the bytes after it.',
  OVERRUN: 'You read on past the buffer’s byteLength.',
  PADDING: 'You put matrix columns {yours} bytes apart, but each is padded to {declared}.',
  'CODEC_SKIPPED.meshopt':
    'You take the {stream} bytes of a meshopt stream for the {decoded} bytes that it decodes to.',
  'CODEC_SKIPPED.draco':
    'You take the {stream} bytes of a Draco stream for the {decoded} bytes that this accessor gets from it.',
  'CODEC_SKIPPED.sparse': 'You read the sparse part from its meshopt stream without decoding it.',
  FILTER_SKIPPED: 'You decode the stream but skip its {filter} filter, so the values are still in their encoded form.',
  SPARSE_SKIPPED: 'You skip the sparse part, which replaces {rows} {rows|row|rows}.',
  INDEX_BASE: 'You subtract {base} from every value, as if these were indices counted from {base}; glTF counts from 0.',
  INDEX_BITS: 'You keep only {bits} bits of each value, so {wrap} wraps round to 0.',
  'INDEX_BITS.sign': 'You keep {bits} bits of each value and drop its sign, so −1 becomes {most}.',
  COUNT: 'You read {yours} {yours|row|rows}, but there {declared|is|are} {declared}.',
  MODE: 'You join the vertices as {mode}, which makes {elements}; they are stored as {declaredMode}, which makes {declaredElements}.',
  INDICES_IGNORED: 'You ignore the indices and join the vertices in the order in which they are stored.',
  'INDICES_IGNORED.recounts':
    'You ignore the indices and join the vertices in the order in which they are stored, which makes {elements} {elements|shape|shapes} instead of {declaredElements}.',
  INDICES_ASSUMED:
    'You expect indices, but this primitive has none: its vertices are to be joined in the order in which they are stored.',
  TRANSFORM:
    'You skip the node’s transform, so the mesh stays in its own space. Where that transform is the identity, nothing moves.',
  'TRANSFORM.quantized':
    'You skip the node’s transform, which is what scales these quantized positions back to their real size.',
  'TRANSFORM.skin': 'You skip the skin, so the mesh stays in the pose in which it is stored.',
  'TRANSFORM.instances': 'You skip the node’s transform, so each instance is placed by its own transform alone.',
  WINDING:
    'You take clockwise triangles for the front, but in glTF the front is counter-clockwise, so every face is inside out.',
  UNDECODABLE: 'From those bytes the stream does not decode; as declared, it does.',

  'UNCHANGED.notIntegers': 'This changes nothing: indexBits applies only to plain integers.',
  'UNCHANGED.oneByte': 'This changes nothing: a single byte has no order.',
  'UNCHANGED.originDecoded': 'This changes nothing: offsets count in the decoded bytes, wherever the stream lies.',
  'UNCHANGED.viewAtZero': 'This changes nothing: the bufferView starts at byte 0 of its buffer.',
  'UNCHANGED.notInGlb': 'This changes nothing: the buffer is not a GLB’s BIN chunk, so no header is in front of it.',
  'UNCHANGED.notSparse': 'This changes nothing: the accessor has no sparse part.',
  'UNCHANGED.noPadding': 'This changes nothing: only 8-bit MAT2 and MAT3, and 16-bit MAT3, have padded columns.',
  'UNCHANGED.notCompressed': 'This changes nothing: the data is not compressed.',
  'UNCHANGED.noFilter': 'This changes nothing: the data has no meshopt filter.',
  'UNCHANGED.fitsBits': 'This changes nothing: every value fits in that many bits.',
  'UNCHANGED.noOverrun': 'This changes nothing: every row lies within the buffer’s byteLength.',
  'UNCHANGED.noFaces': 'This changes nothing: points and lines have no front, back or tangent frame.',
  'UNCHANGED.otherFormat': 'This changes nothing: that key is for rows of another type.',
  'UNCHANGED.sameValues': 'This changes nothing: these values happen to come out the same.',
} as const;
