#pragma once

#include "accessor/read.h"

namespace lens {

/// Counts one kind of fault in a loop over values, and keeps the facts of its first occurrence.
class Tally {
 public:
  explicit Tally(Code code, Severity severity = Severity::error) : code_(code), severity_(severity) {}

  /// `other` is a second number, if the fault has one.
  void hit(i64 row, double value, double other = 0) {
    if (count_++ > 0) return;
    row_ = row;
    value_ = value;
    other_ = other;
  }

  [[nodiscard]] bool any() const { return count_ > 0; }
  /// For rows that were counted from a later one.
  [[nodiscard]] Tally moved_by(i64 rows) const {
    Tally moved = *this;
    moved.row_ += rows;
    return moved;
  }

  void report(Findings& findings, std::string_view pointer, int accessor, Args more = {}) const {
    if (count_ == 0) return;
    Finding finding(code_, pointer, {{"accessor", accessor}, {"row", row_}, {"value", value_}, {"other", other_}},
                    severity_);
    finding.facts.add(more);
    finding.count = count_;
    findings.add(std::move(finding));
  }

 private:
  Code code_;
  Severity severity_;
  i64 count_ = 0;
  i64 row_ = 0;
  double value_ = 0;
  double other_ = 0;
};

}  // namespace lens
