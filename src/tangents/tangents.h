// The arithmetic of tangent frames.
#pragma once

#include <optional>

#include "scene/math.h"

namespace lens {

/// The unit part of `tangent` that is perpendicular to the unit vector `normal`; zero if it has none.
[[nodiscard]] Vec3 gram_schmidt(Vec3 tangent, Vec3 normal);

/// Which way the texture runs on a triangle, as unit vectors.
struct TextureAxes {
  Vec3 right;  ///< along U
  Vec3 up;     ///< against V, which runs down the image

  /// The w that makes w · cross(normal, right) point up.
  [[nodiscard]] double handedness(Vec3 normal) const { return dot(cross(normal, right), up) < 0 ? -1 : 1; }
};

/// Nothing for a triangle without area, in space or in the texture.
[[nodiscard]] std::optional<TextureAxes> texture_axes(const std::array<Vec3, 3>& corners,
                                                      const std::array<const float*, 3>& uvs);

struct TangentFrame {
  Vec3 tangent, bitangent, normal;

  /// Carries a vertex's frame by `placement`, which may mirror it, and its normal by `for_normals`.
  [[nodiscard]] static TangentFrame of(Vec3 tangent, double w, Vec3 normal, const Affine& placement,
                                       const Affine& for_normals);
  /// The unit vector with these amounts of T, B and N.
  [[nodiscard]] Vec3 mix(Vec3 amounts) const {
    return unit(tangent * amounts.x + bitangent * amounts.y + normal * amounts.z);
  }
};

}  // namespace lens
