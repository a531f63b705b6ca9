// Every key of a rule, in the order in which the page shows them. The TypeScript types and tables are generated from
// this one by scripts/tables.cpp. docs/architecture.md has the recipe for adding a key.
//
// LENS_KEY(id, name, stage, values, sentence, note)
//   stage     the link of the chain that decides it, and so whether it belongs to an accessor, a primitive or the model
//   values    flag(usual), numbers(min, max), words(list) or choices(list), with the lists in key_values.h. A right loader
//             has `usual`, 0 or the first word, unless the file declares the key.
//   sentence  the code of the sentence that tells of a change to it
//   note      for the generated type, where the name is not the spec's
// clang-format off
LENS_KEY(component_type, "componentType", accessor, choices(kComponentTypes), component_type, "")
LENS_KEY(type, "type", accessor, words(kTypeNames), type, "")
LENS_KEY(normalized, "normalized", accessor, flag(false), normalized, "")
LENS_KEY(byte_stride, "byteStride", buffer_view, numbers(0, kMaxInteger), stride,
         "0 asks for packed rows. In a result it is always the real step.")
LENS_KEY(byte_offset, "byteOffset", accessor, numbers(-kMaxInteger, kMaxInteger), offset, "")
LENS_KEY(count, "count", accessor, numbers(0, kMaxInteger), count, "")
LENS_KEY(byte_order, "byteOrder", buffer, words(kByteOrders), byte_order, "")
LENS_KEY(origin, "origin", buffer_view, words(kOrigins), offset, "What byteOffset counts from.")
LENS_KEY(sparse, "sparse", accessor, flag(true), sparse_skipped, "Whether sparse values replace their rows.")
LENS_KEY(padding, "padding", accessor, flag(true), padding, "Whether matrix columns start on multiples of 4 bytes.")
LENS_KEY(decompress, "decompress", decode, flag(true), codec_skipped, "Whether meshopt and Draco data are decoded.")
LENS_KEY(filter, "filter", decode, flag(true), filter_skipped, "Whether the meshopt filter is applied.")
LENS_KEY(index_base, "indexBase", gpu, numbers(-(i64{1} << 32), i64{1} << 32), index_base,
         "Subtracted from each value.")
LENS_KEY(index_bits, "indexBits", gpu, numbers(0, 32), index_bits,
         "Keeps only so many low bits of each integer; 0 keeps all.")
LENS_KEY(overrun, "overrun", buffer, flag(false), overrun, "Reads on past the buffer's byteLength, to the end of its file.")
LENS_KEY(buffer_offset, "bufferOffset", buffer, numbers(-kMaxFile, kMaxFile), buffer_offset,
         "Where the buffer starts in its data.")
LENS_KEY(text_mode, "textMode", buffer, words(kTextModes), line_ends, "From where 0D 0A is read as 0A.")
LENS_KEY(sparse_byte_order, "sparseByteOrder", accessor, words(kByteOrders), byte_order, "Of the sparse indices.")

LENS_KEY(convert, "convert", values, flag(true), chain, "Whether integers are converted to floats, or their bytes copied.")
LENS_KEY(axes, "axes", values, words(kAxes), chain_axes, "What each x, y, z becomes: x-zy is (x, -z, y).")
LENS_KEY(flip_v, "flipV", values, flag(false), chain, "Whether each u, v becomes u, 1 - v.")
LENS_KEY(scale, "scale", values, words(kScales), chain_scale, "Multiplies each value.")
LENS_KEY(quaternion, "quaternion", values, words(kQuaternionOrders), chain, "What the four stored numbers are taken for.")
LENS_KEY(transposed, "transposed", values, flag(false), chain, "Whether matrices are taken to be stored row by row.")

LENS_KEY(mode, "mode", primitive, choices(kModes), mode, "")
LENS_KEY(indexed, "indexed", primitive, flag(true), indices_ignored, "Whether the indices are used.")
LENS_KEY(winding, "winding", primitive, words(kWindings), winding, "The order of corners that makes a front face.")
LENS_KEY(transform, "transform", primitive, flag(true), transform, "Whether the node's transform is applied.")

