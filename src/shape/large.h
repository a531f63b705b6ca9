// flaw_of() for a primitive whose triangles or vertices are too many to hold at once.
#pragma once

#include "shape/solid.h"
#include "shape/triangle_runs.h"

namespace lens {

/// Up to this, a primitive takes about 150 MB when it is read whole.
inline constexpr i64 kMostTrianglesAtOnce = 1 << 21;
inline constexpr i64 kMostVerticesAtOnce = 1 << 21;

/// What the check of one primitive's shape gives.
struct Shape {
  i64 triangles = 0;
  Patch patch;
  std::optional<Flaw> flaw;
};

[[nodiscard]] Result<Shape> shape_of(const Faces& faces);

class LargeShape {
 public:
  [[nodiscard]] static bool has_many_triangles(const Document& document, const Primitive& primitive);
  [[nodiscard]] static bool suits(const Document& document, const Primitive& primitive);

  /// `bounds` are those of all its raw positions: points must have the same places in every run. It is of no use if the
  /// store is waiting afterwards.
  LargeShape(Sources& sources, const Primitive& primitive, const Bounds& bounds);

  /// Takes the next piece, and gives nothing until the last. A pending call can be repeated.
  [[nodiscard]] Result<std::optional<Shape>> step(Sources& sources);
  [[nodiscard]] i64 rows_read() const { return runs_.rows_read(); }

 private:
  [[nodiscard]] Result<void> survey(const Faces& faces);
  [[nodiscard]] Result<Shape> conclude(const Faces& last);

  const Primitive* primitive_;
  TriangleRuns runs_;
  Box grid_;
  Box box_;  ///< of the vertices that its triangles use
  Survey survey_;
  DuplicateSample duplicates_;
  /// Only in a second pass, which is made if the answer depends on whether the mesh is closed.
  std::optional<std::uint64_t> balance_;
  std::optional<Flaw> flaw_;
};

}  // namespace lens
