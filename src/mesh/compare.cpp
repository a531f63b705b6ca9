#include "mesh/compare.h"

#include <cmath>
#include <functional>

#include "accessor/kernel.h"

namespace lens {
namespace {

/// Returns false to stop.
using Visit = std::function<bool(const Reading& declared, const Reading& yours, Interval rows)>;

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
  const i64 piece = std::max<i64>(32768, sparse ? std::min(sparse->count, end) : 0);
  for (i64 begin = from; begin < end; begin += piece) {
    const Interval rows{begin, std::min(begin + piece, end)};
    const auto left = read(sources, accessor, {}, rows);
    const Reading right = LENS_TRY(read(sources, accessor, as, rows));
    if (!left) return std::unexpected(left.error());
    if (!visit(*left, right, rows)) break;
  }
  return yours;
}

void tally_row(const Reading& declared, const Reading& yours, i64 row, i64 vertices, Comparison& total) {
  const RowState state = compare_row(declared, yours, row);
  if (state != RowState::same && total.first_difference < 0) total.first_difference = row;
  total.changed += state == RowState::changed ? 1 : 0;
  total.extra += state == RowState::extra ? 1 : 0;
  total.declared_rows += declared.has(row) && !yours.is_left_out(row) ? 1 : 0;
  if (!yours.has(row)) return;
  ++total.your_rows;
  bool finite = true;
  double squared = 0;
  for (int c = 0; c < yours.components; ++c) {
    const double value = yours.at(row, c);
    finite = finite && std::isfinite(value);
    if (vertices >= 0 && !(value >= 0 && value < static_cast<double>(vertices))) ++total.out_of_range;
    if (state == RowState::changed && c < declared.components) {
      const double apart = value - declared.at(row, c);
      squared += apart * apart;
    }
  }
  total.not_finite += finite ? 0 : 1;
  if (std::isfinite(squared) && std::sqrt(squared) > total.displacement) {
    total.displacement = std::sqrt(squared);
    total.displacement_row = row;
  }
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
    for (i64 row = rows.begin; row < rows.end; ++row) tally_row(declared, yours, row, vertices, total);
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
