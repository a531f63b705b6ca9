#include "scene/vertices.h"

#include "base/simd.h"

namespace lens {
namespace {

bool all_within(const float* values, i64 count, float limit) {
  bool within = true;
  for (i64 i = 0; i < count; ++i) within &= std::abs(values[i]) <= limit;
  return within;
}

struct Survey {
  Floats low = Floats{} + INFINITY;
  Floats high = Floats{} - INFINITY;
  std::array<i64, 6> outermost{};  ///< the rows at which those are
  i64 unusable = 0;
};

[[gnu::noinline]] Survey survey(const Column& column, Interval rows, Survey found) {
  auto [low, high, outermost, unusable] = found;
  const float* from = column.row(rows.begin);
  for (auto row = static_cast<int>(rows.begin); row < rows.end; ++row, from += 3) {
    const Floats vertex = row + 1 < rows.end ? load_floats(from) : Floats{from[0], from[1], from[2]};
    if (!any_lane(first_lanes(3) & ~((vertex >= low) & (vertex <= high)))) continue;
    if (any_lane(first_lanes(3) & ~finite_lanes(vertex))) {
      ++unusable;
      continue;
    }
    for (std::size_t c = 0; c < 3; ++c) {
      if (vertex[c] < low[c]) outermost[c] = row;
      if (vertex[c] > high[c]) outermost[c + 3] = row;
    }
    low = lesser(low, vertex);
    high = greater(high, vertex);
  }
  return {low, high, outermost, unusable};
}

/// Where the kernel has found every value finite, only the blocks with its extremes need a look.
Survey survey(const Column& column) {
  const Interval all{0, column.rows()};
  if (!column.extremes || column.holes() > 0) return survey(column, all, {});
  Survey found;
  for (const auto& blocks : {column.extremes->min_block, column.extremes->max_block}) {
    for (const i64 block : std::span(blocks).first(3))
      found = survey(column, all.within({block * Extremes::kBlock, (block + 1) * Extremes::kBlock}), found);
  }
  return found;
}

/// Divides the finite vertices by `scale`, and makes the others zeros.
[[gnu::noinline]] void rescale(const Column& column, double scale, float* out, bool* finite) {
  const double inverse = 1 / scale;
  const auto cleaned = [&] [[gnu::always_inline]] (Floats vertex) {
    const bool is_finite = *finite++ = !any_lane(first_lanes(3) & ~finite_lanes(vertex));
    return is_finite ? __builtin_convertvector(__builtin_convertvector(vertex, Lanes<double>) * inverse, Floats)
                     : Floats{};
  };
  const float* from = column.row(0);
  for (const float* last = column.row(column.rows() - 1); from != last; from += 3, out += 3) {
    const Floats vertex = cleaned(load_floats(from));
    std::memcpy(out, &vertex, sizeof vertex);
  }
  const Floats vertex = cleaned(Floats{from[0], from[1], from[2]});
  std::memcpy(out, &vertex, 3 * sizeof(float));
}

}  // namespace

double noise(i64 i) {
  auto bits = static_cast<std::uint64_t>(i + 1) * 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 32U) * 0xD6E8FEB86659FD93U;
  return static_cast<double>(bits >> 11U) * 0x1p-53;
}

i64 scattered(i64 i, i64 picks, i64 count) {
  if (picks >= count) return i;
  const double step = static_cast<double>(count) / static_cast<double>(picks);
  return std::min(static_cast<i64>((static_cast<double>(i) + noise(i)) * step), count - 1);
}

std::vector<Vec3> Positions::sample(i64 most) const {
  std::vector<Vec3> points = extremes;
  const i64 rows = count();
  if (usable < rows / 2) {
    // Picks spread over all the rows could miss every vertex that there is.
    for (i64 vertex = 0, seen = 0, picked = 0; vertex < rows && picked < most; ++vertex) {
      if (!is_drawable(vertex) || seen++ < scattered(picked, most, usable)) continue;
      points.push_back(at(vertex));
      ++picked;
    }
    return points;
  }
  // The places first, so that the processor can wait for many cache misses at once.
  std::vector<const float*> places(static_cast<std::size_t>(std::min(most, rows)));
  std::size_t found = 0;
  for (i64 i = 0; i < std::ssize(places); ++i) {
    if (const i64 vertex = scattered(i, most, rows); is_drawable(vertex)) places[found++] = array->row(vertex);
  }
  points.resize(extremes.size() + found);
  for (std::size_t i = 0; i < found; ++i) points[extremes.size() + i] = vec3(places[i]) * scale;
  return points;
}

