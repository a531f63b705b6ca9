// A drawn piece with a tangent frame at each vertex, under the tangent keys of its rule.
#pragma once

#include "gltf/normal_map_info.h"
#include "scene/piece.h"
#include "tangents/seams.h"

namespace lens {

enum class TangentSource : std::uint8_t { file, mikktspace, derivatives };

struct TangentRule {
  /// The file's tangents if it has them and normals too, else MikkTSpace's, as the spec asks.
  TangentSource source = TangentSource::file;
  bool handedness = true;
  bool green_up = true;
  bool orthogonalize = true;
  bool skin_tangents = true;
  bool object_space = false;
  bool split = true;
  bool anisotropy = true;

  [[nodiscard]] static TangentRule of(const Primitive& primitive, const PartialRule& as);
};

/// Parallel rows. Only `positions` is never null.
struct VertexRows {
  Shared<Array> positions, normals, tangents, map_uvs, uvs, colors;
};

struct Surface {
  TangentRule rule;
  NormalMapInfo map_info;
  /// A row for each vertex of the piece.
  VertexRows vertices;
  /// What is drawn: the same, or a row for each corner where frames had to be made. It has normals and tangents.
  VertexRows drawn;
  Shared<Elements> triangles;  ///< of `drawn`, in the piece's order
};

/// The piece must be made of triangles.
[[nodiscard]] Result<Surface> make_surface(const Columns& columns, const Piece& piece);

[[nodiscard]] Result<Shared<Twins>> twins_of(Memo& memo, const Array& positions);

}  // namespace lens
