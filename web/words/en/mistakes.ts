// The gallery’s rows of src/rule/mistakes.cpp: a name, the cause and the fix for each, and where no accessor’s
// numbers would give it away, how to tell it from those that look alike.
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
  'mistake.v-flipped': 'V flipped',
  'mistake.v-flipped.cause':
    'The loader computes 1 − v, or flips the image on loading, as OBJ and OpenGL habits suggest.',
  'mistake.v-flipped.fix': 'Use the UVs and the image as they are: (0, 0) is the image’s top left.',
  'mistake.parents-ignored': 'Parents ignored',
  'mistake.parents-ignored.cause': 'The loader uses each node’s own transform, without those of the nodes above it.',
  'mistake.parents-ignored.fix': 'Walk down from the scene’s roots, with world = parent × local.',
  'mistake.parents-ignored.tell': 'Parts at the top of the tree are in place, and deeper ones gather near the origin.',
  'mistake.first-primitive-only': 'First primitive only',
  'mistake.first-primitive-only.cause':
    'The loader draws primitives[0] of each mesh. A mesh can have several, often one for each material.',
  'mistake.first-primitive-only.fix': 'Loop over mesh.primitives.',
  'mistake.first-primitive-only.tell': 'What is drawn is whole, and the missing parts often have other materials.',
  'mistake.base-vertex-forgotten': 'Base vertex forgotten',
  'mistake.base-vertex-forgotten.cause':
    'The loader puts several primitives into one vertex buffer, but each one’s indices still count from 0.',
  'mistake.base-vertex-forgotten.fix':
    'Add the number of earlier vertices to each index, or pass it as the draw call’s base vertex.',
  'mistake.base-vertex-forgotten.tell': 'The first primitive is right, and all the shards hang on its vertices.',
  'mistake.winding-reversed': 'Winding reversed',
  'mistake.winding-reversed.cause':
    'The renderer takes clockwise for the front, as Direct3D does by default, or the loader swaps two corners.',
  'mistake.winding-reversed.fix': 'Make counter-clockwise the front.',
  'mistake.winding-reversed.tell': 'With culling off, the model is right and not mirrored.',
  'mistake.skin-skipped': 'Skin not applied',
  'mistake.skin-skipped.cause': 'The loader draws a skinned mesh like a rigid one, so it stays as it was bound.',
  'mistake.skin-skipped.fix': 'Move each vertex by Σ weight × world(joint) × inverseBind.',
  'mistake.skin-skipped.tell': 'The shape is intact and never bends, whatever plays.',
  'mistake.skin-with-node': 'Skinned mesh’s node applied too',
  'mistake.skin-with-node.cause':
    'The joints already carry the mesh into the world, and the loader multiplies by the mesh’s node again.',
  'mistake.skin-with-node.fix': 'Ignore the transform of a skinned mesh’s node, or cancel it with its inverse.',
  'mistake.skin-with-node.tell': 'The pose is right, but the whole is turned, moved or scaled.',
  'mistake.inverse-bind-ignored': 'Inverse bind matrices ignored',
  'mistake.inverse-bind-ignored.cause':
    'The loader skins with the joints’ world matrices alone, so each joint’s offset is applied twice.',
  'mistake.inverse-bind-ignored.fix': 'Use world(joint) × inverseBind for each joint.',
  'mistake.inverse-bind-ignored.tell':
    'Parts near the root stay close, and the further a joint is, the further its part flies.',
  'mistake.inverse-bind-transposed': 'Inverse bind matrices transposed',
  'mistake.inverse-bind-transposed.cause':
    'The loader reads each matrix row by row, which inverts its rotation and loses its translation.',
  'mistake.inverse-bind-transposed.fix': 'Read the 16 numbers column by column: the translation is in 12, 13 and 14.',
  'mistake.inverse-bind-transposed.tell':
    'Print one: its translation must be in the last column, and its last row 0, 0, 0, 1.',
  'mistake.inverse-bind-reversed': 'Inverse bind on the wrong side',
  'mistake.inverse-bind-reversed.cause': 'The loader computes inverseBind × world(joint).',
  'mistake.inverse-bind-reversed.fix': 'With column vectors it is world(joint) × inverseBind.',
  'mistake.inverse-bind-reversed.tell':
    'In the pose in which the mesh was bound it is right; it breaks as the joints move.',
  'mistake.joints-as-nodes': 'JOINTS taken as nodes',
  'mistake.joints-as-nodes.cause': 'The loader uses nodes[k] for a joint k.',
  'mistake.joints-as-nodes.fix': 'Use nodes[skin.joints[k]].',
  'mistake.joints-as-nodes.tell': 'Print the name of your joint 0: it must be that of nodes[skin.joints[0]].',
  'mistake.joints-reordered': 'Joints in another order',
  'mistake.joints-reordered.cause':
    'The loader collects the joints as it meets their nodes, but JOINTS counts in the order of skin.joints.',
  'mistake.joints-reordered.fix':
    'Keep the order of skin.joints, or renumber JOINTS and the inverse bind matrices with it.',
  'mistake.joints-reordered.tell': 'Print the names of your joints beside those of skin.joints.',
  'mistake.quaternion-order': 'Quaternion order',
  'mistake.quaternion-order.cause':
    'glTF stores x, y, z, w, and the loader’s maths library takes w first, as glm::quat’s constructor does.',
  'mistake.quaternion-order.fix': 'Pass the fourth number as w, for nodes and for animation keys.',
  'mistake.quaternion-order.tell': 'A rotation of 0, 0, 0, 1 must do nothing; here it makes a half turn.',
  'mistake.parents-reversed': 'Child × parent',
  'mistake.parents-reversed.cause': 'The loader multiplies a node and its parent in the wrong order.',
  'mistake.parents-reversed.fix': 'With column vectors, world = parent × local.',
  'mistake.parents-reversed.tell': 'It is right wherever parent and child only translate.',
  'mistake.trs-order': 'T, R and S in the wrong order',
  'mistake.trs-order.cause': 'The loader builds a node’s matrix as S × R × T, or in another order.',
  'mistake.trs-order.fix': 'It is T × R × S: scale first, then rotate, then translate.',
  'mistake.trs-order.tell': 'A node that has only one of the three is right.',
  'mistake.matrix-transposed': 'Node matrix transposed',
  'mistake.matrix-transposed.cause':
    'The loader reads node.matrix row by row, which inverts its rotation and puts its translation in the last row.',
  'mistake.matrix-transposed.fix': 'Read the 16 numbers column by column: the translation is in 12, 13 and 14.',
  'mistake.matrix-transposed.tell':
    'Parts turn the opposite way, and files with translation, rotation and scale are right.',
  'mistake.matrix-ignored': 'Node matrix ignored',
  'mistake.matrix-ignored.cause':
    'The loader reads only translation, rotation and scale, but some nodes have a matrix in their place.',
  'mistake.matrix-ignored.fix': 'Use node.matrix when it is there.',
  'mistake.matrix-ignored.tell': 'Nodes with a matrix are not turned at all, and the others are right.',
  'mistake.trs-ignored': 'Translation, rotation and scale ignored',
  'mistake.trs-ignored.cause':
    'The loader reads only node.matrix, but these nodes have translation, rotation and scale in its place.',
  'mistake.trs-ignored.fix': 'Without a matrix, compute T × R × S.',
  'mistake.trs-ignored.tell': 'Files whose nodes have a matrix are right.',
  'mistake.axes-z-up': 'Y and Z swapped',
  'mistake.axes-z-up.cause':
    'The loader turns the scene for an engine whose up is Z, though its up is Y; or the reverse.',
  'mistake.axes-z-up.fix': 'glTF’s up is +Y. Convert once, and only if your engine’s is not.',
  'mistake.axes-z-up.tell': 'Every model lies on its back or its face, and is otherwise whole.',
  'mistake.axes-mirrored': 'Scene mirrored',
  'mistake.axes-mirrored.cause':
    'The loader negates or swaps an axis for a left-handed engine, needlessly or without reversing the winding.',
  'mistake.axes-mirrored.fix': 'glTF is right-handed. If you must mirror it, mirror once and reverse the winding too.',
  'mistake.axes-mirrored.tell': 'Text on the model reads backwards.',
  'mistake.axes-on-positions': 'Axes changed on positions only',
  'mistake.axes-on-positions.cause':
    'The loader converts positions to other axes, and leaves normals and nodes as they were.',
  'mistake.axes-on-positions.fix': 'Convert everything alike, best with one matrix above the scene’s roots.',
  'mistake.axes-on-positions.tell': 'The light comes from the wrong side, and each part turns where it stands.',
  'mistake.axes-on-vertices': 'Axes changed on vertices, not nodes',
  'mistake.axes-on-vertices.cause':
    'The loader converts positions and normals to other axes, and leaves the nodes and joints as they were.',
  'mistake.axes-on-vertices.fix': 'Convert everything alike, best with one matrix above the scene’s roots.',
  'mistake.axes-on-vertices.tell': 'The light is right, but each part turns where it stands.',
  'mistake.units': 'Wrong units',
  'mistake.units.cause': 'The loader scales by 100 or 0.01, between centimetres and metres.',
  'mistake.units.fix': 'glTF is in metres. Scale once, above the scene’s roots.',
  'mistake.units.tell': 'Print the bounds of the whole scene: they are off by exactly 100.',
  'mistake.mirror-ignored': 'Mirrored nodes inside out',
  'mistake.mirror-ignored.cause':
    'Under a negative scale the front of a face is clockwise, and the renderer still culls as usual.',
  'mistake.mirror-ignored.fix': 'Reverse the front face when the world matrix’s determinant is negative.',
  'mistake.mirror-ignored.tell': 'Only mirrored copies are inside out, such as one wheel of a pair.',
  'mistake.normals-by-model-matrix': 'Normals by the model matrix',
  'mistake.normals-by-model-matrix.cause':
    'The shader transforms normals like positions, which tilts them under an uneven scale.',
  'mistake.normals-by-model-matrix.fix': 'Use the inverse transpose of the world matrix, and normalise.',
  'mistake.normals-by-model-matrix.tell': 'Only stretched parts are lit wrongly.',
  'mistake.normals-not-transformed': 'Normals not transformed',
  'mistake.normals-not-transformed.cause':
    'The shader lights with the normals as they are stored, though the node turns the mesh.',
  'mistake.normals-not-transformed.fix': 'Transform them by the inverse transpose of the world matrix.',
  'mistake.normals-not-transformed.tell': 'The light turns with each part, as if painted on.',
  'mistake.uv-set-ignored': 'Wrong UV set',
  'mistake.uv-set-ignored.cause': 'The loader always uses TEXCOORD_0, but this texture names another set.',
  'mistake.uv-set-ignored.fix': 'Use the set that the texture’s texCoord names.',
  'mistake.uv-set-ignored.tell': 'Only the textures that have a texCoord are wrong.',
  'mistake.texture-transform-ignored': 'Texture transform ignored',
  'mistake.texture-transform-ignored.cause':
    'The loader lacks KHR_texture_transform, which also gives quantized UVs their true scale.',
  'mistake.texture-transform-ignored.fix': 'Scale, rotate and offset the UVs as the extension says.',
  'mistake.texture-transform-ignored.tell': 'The texture is the right way up, but the wrong size or shifted.',
  'mistake.last-index-buffer': 'Last index buffer for all',
  'mistake.last-index-buffer.cause':
    'The loader binds each index buffer as it uploads it, and draws every primitive with the one bound last.',
  'mistake.last-index-buffer.fix': 'Bind each primitive’s own index buffer, or give each a vertex array object.',
  'mistake.last-index-buffer.tell': 'The last primitive is right, and the others are shards.',
  'mistake.copied-into-floats': 'Colours copied into floats',
  'mistake.copied-into-floats.cause':
    'The loader copies the bytes of 8-bit or 16-bit colours into floats, which prints as “x nan 0 0”.',
  'mistake.copied-into-floats.fix': 'Convert each integer, and divide it by 255 or 65,535.',
  'mistake.ancestors-left-out': 'Nodes above the skeleton left out',
  'mistake.ancestors-left-out.cause':
    'The loader starts at the top joint, but the nodes above it move the skeleton too.',
  'mistake.ancestors-left-out.fix': 'Compute a joint’s world matrix from the scene’s root, like any node’s.',
  'mistake.ancestors-left-out.tell': 'The pose is right, but skinned meshes are out of place among rigid ones.',
  'mistake.influences-dropped': 'Influences dropped',
  'mistake.influences-dropped.cause': 'The renderer keeps only one, two or three joints for each vertex.',
  'mistake.influences-dropped.fix': 'Blend all four, or at least keep the heaviest.',
  'mistake.influences-dropped.tell': 'Limbs are in place, and only the bends are creased.',
  'mistake.first-joint-set-only': 'Only JOINTS_0',
  'mistake.first-joint-set-only.cause':
    'The loader ignores JOINTS_1 and WEIGHTS_1, and the weights that are left do not sum to 1.',
  'mistake.first-joint-set-only.fix': 'Add up every set, or keep the four heaviest and renormalise them.',
  'mistake.first-joint-set-only.tell': 'Only vertices with more than four joints are off.',
  'mistake.rest-pose-ignored': 'Default pose ignored',
  'mistake.rest-pose-ignored.cause': 'The loader computes joint matrices only while an animation plays.',
  'mistake.rest-pose-ignored.fix': 'Compute them from the nodes’ own transforms too.',
  'mistake.rest-pose-ignored.tell': 'It comes right as soon as an animation plays.',
  'mistake.default-weights-ignored': 'Default morph weights ignored',
  'mistake.default-weights-ignored.cause': 'The loader starts every morph weight at 0.',
  'mistake.default-weights-ignored.fix': 'Start from node.weights, or else mesh.weights.',
  'mistake.default-weights-ignored.tell': 'Morphs work when they are animated.',
  'mistake.morph-skipped': 'Morph targets not applied',
  'mistake.morph-skipped.cause': 'The loader draws the base shape, whatever the weights.',
  'mistake.morph-skipped.fix': 'Add weight × target to each attribute, before the skin.',
  'mistake.morph-skipped.tell': 'No weight changes the shape.',
  'mistake.morph-absolute': 'Morph targets taken as positions',
  'mistake.morph-absolute.cause': 'The loader mixes towards each target, but a target holds displacements.',
  'mistake.morph-absolute.fix': 'Compute base + Σ weight × target.',
  'mistake.morph-absolute.tell': 'The mesh shrinks towards its origin as a weight nears 1.',
  'mistake.morph-normals-skipped': 'Normals not morphed',
  'mistake.morph-normals-skipped.cause': 'The loader morphs positions only, so the new shape has the old light.',
  'mistake.morph-normals-skipped.fix': 'Morph NORMAL and TANGENT too, and normalise them.',
  'mistake.morph-normals-skipped.tell': 'The light is right while every weight is 0.',
  'mistake.morph-reindexed': 'Base reindexed, targets not',
  'mistake.morph-reindexed.cause':
    'The loader reorders the base vertices, and the displacements land on other vertices.',
  'mistake.morph-reindexed.fix': 'Reorder every morph target with the base.',
  'mistake.morph-reindexed.tell': 'The mesh is right while every weight is 0, and turns spiky as one rises.',
  'mistake.long-way-round': 'Rotations the long way round',
  'mistake.long-way-round.cause': 'q and −q are one rotation, and the loader blends towards whichever is stored.',
  'mistake.long-way-round.fix': 'Negate the second key when the dot product of the two is negative.',
  'mistake.long-way-round.tell': 'Every key is right, and a joint spins for an instant between two of them.',
  'mistake.spline-as-linear': 'CUBICSPLINE taken as LINEAR',
  'mistake.spline-as-linear.cause':
    'A CUBICSPLINE key has three values: a tangent, the value, and another tangent. The loader expects one.',
  'mistake.spline-as-linear.fix': 'Branch on sampler.interpolation, and evaluate the Hermite spline.',
  'mistake.spline-as-linear.tell': 'The sampler’s output has three times as many rows as its input.',
  'mistake.step-as-linear': 'STEP taken as LINEAR',
  'mistake.step-as-linear.cause': 'The loader blends between keys that should jump.',
  'mistake.step-as-linear.fix': 'With STEP, hold each key until the next.',
  'mistake.step-as-linear.tell': 'Every key is right, and things slide between them.',
  'mistake.animation-composed': 'Animation on top of the rest pose',
  'mistake.animation-composed.cause': 'The loader multiplies a node’s own transform by the sampled one.',
  'mistake.animation-composed.fix': 'A sampled translation, rotation or scale replaces the node’s own.',
  'mistake.animation-composed.tell': 'It is right at rest, and jumps as soon as an animation starts.',
  'mistake.count-as-floats': 'Count taken as floats',
  'mistake.count-as-floats.cause': 'The loader copies count floats, which is only the first third of the positions.',
  'mistake.count-as-floats.fix': 'accessor.count is the number of rows: a VEC3 has three floats in each.',
  'mistake.transform-skipped.tell': 'Every part is whole, and all sit at the origin.',
  'mistake.mode-ignored.tell': 'Drawn as points, it is right, and primitive.mode is not 4.',
  'mistake.indices-ignored.tell': 'Drawn as points, it is right, and your draw call has no indices.',
  'mistake.indices-assumed.tell': 'Your draw call has a count of 0, or the loader reads accessors[-1].',
} as const;
