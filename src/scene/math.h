// The little linear algebra that glTF needs, in doubles: misread floats span 76 orders of magnitude.
#pragma once

#include <array>
#include <cmath>
#include <span>

namespace lens {

struct Vec3 {
  double x = 0, y = 0, z = 0;

  friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
  bool operator==(const Vec3&) const = default;
};

template <typename T>
[[nodiscard]] Vec3 vec3(const T* values) {
  return {values[0], values[1], values[2]};
}
inline void store(Vec3 v, float* out) {
  for (const double value : {v.x, v.y, v.z}) *out++ = static_cast<float>(value);
}
[[nodiscard]] inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
[[nodiscard]] inline Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
[[nodiscard]] inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
[[nodiscard]] inline double distance(Vec3 a, Vec3 b) { return length(a - b); }
/// Zero for a vector that is zero or not finite.
[[nodiscard]] inline Vec3 unit(Vec3 v) {
  const double size = length(v);
  return size > 0 && std::isfinite(size) ? v * (1 / size) : Vec3{};
}
[[nodiscard]] inline bool is_finite(Vec3 a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }

/// x, y, z, w.
using Quaternion = std::array<double, 4>;

template <typename T>
[[nodiscard]] Quaternion quaternion(const T* q) {
  return {q[0], q[1], q[2], q[3]};
}

/// The top three rows of a glTF matrix, by column.
struct Affine {
  Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, t;

  /// From 16 numbers, column by column.
  template <typename T>
  [[nodiscard]] static Affine from_matrix(const T* m) {
    return {vec3(m), vec3(m + 4), vec3(m + 8), vec3(m + 12)};
  }
  [[nodiscard]] static Affine from_trs(Vec3 translation, const Quaternion& rotation, Vec3 scale);
  [[nodiscard]] static Affine scaling(double k) { return {{k, 0, 0}, {0, k, 0}, {0, 0, k}, {}}; }

  [[nodiscard]] Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  [[nodiscard]] Vec3 point(Vec3 v) const { return direction(v) + t; }
  [[nodiscard]] double determinant() const { return dot(x, cross(y, z)); }
  /// The most that it stretches one of the axes.
  [[nodiscard]] double stretch() const;
  [[nodiscard]] bool finite() const;
  bool operator==(const Affine&) const = default;
};

/// All four rows. The last is 0, 0, 0, 1 unless the matrix is misread, as when it is transposed.
struct Matrix : Affine {
  Vec3 bottom;
  double corner = 1;

  template <typename T>
  [[nodiscard]] static Matrix from_columns(const T* m) {
    return {from_matrix(m), {m[3], m[7], m[11]}, m[15]};
  }
  [[nodiscard]] bool is_affine() const { return bottom == Vec3{} && corner == 1; }
};

[[nodiscard]] Affine operator*(const Affine& a, const Affine& b);
[[nodiscard]] Matrix operator*(const Matrix& a, const Matrix& b);
/// The rotation `b`, then `a`.
[[nodiscard]] Quaternion product(const Quaternion& a, const Quaternion& b);
/// With `shortest`, it goes to whichever of b and -b is nearer.
[[nodiscard]] Quaternion slerp(const Quaternion& a, const Quaternion& b, double t, bool shortest = true);

}  // namespace lens
