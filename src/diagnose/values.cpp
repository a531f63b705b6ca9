// The tests of an accessor's own values, row by row.
#include <bit>
#include <cmath>
#include <set>

#include "diagnose/scorer.h"

namespace lens::diagnosis {
namespace {

/// Wide enough for vectors of 8 bits.
constexpr double kUnitTolerance = 0.02;
/// Of a texture across one mesh.
constexpr double kManyRepeats = 100;

/// From 0 to 1: how unlike anything that a modeller makes a float is. Rounding leaves many near 1e-17.
double oddness(double value) {
  const double size = std::abs(value);
  if (size == 0 || (size >= 1e-9 && size < 1e5)) return 0;
  if (size < 1e-30) return size < 1.2e-38 ? 1 : 0.6;
  if (size < 1) return size < 1e-18 ? 0.3 : 0.1;
  if (size < 1e8) return 0.1;
  return size < 1e12 ? 0.5 : 1;
}

struct Magnitudes {
  i64 filled = 0;
  i64 odd = 0;
  double largest = 0;
  bool finite = true;
  double oddest = 0;
  double tiny = 0;             ///< the oddness of small values that are not subnormal
  double other = 0;            ///< and of the rest
  std::array<i64, 3> bands{};  ///< values from 1e-9 up, from 1e-18 and from 1e-30

  void add(double value) {
    const double strange = oddness(value);
    filled += value != 0 ? 1 : 0;
    odd += strange >= 0.3 ? 1 : 0;
    (strange < 1 && std::abs(value) < 1 ? tiny : other) += strange;
    oddest = std::max(oddest, strange);
    const double size = std::abs(value);
    largest = std::max(largest, size);
    finite = finite && std::isfinite(size);
    if (size >= 1e-30) ++bands[(size < 1e-9 ? 1U : 0U) + (size < 1e-18 ? 1U : 0U)];
  }

  /// A weight that decays, or the edge of a soft brush, passes through every size on its way to 0.
  [[nodiscard]] bool fades() const { return finite && largest < 1e5 && std::ranges::min(bands) >= 2; }

