// One point of a surface: its frame, and the normal that a texel makes of it.
#pragma once

#include "picture/pick.h"

namespace lens {

/// A point of a drawn triangle: its first corner, plus `u` of the way to the second and `v` of the way to the third.
struct Spot {
  int mesh = -1;  ///< -1 for none
  int primitive = -1;
  int instance = 0;
  i64 triangle = 0;
  double u = 0, v = 0;
};

/// The point under a ray.
[[nodiscard]] Spot aim(const Stage& stage, bool yours, const Ray& ray);

/// Directions are in the world.
struct Probe {
  i64 triangles = 0;  ///< that the primitive has; 0 if the spot is on none
  Vec3 at;            ///< on the stage
  /// In the normal map, after its texture transform.
  double s = 0, t = 0;
  Vec3 tangent, bitangent, normal;
  double w = 1;
  Vec3 amounts;  ///< x, y and z
  Vec3 result;
};

/// `texel` is the map's red, green and blue there, from 0 to 1. `overrides` are those of the side.
[[nodiscard]] Result<Probe> probe(Stage& stage, bool yours, const Overrides& overrides, const Spot& spot, Vec3 texel);

}  // namespace lens
