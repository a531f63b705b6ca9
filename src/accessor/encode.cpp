#include "accessor/encode.h"

#include <bit>
#include <cfloat>
#include <cmath>

namespace lens {

bool can_hold(ComponentType type, double value) {
  if (is_float(type)) return type == ComponentType::f64 || !std::isfinite(value) || std::abs(value) <= FLT_MAX;
  const auto most = static_cast<double>(max_of(type));
  return value == std::floor(value) && value <= most && value >= (is_unsigned(type) ? 0 : -most - 1);
}

std::string encode_component(ComponentType type, double value) {
  auto bits = std::bit_cast<std::uint64_t>(value);
  if (type == ComponentType::f32) bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  if (!is_float(type)) bits = static_cast<std::uint64_t>(static_cast<i64>(value));
  std::string bytes;
  for (int i = 0; i < size_of(type); ++i, bits >>= 8U) bytes += static_cast<char>(bits & 0xFFU);
  return bytes;
}

}  // namespace lens
