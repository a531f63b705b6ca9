#include "accessor/comparison.h"

#include <algorithm>
#include <cmath>

#include "base/interval.h"
#include "base/simd.h"

namespace lens {
namespace {

constexpr i64 kBlock = 256;

/// Rows count from the first of the two.
struct Pair {
  const FloatRows& declared;
  const FloatRows& yours;
  i64 vertices;
};

[[gnu::always_inline]] inline Floats masked(Floats lanes, Ints mask) {
  return reinterpret_cast<Floats>(reinterpret_cast<Ints>(lanes) & mask);
}

/// A row with no component further from its declared self than this is nearer than `distance`.
float slack_within(double distance) {
  return distance < 1e-30 ? 0 : static_cast<float>(std::min(0.49 * distance, 1e38));
}

/// One row at a time, with distances in doubles.
[[gnu::noinline]] void tally_exactly(const Pair& pair, Interval block, Comparison& total) {
  const auto& [declared, yours, vertices] = pair;
  const Ints own = first_lanes(yours.components);
  const Ints shared = own & first_lanes(declared.components);
  const Ints lacking = ~own & first_lanes(declared.components);
  const Ints indices = vertices >= 0 ? own : Ints{};
  const auto limit = static_cast<float>(vertices);
  const int left_stride = declared.stride;
  const int right_stride = yours.stride;
  const float* left = declared.values + block.begin * left_stride;
  const float* right = yours.values + block.begin * right_stride;
  const i64 first = declared.first + block.begin;
  const auto rows = static_cast<int>(block.size());
  double farthest = 0;  // squared
  int farthest_row = -1;
  const Floats slack = Floats{} + slack_within(total.displacement);
  int changed = 0;
  int not_finite = 0;
  Ints out_of_range{};
  for (int row = 0; row < rows; ++row, left += left_stride, right += right_stride) {
    const Floats a = load_floats(left);
    const Floats b = load_floats(right);
    not_finite += any_lane(own & ~finite_lanes(b)) ? 1 : 0;
    out_of_range -= indices & ~((b >= 0) & (b < limit));
    // NOLINTNEXTLINE(misc-redundant-expression): only NaN is not equal to itself
    if (!any_lane(lacking | (shared & (a != b) & ((a == a) | (b == b))))) continue;
    if (changed++ == 0 && total.first_difference < 0) total.first_difference = first + row;
    if (!any_lane(shared & (__builtin_elementwise_abs(b - a) > slack))) continue;
    const auto apart = __builtin_convertvector(masked(b, shared), Lanes<double>) -
                       __builtin_convertvector(masked(a, shared), Lanes<double>);
    const auto squares = apart * apart;
    const double squared = squares[0] + squares[1] + squares[2] + squares[3];
    if (squared > farthest && squared < INFINITY) std::tie(farthest, farthest_row) = std::pair(squared, row);
  }
  if (farthest_row >= 0) total.note_displacement(std::sqrt(farthest), first + farthest_row);
  total.changed += changed;
  total.not_finite += not_finite;
  total.out_of_range += __builtin_reduce_add(out_of_range);
}

/// A quick tally of a block, which does not say which rows differ.
struct Skim {
  Interval block;
  i64 changed = 0;
  i64 not_finite = 0;   ///< rows of yours that are not finite
  double farthest = 0;  ///< of the others, squared, and only as good as a float
};

/// Calls `take` with the differences of four rows at a time, as their x, y, z and w. Returns how many rows differ.
template <bool IsVec3, typename Take>
[[gnu::always_inline]] inline int each_four(const Pair& pair, Interval block, Take take) {
  const int left_stride = pair.declared.stride;
  const int right_stride = pair.yours.stride;
  const float* left = pair.declared.values + block.begin * left_stride;
  const float* right = pair.yours.values + block.begin * right_stride;
  const Ints own = first_lanes(pair.yours.components);
  const auto next = [&] [[gnu::always_inline]] () {
    const Floats apart = load_floats(right) - load_floats(left);
    left += left_stride;
    right += right_stride;
    return IsVec3 ? apart : masked(apart, own);
  };
  Ints changed{};
  for (auto fours = static_cast<int>(block.size() / 4); fours > 0; --fours) {
    auto [x, y, z, w] = transposed({next(), next(), next(), next()});
    if constexpr (IsVec3) w = Floats{};
    // The difference of two finite floats is 0 only if they are equal, which its square does not tell.
    const auto bits = [](Floats lanes) { return reinterpret_cast<Ints>(lanes); };
    changed -= reinterpret_cast<Floats>(bits(x) | bits(y) | bits(z) | bits(w)) != 0;
    take(x, y, z, w);
  }
  return __builtin_reduce_add(changed);
}

/// Nothing if a value or a squared distance is not finite.
template <bool IsVec3>
[[gnu::noinline]] std::optional<Skim> skim_finite(const Pair& pair, Interval block) {
  Floats farthest{};
  Floats sum{};
  const int changed =
      each_four<IsVec3>(pair, block, [&] [[gnu::always_inline]] (Floats x, Floats y, Floats z, Floats w) {
        const Floats squared = (x * x + y * y) + (IsVec3 ? z * z : z * z + w * w);
        farthest = greater(farthest, squared);
        sum += squared;
      });
  if (any_lane(~finite_lanes(sum))) return {};
  return Skim{block, changed, 0, std::max({farthest[0], farthest[1], farthest[2], farthest[3]})};
}

/// For VEC3. With squares in doubles, a distance is finite if its differences are.
[[gnu::noinline]] Skim skim_any(const Pair& pair, Interval block) {
  using Doubles = Lanes<double>;
  Doubles farthest{};
  Ints finite_rows{};
  const int changed =
      each_four<true>(pair, block, [&] [[gnu::always_inline]] (Floats x, Floats y, Floats z, Floats /*w*/) {
        const Ints finite = finite_lanes(x) & finite_lanes(y) & finite_lanes(z);
        finite_rows -= finite;
        const auto wide_x = __builtin_convertvector(masked(x, finite), Doubles);
        const auto wide_y = __builtin_convertvector(masked(y, finite), Doubles);
        const auto wide_z = __builtin_convertvector(masked(z, finite), Doubles);
        const Doubles squared = wide_x * wide_x + wide_y * wide_y + wide_z * wide_z;
        farthest = farthest < squared ? squared : farthest;
      });
  return {block, changed, block.size() - __builtin_reduce_add(finite_rows),
          std::max({farthest[0], farthest[1], farthest[2], farthest[3]})};
}

/// Whether a difference from a value of these is finite exactly if the other value is.
bool is_moderate(const FloatRows& rows) {
  return rows.extremes && std::ranges::min(rows.extremes->min) > -1e30 && std::ranges::max(rows.extremes->max) < 1e30;
}

class Skimmer {
 public:
  explicit Skimmer(const Pair& pair) : pair_(pair) {}