LENS_KEY(double_sided, "doubleSided", shading, flag(false), shading, "")
LENS_KEY(tangents, "tangents", shading, words(kTangentSources), shading, "Where the tangents come from.")
LENS_KEY(handedness, "handedness", shading, flag(true), shading, "Whether the bitangent takes the sign of TANGENT.w.")
LENS_KEY(green, "green", shading, words(kGreens), shading, "Which way the normal map's green points.")
LENS_KEY(orthogonalize, "orthogonalize", shading, flag(true), shading, "Whether T is made perpendicular to N.")
LENS_KEY(skin_tangents, "skinTangents", shading, flag(true), shading, "Whether the joints turn T as they turn N.")
LENS_KEY(normal_space, "normalSpace", shading, words(kNormalSpaces), shading, "The space of the normal map.")
LENS_KEY(split, "split", shading, flag(true), shading, "Whether vertices that share a position are kept apart.")
LENS_KEY(anisotropy, "anisotropy", shading, flag(true), shading, "Whether KHR_materials_anisotropy is applied.")

LENS_KEY(primitives, "primitives", triangles, words(kPrimitives), chain, "Which primitives of each mesh are drawn.")
LENS_KEY(base_vertex, "baseVertex", triangles, words(kOwners), chain, "Whose first vertex index 0 names.")
LENS_KEY(index_buffer, "indexBuffer", triangles, words(kOwners), chain, "Whose last index bufferView is read.")
LENS_KEY(tex_coord, "texCoord", triangles, words(kUvSets), chain, "The UV set that the base colour texture uses.")
LENS_KEY(texture_transform, "textureTransform", triangles, flag(true), chain, "Whether KHR_texture_transform is applied.")

LENS_KEY(morph, "morph", morph, words(kMorphs), chain, "What the values of a morph target are taken for.")
LENS_KEY(default_weights, "defaultWeights", morph, flag(true), chain, "Whether the weights of meshes and nodes are used.")
LENS_KEY(morph_normals, "morphNormals", morph, flag(true), chain, "Whether normals and tangents are morphed.")
LENS_KEY(reindexed, "reindexed", morph, flag(false), chain, "Whether base vertices are renumbered by first use.")

LENS_KEY(skin, "skin", skin, words(kSkins), chain, "Whether the skin is applied, and the mesh's own node.")
LENS_KEY(inverse_bind, "inverseBind", skin, words(kFactors), chain, "How inverse bind matrices are multiplied in.")
LENS_KEY(joints, "joints", skin, words(kJointLists), chain, "The list that JOINTS indexes.")
LENS_KEY(ancestors, "ancestors", skin, flag(true), chain, "Whether the nodes above the top joint move it.")
LENS_KEY(influences, "influences", skin, numbers(0, 32), chain_influences, "Keeps so many joints of a vertex; 0 keeps all.")
LENS_KEY(renormalize, "renormalize", skin, flag(false), chain, "Whether the weights kept are scaled to sum to 1.")
LENS_KEY(rest_pose, "restPose", skin, flag(true), chain, "Whether joints are posed while no animation plays.")

LENS_KEY(rotations, "rotations", animation, words(kRotationBlends), chain, "How two rotation keys are blended.")
LENS_KEY(cubic_spline, "cubicSpline", animation, words(kSplines), chain, "How CUBICSPLINE samplers are read.")
LENS_KEY(step, "step", animation, flag(true), chain, "Whether STEP samplers hold each key.")
LENS_KEY(animated, "animated", animation, words(kAnimated), chain, "How sampled values meet the node's own.")

LENS_KEY(nodes, "nodes", node, flag(true), chain, "Whether nodes are walked, or each mesh drawn once.")
LENS_KEY(local_transform, "localTransform", node, words(kLocalTransforms), chain, "Which of matrix and TRS are read.")
LENS_KEY(node_matrix, "nodeMatrix", node, words(kMatrixOrders), chain, "How node.matrix is taken to be stored.")
LENS_KEY(node_quaternion, "nodeQuaternion", node, words(kQuaternionOrders), chain, "As quaternion, for node.rotation.")
LENS_KEY(trs_order, "trsOrder", node, words(kTrsOrders), chain_trs_order, "The factors of a local matrix, from the left.")
LENS_KEY(parents, "parents", node, words(kFactors), chain, "How a parent's world matrix is multiplied in.")
LENS_KEY(divide, "divide", node, flag(false), chain, "Whether world positions are divided by their w, as on a GPU.")
LENS_KEY(mirror, "mirror", node, flag(true), chain, "Whether a negative determinant turns the faces.")
LENS_KEY(normal_matrix, "normalMatrix", node, words(kNormalMatrices), chain, "What takes normals into the world.")
LENS_KEY(world_axes, "worldAxes", node, words(kAxes), chain_world_axes, "As axes, for the whole posed scene.")
LENS_KEY(world_scale, "worldScale", node, words(kScales), chain_world_scale, "As scale, for the whole posed scene.")
// clang-format on
