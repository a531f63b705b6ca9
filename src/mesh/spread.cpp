#include "mesh/spread.h"

#include <algorithm>

namespace lens {
namespace {

double quantile(std::vector<double>& values, double share) {
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

}  // namespace

Sphere spread_of(const std::vector<Vec3>& points, double slack) {
  if (points.empty()) return {};
  std::vector<double> values(points.size());
  Sphere all;
  Sphere most;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    std::ranges::transform(points, values.begin(), axis);
    const auto [low, high] = std::ranges::minmax(values);
    all.center.*axis = low / 2 + high / 2;
    most.center.*axis = quantile(values, 0.5);
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    all.radius = std::max(all.radius, length(points[i] - all.center));
    values[i] = length(points[i] - most.center);
  }
  most.radius = quantile(values, 0.9);
  return most.radius > 0 && all.radius > slack * most.radius ? most : all;
}

}  // namespace lens
