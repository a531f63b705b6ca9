// Values that are gone, where min and max are all that is left of them.
#pragma once

#include "diagnose/column.h"

namespace lens::diagnosis {

struct Loss {
  const char* how;  ///< "truncated", "constant", "zeros" or "outlier"
  double declared;  ///< a bound that the values no longer reach
  double actual;
};

/// For a column that misses these bounds. Nothing if they may only be stale, as after a change of scale.
/// `may_end_in_zeros` is for data such as morph targets.
[[nodiscard]] std::optional<Loss> lost_values(const Column& column, std::span<const double> min,
                                              std::span<const double> max, bool may_end_in_zeros);

/// Whether bytes that make no sense as floats are ordinary doubles, within the bounds if there are any. With
/// `widened`, they must also have no more digits than floats.
[[nodiscard]] bool are_doubles(Bytes bytes, std::span<const double> min, std::span<const double> max, bool widened);

}  // namespace lens::diagnosis
