#include "explain/search/pattern.h"

#include <bit>
#include <cmath>

#include "accessor/kernel.h"

namespace lens::explain {
namespace {

using u64 = std::uint64_t;

constexpr std::size_t kPatternFigures = 24;
/// Labelled rows further from the anchor than this many components are left to the full comparison.
constexpr i64 kPatternReach = 256;
constexpr int kLargestElement = 128;

double value_of(u64 raw, const Format& format) {
  const Rows one{format, false, 8, 1};
  if (format.component_type == ComponentType::f64) return std::bit_cast<double>(raw);
  if (exact_type(format) != ComponentType::f32) {
    const int spare = 64 - 8 * format.component_size();
    return is_unsigned(format.component_type) ? static_cast<double>(raw)
                                              : static_cast<double>(static_cast<i64>(raw << spare) >> spare);
  }
  float value = 0;
  decode_rows(std::as_bytes(std::span(&raw, 1)), one, ComponentType::f32, reinterpret_cast<std::byte*>(&value));
  return value;
}

/// The bits in `all` whose value, times `sign`, is from `low` to `high`. That product rises over `all`.
Bits::Range narrowed(Bits::Range all, const Format& format, double sign, double low, double high) {
  const auto first_that = [&](auto passes) {
    u64 from = all.low;
    for (u64 to = all.high + 1; from < to;) {
      const u64 middle = from + (to - from) / 2;
      if (passes(sign * value_of(middle, format))) {
        to = middle;
      } else {
        from = middle + 1;
      }
    }
    return from;
  };
  if (high < sign * value_of(all.low, format) || low > sign * value_of(all.high, format)) return {};
  const u64 begin = first_that([&](double value) { return value >= low; });
  const u64 end = first_that([&](double value) { return value > high; });
  return begin < end ? Bits::Range{begin, end - 1} : Bits::Range{};
}

Bits bits_of(const Figure& figure, const Format& format, i64 index_base) {
  const int size = format.component_size();
  const u64 top = u64{1} << (8 * size - 1);
  const double value = figure.value + static_cast<double>(index_base);
  const double low = value - figure.loose;
  const double high = value + figure.loose;
  Bits bits{.at = figure.at};
  if (!is_float(format.component_type)) {
    if (figure.kind != Kind::finite) return bits;
    bits.ranges[0] = narrowed({0, top - 1}, format, 1, low, high);
    bits.ranges[1] = narrowed({top, top + (top - 1)}, format, 1, low, high);
    return bits;
  }
  constexpr u64 kInfinities[] = {0x7C00, 0x7F80'0000, 0x7FF0'0000'0000'0000};
  const u64 infinity = kInfinities[size / 4];
  if (figure.kind == Kind::nan || figure.kind == Kind::not_finite) {
    const u64 from = infinity + (figure.kind == Kind::nan ? 1 : 0);
    return {{{from, top - 1}, {top + from, top + (top - 1)}}, figure.at};
  }
  bits.ranges[0] = narrowed({0, infinity}, format, 1, low, high);
  bits.ranges[1] = narrowed({top, top + infinity}, format, -1, -high, -low);
  return bits;
}

bool is_empty(Bits::Range range) { return range.low > range.high; }

}  // namespace

Pattern pattern_of(const Figures& figures, ComponentType type, bool normalized, i64 index_base) {
  const auto anchor = static_cast<std::size_t>(std::ranges::max_element(figures, {}, &Figure::bits) - figures.begin());
  const std::size_t end = std::min(figures.size(), std::max(anchor + kPatternFigures / 2, kPatternFigures));
  Pattern pattern;
  for (std::size_t i = end - std::min(end, kPatternFigures); i < end; ++i) {
    if (std::abs(figures[i].at - figures[anchor].at) > kPatternReach) continue;
    const Bits bits = bits_of(figures[i], {type, Type::scalar, normalized}, index_base);
    if (is_empty(bits.ranges[0]) && is_empty(bits.ranges[1])) return {};
    pattern.insert(i == anchor ? pattern.begin() : pattern.end(), bits);
  }
  return pattern;
}

Matcher::Matcher(const Pattern& pattern, const Rule& rule)
    : size_(rule.format.component_size()),
      big_endian_(rule.big_endian),
      mask_(rule.index_bits == 0 ? ~u64{0} : (u64{1} << rule.index_bits) - 1) {
  const int components = rule.format.components();
  const auto offset_of = [&](const Bits& bits) {
    return rule.format.offset_of(static_cast<int>(bits.at % components));
  };
  const Bits& anchor = pattern.front();
  anchor_row_ = anchor.at / components;
  anchor_offset_ = offset_of(anchor);
  places_.reserve(pattern.size());
  for (const Bits& bits : pattern) {
    const i64 row = bits.at / components - anchor_row_;
    places_.push_back({&bits, row, offset_of(bits) - anchor_offset_});
    if (row == 0) std::swap(places_[in_row_++], places_.back());
    rows_ = {std::min(rows_.begin, row), std::max(rows_.end, row)};
  }

  if (!is_empty(anchor.ranges[0]) && !is_empty(anchor.ranges[1])) return;
  const auto [low, high] = anchor.ranges[is_empty(anchor.ranges[0]) ? 1 : 0];
  for (int lane = size_ - 1; lane >= 0 && low >> (8 * lane) == high >> (8 * lane); --lane) {
    const auto value = static_cast<std::uint8_t>(low >> (8 * lane));
    // Low bytes vary the most, but zeros are everywhere.
    if ((mask_ >> (8 * lane) & 0xFF) != 0xFF || (value == 0 && lane_ >= 0 && lane_value_ != 0)) continue;
    lane_ = big_endian_ ? size_ - 1 - lane : lane;
    lane_value_ = value;
  }
}

Interval Matcher::around(Interval addresses, i64 stride) const {
  return {addresses.begin + rows_.begin * stride - kLargestElement,
          addresses.end + rows_.end * stride + kLargestElement};
}

[[gnu::always_inline]] inline u64 Matcher::raw_at(const std::byte* at) const {
  u64 raw = 0;
  switch (size_) {
    case 1: raw = load<std::uint8_t>(at); break;
    case 2: raw = load<std::uint16_t>(at); break;
    case 4: raw = load<std::uint32_t>(at); break;
    default: raw = load<u64>(at);
  }
  return (big_endian_ ? std::byteswap(raw) >> (64 - 8 * size_) : raw) & mask_;
}

bool Matcher::all_fit(std::span<const Place> places, const Window& window, i64 address, i64 stride) const {
  const i64 last = std::ssize(window.bytes) - size_;
  return std::ranges::all_of(places, [&](const Place& place) {
    const i64 at = address - window.begin + place.row * stride + place.offset;
    return at >= 0 && at <= last && place.bits->has(raw_at(window.bytes.data() + at));
  });
}

bool Matcher::fits(const Window& window, i64 address, i64 stride) const {
  return all_fit(std::span(places_).subspan(in_row_), window, address, stride);
}

i64 Matcher::find(const Window& window, Interval addresses, i64 step, i64& work) const {
  using Sixteen [[gnu::vector_size(16)]] = std::uint8_t;
  const std::byte* bytes = window.bytes.data();
  const i64 end = std::min<i64>(addresses.end - window.begin, std::ssize(window.bytes) - size_ + 1);
  i64 at = addresses.begin - window.begin;
  if (at < 0) at += round_up(-at, step);
  const Bits anchor = *places_[0].bits;
  const auto row = std::span(places_).first(in_row_).subspan(1);
  const auto hit = [&](i64 place) {
    return anchor.has(raw_at(bytes + place)) && all_fit(row, window, window.begin + place, 0);
  };
  i64 tries = 0;
  if (step == 1 && lane_ >= 0) {
    for (; at + 16 <= end; at += 16, ++tries) {
      const auto halves = std::bit_cast<std::array<u64, 2>>(load<Sixteen>(bytes + at + lane_) == lane_value_);
      if ((halves[0] | halves[1]) == 0) continue;
      for (std::size_t half = 0; half < 2; ++half) {
        for (u64 left = halves[half] & 0x0101'0101'0101'0101; left != 0; left &= left - 1, tries += 3) {
          const i64 place = at + static_cast<i64>(8 * half) + std::countr_zero(left) / 8;
          if (!hit(place)) continue;
          work += 2 * tries;
          return window.begin + place;
        }
      }
    }
  }
  for (; at < end && !hit(at); at += step) tries += 2;
  work += 2 * tries;
  return at < end ? window.begin + at : addresses.end;
}

}  // namespace lens::explain
