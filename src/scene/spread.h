// The sphere that holds a cloud of points, or most of one that has wild outliers.
#pragma once

#include <vector>

#include "scene/math.h"

namespace lens {

struct Sphere {
  Vec3 center;
  double radius = 0;
};

/// Reorders the values, of which there must be one.
[[nodiscard]] double quantile(std::vector<double>& values, double share);

[[nodiscard]] Sphere sphere_around(const std::vector<Vec3>& points);
/// Holds all the points, unless that is over `slack` times the sphere that holds nine in ten.
[[nodiscard]] Sphere spread_of(const std::vector<Vec3>& points, double slack);

}  // namespace lens
