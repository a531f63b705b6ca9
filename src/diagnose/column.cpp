#include "diagnose/column.h"

#include <bit>

#include "accessor/kernel.h"

namespace lens::diagnosis {
namespace {

template <typename Bits>
[[gnu::always_inline]] inline Bits bits_at(const std::byte* at, bool big_endian) {
  Bits bits;
  __builtin_memcpy(&bits, at, sizeof bits);
  return big_endian ? std::byteswap(bits) : bits;
}

}  // namespace

Column::Column(Sources& sources, const Source& source, const Rule& rule)
    : rule_(rule), components_(rule.format.components()) {
  const Layout layout = source.layout(rule);
  const Interval present = layout.rows_in(source.reach);
  if (source.kind == Source::Kind::zeros || present.begin > 0 || layout.stride > kMostBytes) return;
  const i64 rows = std::min(present.end, kMostBytes / layout.stride);
  const auto bytes = sources.bytes(source, layout.bytes_of({0, rows}));
  if (!bytes) return;
  bytes_ = *bytes;
  rows_ = rows;
  stride_ = static_cast<std::size_t>(layout.stride);
  if (rule.format.normalizes()) divisor_ = static_cast<double>(max_of(rule.format.component_type));
  for (int c = 0; c < components_; ++c) offsets_.data()[c] = static_cast<std::uint8_t>(rule.format.offset_of(c));
}

double Column::raw(i64 row, int component) const {
  using enum ComponentType;
  const std::byte* at = bytes_.data() + static_cast<std::size_t>(row) * stride_ + offsets_.data()[component];
  const bool big = rule_.big_endian;
  switch (rule_.format.component_type) {
    case i8: return static_cast<std::int8_t>(*at);
    case u8: return static_cast<std::uint8_t>(*at);
    case i16: return static_cast<std::int16_t>(bits_at<std::uint16_t>(at, big));
    case u16: return bits_at<std::uint16_t>(at, big);
    case i32: return static_cast<std::int32_t>(bits_at<std::uint32_t>(at, big));
    case u32: return bits_at<std::uint32_t>(at, big);
    case f32: return std::bit_cast<float>(bits_at<std::uint32_t>(at, big));
    case f64: return std::bit_cast<double>(bits_at<std::uint64_t>(at, big));
    case f16: break;
  }
  float value = 0;
  decode_rows({at, 2}, {{f16}, big, 2, 1}, f32, reinterpret_cast<std::byte*>(&value));
  return value;
}

double Column::at(i64 row, int component) const {
  const double value = raw(row, component);
  return divisor_ != 0 ? std::max(value / divisor_, -1.0) : value - static_cast<double>(rule_.index_base);
}

void Column::get(i64 row, Row& out) const {
  for (int c = 0; c < components_; ++c) out.data()[c] = at(row, c);
}

}  // namespace lens::diagnosis
