#include "excerpt/unplaced.h"

namespace lens {
namespace {

/// Less shear than this, against the length of its axis, is only the rounding of a rotation.
constexpr double kLeastShear = 1e-5;

double signed_volume(Vec3 x, Vec3 y, Vec3 z) { return dot(cross(x, y), z); }

/// Of the 24 ways to lay three axes along the world's with the same handedness, the nearest.
Affine nearest_quarter_turns(const Affine& axes) {
  constexpr Vec3 kDirections[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
  const double handedness = signed_volume(axes.x, axes.y, axes.z) < 0 ? -1 : 1;
  Affine best;
  double best_score = -3;
  for (const Vec3 x : kDirections) {
    for (const Vec3 y : kDirections) {
      const Vec3 z = cross(x, y) * handedness;
      const double score = dot(x, axes.x) + dot(y, axes.y) + dot(z, axes.z);
      if (dot(x, y) != 0 || score <= best_score) continue;
      best = {x, y, z, {}};
      best_score = score;
    }
  }
  return best;
}

}  // namespace

Affine unplaced(const Affine& world) {
  // Gram-Schmidt: the transform is `axes`, which only turn or mirror, times `shape`.
  const auto unit = [](Vec3 v) { return v * (1 / length(v)); };
  Affine axes;
  axes.x = unit(world.x);
  axes.y = unit(world.y - axes.x * dot(world.y, axes.x));
  axes.z = cross(axes.x, axes.y) * (signed_volume(world.x, world.y, world.z) < 0 ? -1 : 1);
  if (!axes.finite()) return {{length(world.x), 0, 0}, {0, length(world.y), 0}, {0, 0, length(world.z)}, {}};
  const auto shear = [](Vec3 column, Vec3 axis) {
    return std::abs(dot(column, axis)) > kLeastShear * length(column) ? dot(column, axis) : 0;
  };
  const Affine shape{{length(world.x), 0, 0},
                     {shear(world.y, axes.x), dot(world.y, axes.y), 0},
                     {shear(world.z, axes.x), shear(world.z, axes.y), dot(world.z, axes.z)},
                     {}};
  return nearest_quarter_turns(axes) * shape;
}

}  // namespace lens