  /// Nothing if the block needs tally_exactly().
  std::optional<Skim> skim(Interval block) {
    if (pair_.declared.components != pair_.yours.components || pair_.vertices >= 0 || block.size() < kBlock) return {};
    if (!kQuick || pair_.yours.components != 3) return skim_finite<false>(pair_, block);
    if (!met_not_finite_) {
      const auto found = skim_finite<true>(pair_, block);
      if (found || !is_moderate(pair_.declared)) return found;
      // Garbage seldom stops at one block.
      met_not_finite_ = true;
    }
    return skim_any(pair_, block);
  }

 private:
  const Pair& pair_;
  bool met_not_finite_ = false;
};

}  // namespace

i64 tally_floats(const FloatRows& declared, const FloatRows& yours, i64 vertices, Comparison& total) {
  if (std::max(declared.components, yours.components) > 4 || vertices > (1 << 24)) return 0;
  // A load takes four floats, which the last rows may not have after them.
  const i64 rows = std::max<i64>(std::min(declared.rows, yours.rows) - 3, 0);
  const Pair pair{declared, yours, vertices};
  Skimmer skimmer(pair);
  std::vector<Skim> skimmed;
  double farthest = 0;
  for (i64 begin = 0; begin < rows; begin += kBlock) {
    const Interval block{begin, std::min(begin + kBlock, rows)};
    const auto found = skimmer.skim(block);
    if (!found || (found->changed > 0 && total.first_difference < 0)) {
      tally_exactly(pair, block, total);
    } else if (found->changed > 0) {
      total.changed += found->changed;
      total.not_finite += found->not_finite;
      farthest = std::max(farthest, found->farthest);
      skimmed.push_back(*found);
    }
  }
  // Only a block that comes within rounding of the farthest can hold the farthest row.
  const double near = std::max(farthest, total.displacement * total.displacement) * 0.99999 - 1e-36;
  for (const Skim& found : skimmed) {
    if (found.farthest < near) continue;
    Comparison part;
    tally_exactly(pair, found.block, part);
    total.note_displacement(part.displacement, part.displacement_row);
  }
  total.declared_rows += rows;
  total.your_rows += rows;
  return rows;
}

}  // namespace lens
