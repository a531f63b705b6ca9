#include "accessor/stream.h"

namespace lens {
namespace {

constexpr i64 kPieceValues = 49'152;

void widen(Bounds& bounds, const Bounds& more) {
  bounds.finite = bounds.finite && more.finite;
  for (std::size_t c = 0; c < bounds.min.size(); ++c) {
    bounds.min[c] = std::min(bounds.min[c], more.min[c]);
    bounds.max[c] = std::max(bounds.max[c], more.max[c]);
  }
}

}  // namespace

Result<Streamed> stream(Sources& sources, int accessor, const PartialRule& as, Interval rows, const Outlet& outlet) {
  const Placement placement = LENS_TRY(sources.place(accessor, as));
  const Accessor& entry = sources.document().accessors[accessor];
  const Interval wanted = rows.within({0, placement.rule.count});
  const Interval present = wanted.within(placement.present());
  const int components = placement.rule.format.components();
  const i64 step = kPieceValues / components;
  // Where rows can be missing or replaced, only the whole reading tells how long it is.
  const bool in_pieces =
      present.size() > step && present.begin == wanted.begin && !entry.sparse && sources.asset().excerpt() == nullptr;
  const i64 size = times(present.size(), components);
  if (in_pieces) {
    const i64 bytes = times(size, size_of(value_type(placement)));
    if (const auto fits = within_limit("reading", bytes, kMaxReading); !fits) return placed(fits.error(), entry.json);
    LENS_TRY(prefetch(sources, accessor, as, present));
    rows = {present.begin, present.begin + step};
  }

  Streamed all{LENS_TRY(read(sources, accessor, as, rows))};
  all.bounds = bounds_of(all.reading);
  const Values first = std::move(all.reading.values);
  outlet(first, 0, in_pieces ? size : first.size());
  if (!in_pieces) return all;

  for (i64 begin = rows.end; begin < present.end; begin += step) {
    const Reading piece = LENS_TRY(read(sources, accessor, as, present.within({begin, begin + step})));
    widen(all.bounds, bounds_of(piece));
    outlet(piece.values, (begin - present.begin) * components, size);
  }
  all.reading.rows = present.size();
  all.reading.absent = wanted.size() - present.size();
  all.reading.extremes.reset();
  return all;
}

}  // namespace lens
