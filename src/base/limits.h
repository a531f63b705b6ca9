// The limits stated in docs/limits.md, and arithmetic that is safe on numbers from a file.
#pragma once

#include "base/result.h"

namespace lens {

inline constexpr i64 kMiB = i64{1} << 20;
inline constexpr i64 kGiB = i64{1} << 30;

inline constexpr i64 kMaxFile = 4 * kGiB;
inline constexpr i64 kMaxJson = 256 * kMiB;
inline constexpr int kMaxJsonDepth = 256;
/// Of any one top-level array, and of all primitives or attributes together.
inline constexpr i64 kMaxObjects = 2'000'000;
inline constexpr i64 kMaxReading = kGiB;
inline constexpr i64 kMaxHeap = 3 * kGiB;
/// Work on more bytes than this goes in pieces of about kPieceSpan, which are dropped as it goes on.
inline constexpr i64 kLargeSpan = 32 * kMiB;
inline constexpr i64 kPieceSpan = 8 * kMiB;
/// The largest integer that JSON and JavaScript hold exactly. No number in a rule is larger.
inline constexpr i64 kMaxInteger = (i64{1} << 53) - 1;

/// a × b for factors that are not negative. It stops at 2^61, so a few results can still be added.
[[nodiscard]] constexpr i64 times(i64 a, i64 b) {
  constexpr i64 kCeiling = i64{1} << 61;
  return a != 0 && b > kCeiling / a ? kCeiling : a * b;
}

/// Rounds toward minus infinity; `b` is positive.
[[nodiscard]] constexpr i64 floor_div(i64 a, i64 b) { return a >= 0 ? a / b : -((b - 1 - a) / b); }
[[nodiscard]] constexpr i64 ceil_div(i64 a, i64 b) { return -floor_div(-a, b); }
[[nodiscard]] constexpr i64 round_up(i64 value, i64 unit) { return ceil_div(value, unit) * unit; }

/// `what` is the error's "case", which picks its wording.
[[nodiscard]] inline Result<void> within_limit(const char* what, i64 size, i64 limit, std::string_view pointer = {}) {
  if (size <= limit) return {};
  return fail(Code::limit_exceeded, pointer, {{"case", what}, {"size", size}, {"limit", limit}});
}

}  // namespace lens
