#include "accessor/stream.h"

namespace lens {

Result<Streamed> stream(Sources& sources, int accessor, const PartialRule& as, Interval rows,
                        const std::optional<StreamCursor>& cursor, const Outlet& outlet) {
  constexpr i64 kPieceValues = 49'152;
  const Placement placement = LENS_TRY(sources.place(accessor, as));
  const Accessor& entry = sources.document().accessors[accessor];
  const Interval wanted = rows.within({0, placement.rule.count});
  const Interval present = wanted.within(placement.present());
  const int components = placement.rule.format.components();
  const i64 step = kPieceValues / components;
  // Where rows can be missing or replaced, only the whole reading tells how long it is.
  if (present.size() <= step || present.begin != wanted.begin || entry.sparse || sources.asset().excerpt() != nullptr) {
    Streamed all{LENS_TRY(read(sources, accessor, as, rows))};
    all.cursor.bounds = bounds_of(all.reading);
    const Values values = std::move(all.reading.values);
    outlet(values, 0, values.size());
    return all;
  }

  const i64 size = times(present.size(), components);
  const auto fits = within_limit("reading", times(size, size_of(value_type(placement))), kMaxReading);
  if (!fits) return placed(fits.error(), entry.json);
  const i64 stride = placement.rule.stride();
  const bool is_large = placement.source.kind == Source::Kind::buffer && times(present.size(), stride) > kLargeSpan;
  const i64 first = cursor ? cursor->next : present.begin;
  const Interval batch = present.within({first, is_large ? first + ceil_div(kPieceSpan, stride) : present.end});
  LENS_TRY(prefetch(sources, accessor, as, batch));
  Streamed all{{.rule = placement.rule,
                .components = components,
                .first = present.begin,
                .rows = present.size(),
                .absent = wanted.size() - present.size()},
               {batch.end, cursor ? cursor->bounds : Bounds{}},
               batch.end == present.end};
  for (i64 begin = batch.begin; begin < batch.end; begin += step) {
    const Reading piece = LENS_TRY(read(sources, accessor, as, batch.within({begin, begin + step})));
    all.cursor.bounds.widen(bounds_of(piece));
    outlet(piece.values, (begin - present.begin) * components, size);
  }
  if (is_large) sources.asset().store().trim();
  return all;
}

}  // namespace lens
