// What speaks against a rule. A cost is roughly in bits: one mistake by a writer costs 6, and a rule
// that costs 1 more than another is taken to be half as likely.
#pragma once

#include <array>

#include "base/finding.h"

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
inline constexpr const char* kTestNames[] = {"format",    "alignment", "fit",    "overlap", "gap",     "count",
                                             "magnitude", "unit",      "range",  "sum",     "rising",  "affine",
                                             "joints",    "outside",   "bounds", "doubles", "swapped", "degenerate",
                                             "unused",    "edges",     "faces"};
inline constexpr int kTests = std::size(kTestNames);

/// The cost of a rule whose rows are not there.
inline constexpr double kImpossible = 1000;

/// The least cost of an overlap with bytes that hold something else. Sharing rows of one kind costs less.
inline constexpr double kForeignBytes = 10;

struct Mark {
  double cost = 0;
  double amount = 0;  ///< how many failed, or what was measured
  i64 of = 0;         ///< how many were tested; 0 if the test was not made
};

struct Score {
  std::array<Mark, kTests> marks{};

  [[nodiscard]] Mark& operator[](Test test) { return marks[static_cast<std::size_t>(test)]; }
  [[nodiscard]] const Mark& operator[](Test test) const { return marks[static_cast<std::size_t>(test)]; }

  /// The first failure costs `first`, and all of them together `all` more.
  void tally(Test test, i64 failed, i64 of, double first, double all) {
    const auto amount = static_cast<double>(failed);
    (*this)[test] = {failed > 0 ? first + all * amount / static_cast<double>(of) : 0, amount, of};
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
};

/// A quick look sorts out many rules; a thorough one decides between the few that are left.
enum class Effort : std::uint8_t { quick, thorough };

[[nodiscard]] constexpr i64 sample_rows(Effort effort) { return effort == Effort::quick ? 48 : 2048; }

}  // namespace lens::diagnosis
