// The gallery’s rows of src/rule/mistakes.cpp: a name, the cause and the fix for each.
export const mistakes = {
  'mistake.stride-ignored': 'Stride ignored',
  'mistake.stride-ignored.cause':
    'The loader steps by the size of one element, or looks for byteStride on the accessor. These rows are interleaved or padded.',
  'mistake.stride-ignored.fix':
    'Step by bufferView.byteStride when it is there, and by the element size only when it is not.',
  'mistake.float-assumed': 'Floats assumed',
  'mistake.float-assumed.cause':
    'The loader takes every attribute for 32-bit floats. Colours, UVs, weights and quantized positions can be 8-bit or 16-bit integers.',
  'mistake.float-assumed.fix': 'Branch on accessor.componentType, and honour accessor.normalized.',
  'mistake.joints-u16-assumed': 'Joints read as u16',
  'mistake.joints-u16-assumed.cause':
    'The loader takes JOINTS for 16-bit integers, but these are 8-bit: two joints fuse into one that does not exist.',
  'mistake.joints-u16-assumed.fix': 'JOINTS can be UNSIGNED_BYTE or UNSIGNED_SHORT. Branch on componentType.',
  'mistake.joints-u8-assumed': 'Joints read as u8',
  'mistake.joints-u8-assumed.cause':
    'The loader takes JOINTS for 8-bit integers, but these are 16-bit: every other joint becomes 0.',
  'mistake.joints-u8-assumed.fix': 'JOINTS can be UNSIGNED_BYTE or UNSIGNED_SHORT. Branch on componentType.',
  'mistake.index-u16-assumed': 'Indices read as u16',
  'mistake.index-u16-assumed.cause':
    'The loader takes all indices for 16-bit. It splits a 32-bit index into itself and a 0, or fuses two 8-bit ones.',
  'mistake.index-u16-assumed.fix':
    'Indices can be 8, 16 or 32 bits wide. Pass accessor.componentType to the draw call.',
  'mistake.index-u32-assumed': 'Indices read as u32',
  'mistake.index-u32-assumed.cause':
    'The loader takes all indices for 32-bit, and fuses narrower ones into numbers far past the last vertex.',
  'mistake.index-u32-assumed.fix': 'Indices can be 8, 16 or 32 bits wide. Widen them by their componentType.',
  'mistake.index-narrowed': 'Indices cut to 16 bits',
  'mistake.index-narrowed.cause':
    'The indices are read correctly and then stored in 16 bits, so 65,536 becomes 0. Only large meshes break.',
  'mistake.index-narrowed.fix': 'Keep 32-bit indices when a primitive has more than 65,535 vertices.',
  'mistake.accessor-offset-dropped': 'Accessor offset dropped',
  'mistake.accessor-offset-dropped.cause':
    'The loader starts at the bufferView and forgets accessor.byteOffset, so every accessor of a view reads the first one’s data.',
  'mistake.accessor-offset-dropped.fix': 'Start at bufferView.byteOffset + accessor.byteOffset.',
  'mistake.view-offset-dropped': 'View offset dropped',
  'mistake.view-offset-dropped.cause':
    'The loader counts from the start of the buffer and forgets bufferView.byteOffset.',
  'mistake.view-offset-dropped.fix': 'Start at bufferView.byteOffset + accessor.byteOffset.',
  'mistake.offset-from-file': 'Offsets from the file’s start',
  'mistake.offset-from-file.cause':
    'The loader counts from the first byte of the GLB, and reads the header and the JSON as data.',
  'mistake.offset-from-file.fix':
    'The buffer starts after the BIN chunk’s header: at 12 + 8 + the JSON chunk’s length + 8.',
  'mistake.mode-ignored': 'Mode ignored',
  'mistake.mode-ignored.cause':
    'The loader draws everything as a list of triangles, but this primitive is a strip, a fan, lines or points.',
  'mistake.mode-ignored.fix': 'Pass primitive.mode to the draw call. It is 4, TRIANGLES, only by default.',
  'mistake.indices-ignored': 'Indices ignored',
  'mistake.indices-ignored.cause': 'The loader joins the vertices in the order in which they are stored.',
  'mistake.indices-ignored.fix': 'When primitive.indices is there, make an indexed draw call.',
  'mistake.indices-assumed': 'Indices assumed',
  'mistake.indices-assumed.cause': 'The loader always makes an indexed draw call, but this primitive has no indices.',
  'mistake.indices-assumed.fix': 'primitive.indices is optional. Without it, draw the vertices in order.',
  'mistake.normalized-ignored': 'Normalization ignored',
  'mistake.normalized-ignored.cause':
    'The loader uses the stored integers as they are: 255 is taken for 255.0, not for 1.0.',
  'mistake.normalized-ignored.fix':
    'When accessor.normalized is true, divide by the type’s largest value, and clamp at -1.',
  'mistake.normalized-always': 'Always normalized',
  'mistake.normalized-always.cause':
    'The loader normalizes every integer attribute, even joints and quantized positions, which are plain numbers.',
  'mistake.normalized-always.fix': 'Normalize only when accessor.normalized is true.',
  'mistake.count-from-view': 'Count from the view’s length',
  'mistake.count-from-view.cause':
    'The loader divides bufferView.byteLength by the element size, but a view can hold other data too.',
  'mistake.count-from-view.fix': 'Read accessor.count elements.',
  'mistake.count-as-triangles': 'Count taken as triangles',
  'mistake.count-as-triangles.cause':
    'The loader multiplies the count of the indices by 3, and reads on into whatever follows.',
  'mistake.count-as-triangles.fix': 'accessor.count is already the number of indices.',
  'mistake.sparse-skipped': 'Sparse skipped',
  'mistake.sparse-skipped.cause':
    'The loader reads the base data, or zeros, and never applies the sparse replacements.',
  'mistake.sparse-skipped.fix': 'After reading, overwrite the rows named by sparse.indices with sparse.values.',
  'mistake.compression-skipped': 'Compression skipped',
  'mistake.compression-skipped.cause': 'The loader reads a meshopt or Draco stream as if it were plain data.',
  'mistake.compression-skipped.fix':
    'Decode first, or refuse a file whose extensionsRequired lists something that you do not support.',
  'mistake.filter-skipped': 'Meshopt filter skipped',
  'mistake.filter-skipped.cause':
    'The loader decodes the stream but does not run its filter, so normals, rotations or floats stay encoded.',
  'mistake.filter-skipped.fix': 'Run the filter that the extension names on the decoded bytes.',
  'mistake.transform-skipped': 'Node transform skipped',
  'mistake.transform-skipped.cause':
    'The loader draws meshes without their nodes. Parts pile up at the origin, and quantized ones come out the wrong size.',
  'mistake.transform-skipped.fix': 'Multiply by the node’s world matrix: its own transform under all its parents’.',
  'mistake.big-endian': 'Big-endian read',
  'mistake.big-endian.cause':
    'The loader reads with the most significant byte first, as Java’s ByteBuffer and JavaScript’s data views do by default.',
  'mistake.big-endian.fix': 'Ask for little-endian: all of glTF is.',
  'mistake.tangent-as-vec3': 'TANGENT read as VEC3',
  'mistake.tangent-as-vec3.cause':
    'The loader takes a tangent for three numbers. It loses w, and in a packed view it drifts by one float each row.',
  'mistake.tangent-as-vec3.fix': 'TANGENT is a VEC4: a direction, and the sign of the bitangent.',
  'mistake.matrix-padding-ignored': 'Matrix padding ignored',
  'mistake.matrix-padding-ignored.cause':
    'The loader packs matrix columns tightly, but each starts on a multiple of 4 bytes.',
  'mistake.matrix-padding-ignored.fix': 'Round each column up to 4 bytes in 8-bit MAT2 and MAT3, and in 16-bit MAT3.',
} as const;