  /// Garbage is as often huge as tiny, while rounding leaves only tiny values.
  [[nodiscard]] double cost() const {
    const double sum = other + tiny * (oddest == 1 || largest < 1e-18 ? 1 : cost::kRoundingShare);
    return filled > 0
               ? cost::kWildValues.first * oddest * oddest + cost::kWildValues.all * sum / static_cast<double>(filled)
               : 0;
  }
};

/// Whether a vector is what 0 / 0 gives, as when a writer normalises one of length 0. Bytes that are misread are
/// seldom NaN, and hardly ever this one, which has no payload.
bool is_computed_nan(const Row& row, int components) {
  constexpr std::uint64_t kQuietNanWithoutSign = 0xFFF0'0000'0000'0000;
  return components >= 2 && std::all_of(row.begin(), row.begin() + std::min(components, 3), [](double value) {
           return std::bit_cast<std::uint64_t>(value) << 1U == kQuietNanWithoutSign;
         });
}

bool is_unit(const Row& row, int components, double tolerance) {
  double square = 0;
  for (int c = 0; c < components; ++c) square += row.data()[c] * row.data()[c];
  return std::abs(square - 1) <= 2 * tolerance;
}

bool is_within(const Row& row, int components, double low, double high) {
  return std::all_of(row.begin(), row.begin() + components,
                     [&](double value) { return value >= low && value <= high; });
}

/// The one test that every row of a kind must pass.
struct Demand {
  Test test;
  bool (*holds)(const Row& row, int components, bool one_set);
};

std::optional<Demand> demand_of(Kind kind) {
  switch (kind) {
    case Kind::normal:
      return Demand{Test::unit, [](const Row& row, int, bool) { return is_unit(row, 3, kUnitTolerance); }};
    case Kind::rotation:
      return Demand{Test::unit, [](const Row& row, int, bool) { return is_unit(row, 4, kUnitTolerance); }};
    case Kind::tangent:
      return Demand{Test::unit, [](const Row& row, int components, bool) {
                      return is_unit(row, 3, kUnitTolerance) && (components < 4 || std::abs(row[3]) == 1);
                    }};
    case Kind::color:
      return Demand{Test::range, [](const Row& row, int components, bool) { return is_within(row, components, 0, 1); }};
    case Kind::weights:
      return Demand{Test::sum, [](const Row& row, int components, bool one_set) {
                      const double sum = row[0] + row[1] + row[2] + row[3];
                      return is_within(row, components, 0, 1.001) && (!one_set || std::abs(sum - 1) < 0.01);
                    }};
    case Kind::matrices:
      return Demand{Test::affine, [](const Row& row, int, bool) {
                      return std::abs(row[3]) + std::abs(row[7]) + std::abs(row[11]) + std::abs(row[15] - 1) < 1e-3;
                    }};
    default: return {};
  }
}

/// Whether doubles are sane, not all 0, and have no more digits than floats.
bool are_short(const Column& doubles) {
  bool any = false;
  bool all = doubles.complete();
  each_sampled(doubles.rows(), 256, [&](i64 at) {
    for (int c = 0; all && c < doubles.components(); ++c) {
      const double value = doubles.at(at, c);
      all = oddness(value) < 0.5 && static_cast<float>(value) == value;
      any = any || value != 0;
    }
  });
  return any && all;
}

void test_repeats(const Format& format, double largest_uv, bool scaled_by_material, Score& score) {
  if (is_float(format.component_type)) {
    if (largest_uv > 10 * kManyRepeats) score[Test::magnitude].cost += cost::kLargeUvs;
  } else if (!format.normalized && largest_uv > kManyRepeats && !scaled_by_material) {
    score[Test::format] = {score[Test::format].cost + cost::kLargeIntegerUvs, 1, 1};
  }
}

bool is_near(double value, double bound, double tolerance) {
  return std::abs(value - bound) <= tolerance + 1e-6 * std::abs(bound);
}

}  // namespace

bool RuleScorer::has_short_doubles() {
  Rule rule = current_.base;
  if (rule.format.component_type != ComponentType::f32) return false;
  rule.format.component_type = ComponentType::f64;
  if (rule.stride() < rule.format.size()) rule.byte_stride = 0;
  // Another mistake may hide them: in a view of their own, they may be packed, up to its end.
  Rule packed = rule;
  packed.byte_stride = 0;
  packed.byte_offset = view_bytes(state_, accessor_).size() - times(rule.count, packed.stride());
  const bool alone = state_.views[current_.view].members.size() == 1 && packed.byte_offset >= 0;
  for (Rule each : {rule, alone ? packed : rule}) {
    const Score place = layout(each);
    if (!place.has_rows() || place[Test::overlap].cost > 0) continue;
    if (are_short(column(each))) return true;
    each.big_endian = !each.big_endian;
    if (are_short(column(each))) return true;
  }
  return false;
}

bool RuleScorer::is_of_one_scale(const Column& column, Effort effort, double largest) const {
  // Garbage is spread over 76 powers of ten, and a model over about six.
  constexpr double kRange = 1e-6;
  // A few numbers, repeated, are of one scale however they are misread.
  constexpr std::size_t kVaried = 12;
  i64 filled = 0;
  i64 near = 0;
  std::set<double> distinct;
  each_sampled(column.rows(), sample_rows(effort), [&](i64 at) {
    for (int c = 0; c < column.components(); ++c) {
      const double size = std::abs(column.at(at, c));
      filled += size > 0 ? 1 : 0;
      near += size >= kRange * largest ? 1 : 0;
      if (size >= kRange * largest && distinct.size() < kVaried) distinct.insert(size);
    }
  });
  const Accessor& accessor = state_.document.accessors[accessor_];
  double bound = 0;
  for (const auto* list : {&accessor.min, &accessor.max}) {
    for (const double value : *list) bound = std::max(bound, std::abs(value));
  }
  // What rounding leaves of zeros is far smaller, and can be a third of a mesh's values or more.
  if (bound > 0) return largest <= bound * 1.001 && largest >= bound * kRange && 2 * near >= filled;
  return distinct.size() == kVaried && 10 * near >= 9 * filled;
}

void RuleScorer::test_rows(const Column& column, Effort effort, Score& score) const {
  const Kind kind = current_.kind;
  const Format& format = column.rule().format;
  const auto demand = demand_of(kind);
  const bool floats = is_float(format.component_type);
  const int components = column.components();
  Magnitudes sizes;
  i64 rows = 0;
  i64 demanded = 0;
  i64 failed = 0;
  i64 falling = 0;
  bool last_is_used = false;
  Row row{};
  each_sampled(column.rows(), sample_rows(effort), [&](i64 at) {
    if (!column.has(at)) return;
    column.get(at, row);
    if (is_computed_nan(row, components)) row = {};
    ++rows;
    last_is_used = last_is_used || row.data()[components - 1] != 0;
    for (int c = 0; c < components; ++c) sizes.add(row.data()[c]);
    if (demand && (!current_.spline || at % 3 == 1)) {
      ++demanded;
      failed += static_cast<i64>(!demand->holds(row, components, current_.one_set));
    }
    if (kind == Kind::times && !(row[0] >= 0 && (!column.has(at - 1) || row[0] > column.at(at - 1)))) ++falling;
  });
  if (rows == 0) return;
  const double largest = sizes.largest;
  if (floats) {
    const bool vast = sizes.finite && largest >= 1e5 && kind != Kind::texcoord && column.rule() == current_.base;
    const bool meant = sizes.fades() || (vast && is_of_one_scale(column, effort, largest));
    score[Test::magnitude] = {sizes.cost(), static_cast<double>(sizes.odd), rows * components};
    if (meant) score[Test::magnitude] = {.of = rows * components};
  }
  if (demand) score.tally(demand->test, failed, demanded, cost::kBrokenRows);
  if (kind == Kind::times) score.tally(Test::rising, falling, rows, cost::kBrokenRows);
  if (doubles_ && format.component_type != ComponentType::f64) score[Test::doubles] = {cost::kReadsDoubles, 1, 1};
  // Padding that is read as a component.
  const bool needs_last = kind == Kind::texcoord || (kind == Kind::color && components == 4);
  const bool splits = format.component_size() == 2 && largest > 0;
  if (needs_last && !last_is_used)
    score[Test::degenerate] = {splits ? cost::kEmptyHalf : cost::kEmptyComponent, static_cast<double>(rows), rows};
  if (kind == Kind::texcoord) test_repeats(format, largest, current_.uv_scaled, score);
}

/// A quantizer fills its range, so a coarse mesh has many values like 3FFF; and joints are small.
void RuleScorer::test_swapped(const Column& column, Effort effort, Score& score) const {
  const ComponentType type = column.rule().format.component_type;
  const bool joints = current_.kind == Kind::joints;
  if (size_of(type) != 2 || is_float(type) || !current_.vertex || current_.kind == Kind::custom) return;
  i64 filled = 0;
  i64 swapped = 0;
  each_sampled(column.rows(), sample_rows(effort), [&](i64 at) {
    for (int c = 0; c < column.components() && column.has(at); ++c) {
      const auto bits = static_cast<std::uint16_t>(static_cast<int>(column.raw(at, c)));
      const bool top = bits == 0xFF7F || bits == 0xFF3F || bits == 0xFF1F || bits == 0xFF0F;
      filled += bits != 0 ? 1 : 0;
      const bool round = joints ? bits != 0 && bits % 256 == 0 : top;
      swapped += round ? 1 : 0;
    }
  });
  const bool telling = joints ? swapped == filled && filled > 1 : swapped * 5 >= filled && swapped > 0;
  score[Test::swapped] = {telling ? cost::kSwappedIntegers : 0.0, static_cast<double>(swapped), filled};
}

void RuleScorer::test_joints(const Column& column, Effort effort, Score& score) const {
  const auto limit = static_cast<double>(current_.joints > 0 ? current_.joints : 4096);
  i64 rows = 0;
  i64 failed = 0;
  i64 idle = 0;
  Row row{};
  each_sampled(column.rows(), sample_rows(effort), [&](i64 at) {
    if (!column.has(at)) return;
    column.get(at, row);
    ++rows;
    bool sound = true;
    bool weighted = true;
    for (int c = 0; c < std::min(column.components(), 4); ++c) {
      const double joint = row.data()[c];
      sound = sound && joint >= 0 && joint < limit && joint == std::floor(joint);
      if (!weights_.has(at) || weights_.components() != 4) continue;
      if (weights_.at(at, c) == 0) {
        weighted = weighted && joint == 0;
        continue;
      }
      for (int before = 0; before < c; ++before)
        sound = sound && (row.data()[before] != joint || weights_.at(at, before) == 0);
    }
    failed += sound ? 0 : 1;
    idle += weighted ? 0 : 1;
  });
  score.tally(Test::joints, failed, rows, cost::kBrokenRows);
  score.tally(Test::degenerate, idle, rows, cost::kJointsWithoutWeight);
}

void RuleScorer::test_bounds(const Column& column, Effort effort, Score& score) {
  const Accessor& accessor = state_.document.accessors[accessor_];
  if (min_.empty() || min_.size() != max_.size() || accessor.draco) return;
  const int components = column.components();
  if (std::ssize(min_) != components) {
    score[Test::bounds] = {cost::kBoundsOfOtherWidth, 1, 1};
    return;
  }
  // The rows under a sparse part are replaced before the bounds are taken.
  if (accessor.sparse && current_.space >= 0) return;
  Row low;
  Row high;
  low.fill(INFINITY);
  high.fill(-INFINITY);
  const Rule& rule = column.rule();
  const i64 most = effort == Effort::thorough ? column.rows() : sample_rows(effort);
  state_.work += std::min(most, column.rows()) * components;
  each_sampled(column.rows(), most, [&](i64 at) {
    if (!column.has(at)) return;
    for (int c = 0; c < components; ++c) {
      const double value = column.raw(at, c);
      low.data()[c] = std::min(low.data()[c], value);
      high.data()[c] = std::max(high.data()[c], value);
    }
  });
  const bool whole = column.complete() && column.rows() <= most && !accessor.sparse;
  double extent = 0;
  for (std::size_t c = 0; c < min_.size(); ++c) extent = std::max(extent, max_[c] - min_[c]);
  // Writers round their bounds, and a meshopt filter is lossy.
  const double tolerance = extent * (source_.kind == Source::Kind::filtered ? 2e-2 : 1e-5);
  const auto missed_by = [&](double scale, double shift) {
    i64 missed = 0;
    for (std::size_t c = 0; c < min_.size(); ++c) {
      const double from = low[c] * scale - shift;
      const double to = high[c] * scale - shift;
      missed += is_near(from, min_[c], tolerance) || (!whole && from > min_[c]) ? 0 : 1;
      missed += is_near(to, max_[c], tolerance) || (!whole && to < max_[c]) ? 0 : 1;
    }
    return missed;
  };
  // Bounds are of the stored values, but a writer may have taken them from those that it meant.
  const double scale = rule.format.unit();
  const i64 missed = std::min(missed_by(1, 0), missed_by(scale, static_cast<double>(rule.index_base)));
  score.tally(Test::bounds, missed, 2 * i64{components}, cost::kBoundsMissed);
}

}  // namespace lens::diagnosis
