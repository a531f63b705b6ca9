// Whether a skin's joints are the ones that its vertices and its inverse bind matrices mean.
#pragma once

#include "scene/pose.h"
#include "shape/faces.h"

namespace lens {

struct BindingFlaw {
  Finding finding;    ///< at the first primitive that it concerns
  List<char> joints;  ///< a flag for each of the skin's
};

/// By skin: the meshes that it deforms. A mesh of a crowd is listed for only its first few skins.
[[nodiscard]] List<std::vector<int>> meshes_by_skin(const Document& document);

/// Where the vertices of each joint of one skin lie. It is gathered in steps, each of which counts only if the store is
/// not waiting afterwards.
class SkinSample {
 public:
  /// The vertices that follow one joint more than any other.
  struct Cloud {
    double count = 0;
    Vec3 sum;
    double squares = 0;
    const Primitive* first = nullptr;

    [[nodiscard]] Vec3 center() const { return sum * (1 / count); }
    [[nodiscard]] double radius() const { return std::sqrt(std::max(squares / count - dot(center(), center()), 0.0)); }
  };

  /// `meshes` must outlast it.
  SkinSample(const Document& document, int skin, std::span<const int> meshes);

  /// Samples about a piece of vertices.
  void step(const Columns& columns);
  [[nodiscard]] bool done() const { return meshes_.empty(); }
  /// Once it is done. `rest` is the rest pose.
  [[nodiscard]] std::optional<BindingFlaw> flaw(const Columns& columns, const Pose& rest) const;

 private:
  /// Returns the rows that it has read, and leaves in `row_` where the primitive goes on, or 0.
  i64 add_vertices(const Columns& columns, int mesh);

  int skin_;
  std::span<const int> meshes_;  ///< those still to come, from this primitive and row on
  int primitive_ = 0;
  i64 row_ = 0;
  List<Cloud> clouds_;  ///< by joint
  Box box_;
};

/// All the steps at once.
[[nodiscard]] std::optional<BindingFlaw> flaw_of_skin(const Columns& columns, const Pose& rest, int skin,
                                                      std::span<const int> meshes);

/// The joint with the greatest weight, by its place in the skin; -1 if there is none.
[[nodiscard]] i64 main_joint(const Column& joints, const Column& weights, i64 vertex);

}  // namespace lens
