#include "diagnose/column.h"

#include "accessor/kernel.h"

namespace lens::diagnosis {

Column::Column(Sources& sources, const Source& source, const Rule& rule)
    : rule_(rule), components_(rule.format.components()) {
  const Layout layout = source.layout(rule);
  const Interval present = layout.rows_in(source.reach);
  if (source.kind == Source::Kind::zeros || present.begin > 0 || layout.stride > kMostBytes) return;
  // A long list of vertices is long under any rule, or each narrower one that is tried would read more of it.
  constexpr i64 kFloatVec3 = 12;
  const bool is_long = components_ > 1 && source.view.size() > kMostBytes && present.end > kMostBytes / kFloatVec3;
  const bool is_whole = !is_long && present.end <= kMostBytes / layout.stride;
  const i64 rows = is_whole ? present.end : std::min(present.end, ceil_div(kStartBytes, layout.stride));
  const auto bytes = sources.bytes(source, layout.bytes_of({0, rows}));
  if (!bytes) return;
  bytes_ = *bytes;
  rows_ = rows;
  stride_ = static_cast<std::size_t>(layout.stride);
  if (rule.format.normalizes()) divisor_ = static_cast<double>(max_of(rule.format.component_type));
  for (int c = 0; c < components_; ++c) offsets_.data()[c] = static_cast<std::uint8_t>(rule.format.offset_of(c));
}

double Column::raw(i64 row, int component) const {
  const std::byte* at = bytes_.data() + static_cast<std::size_t>(row) * stride_ + offsets_.data()[component];
  return decode_component(at, rule_.format.component_type, rule_.big_endian);
}

double Column::at(i64 row, int component) const {
  const double value = raw(row, component);
  return divisor_ != 0 ? std::max(value / divisor_, -1.0) : value - static_cast<double>(rule_.index_base);
}

void Column::get(i64 row, Row& out) const {
  for (int c = 0; c < components_; ++c) out.data()[c] = at(row, c);
}

}  // namespace lens::diagnosis
