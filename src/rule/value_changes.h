// What a loader does to values that it has read rightly: the keys of the stage "values".
#pragma once

#include <array>

#include "gltf/format.h"

namespace lens {

/// Each number is a place in its key's list of words.
struct ValueChanges {
  bool convert = true, flip_v = false, transposed = false;
  std::uint8_t axes = 0, scale = 0, quaternion = 0;

  bool operator==(const ValueChanges&) const = default;
  /// Without those that mean nothing for rows of this format.
  [[nodiscard]] ValueChanges on(const Format& format) const;
  /// Changes a row in place. They must have come from on().
  void apply(const Format& format, double* row) const;
};

/// Rearranges x, y and z in place, by a value of `axes`.
void rearrange_axes(i64 axes, double* xyz);
/// Makes x, y, z, w of four stored numbers in place, by a value of `quaternion`.
void rearrange_quaternion(i64 order, double* stored);

}  // namespace lens
