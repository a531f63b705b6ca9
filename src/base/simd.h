// Four values side by side. Clang's vector types become wasm SIMD under -msimd128, and the same
// code runs natively under the sanitizers.
#pragma once

#include <array>
#include <cfloat>
#include <cstdint>
#include <cstring>

namespace lens {

/// False where a file is compiled for the small module, which does without loops that are there only for speed.
#ifdef LENS_SMALL
constexpr bool kQuick = false;
#else
constexpr bool kQuick = true;
#endif

template <typename T>
using Lanes [[gnu::vector_size(4 * sizeof(T))]] = T;

using Floats = Lanes<float>;
using Words = Lanes<std::uint32_t>;
/// Also what a comparison gives: -1 in the lanes where it holds, else 0.
using Ints = Lanes<std::int32_t>;
using Octets [[gnu::vector_size(16)]] = std::uint8_t;

/// Reads four floats, whatever the width of the row.
[[gnu::always_inline]] inline Floats load_floats(const float* at) {
  Floats lanes;
  std::memcpy(&lanes, at, sizeof lanes);
  return lanes;
}

[[gnu::always_inline]] inline Ints first_lanes(int count) { return Ints{0, 1, 2, 3} < count; }
[[gnu::always_inline]] inline bool any_lane(Ints mask) {
#ifdef __wasm_simd128__
  using Signed [[gnu::vector_size(16)]] = signed char;
  return __builtin_wasm_any_true_v128(reinterpret_cast<Signed>(mask)) != 0;
#else
  return __builtin_reduce_or(mask) != 0;
#endif
}
[[gnu::always_inline]] inline Ints finite_lanes(Floats lanes) { return __builtin_elementwise_abs(lanes) <= FLT_MAX; }

/// As std::min and std::max, which are single instructions, where the minimum that passes on a NaN is not.
[[gnu::always_inline]] inline Floats lesser(Floats a, Floats b) { return b < a ? b : a; }
[[gnu::always_inline]] inline Floats greater(Floats a, Floats b) { return a < b ? b : a; }

/// Four rows become their x, y, z and w.
[[gnu::always_inline]] inline std::array<Floats, 4> transposed(const std::array<Floats, 4>& rows) {
  const Floats xy01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Floats xy23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Floats zw01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Floats zw23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(xy01, xy23, 0, 1, 4, 5), __builtin_shufflevector(xy01, xy23, 2, 3, 6, 7),
          __builtin_shufflevector(zw01, zw23, 0, 1, 4, 5), __builtin_shufflevector(zw01, zw23, 2, 3, 6, 7)};
}

}  // namespace lens
