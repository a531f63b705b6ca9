// Two whole meshes against each other. An element that is there twice is the same as one that is there once.
#pragma once

#include "diff/finder.h"

namespace lens::diff {

/// The elements of one part, by how the other mesh has them.
struct Tally {
  i64 elements = 0;  ///< that can be drawn and must be found
  i64 unmatched = 0, reversed = 0, normals = 0, uvs = 0, colors = 0;
  i64 negated = 0, flipped = 0;  ///< of `normals` and `uvs`
  i64 not_finite = 0;            ///< besides `elements`

  void add(const Tally& more);
  [[nodiscard]] bool is_clean() const { return unmatched + reversed + normals + uvs + colors == 0; }
};

struct Match {
  std::vector<Tally> parts;  ///< of the file
  Tally file, source;        ///< in all
  double error = 0;          ///< how far a matched corner is off at most
  /// The share of the file's elements that the source has right after the one before.
  double in_order = 0;
  /// Some of the source's unmatched elements, from all over it.
  std::vector<i64> strays;

  [[nodiscard]] bool is_same() const {
    return file.is_clean() && source.is_clean() && (source.not_finite == 0 || file.not_finite > 0);
  }
};

/// Whether it is so narrow that rounding may collapse it, after which optimisers drop it.
[[nodiscard]] bool is_thin(const FlatMesh& mesh, const Element& element, const Tolerance& tolerance);

[[nodiscard]] Result<Match> match(const FlatMesh& file, Finder& source, const Terms& terms);

}  // namespace lens::diff
