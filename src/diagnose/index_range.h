// One pass over indices: which vertices they name.
#pragma once

#include "diagnose/column.h"

namespace lens::diagnosis {

struct IndexRange {
  i64 lowest = 0, highest = -1;
  i64 outside = 0;  ///< negative, fractional, or not below the vertex count
  i64 restarts = 0;
  i64 used = 0;           ///< distinct vertices
  bool complete = false;  ///< whether `used` was counted, over every index
};

/// Looks at about `most` of the indices, or at all if there are no more. `vertices` is 0 if it is not known.
[[nodiscard]] IndexRange scan_indices(const Column& indices, i64 vertices, i64 most);

}  // namespace lens::diagnosis
