#include "diagnose/lost_values.h"

#include <cmath>

namespace lens::diagnosis {
namespace {

/// Over a range wider than this, integer formats are quantization and no loss.
constexpr double kQuantizedRange = 64;
/// Fewer rows of zeros in a run can be vertices at the origin, unless they end the data and the other bounds hold.
constexpr i64 kLeastZeroRows = 8;
constexpr i64 kRowsOfABox = 36;
/// Bounds that hold for all but one row in so many were measured, and that row has changed since.
constexpr i64 kRowsPerOutlier = 100;
/// Writers round their bounds, by up to this share of the range.
constexpr double kSlack = 1e-3;

struct Summary {
  Row low{}, high{};
  bool whole = true;   ///< every value is a whole number
  i64 last_zeros = 0;  ///< rows of zeros at the end
  i64 most_zeros = 0;  ///< the longest run of them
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
    all.last_zeros = zero ? all.last_zeros + 1 : 0;
    all.most_zeros = std::max(all.most_zeros, all.last_zeros);
  }
  return all;
}

/// A bound that was measured has many digits. One that was typed in as a placeholder has few.
bool is_measured(double bound) { return std::abs(100 * bound - std::round(100 * bound)) > 1e-3; }

/// Rows outside bounds that all the rest keep to: a stretch of zeros, or a few values that are far off.
std::optional<Loss> rows_outside(const Column& column, std::span<const double> min, std::span<const double> max,
                                 double range) {
  std::optional<Loss> far;
  std::optional<Loss> zeroed;
  i64 outside = 0;
  i64 zeros = 0;
  for (i64 row = 0; row < column.rows(); ++row) {
    std::optional<Loss> miss;
    bool zero = true;
    for (std::size_t c = 0; c < min.size(); ++c) {
      const double value = column.raw(row, static_cast<int>(c));
      const double bound = std::clamp(value, min[c], std::max(min[c], max[c]));
      zero = zero && value == 0;
      if (std::abs(value - bound) > kSlack * range) miss = {"zeros", bound, value};
      if (std::abs(value - bound) > range && std::isfinite(value)) far = {"outlier", bound, value};
    }
    if (miss && zero) zeroed = miss;
    if (miss) ++(zero ? zeros : outside);
  }
  if (range == 0 || outside + zeros == column.rows()) return {};
  // A stretch of zeros can start and end inside a row.
  if (zeroed && outside <= 2 && 2 * outside < column.rows() - zeros) return zeroed;
  return outside + zeros <= 1 + column.rows() / kRowsPerOutlier && column.rows() > 2 ? far : std::nullopt;
}

}  // namespace

bool are_doubles(Bytes bytes, std::span<const double> min, std::span<const double> max, bool widened) {
  // Random bytes fall in this range once in twelve times, so a few values rule out chance.
  constexpr double kSmallest = 1e-35;
  constexpr double kLargest = 1e15;
  constexpr i64 kLeastValues = 4;
  i64 telling = 0;
  for (std::size_t i = 0; 8 * i + 8 <= bytes.size(); ++i) {
    const auto value = load<double>(&bytes[8 * i]);
    if (value == 0) continue;
    if (!(std::abs(value) > kSmallest && std::abs(value) < kLargest) || (widened && static_cast<float>(value) != value))
      return false;
    if (!min.empty() && min.size() == max.size()) {
      const std::size_t c = i % min.size();
      const double slack = kSlack * (max[c] - min[c] + std::abs(value));
      if (value < min[c] - slack || value > max[c] + slack) return false;
    }
    ++telling;
  }
  return telling >= kLeastValues;
}

std::optional<Loss> lost_values(const Column& column, std::span<const double> min, std::span<const double> max,
                                bool may_end_in_zeros) {
  if (!column.complete() || std::ssize(min) != column.components() || min.size() != max.size()) return {};
  const auto [low, high, whole, last_zeros, most_zeros] = summary_of(column);
  double range = 0;
  for (std::size_t c = 0; c < min.size(); ++c) range = std::max(range, max[c] - min[c]);
  const double slack = kSlack * range;

  Loss farthest{"", 0, 0};  // of the bounds that the values fall short of
  bool within_one = true;
  bool all_constant = true;
  bool one_collapsed = false;
  bool others_agree = true;
  bool any_measured = false;
  std::size_t bounds_met = 0;
  for (std::size_t c = 0; c < min.size(); ++c) {
    const double gap = std::max(std::abs(min[c] - low[c]), std::abs(max[c] - high[c]));
    const Loss shortfall = max[c] - high[c] > low[c] - min[c] ? Loss{"", max[c], high[c]} : Loss{"", min[c], low[c]};
    const bool falls_short = std::max(max[c] - high[c], low[c] - min[c]) > slack;
    if (falls_short && std::abs(shortfall.declared - shortfall.actual) > std::abs(farthest.declared - farthest.actual))
      farthest = shortfall;
    any_measured = any_measured || is_measured(min[c]) || is_measured(max[c]);
    bounds_met += (std::abs(min[c] - low[c]) <= slack ? 1U : 0U) + (std::abs(max[c] - high[c]) <= slack ? 1U : 0U);
    within_one = within_one && gap < 1;
    all_constant = all_constant && low[c] == high[c];
    one_collapsed = one_collapsed || (low[c] == high[c] && falls_short && (is_measured(min[c]) || is_measured(max[c])));
    others_agree = others_agree && (low[c] == high[c] || gap <= slack);
  }
  if (farthest.declared == farthest.actual) return rows_outside(column, min, max, range);
  const auto lost = [&](const char* how) { return Loss{how, farthest.declared, farthest.actual}; };
  const bool integers = !is_float(column.rule().format.component_type);
  const bool fractional = farthest.declared != std::floor(farthest.declared);
  // A box with whole corners and generous bounds looks the same, but it has few rows.
  const bool telling = integers || any_measured || column.rows() > kRowsOfABox;
  if (whole && within_one && fractional && (!integers || range < kQuantizedRange) && telling) return lost("truncated");
  if (column.rows() > 1 && (all_constant || (one_collapsed && others_agree))) return lost("constant");
  const bool zeroed = most_zeros >= kLeastZeroRows || (last_zeros > 0 && bounds_met >= min.size());
  if (zeroed && !may_end_in_zeros) return lost("zeros");
  return rows_outside(column, min, max, range);
}

}  // namespace lens::diagnosis
