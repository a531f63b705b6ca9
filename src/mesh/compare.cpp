#include "mesh/compare.h"

#include <cmath>
#include <functional>

#include "base/simd.h"

namespace lens {
namespace {

/// Returns false to stop.
using Visit = std::function<bool(const Reading& declared, const Reading& yours, Interval rows)>;

/// As floats wherever those hold every value exactly, since floats are compared four at a time.
Result<Reading> read_piece(Sources& sources, int accessor, const PartialRule& as, Interval rows) {
  auto reading = read(sources, accessor, as, rows, Precision::float32);
  if (!reading) return reading;
  const Rule& rule = reading->rule;
  const auto& known = reading->extremes;
  const bool narrow = rule.format.component_size() < 4 || exact_type(rule.format) == ComponentType::f32;
  const bool small = known && !is_float(rule.format.component_type) && std::ranges::min(known->min) > -0x1p24 &&
                     std::ranges::max(known->max) < 0x1p24;
  if (small || (narrow && rule.index_base == 0 && rule.index_bits == 0)) return reading;
  return read(sources, accessor, as, rows);
}

Result<Placement> each_piece(Sources& sources, int accessor, const PartialRule& as, i64 from, const Visit& visit) {
  const Interval rest{from, kMaxInteger};
  const auto declared = prefetch(sources, accessor, {}, rest);
  const Placement yours = LENS_TRY(prefetch(sources, accessor, as, rest));
  if (!declared) return std::unexpected(declared.error());

  const auto& sparse = sources.document().accessors[accessor].sparse;
  i64 end = 0;
  for (const Placement& placement : {*declared, yours}) {
    const i64 rows = placement.present().size() > 0 ? placement.present().end : 0;
    const Format& format = placement.rule.format;
    LENS_TRY(within_limit("reading", times(rows, i64{format.components()} * size_of(exact_type(format))), kMaxReading));
    end = std::max(end, rows);
  }
  if (sparse) {
    // A replacement is there even where the row under it is not.
    const Reading indices = read_sparse_indices(sources, accessor, {}).value_or(Reading{});
    const i64 count = std::min(std::max(declared->rule.count, yours.rule.count), kMaxReading / 16);
    for (i64 position = 0; position < indices.rows; ++position) {
      if (const i64 row = row_named(indices, position); row < count) end = std::max(end, row + 1);
    }
    if (sources.asset().store().waiting()) return pending();
  }
  // Each piece reads the whole sparse part again, so pieces grow with it.
  const i64 piece = std::max<i64>(8192, sparse ? std::min(sparse->count, end) : 0);
  for (i64 begin = from; begin < end; begin += piece) {
    const Interval rows{begin, std::min(begin + piece, end)};
    const auto left = read_piece(sources, accessor, {}, rows);
    const Reading right = LENS_TRY(read_piece(sources, accessor, as, rows));
    if (!left) return std::unexpected(left.error());
    if (!visit(*left, right, rows)) break;
  }
  return yours;
}

void note_displacement(const Reading& declared, const Reading& yours, i64 row, Comparison& total) {
  double squared = 0;
  for (int c = 0; c < std::min(declared.components, yours.components); ++c) {
    const double apart = yours.at(row, c) - declared.at(row, c);
    squared += apart * apart;
  }
  if (std::isfinite(squared) && std::sqrt(squared) > total.displacement) {
    total.displacement = std::sqrt(squared);
    total.displacement_row = row;
  }
}

[[gnu::noinline]] void tally_row(const Reading& declared, const Reading& yours, i64 row, i64 vertices,
                                 Comparison& total) {
  const RowState state = compare_row(declared, yours, row);
  if (state != RowState::same && total.first_difference < 0) total.first_difference = row;
  total.changed += state == RowState::changed ? 1 : 0;
  total.extra += state == RowState::extra ? 1 : 0;
  total.declared_rows += declared.has(row) && !yours.is_left_out(row) ? 1 : 0;
  if (!yours.has(row)) return;
  ++total.your_rows;
  bool finite = true;
  for (int c = 0; c < yours.components; ++c) {
    const double value = yours.at(row, c);
    finite = finite && std::isfinite(value);
    if (vertices >= 0 && !(value >= 0 && value < static_cast<double>(vertices))) ++total.out_of_range;
  }
  total.not_finite += finite ? 0 : 1;
  if (state == RowState::changed) note_displacement(declared, yours, row, total);
}

/// As tally_row(), for the first rows of two plain readings of floats. Returns how many it has done.
[[gnu::noinline]] i64 tally_floats(const Reading& declared, const Reading& yours, i64 vertices, Comparison& total) {
  const auto is_plain = [](const Reading& reading) {
    return reading.values.type == ComponentType::f32 && reading.holes.empty() && reading.components <= 4;
  };
  if (!is_plain(declared) || !is_plain(yours) || vertices > (1 << 24)) return 0;
  // A load takes four floats, which the last rows may not have after them.
  const auto rows = static_cast<int>(std::max<i64>(std::min(declared.rows, yours.rows) - 3, 0));
  const Ints own = first_lanes(yours.components);
  const Ints shared = own & first_lanes(declared.components);
  const Ints lacking = ~own & first_lanes(declared.components);
  const Ints indices = vertices >= 0 ? own : Ints{};
  const auto limit = static_cast<float>(vertices);
  const int declared_width = declared.components;
  const int your_width = yours.components;
  const auto* left = declared.values.data<float>();
  const auto* right = yours.values.data<float>();
  double farthest = 0;  // squared
  int farthest_row = -1;
  int changed = 0;
  int not_finite = 0;
  Ints out_of_range{};
  for (int row = 0; row < rows; ++row, left += declared_width, right += your_width) {
    const Floats a = load_floats(left);
    const Floats b = load_floats(right);
    not_finite += any_lane(own & ~finite_lanes(b)) ? 1 : 0;
    out_of_range -= indices & ~((b >= 0) & (b < limit));
    // NOLINTNEXTLINE(misc-redundant-expression): only NaN is not equal to itself
    if (!any_lane(lacking | (shared & (a != b) & ((a == a) | (b == b))))) continue;
    if (changed++ == 0 && total.first_difference < 0) total.first_difference = declared.first + row;
    const auto masked = [&](Floats lanes) { return reinterpret_cast<Floats>(reinterpret_cast<Ints>(lanes) & shared); };
    const auto apart =
        __builtin_convertvector(masked(b), Lanes<double>) - __builtin_convertvector(masked(a), Lanes<double>);
    const auto squares = apart * apart;
    const double squared = squares[0] + squares[1] + squares[2] + squares[3];
    if (squared > farthest && squared < INFINITY) std::tie(farthest, farthest_row) = std::pair(squared, row);
  }
  if (farthest_row >= 0) note_displacement(declared, yours, declared.first + farthest_row, total);
  total.declared_rows += rows;
  total.your_rows += rows;
  total.changed += changed;
  total.not_finite += not_finite;
  total.out_of_range += __builtin_reduce_add(out_of_range);
  return rows;
}

}  // namespace

RowState compare_row(const Reading& declared, const Reading& yours, i64 row) {
  // What an excerpt lacks says nothing about either rule.
  if (declared.is_left_out(row) || yours.is_left_out(row)) return RowState::same;
  if (!declared.has(row)) return yours.has(row) ? RowState::extra : RowState::same;
  if (!yours.has(row)) return RowState::absent;
  if (yours.components < declared.components) return RowState::changed;
  for (int c = 0; c < declared.components; ++c) {
    const double a = declared.at(row, c);
    const double b = yours.at(row, c);
    if (a != b && !(std::isnan(a) && std::isnan(b))) return RowState::changed;
  }
  return RowState::same;
}

Result<Comparison> compare(Sources& sources, int accessor, const PartialRule& as, i64 vertices) {
  Comparison total;
  i64 left_out = 0;
  const Visit tally = [&](const Reading& declared, const Reading& yours, Interval rows) {
    for (i64 row = rows.begin + tally_floats(declared, yours, vertices, total); row < rows.end; ++row)
      tally_row(declared, yours, row, vertices, total);
    left_out += yours.left_out;
    return true;
  };
  const i64 asked = LENS_TRY(each_piece(sources, accessor, as, 0, tally)).rule.count;
  total.absent = asked - total.your_rows - left_out;
  return total;
}

Result<i64> next_difference(Sources& sources, int accessor, const PartialRule& as, i64 from) {
  i64 found = -1;
  const Visit search = [&](const Reading& declared, const Reading& yours, Interval rows) {
    for (i64 row = rows.begin; row < rows.end && found < 0; ++row) {
      if (compare_row(declared, yours, row) != RowState::same) found = row;
    }
    return found < 0;
  };
  LENS_TRY(each_piece(sources, accessor, as, from, search));
  return found;
}

}  // namespace lens
