#include "accessor/bounds.h"

#include <cmath>

namespace lens {

Bounds bounds_of(const Reading& reading) {
  const auto width = static_cast<std::size_t>(reading.components);
  if (const auto& known = reading.extremes)
    return {{known->min.data(), known->min.data() + width}, {known->max.data(), known->max.data() + width}};
  Bounds bounds{std::vector<double>(width, INFINITY), std::vector<double>(width, -INFINITY)};
  for (i64 row = reading.first; row < reading.first + reading.rows; ++row) {
    if (!reading.has(row)) continue;
    for (std::size_t c = 0; c < width; ++c) {
      const double value = reading.at(row, static_cast<int>(c));
      bounds.finite = bounds.finite && std::isfinite(value);
      bounds.min[c] = std::min(bounds.min[c], value);
      bounds.max[c] = std::max(bounds.max[c], value);
    }
  }
  return bounds;
}

}  // namespace lens
