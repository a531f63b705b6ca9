// How a wrong reading differs from the declared one.
#pragma once

#include "accessor/read.h"

namespace lens {

enum class RowState : std::uint8_t { same, changed, absent, extra };

/// Yours is changed if it lacks a declared component or has another value for one. NaN equals NaN.
/// `extra` is a row that only yours has, and `absent` one that only the declared reading has.
[[nodiscard]] RowState compare_row(const Reading& declared, const Reading& yours, i64 row);

struct Comparison {
  i64 declared_rows = 0;  ///< that are there
  i64 your_rows = 0;
  i64 changed = 0;
  i64 extra = 0;
  i64 absent = 0;        ///< rows that your count asks for and the bytes do not hold
  i64 not_finite = 0;    ///< rows of yours with a NaN or an infinity
  i64 out_of_range = 0;  ///< values of yours that name no vertex; only for indices
  i64 first_difference = -1;
  /// The largest distance between a row and its declared self, where both are finite.
  double displacement = 0;
  i64 displacement_row = -1;
};

/// Works piece by piece, so its memory does not grow with the accessor. `vertices` is the number
/// that indices must stay below, or -1.
[[nodiscard]] Result<Comparison> compare(Sources& sources, int accessor, const PartialRule& as, i64 vertices = -1);

/// The first row from `from` on that is not the same in both readings, or -1.
[[nodiscard]] Result<i64> next_difference(Sources& sources, int accessor, const PartialRule& as, i64 from);

}  // namespace lens
