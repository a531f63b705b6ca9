// Every key of a rule, in the order in which the page shows them. The TypeScript types and tables are generated from
// this one by scripts/tables.cpp. docs/architecture.md has the recipe for adding a key.
//
// LENS_KEY(id, name, stage, values, sentence, note)
//   stage     the link of the chain that decides it, and so whether it belongs to an accessor or a primitive
//   values    flag(), numbers(min, max), words(list) or choices(list), with the lists in keys.cpp
//   sentence  the code of the sentence that tells of a change to it
//   note      for the generated type, where the name is not the spec's
// clang-format off
LENS_KEY(component_type, "componentType", accessor, choices(kComponentTypes), component_type, "")
LENS_KEY(type, "type", accessor, words(kTypeNames), type, "")
LENS_KEY(normalized, "normalized", accessor, flag(), normalized, "")
LENS_KEY(byte_stride, "byteStride", buffer_view, numbers(0, kMaxInteger), stride,
         "0 asks for packed rows. In a result it is always the real step.")
LENS_KEY(byte_offset, "byteOffset", accessor, numbers(-kMaxInteger, kMaxInteger), offset, "")
LENS_KEY(count, "count", accessor, numbers(0, kMaxInteger), count, "")
LENS_KEY(byte_order, "byteOrder", buffer, words(kByteOrders), byte_order, "")
LENS_KEY(origin, "origin", buffer_view, words(kOrigins), offset, "What byteOffset counts from.")
LENS_KEY(sparse, "sparse", accessor, flag(), sparse_skipped, "Whether sparse values replace their rows.")
LENS_KEY(padding, "padding", accessor, flag(), padding, "Whether matrix columns start on multiples of 4 bytes.")
LENS_KEY(decompress, "decompress", decode, flag(), codec_skipped, "Whether meshopt and Draco data are decoded.")
LENS_KEY(filter, "filter", decode, flag(), filter_skipped, "Whether the meshopt filter is applied.")
LENS_KEY(index_base, "indexBase", gpu, numbers(-(i64{1} << 32), i64{1} << 32), index_base,
         "Subtracted from each value.")
LENS_KEY(index_bits, "indexBits", gpu, numbers(0, 32), index_bits,
         "Keeps only so many low bits of each integer; 0 keeps all.")
LENS_KEY(overrun, "overrun", buffer, flag(), overrun, "Reads on past the buffer's byteLength, to the end of its file.")
LENS_KEY(buffer_offset, "bufferOffset", buffer, numbers(-kMaxFile, kMaxFile), buffer_offset,
         "Where the buffer starts in its data.")
LENS_KEY(text_mode, "textMode", buffer, words(kTextModes), line_ends, "From where 0D 0A is read as 0A.")
LENS_KEY(sparse_byte_order, "sparseByteOrder", accessor, words(kByteOrders), byte_order, "Of the sparse indices.")

LENS_KEY(mode, "mode", primitive, choices(kModes), mode, "")
LENS_KEY(indexed, "indexed", primitive, flag(), indices_ignored, "Whether the indices are used.")
LENS_KEY(winding, "winding", primitive, words(kWindings), winding, "The order of corners that makes a front face.")
LENS_KEY(transform, "transform", node, flag(), transform, "Whether the node's transform is applied.")

LENS_KEY(double_sided, "doubleSided", shading, flag(), shading, "")
LENS_KEY(tangents, "tangents", shading, words(kTangentSources), shading, "Where the tangents come from.")
LENS_KEY(handedness, "handedness", shading, flag(), shading, "Whether the bitangent takes the sign of TANGENT.w.")
LENS_KEY(green, "green", shading, words(kGreens), shading, "Which way the normal map's green points.")
LENS_KEY(orthogonalize, "orthogonalize", shading, flag(), shading, "Whether T is made perpendicular to N.")
LENS_KEY(skin_tangents, "skinTangents", shading, flag(), shading, "Whether the joints turn T as they turn N.")
LENS_KEY(normal_space, "normalSpace", shading, words(kNormalSpaces), shading, "The space of the normal map.")
LENS_KEY(split, "split", shading, flag(), shading, "Whether vertices that share a position are kept apart.")
LENS_KEY(anisotropy, "anisotropy", shading, flag(), shading, "Whether KHR_materials_anisotropy is applied.")
// clang-format on
