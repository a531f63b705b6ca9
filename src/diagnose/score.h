// What speaks against a rule: the cost of each test that it fails. weights.h has the costs.
#pragma once

#include <array>

#include "diagnose/weights.h"

namespace lens::diagnosis {

enum class Test : std::uint8_t {
  // Of the declaration and the layout.
  format,
  alignment,
  fit,
  overlap,
  gap,
  count,
  // Of values that must hold.
  magnitude,
  unit,
  range,
  sum,
  rising,
  affine,
  joints,
  outside,
  // Of values that usually hold.
  bounds,
  doubles,
  swapped,
  degenerate,
  unused,
  // Of shape, which only compares rules.
  edges,
  faces,
};
inline constexpr int kTests = static_cast<int>(Test::faces) + 1;

struct Mark {
  double cost = 0;
  double amount = 0;  ///< how many failed, or what was measured
  i64 of = 0;         ///< how many were tested; 0 if the test was not made
};

struct Score {
  std::array<Mark, kTests> marks{};
  bool misdeclared = false;  ///< its type or `normalized` is one that its use does not allow

  [[nodiscard]] Mark& operator[](Test test) { return marks[static_cast<std::size_t>(test)]; }
  [[nodiscard]] const Mark& operator[](Test test) const { return marks[static_cast<std::size_t>(test)]; }

  void tally(Test test, i64 failed, i64 of, RowCosts costs) {
    const auto amount = static_cast<double>(failed);
    (*this)[test] = {failed > 0 ? costs.first + costs.all * amount / static_cast<double>(of) : 0, amount, of};
  }

  [[nodiscard]] double sum(Test first, Test last) const {
    double cost = 0;
    for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) cost += marks[i].cost;
    return cost;
  }
  [[nodiscard]] double layout() const { return sum(Test::format, Test::count); }
  [[nodiscard]] double broken() const { return sum(Test::magnitude, Test::outside); }
  [[nodiscard]] double shape() const { return sum(Test::edges, Test::faces); }
  [[nodiscard]] double values() const { return sum(Test::magnitude, Test::faces); }
  [[nodiscard]] double total() const { return layout() + values(); }
  /// Of the layout, without the format.
  [[nodiscard]] double placement() const { return sum(Test::alignment, Test::count); }
  /// Of bytes that it shares or leaves unread.
  [[nodiscard]] double misfit() const { return sum(Test::overlap, Test::gap); }

  [[nodiscard]] bool has_rows() const { return (*this)[Test::fit].cost < cost::kImpossible; }
  /// Whether it reads bytes that hold something else.
  [[nodiscard]] bool overlaps() const { return (*this)[Test::overlap].cost >= cost::kOverlap; }
};

/// A quick look sorts out many rules; a thorough one decides between the few that are left.
enum class Effort : std::uint8_t { quick, thorough };

[[nodiscard]] constexpr i64 sample_rows(Effort effort) { return effort == Effort::quick ? 48 : 2048; }

}  // namespace lens::diagnosis
