#include "accessor/compare.h"

#include <cmath>
#include <functional>

#include "accessor/columns.h"

namespace lens {
namespace {

/// Returns false to stop.
using Visit = std::function<bool(const Reading& declared, const Reading& yours, Interval rows)>;

bool fits_floats(const Rule& rule) {
  return (rule.format.component_size() < 4 || exact_type(rule.format) == ComponentType::f32) && !rule.shifts_indices();
}

/// As floats wherever those hold every value exactly, since floats are compared four at a time.
Result<Reading> read_piece(Sources& sources, int accessor, const PartialRule& as, Interval rows) {
  auto reading = read(sources, accessor, as, rows, Precision::float32);
  if (!reading) return reading;
  const Rule& rule = reading->rule;
  const auto& known = reading->extremes;
  const bool small = known && !is_float(rule.format.component_type) && std::ranges::min(known->min) > -0x1p24 &&
                     std::ranges::max(known->max) < 0x1p24;
  if (small || fits_floats(rule)) return reading;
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
  if (std::isfinite(squared)) total.note_displacement(std::sqrt(squared), row);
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
i64 tally_plain(const Reading& declared, const Reading& yours, i64 vertices, Comparison& total) {
  const auto is_plain = [](const Reading& reading) {
    return reading.values.type == ComponentType::f32 && reading.holes.empty();
  };
  const auto rows_of = [](const Reading& reading) {
    return FloatRows{reading.values.data<float>(), reading.first,      reading.rows,
                     reading.components,           reading.components, reading.extremes};
  };
  return is_plain(declared) && is_plain(yours) ? tally_floats(rows_of(declared), rows_of(yours), vertices, total) : 0;
}

/// What a picture has read of the accessor, if that is exact and has no holes.
std::optional<FloatRows> rows_held(Sources& sources, const Memo& memo, int accessor, const PartialRule& as) {
  const Shared<Column> column = held_floats(sources, memo, accessor, as);
  const auto placement = column ? sources.place(accessor, as) : pending();
  if (!placement || !fits_floats(placement->rule) || column->holes() > 0 || column->components > column->width)
    return {};
  return FloatRows{column->row(0), 0, column->rows(), column->width, column->components, column->extremes};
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

Result<Comparison> compare(Sources& sources, int accessor, const PartialRule& as, i64 vertices, const Memo* memo) {
  Comparison total;
  i64 done = 0;
  if (memo != nullptr) {
    const auto declared = rows_held(sources, *memo, accessor, {});
    const auto yours = rows_held(sources, *memo, accessor, as);
    if (declared && yours) done = tally_floats(*declared, *yours, vertices, total);
  }
  i64 left_out = 0;
  const Visit tally = [&](const Reading& declared, const Reading& yours, Interval rows) {
    for (i64 row = rows.begin + tally_plain(declared, yours, vertices, total); row < rows.end; ++row)
      tally_row(declared, yours, row, vertices, total);
    left_out += yours.left_out;
    return true;
  };
  const i64 asked = LENS_TRY(each_piece(sources, accessor, as, done, tally)).rule.count;
  total.absent = asked - total.your_rows - left_out;
  return total;
}

i64 vertices_indexed(Sources& sources, int accessor) {
  const Document& document = sources.document();
  if (!document.accessors.has(accessor)) return -1;
  const auto& uses = document.accessors[accessor].uses;
  const auto use = std::ranges::find(uses, Role::indices, &Use::role);
  if (use == uses.end()) return -1;
  const auto rule = sources.declared(document.primitive(use->mesh, use->primitive)->attributes.find("POSITION"));
  return rule ? rule->count : -1;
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
