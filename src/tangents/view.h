// What the tangent lens adds to the frame that a stage has just made.
#pragma once

#include "picture/stage.h"
#include "tangents/surface.h"

namespace lens {

/// Triangles on one side that get frames. The rest are drawn as usual.
inline constexpr i64 kMostFramedTriangles = 1'000'000;

struct TangentRequest {
  Overrides overrides;  ///< those of the frame
  int mesh = -1;        ///< the primitive to mark
  int primitive = -1;
  bool glyphs = false;
  bool seams = false;
  bool signs = false;        ///< whether to count the triangles of each sign of w
  std::vector<double> held;  ///< ids of the arrays that the page has
};

/// Stands in for the draws of this primitive that have the positions `replaces`.
struct SurfaceDraw {
  int mesh = 0, primitive = 0, replaces = 0;
  int indices = 0, positions = 0, normals = 0, tangents = 0, map_uvs = 0, uvs = 0, colors = 0;
  bool derivatives = false, handedness = true, green_up = true, object_space = false, anisotropy = true;
};

/// The kinds of line, in the order of their numbers. A split vertex is a line without length.
enum class MarkKind : std::uint8_t { tangent, bitangent, normal, uv_seam, hard_edge, tangent_seam, split_vertex };

/// Some triangles: how many, and of the primitive with most of them, where they are on the stage and the way they face.
struct TriangleGroup {
  i64 triangles = 0;
  int mesh = -1, primitive = -1;
  Vec3 center, facing;
  double radius = 0;
};

struct TangentSide {
  std::vector<SurfaceDraw> surfaces;
  /// For each line: its two ends on the stage, then its MarkKind.
  SharedValues marks;
  /// Of the marked primitive, when seams are asked for.
  i64 rows = 0, places = 0;
  /// Of all primitives, when signs are asked for: w is 1 at every corner, −1 at every corner, or neither.
  std::vector<TriangleGroup> signs;
  std::vector<Finding> notes;
};

struct TangentView {
  TangentSide declared, yours;
  std::vector<Upload> uploads;
};

[[nodiscard]] Result<TangentView> tangent_view(Stage& stage, const TangentRequest& request);

}  // namespace lens
