#pragma once

#include <vector>

#include "base/interval.h"

namespace lens {

/// A set of rows or addresses, as runs that are in order and apart.
class Runs {
 public:
  Runs() = default;
  Runs(std::initializer_list<Interval> runs) { add(runs); }
  explicit Runs(std::vector<Interval> runs) { add(std::move(runs)); }

  void add(std::vector<Interval> more);
  [[nodiscard]] bool contains(i64 at) const;
  [[nodiscard]] bool overlaps(Interval other) const;
  [[nodiscard]] Runs without(const Runs& other) const;
  [[nodiscard]] i64 total() const;
  [[nodiscard]] const std::vector<Interval>& list() const { return list_; }

 private:
  std::vector<Interval> list_;
};

}  // namespace lens
