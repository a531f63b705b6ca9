// The sums from which a primitive's flaws are told, and the parts of flaw_of(), one to a file.
#pragma once

#include "shape/flaw.h"

namespace lens {

/// One pass over the faces, which are the triangles that have an area.
struct Survey {
  Survey() = default;
  explicit Survey(const Faces& faces);
  /// Takes in another piece of the same primitive.
  void add(const Survey& more);

  i64 count = 0;
  double area = 0;
  double volume = 0;  ///< signed; it means something only if the mesh is closed
  Vec3 vector_area;   ///< the sum of normal × area, which is zero if it is closed
  bool flat = true;
  Vec3 first_normal;
  std::optional<bool> closed;  ///< where the faces at hand are not all, and so cannot tell

  // Of the faces whose normals have a direction.
  i64 shaded = 0;
  double shaded_area = 0;
  /// The mean of face normal × shading normalᵀ. Its trace is the mean cosine between the two.
  Affine agreement = Affine::scaling(0);
  Vec3 mean_shading;
  i64 opposed = 0;  ///< the two point well apart
  double opposed_area = 0;
  i64 unsure = 0;            ///< they point neither together nor well apart
  i64 corners_behind = 0;    ///< corners whose normal is on or behind their face
  i64 corners_at_odds = 0;   ///< faces with two normals about 90° or more apart
  double corner_cosine = 0;  ///< between a corner's normal and its face, as a mean by area

  [[nodiscard]] double share(i64 some) const {
    return static_cast<double>(some) / static_cast<double>(std::max<i64>(shaded, 1));
  }
};

/// With fewer triangles than a box, a primitive is often a card, a decal or a placeholder.
inline constexpr i64 kFewTriangles = 12;

/// Faces and normals that are more than 120° apart are opposed, and those within 60° agree.
inline constexpr double kClearCosine = 0.5;

[[nodiscard]] inline bool is_opposed(const Faces& faces, i64 triangle) {
  return dot(faces.face(triangle).normal, faces.shading(triangle)) < -kClearCosine;
}

/// A flaw at the primitive, with the facts `some` and `all` in triangles.
[[nodiscard]] Flaw flaw_at(const Faces& faces, Code code, bool suspect, i64 some, Args facts = {});

/// Summed over a primitive, this is 0 if every edge is run through as often in one direction as in the other.
[[nodiscard]] std::uint64_t edge_balance(const Faces& faces);
/// Whether it may be closed, and then has enough volume for its area to have an inside. Only its edges can tell more.
[[nodiscard]] bool may_be_solid(const Survey& survey);
/// Whether a flaw is the answer, or one that is found after it may still be graver.
[[nodiscard]] inline bool is_decisive(const Flaw& flaw) {
  return flaw.finding.severity == Severity::warning || flaw.finding.code == Code::reversed_duplicates;
}

/// The one flaw that best accounts for how a primitive looks, if it has any.
[[nodiscard]] FoundFlaw flaw_of(const Faces& faces, const Survey& survey);

[[nodiscard]] FoundFlaw find_degenerate(const Faces& faces, const Survey& survey);
[[nodiscard]] FoundFlaw find_shredding(const Faces& faces, const Survey& survey);
[[nodiscard]] FoundFlaw find_strays(const Faces& faces, const Survey& survey);
[[nodiscard]] FoundFlaw find_duplicates(const Faces& faces, const Survey& survey);
[[nodiscard]] FoundFlaw find_wrong_normals(const Faces& faces, const Survey& survey);
[[nodiscard]] FoundFlaw find_inside_out(const Faces& faces, const Survey& survey);

/// find_duplicates() for a primitive that comes in runs, where the two faces of a pair can be far apart.
class DuplicateSample {
 public:
  void add(const Faces& run);
  /// After the last run. Its count of triangles is an estimate.
  [[nodiscard]] std::optional<Flaw> flaw(const Faces& last, const Survey& survey);

 private:
  struct Face {
    std::uint64_t key;
    bool is_lit_from_behind;
  };
  std::vector<Face> faces_;
};

}  // namespace lens
