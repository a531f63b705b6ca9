#include "diagnose/lost_values.h"

#include <cmath>

namespace lens::diagnosis {
namespace {

/// Over a range wider than this, whole numbers are quantization and no loss.
constexpr double kQuantizedRange = 64;
/// Fewer rows of zeros at the end can be vertices at the origin.
constexpr i64 kLeastZeroRows = 8;
constexpr i64 kRowsOfABox = 36;

struct Summary {
  Row low{}, high{};
  bool whole = true;  ///< every value is a whole number
  i64 zero_rows = 0;  ///< at the end
};

Summary summary_of(const Column& column) {
  Summary all;
  all.low.fill(INFINITY);
  all.high.fill(-INFINITY);
  for (i64 row = 0; row < column.rows(); ++row) {
    bool zero = true;
    for (int c = 0; c < column.components(); ++c) {
      const double value = column.raw(row, c);
      all.low.data()[c] = std::min(all.low.data()[c], value);
      all.high.data()[c] = std::max(all.high.data()[c], value);
      all.whole = all.whole && value == std::floor(value);
      zero = zero && value == 0;
    }
    all.zero_rows = zero ? all.zero_rows + 1 : 0;
  }
  return all;
}

/// A bound that was measured has many digits. One that was typed in as a placeholder has few.
bool is_measured(double bound) { return std::abs(100 * bound - std::round(100 * bound)) > 1e-3; }

}  // namespace

std::optional<Loss> lost_values(const Column& column, std::span<const double> min, std::span<const double> max,
                                bool may_end_in_zeros) {
  if (!column.complete() || std::ssize(min) != column.components() || min.size() != max.size()) return {};
  const auto [low, high, whole, zero_rows] = summary_of(column);
  double range = 0;
  for (std::size_t c = 0; c < min.size(); ++c) range = std::max(range, max[c] - min[c]);
  const double slack = 1e-3 * range;

  Loss farthest{"", 0, 0};  // of the bounds that the values fall short of
  bool within_one = true;
  bool all_constant = true;
  bool one_collapsed = false;
  bool others_agree = true;
  for (std::size_t c = 0; c < min.size(); ++c) {
    const double gap = std::max(std::abs(min[c] - low[c]), std::abs(max[c] - high[c]));
    const Loss shortfall = max[c] - high[c] > low[c] - min[c] ? Loss{"", max[c], high[c]} : Loss{"", min[c], low[c]};
    const bool falls_short = std::max(max[c] - high[c], low[c] - min[c]) > slack;
    if (falls_short && std::abs(shortfall.declared - shortfall.actual) > std::abs(farthest.declared - farthest.actual))
      farthest = shortfall;
    within_one = within_one && gap < 1;
    all_constant = all_constant && low[c] == high[c];
    one_collapsed = one_collapsed || (low[c] == high[c] && falls_short && (is_measured(min[c]) || is_measured(max[c])));
    others_agree = others_agree && (low[c] == high[c] || gap <= slack);
  }
  if (farthest.declared == farthest.actual) return {};
  const auto lost = [&](const char* how) { return Loss{how, farthest.declared, farthest.actual}; };
  const bool integers = !is_float(column.rule().format.component_type);
  const bool fractional = farthest.declared != std::floor(farthest.declared);
  // A box with whole corners and generous bounds looks the same, but it has few rows.
  const bool telling = integers || is_measured(farthest.declared) || column.rows() > kRowsOfABox;
  if (whole && within_one && fractional && range < kQuantizedRange && telling) return lost("truncated");
  if (column.rows() > 1 && (all_constant || (one_collapsed && others_agree))) return lost("constant");
  if (zero_rows >= kLeastZeroRows && !may_end_in_zeros) return lost("zeros");
  return {};
}

}  // namespace lens::diagnosis
