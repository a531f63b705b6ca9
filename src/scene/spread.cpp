#include "scene/spread.h"

#include <algorithm>

namespace lens {

double quantile(std::vector<double>& values, double share) {
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

Sphere sphere_around(const std::vector<Vec3>& points) {
  if (points.empty()) return {};
  Vec3 low = points[0];
  Vec3 high = low;
  for (const Vec3& point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
  }
  const Vec3 center = low * 0.5 + high * 0.5;
  double squared = 0;
  for (const Vec3& point : points) squared = std::max(squared, dot(point - center, point - center));
  return {center, std::sqrt(squared)};
}

Sphere spread_of(const std::vector<Vec3>& points, double slack) {
  if (points.empty()) return {};
  const Sphere all = sphere_around(points);
  std::vector<double> values(points.size());
  Sphere most;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    std::ranges::transform(points, values.begin(), axis);
    most.center.*axis = quantile(values, 0.5);
  }
  for (std::size_t i = 0; i < points.size(); ++i) values[i] = length(points[i] - most.center);
  most.radius = quantile(values, 0.9);
  return most.radius > 0 && all.radius > slack * most.radius ? most : all;
}

}  // namespace lens
