#include "accessor/pieces.h"

namespace lens {

bool can_read_in_pieces(const Document& document, int accessor) {
  constexpr i64 kMostSparseRows = 4 * kRowsInPiece;
  if (accessor < 0) return true;
  const Accessor& entry = document.accessors[accessor];
  if (!entry.sparse) return entry.buffer_view >= 0 || entry.draco.has_value();
  const i64 rows = std::max<i64>(entry.count.value_or(0), 0);
  return entry.sparse->count <= kMostSparseRows && times(rows, entry.format().value_or(Format{}).size()) <= kMaxReading;
}

bool can_read_in_pieces(const Document& document, std::span<const int> accessors) {
  return std::ranges::all_of(accessors, [&](int accessor) { return can_read_in_pieces(document, accessor); });
}

i64 complete_rows(Sources& sources, int accessor, int components) {
  const auto placement = sources.place(accessor, {});
  if (!placement || placement->rule.format.components() != components) return 0;
  return placement->present().size() == placement->rule.count ? placement->rule.count : 0;
}

Result<std::vector<Shared<Column>>> floats_in(Sources& sources, std::span<const int> accessors, Interval rows) {
  // All are asked for before any is read, so that they come in one round.
  for (const int accessor : accessors) {
    if (accessor >= 0) std::ignore = prefetch(sources, accessor, {}, rows);
  }
  std::vector<Shared<Column>> columns;
  for (const int accessor : accessors) {
    Shared<Column>& column = columns.emplace_back();
    if (accessor < 0) continue;
    Reading reading = LENS_TRY(read(sources, accessor, {}, rows, Precision::float32));
    if (reading.absent > 0 || reading.rows != rows.size())
      return unusable(sources.document().accessors[accessor].json, "count");
    column = std::make_shared<const Column>(
        Column{Array::of(std::move(reading.values), reading.components), reading.components, rows.size()});
  }
  return columns;
}

}  // namespace lens
