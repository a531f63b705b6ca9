#pragma once

#include <algorithm>

#include "base/finding.h"

namespace lens {

/// Rows or bytes from `begin` up to, not including, `end`.
struct Interval {
  i64 begin = 0;
  i64 end = 0;

  [[nodiscard]] i64 size() const { return end - begin; }
  [[nodiscard]] bool contains(i64 at) const { return at >= begin && at < end; }
  /// The common part; empty, and inside `this`, if there is none.
  [[nodiscard]] Interval within(Interval other) const {
    const i64 from = std::min(std::max(begin, other.begin), end);
    return {from, std::max(from, std::min(end, other.end))};
  }
};

}  // namespace lens
