// Any row of an accessor under a rule, without decoding the rest: for trying many rules on a sample.
#pragma once

#include <array>

#include "accessor/read.h"

namespace lens::diagnosis {

using Row = std::array<double, 16>;

class Column {
 public:
  /// Of an accessor that spans more than this, only the start is looked at: a few columns are held at once.
  static constexpr i64 kMostBytes = 64 * kMiB;
  static constexpr i64 kStartBytes = 16 * kMiB;

  /// It has no rows.
  Column() = default;
  /// Lasts for one call into the core. It has no rows while the store waits for its bytes.
  Column(Sources& sources, const Source& source, const Rule& rule);

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] int components() const { return components_; }
  [[nodiscard]] i64 rows() const { return rows_; }
  [[nodiscard]] Bytes bytes() const { return bytes_; }
  /// Whether every row that the rule asks for is there.
  [[nodiscard]] bool complete() const { return rows_ == rule_.count; }
  [[nodiscard]] bool has(i64 row) const { return row >= 0 && row < rows_; }

  /// As stored: before normalizing and indexBase.
  [[nodiscard]] double raw(i64 row, int component = 0) const;
  [[nodiscard]] double at(i64 row, int component = 0) const;
  void get(i64 row, Row& out) const;

 private:
  Rule rule_;
  Bytes bytes_;
  i64 rows_ = 0;
  std::size_t stride_ = 0;
  std::array<std::uint8_t, 16> offsets_{};
  int components_ = 0;
  double divisor_ = 0;  ///< 0 unless it normalizes
};

/// Calls `visit` with all of [0, size), or with about `most` of them in runs that include both ends.
template <typename Visit>
void each_sampled(i64 size, i64 most, Visit visit) {
  constexpr i64 kRuns = 8;
  const i64 runs = size <= most ? 1 : kRuns;
  const i64 length = size <= most ? size : most / kRuns;
  for (i64 run = 0; run < runs; ++run) {
    const i64 first = (size - length) * run / (kRuns - 1);
    for (i64 i = first; i < first + length; ++i) visit(i);
  }
}

}  // namespace lens::diagnosis
