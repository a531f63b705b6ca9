// Finding a triangle, a line or a point in a mesh, whatever its place in the list and whichever corner comes first.
#pragma once

#include "diff/point_tree.h"

namespace lens::diff {

/// How an element differs from the one that it was found as.
struct Mismatch {
  bool unmatched = true;  ///< nothing is in its place, and so the rest are false
  bool reversed = false, normal = false, uv = false, color = false;

  [[nodiscard]] int count() const { return unmatched ? 5 : int{reversed} + int{normal} + int{uv} + int{color}; }
};

/// Whether one side's v is the other's 1 − v.
enum class FlipV : std::uint8_t { no, yes, either };

struct Terms {
  Tolerance tolerance;
  FlipV flip = FlipV::no;
};

struct Found {
  Mismatch mismatch;
  i64 element = -1;
  Element corners{};  ///< its corners, in the order of those that were looked for
  double error = 0;   ///< how far they are off at most
};

/// A quantity that either vertex lacks agrees.
[[nodiscard]] bool agree(Quantity quantity, const float* a, const float* b, const Terms& terms);

class Finder {
 public:
  /// It builds its tree when a search first needs one.
  explicit Finder(FlatMesh mesh) : mesh_(std::move(mesh)) {}

  [[nodiscard]] const FlatMesh& mesh() const { return mesh_; }
  /// The best fit for an element of `other`. `guess` is tried first, which makes meshes in the same order quick.
  [[nodiscard]] Found find(const FlatMesh& other, const Element& wanted, const Terms& terms, i64 guess = -1);
  /// The element whose centre is nearest, or close to that; -1 if there is none.
  [[nodiscard]] i64 nearest(Vec3 point);
  /// The first few elements whose centres are within `radius`.
  [[nodiscard]] std::vector<i64> around(Vec3 point, double radius);
  /// How many centres find() has looked at.
  [[nodiscard]] i64 seen() const { return seen_; }
  /// Fails if there was no memory for the tree, in which case searches have found nothing.
  [[nodiscard]] Result<void> status() const;

 private:
  const PointTree& tree();

  FlatMesh mesh_;
  std::optional<PointTree> tree_;
  Error error_;
  i64 searches_ = 0, seen_ = 0;
};

}  // namespace lens::diff
