// Vertex attributes made safe for a GPU: finite floats, one row for each vertex.
#pragma once

#include "accessor/columns.h"
#include "scene/spread.h"

namespace lens {

struct Positions {
  Shared<Array> array;
  /// What `array` must be multiplied by. GPUs flush tiny floats to zero and overflow on huge ones.
  double scale = 1;
  Block drawable;  ///< a bool per vertex; empty when all are
  i64 asked = 0;
  i64 absent = 0;
  i64 not_finite = 0;
  i64 usable = 0;
  std::vector<Vec3> extremes;  ///< the outermost vertices along each axis
  Sphere spread;

  [[nodiscard]] i64 count() const { return array->rows(); }
  [[nodiscard]] bool is_drawable(i64 vertex) const {
    return drawable.size() == 0 || drawable.as<bool>().data()[vertex];
  }
  [[nodiscard]] bool has(i64 vertex) const { return vertex >= 0 && vertex < count() && is_drawable(vertex); }
  [[nodiscard]] Vec3 at(i64 vertex) const { return vec3(array->row(vertex)) * scale; }
  /// The extremes, and about `most` vertices from all over.
  [[nodiscard]] std::vector<Vec3> sample(i64 most) const;
};

[[nodiscard]] Result<Positions> clean_positions(const Shared<Column>& column);

/// The array itself if it is clean and long enough. Missing rows are zeros; a row with a value
/// that is not finite becomes `marker`.
[[nodiscard]] Result<Shared<Array>> clean_attribute(Memo& memo, const Shared<Array>& array, i64 vertices,
                                                    const std::array<float, 4>& marker);

inline constexpr std::array<float, 4> kMagenta{1, 0, 1, 1};

/// Colours for any attribute, scaled to the range of its declared values. Values outside are magenta.
[[nodiscard]] Result<Array> false_colors(const Column& column, const Column& declared);

/// Which of `count` things is the i-th of `picks`: spread evenly, in step with no period of theirs.
[[nodiscard]] i64 scattered(i64 i, i64 picks, i64 count);
/// A number in [0, 1) that is always the same for one `i`.
[[nodiscard]] double noise(i64 i);

}  // namespace lens
