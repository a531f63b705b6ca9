// Reading an accessor by a rule: the kernel, plus absent rows, sparse values and index arithmetic.
#pragma once

#include <vector>

#include "accessor/kernel.h"
#include "accessor/source.h"
#include "accessor/values.h"

namespace lens {

inline constexpr Interval kAllRows{0, kMaxInteger};

enum class Precision : std::uint8_t { exact, float32 };

struct Reading {
  Rule rule;
  int components = 0;
  i64 first = 0;   ///< the row with which `values` starts
  i64 rows = 0;    ///< rows in `values`, which ends with the last row that is there
  i64 absent = 0;  ///< rows asked for whose bytes do not exist
  /// Absent rows before that last one, in order. They keep their place in `values`, as NaN or 0.
  std::vector<Interval> holes;
  Values values;
  std::optional<Extremes> extremes;  ///< where the kernel found them; see bounds_of()
  /// In an excerpt, the rows asked for that the whole file had; else empty.
  Interval original;
  i64 left_out = 0;  ///< how many of the absent rows are among those

  /// Rows count from the start of the accessor.
  [[nodiscard]] bool has(i64 row) const;
  [[nodiscard]] bool is_left_out(i64 row) const { return original.contains(row) && !has(row); }
  [[nodiscard]] double at(i64 row, int component) const { return values[(row - first) * components + component]; }
};

/// `as` is empty for the declared reading. Rows past the rule's count are left out, and not absent.
[[nodiscard]] Result<Reading> read(Sources& sources, int accessor, const PartialRule& as, Interval rows = kAllRows,
                                   Precision precision = Precision::exact);

/// The type of the values that an exact reading has, for an accessor that is not sparse.
[[nodiscard]] ComponentType value_type(const Placement& placement);

/// Asks for the bytes of a reading that will be made piece by piece.
[[nodiscard]] Result<Placement> prefetch(Sources& sources, int accessor, const PartialRule& as,
                                         Interval rows = kAllRows);

/// The rows that an accessor's sparse part replaces, in the file's order; empty if it has none.
[[nodiscard]] Result<Reading> read_sparse_indices(Sources& sources, int accessor, const Rule& rule);
/// The row that one of those indices names, or -1.
[[nodiscard]] i64 row_named(const Reading& indices, i64 position);
/// Where the replacements are: in the rule's format, and packed whatever its stride.
[[nodiscard]] Result<Placement> place_sparse_values(Sources& sources, const Sparse& sparse, const Rule& rule);

/// The least and the greatest value of each component.
struct Bounds {
  /// NaN counts for neither. With no other value, they are infinity and minus infinity.
  std::vector<double> min, max;
  bool finite = true;  ///< whether every value is

  /// Takes in the bounds of more rows.
  void widen(const Bounds& more);
};

/// Of the rows that are there. It costs nothing where the kernel has found them on its way.
[[nodiscard]] Bounds bounds_of(const Reading& reading);

}  // namespace lens
