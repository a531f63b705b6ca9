// What a program wrote out, in any of the formats that are not glTF.
#pragma once

#include "diff/formats/known.h"
#include "diff/formats/layout.h"

namespace lens::diff {

enum class DumpFormat : std::uint8_t { gltf, obj, ply, table, buffer, layout };

/// In a list of indices: the end of a strip or a fan, and an index that names no vertex.
inline constexpr std::uint32_t kRestart = 0xFFFFFFFF, kNoVertex = kRestart - 1;

struct Dump {
  DumpFormat format = DumpFormat::gltf;
  /// Without elements, unless the format has them.
  FlatMesh mesh;
  /// The vertices of a draw call in their order, where only its mode is not known.
  SharedValues indices;
  /// How many of the vertices are the program's own rows, in its order.
  i64 rows = 0;
  /// Corners that name no vertex, and the line or the place of the first.
  i64 out_of_range = 0, first_out_of_range = 0;
  /// Which columns or bytes were taken for what.
  std::string reading;
  /// None of the file's values was found in it, so it counts only if a mistake explains it.
  bool is_guess = false;

  /// Whether it is the whole scene in the world, with all its attributes, and so has none of a dump's excuses.
  [[nodiscard]] bool is_strict() const { return format == DumpFormat::gltf || format == DumpFormat::layout; }
  [[nodiscard]] bool has_v_up() const { return format == DumpFormat::obj || format == DumpFormat::ply; }
  /// Adds a polygon as a fan, or with one or two corners a point or a line.
  void add_face(Growing<Element>& elements, std::span<const std::uint32_t> corners, i64 place);
};

/// Each is true of a text in UTF-8 that read_…() is meant for.
[[nodiscard]] bool is_obj(std::string_view text);
[[nodiscard]] bool is_ply(std::string_view text);

[[nodiscard]] Result<Dump> read_obj(std::string_view text);
[[nodiscard]] Result<Dump> read_ply(std::string_view bytes);
[[nodiscard]] Result<Dump> read_table(std::string_view text, KnownVertices& known);
/// The likeliest reading first. `layout` and `indices` may be empty.
[[nodiscard]] Result<std::vector<Dump>> read_buffer(Bytes bytes, Bytes indices, const VertexLayout& layout,
                                                    KnownVertices& known);

}  // namespace lens::diff
