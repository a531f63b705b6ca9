#include "tangents/tangents.h"

namespace lens {

Vec3 gram_schmidt(Vec3 tangent, Vec3 normal) {
  const Vec3 rest = tangent - normal * dot(normal, tangent);
  // What is left of a tangent along the normal is rounding, and has no direction to trust.
  return length(rest) > 1e-6 * length(tangent) ? unit(rest) : Vec3{};
}

std::optional<TextureAxes> texture_axes(const std::array<Vec3, 3>& corners, const std::array<const float*, 3>& uvs) {
  const Vec3 a = corners[1] - corners[0];
  const Vec3 b = corners[2] - corners[0];
  const auto step = [&](std::size_t corner, int axis) { return double{uvs[corner][axis]} - uvs[0][axis]; };
  const double area = step(1, 0) * step(2, 1) - step(2, 0) * step(1, 1);
  if (!(std::abs(area) > 0) || !(length(cross(a, b)) > 0)) return {};
  return TextureAxes{unit((a * step(2, 1) - b * step(1, 1)) * (1 / area)),
                     unit((a * step(2, 0) - b * step(1, 0)) * (1 / area))};
}

TangentFrame TangentFrame::of(Vec3 tangent, double w, Vec3 normal, const Affine& placement, const Affine& for_normals) {
  const Vec3 t = unit(placement.direction(tangent));
  const Vec3 n = unit(for_normals.direction(normal));
  return {t, cross(n, t) * (w < 0 ? -1 : 1) * (placement.determinant() < 0 ? -1 : 1), n};
}

}  // namespace lens
