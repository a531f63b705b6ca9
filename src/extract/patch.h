// A run of one primitive's triangles, lines or points, and the vertices that they name.
#pragma once

#include "extract/stored_rows.h"

namespace lens::extract {

struct Patch {
  std::vector<i64> places;    ///< in the index list, in order
  std::vector<i64> vertices;  ///< in rising order
  std::vector<i64> indices;   ///< for each place, its vertex among those; empty if the primitive has none
  i64 elements = 0, all_elements = 0;
};

/// Up to `most` elements from `first` on, whose vertices have a row in each of `attributes`. The first of those is
/// POSITION.
[[nodiscard]] Patch choose_patch(Mode mode, const StoredRows* indices, const std::vector<const StoredRows*>& attributes,
                                 i64 first, i64 most);

}  // namespace lens::extract