Result<Positions> clean_positions(const Shared<Column>& column) {
  Positions positions{.array = column, .asked = column->asked, .absent = column->absent - column->left_out};
  const i64 rows = column->rows();
  const auto [low, high, outermost, unusable] = survey(*column);
  positions.not_finite = unusable - column->holes();
  positions.usable = rows - unusable;
  if (unusable < rows) {
    for (const i64 row : outermost) positions.extremes.push_back(vec3(column->row(row)));
    const float largest = std::max({-low[0], -low[1], -low[2], high[0], high[1], high[2]});
    if (largest > 1e20F) positions.scale = 0x1p40;
    if (largest > 0 && largest < 1e-9F) positions.scale = std::ldexp(1.0, std::ilogb(double{largest}));
  }

  if (unusable > 0 || positions.scale != 1) {
    Array clean = LENS_TRY(Array::make(ComponentType::f32, rows, 3));
    positions.drawable = LENS_TRY(Block::make(rows));
    rescale(*column, positions.scale, clean.row(0), positions.drawable.as<bool>().data());
    if (unusable == 0) positions.drawable = {};
    positions.array = std::make_shared<const Array>(std::move(clean));
  }
  positions.spread = spread_of(positions.sample(256), 4);
  return positions;
}

Result<Shared<Array>> clean_attribute(Memo& memo, const Shared<Array>& array, i64 vertices,
                                      const std::array<float, 4>& marker) {
  // Squaring a larger value would overflow in a shader.
  constexpr float kLargest = 1e18F;
  // Both sides share the result, whichever has fewer vertices.
  vertices = std::max(vertices, array->rows());
  const auto make = [&]() -> Result<Shared<Array>> {
    if (array->rows() >= vertices && all_within(array->row(0), array->values.size(), kLargest)) return array;
    Array clean = LENS_TRY(Array::make(ComponentType::f32, vertices, array->width));
    for (i64 row = 0; row < vertices; ++row) {
      static constexpr std::array<float, 4> kMissing{0, 0, 0, 1};
      const float* from = row < array->rows() ? array->row(row) : kMissing.data();
      if (!all_within(from, clean.width, FLT_MAX)) from = marker.data();
      for (int c = 0; c < clean.width; ++c) clean.row(row)[c] = std::clamp(from[c], -kLargest, kLargest);
    }
    return std::make_shared<const Array>(std::move(clean));
  };
  return *LENS_TRY(memo.get<Shared<Array>>(MemoKey("clean", array->id, vertices), make));
}

Result<Array> false_colors(const Column& column, const Column& declared) {
  // One range for all components, so that equal values get equal brightness.
  const int used = std::min(declared.components, 4);
  double low = INFINITY;
  double high = -INFINITY;
  for (i64 row = 0; row < declared.rows(); ++row) {
    if (!all_within(declared.row(row), used, FLT_MAX)) continue;
    for (int c = 0; c < used; ++c) {
      low = std::min<double>(low, declared.row(row)[c]);
      high = std::max<double>(high, declared.row(row)[c]);
    }
  }
  const double span = high > low ? high - low : 1;
  Array colors = LENS_TRY(Array::make(ComponentType::f32, column.rows(), 4));
  for (i64 row = 0; row < column.rows(); ++row) {
    std::array<float, 4> t{0.5F, 0.5F, 0.5F, 1};
    bool inside = true;
    for (int c = 0; c < used; ++c) {
      const double share = (column.row(row)[c] - low) / span;
      inside = inside && share >= -0.25 && share <= 1.25;
      t[static_cast<std::size_t>(c)] = static_cast<float>(std::fmin(std::fmax(share, 0), 1));
    }
    // One component runs from blue to yellow; a fourth one darkens.
    if (used == 1) t = {t[0] * t[0], 0.1F + 0.75F * t[0], 0.7F * (1 - t[0]), 1};
    for (std::size_t c = 0; c < 3; ++c) t[c] = (0.12F + 0.88F * t[c]) * (0.55F + 0.45F * t[3]);
    t[3] = 1;
    std::ranges::copy(inside ? t : kMagenta, colors.row(row));
  }
  return colors;
}

}  // namespace lens
