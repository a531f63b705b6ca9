#include "diagnose/unwrap.h"

#include <cmath>
#include <set>

namespace lens::diagnosis {
namespace {

/// With more choices for each corner, some wrong triangle is always as small as the right one.
constexpr i64 kMostLifts = 3;
/// The smallest triangle is the true one if every other choice is this many times as large.
constexpr double kClearlySmaller = 2;

using Triangle = std::array<i64, 3>;

double distance(const Column& positions, i64 a, i64 b) {
  double square = 0;
  for (int c = 0; c < 3; ++c) {
    const double step = positions.at(a, c) - positions.at(b, c);
    square += step * step;
  }
  return std::sqrt(square);
}

double perimeter(const Column& positions, const Triangle& triangle) {
  const auto [a, b, c] = triangle;
  return distance(positions, a, b) + distance(positions, b, c) + distance(positions, c, a);
}

/// The smallest triangle that comes of adding multiples of the modulus to the stored indices.
struct Lift {
  Triangle best{};
  bool certain = false;
};

Lift lift(const Column& positions, const Triangle& stored, i64 modulus) {
  Lift found{stored};
  double least = INFINITY;
  double second = INFINITY;
  for (i64 a = stored[0]; a < positions.rows(); a += modulus) {
    for (i64 b = stored[1]; b < positions.rows(); b += modulus) {
      for (i64 c = stored[2]; c < positions.rows(); c += modulus) {
        if (a == b || b == c || a == c) continue;
        const double around = perimeter(positions, {a, b, c});
        second = std::min(second, std::max(least, around));
        if (around < least) found.best = {a, b, c};
        least = std::min(least, around);
      }
    }
  }
  found.certain = least * kClearlySmaller < second;
  return found;
}

}  // namespace

Unwrapped unwrap(DiagnosisState& state, int accessor, const Column& indices, i64 vertices) {
  const i64 modulus = max_of(indices.rule().format.component_type) + 1;
  auto values = Values::make(ComponentType::u32, indices.rows());
  if (!values || !indices.complete()) return {};
  auto* out = values->data<std::uint32_t>();
  state.work += indices.rows();
  // Each vertex once and in order, as in a triangle soup.
  bool in_order = indices.rows() == vertices;
  for (i64 i = 0; in_order && i < vertices; ++i) {
    in_order = indices.at(i) == static_cast<double>(i % modulus);
    out[i] = static_cast<std::uint32_t>(i);
  }
  if (in_order) return {true, share(std::move(*values))};

  const AccessorState& current = state.accessors[accessor];
  const Column positions = state.trusted_column(current.siblings.positions);
  if (current.primitive->mode != Mode::triangles || indices.rows() % 3 != 0 || vertices > kMostLifts * modulus ||
      positions.rows() != vertices || !positions.complete() || positions.components() != 3)
    return {};
  bool wrapped = false;
  bool certain = true;
  std::vector<bool> used(static_cast<std::size_t>(vertices));
  std::set<Triangle> met;
  for (i64 first = 0; first < indices.rows() && (certain || !wrapped); first += 3) {
    Triangle stored{};
    for (int c = 0; c < 3; ++c) stored.data()[c] = static_cast<i64>(indices.at(first + c));
    const Lift found = lift(positions, stored, modulus);
    // Two triangles that differ only in their high bits come out as one, twice.
    const bool again = met.size() < 4096 && !met.insert(stored).second;
    wrapped = wrapped || again || perimeter(positions, found.best) * kClearlySmaller < perimeter(positions, stored);
    certain = certain && found.certain;
    for (int c = 0; c < 3; ++c) {
      out[first + c] = static_cast<std::uint32_t>(found.best.data()[c]);
      used[out[first + c]] = true;
    }
  }
  // Vertices that no index can reach are likelier lost than spare, if any triangle would suit them.
  wrapped = wrapped || (!certain && !current.shares_vertices);
  if (!wrapped || !certain || std::ranges::find(used, false) != used.end()) return {wrapped, nullptr};
  return {true, share(std::move(*values))};
}

}  // namespace lens::diagnosis
