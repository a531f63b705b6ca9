#include "excerpt/unplaced.h"

#include <algorithm>
#include <tuple>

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

Quaternion unplaced(const Quaternion& rotation) {
  // Such a rotation has one, two or four components of the same size, and zeros for the rest.
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return std::abs(rotation[i]); });
  Quaternion best{0, 0, 0, 1};
  double best_score = 0;
  for (const std::size_t parts : {1U, 2U, 4U}) {
    Quaternion turn{};
    double score = 0;
    for (const std::size_t i : std::span(order).first(parts)) {
      turn[i] = std::copysign(1 / std::sqrt(static_cast<double>(parts)), rotation[i]);
      score += turn[i] * rotation[i];
    }
    if (score > best_score) std::tie(best, best_score) = std::pair(turn, score);
  }
  return best;
}

double rounded(double value, int digits) {
  if (!std::isnormal(value)) return 0;
  const double scale = std::pow(10.0, std::min(digits - 1 - std::floor(std::log10(std::abs(value))), 22.0));
  return std::round(value * scale) / scale;
}

}  // namespace lens
