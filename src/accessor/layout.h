// Where the rows of a rule fall among addresses. Arithmetic only.
#pragma once

#include <algorithm>
#include <optional>

#include "base/interval.h"
#include "base/limits.h"
#include "gltf/format.h"

namespace lens {

/// One byte's place in a reading.
struct Cell {
  i64 row = 0;
  int component = 0;
};

struct Layout {
  Format format;
  i64 start = 0;
  i64 stride = 1;
  i64 count = 0;

  [[nodiscard]] i64 address(i64 row) const { return start + times(row, stride); }

  /// From the first byte of these rows to their last.
  [[nodiscard]] Interval bytes_of(Interval rows) const {
    const i64 begin = address(rows.begin);
    return {begin, rows.size() > 0 ? address(rows.end - 1) + format.size() : begin};
  }

  /// The rows that lie wholly in these bytes.
  [[nodiscard]] Interval rows_in(Interval bytes) const {
    return Interval{0, count}.within(
        {ceil_div(bytes.begin - start, stride), floor_div(bytes.end - format.size() - start, stride) + 1});
  }

  /// What reads the byte at `at`. Of rows that overlap there, the one that starts last.
  [[nodiscard]] std::optional<Cell> cell_at(i64 at) const {
    if (at < start || count == 0) return {};
    const i64 row = std::min((at - start) / stride, count - 1);
    if (at - address(row) >= format.size()) return {};
    const int inside = static_cast<int>(at - address(row));
    const int in_column = inside % format.column_stride() / format.component_size();
    if (in_column >= format.height()) return {};
    return Cell{row, inside / format.column_stride() * format.height() + in_column};
  }
};

}  // namespace lens
