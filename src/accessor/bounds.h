// The least and the greatest value of each component.
#pragma once

#include "accessor/read.h"

namespace lens {

struct Bounds {
  /// NaN counts for neither. With no other value, they are infinity and minus infinity.
  std::vector<double> min, max;
  bool finite = true;  ///< whether every value is
};

/// Of the rows that are there. It costs nothing where the kernel has found them on its way.
[[nodiscard]] Bounds bounds_of(const Reading& reading);

}  // namespace lens
