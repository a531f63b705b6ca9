// Printed numbers as ranges of raw bits, so that looking for them among bytes decodes nothing.
#pragma once

#include "accessor/layout.h"
#include "explain/text/printed.h"
#include "rule/rule.h"

namespace lens::explain {

/// The bits of a component that print as one figure.
struct Bits {
  struct Range {
    std::uint64_t low = 1, high = 0;
  };

  Range ranges[2];  ///< with the top bit clear, and set
  i64 at = 0;

  [[nodiscard]] bool has(std::uint64_t raw) const {
    return (raw >= ranges[0].low && raw <= ranges[0].high) || (raw >= ranges[1].low && raw <= ranges[1].high);
  }
};

/// The most telling figure, which is the anchor, and then its neighbours. Empty if the format has
/// no value that prints as one of them.
using Pattern = std::vector<Bits>;
[[nodiscard]] Pattern pattern_of(const Figures& figures, ComponentType type, bool normalized, i64 index_base);

/// Bytes, and the address of the first.
struct Window {
  Bytes bytes;
  i64 begin = 0;
};

/// A pattern laid out in a rule's format. Addresses are the anchor's.
class Matcher {
 public:
  Matcher(const Pattern& pattern, const Rule& rule);

  /// From the start of the first printed row to the anchor.
  [[nodiscard]] i64 lead(i64 stride) const { return anchor_row_ * stride + anchor_offset_; }
  /// The bytes that matching at these addresses can touch.
  [[nodiscard]] Interval around(Interval addresses, i64 stride) const;

  /// The first address, in steps of `step`, at which the anchor's own row fits; else the end.
  [[nodiscard]] i64 find(const Window& window, Interval addresses, i64 step, i64& work) const;
  /// Whether the other rows fit too.
  [[nodiscard]] bool fits(const Window& window, i64 address, i64 stride) const;

 private:
  struct Place {
    const Bits* bits;
    i64 row;
    int offset;
  };

  [[nodiscard]] bool all_fit(std::span<const Place> places, const Window& window, i64 address, i64 stride) const;
  [[nodiscard]] std::uint64_t raw_at(const std::byte* at) const;

  std::vector<Place> places_;  ///< relative to the anchor, its own row first
  std::size_t in_row_ = 0;
  Interval rows_;
  i64 anchor_row_ = 0;
  int anchor_offset_ = 0;
  int size_;
  bool big_endian_;
  std::uint64_t mask_;
  /// A byte of the anchor that can have only one value, or -1.
  int lane_ = -1;
  std::uint8_t lane_value_ = 0;
};

}  // namespace lens::explain
