// Reading as the spec describes it, one byte at a time. It shares no arithmetic with the core.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/block.h"
#include "gltf/format.h"

namespace lens::test {

inline constexpr std::array kComponentTypes = {ComponentType::i8,  ComponentType::u8,  ComponentType::i16,
                                               ComponentType::u16, ComponentType::i32, ComponentType::u32,
                                               ComponentType::f32, ComponentType::f64, ComponentType::f16};

struct Element {
  int width = 0;             ///< of a component
  std::vector<int> offsets;  ///< of each component
  int packed = 0;            ///< the step to the next element

  explicit Element(const Format& format) {
    constexpr std::array kWidths = {1, 1, 2, 2, 4, 4, 4, 0, 0, 0, 8, 2};
    constexpr std::array kColumns = {1, 1, 1, 1, 2, 3, 4};
    constexpr std::array kHeights = {1, 2, 3, 4, 2, 3, 4};
    const auto shape = static_cast<std::size_t>(format.type);
    width = kWidths[static_cast<std::size_t>(format.component_type) - 5120];
    for (int column = 0; column < kColumns[shape]; ++column) {
      for (int i = 0; i < kHeights[shape]; ++i, packed += width) offsets.push_back(packed);
      while (kColumns[shape] > 1 && format.padding && packed % 4 != 0) ++packed;
    }
  }

  [[nodiscard]] int size() const { return offsets.back() + width; }
};

[[nodiscard]] inline double half_value(std::uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10U & 31U);
  const auto fraction = static_cast<double>(bits & 1023U);
  double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) magnitude = fraction == 0 ? INFINITY : NAN;
  return bits >= 0x8000 ? -magnitude : magnitude;
}

/// `bytes` are one component's. A normalized value is rounded to a float.
[[nodiscard]] inline double scalar_value(Bytes bytes, const Format& format, bool big_endian) {
  using enum ComponentType;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bits |= static_cast<std::uint64_t>(bytes[i]) << 8 * (big_endian ? bytes.size() - 1 - i : i);
  }
  const ComponentType type = format.component_type;
  if (type == f16) return half_value(bits);
  if (type == f32) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  if (type == f64) return std::bit_cast<double>(bits);
  const bool has_sign = type == i8 || type == i16 || type == i32;
  const double range = std::ldexp(1, 8 * static_cast<int>(bytes.size()));
  auto value = static_cast<double>(bits);
  if (has_sign && value >= range / 2) value -= range;
  if (!format.normalized) return value;
  return static_cast<float>(std::max(value / (has_sign ? range / 2 - 1 : range - 1), -1.0));
}

/// The element at `start`; empty unless it lies wholly in `bytes`.
[[nodiscard]] inline std::vector<double> scalar_row(Bytes bytes, i64 start, const Format& format, bool big_endian) {
  const Element element(format);
  std::vector<double> row;
  if (start < 0 || start + element.size() > std::ssize(bytes)) return row;
  for (const int offset : element.offsets) {
    row.push_back(scalar_value(slice(bytes, start + offset, element.width), format, big_endian));
  }
  return row;
}

[[nodiscard]] inline bool same_number(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

}  // namespace lens::test
