// The pure function that turns bytes into numbers. Every reading, declared or wrong, goes through it.
#pragma once

#include <array>

#include "base/block.h"
#include "gltf/format.h"

namespace lens {

struct Rows {
  Format format;
  bool big_endian = false;
  i64 stride = 0;
  i64 count = 0;
};

/// Of each component of a scalar or a vector.
struct Extremes {
  static constexpr i64 kBlock = 2048;

  std::array<double, 4> min{}, max{};
  std::array<int, 4> min_block{}, max_block{};  ///< which block of so many rows is the first to have each
};

/// The narrowest type that holds each value of the format exactly; normalized values are f32.
[[nodiscard]] ComponentType exact_type(const Format& format);

/// Writes count × components values of `out_type`, which is f32 or exact_type(). `bytes` starts at
/// the first row and reaches at least to the end of the last; neither need be aligned.
/// Gives the extremes of what it wrote, unless that is matrices or doubles, or has a value that is not finite.
std::optional<Extremes> decode_rows(Bytes bytes, const Rows& rows, ComponentType out_type, std::byte* out);

/// One stored value, not normalized: for sampling, where a call for each row would cost more than its work.
[[nodiscard]] double decode_component(const std::byte* at, ComponentType type, bool big_endian);

}  // namespace lens
