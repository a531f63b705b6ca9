// What is left of a file when only some runs of its bytes were kept, each at its own offset.
#pragma once

#include "base/block.h"
#include "base/interval.h"

namespace lens {

class SparseFile {
 public:
  struct Run {
    Interval place;
    i64 stored_at = 0;
  };

  /// `runs` is an array of Run, in order and apart from each other; `data` has their bytes.
  SparseFile(Block runs, Block data) : runs_(std::move(runs)), data_(std::move(data)) {}

  /// The runs that have a byte in `range`.
  [[nodiscard]] std::span<const Run> runs(Interval range) const;
  [[nodiscard]] bool holds(Interval range) const;
  /// Bytes that were not kept read as zeros. The span lasts until the next trim().
  [[nodiscard]] Result<Bytes> bytes(Interval range);
  void trim() { filled_.clear(); }

 private:
  Block runs_;
  Block data_;
  /// Ranges with holes that have been asked for, by their first byte.
  std::vector<std::pair<i64, Block>> filled_;
};

}  // namespace lens
