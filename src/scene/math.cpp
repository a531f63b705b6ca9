#include "scene/math.h"

#include <algorithm>

namespace lens {

Affine Affine::from_trs(Vec3 translation, const Quaternion& rotation, Vec3 scale) {
  // Not normalized, as in a real loader: a misread rotation also stretches.
  const auto [x, y, z, w] = rotation;
  return {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * scale.x,
          Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * scale.y,
          Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * scale.z, translation};
}

double Affine::stretch() const { return std::max({length(x), length(y), length(z)}); }

bool Affine::finite() const { return is_finite(x) && is_finite(y) && is_finite(z) && is_finite(t); }

Affine operator*(const Affine& a, const Affine& b) {
  return {a.direction(b.x), a.direction(b.y), a.direction(b.z), a.point(b.t)};
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  if (a.is_affine() && b.is_affine()) return {static_cast<const Affine&>(a) * b};
  const auto top = [&](Vec3 column, double w) { return a.direction(column) + a.t * w; };
  const auto last = [&](Vec3 column, double w) { return dot(a.bottom, column) + a.corner * w; };
  const auto [x, y, z] = b.bottom;
  return {{top(b.x, x), top(b.y, y), top(b.z, z), top(b.t, b.corner)},
          {last(b.x, x), last(b.y, y), last(b.z, z)},
          last(b.t, b.corner)};
}

Quaternion product(const Quaternion& a, const Quaternion& b) {
  const Vec3 u = vec3(a.data());
  const Vec3 v = vec3(b.data());
  const auto [x, y, z] = v * a[3] + u * b[3] + cross(u, v);
  return {x, y, z, a[3] * b[3] - dot(u, v)};
}

Quaternion slerp(const Quaternion& a, const Quaternion& b, double t, bool shortest) {
  const double cosine = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
  const double sign = shortest && cosine < 0 ? -1 : 1;
  double from = 1 - t;
  double to = t;
  if (std::abs(cosine) < 0.9999) {
    const double angle = std::acos(sign * cosine);
    from = std::sin(from * angle) / std::sin(angle);
    to = std::sin(to * angle) / std::sin(angle);
  }
  to *= sign;
  Quaternion mixed;
  for (std::size_t i = 0; i < 4; ++i) mixed[i] = a[i] * from + b[i] * to;
  return mixed;
}

}  // namespace lens
