// Vertices that share a place: where a mesh is split, why, and what it would be if it were not.
#pragma once

#include "scene/elements.h"

namespace lens {

/// For each vertex, the first that has its position.
struct Twins : Array {
  i64 places = 0;  ///< distinct positions

  [[nodiscard]] std::uint32_t first(i64 vertex) const { return values.data<std::uint32_t>()[vertex]; }
  [[nodiscard]] bool is_repeat(i64 vertex) const { return std::cmp_not_equal(first(vertex), vertex); }
};

[[nodiscard]] Result<Twins> find_twins(const Array& positions);

/// Gives twins one value: the first one's, or with `average` the mean direction of their first three components.
[[nodiscard]] Result<Array> weld(const Array& attribute, const Twins& twins, bool average);

struct Seam {
  std::uint32_t from, to;  ///< vertices
  /// Whether TEXCOORD, NORMAL and TANGENT differ across it.
  std::array<bool, 3> differs;
};

/// A block of Seam, one for each edge whose triangles meet in space and disagree there. The attributes
/// are in the order of `differs`, and may be null.
[[nodiscard]] Result<Block> find_seams(const Elements& triangles, const Twins& twins,
                                       const std::array<const Array*, 3>& attributes);

}  // namespace lens
