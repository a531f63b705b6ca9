// The tally of how two readings differ, and the quick way to keep it for floats.
#pragma once

#include <optional>

#include "accessor/kernel.h"

namespace lens {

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
  i64 displacement_row = -1;  ///< the first that is so far away

  void note_displacement(double distance, i64 row) {
    if (distance < displacement || (distance == displacement && row > displacement_row)) return;
    displacement = distance;
    displacement_row = row;
  }
};

/// Rows of a reading, all of which are there.
struct FloatRows {
  const float* values = nullptr;
  i64 first = 0;
  i64 rows = 0;
  int stride = 0;  ///< in floats
  int components = 0;
  std::optional<Extremes> extremes;
};

/// Adds the first rows of both, which start at the same one, and returns how many. That leaves at least
/// the last three, and all of them for a matrix or for more vertices than a float can count.
[[nodiscard]] i64 tally_floats(const FloatRows& declared, const FloatRows& yours, i64 vertices, Comparison& total);

}  // namespace lens
