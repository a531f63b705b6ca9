// A rule as the numbers that WebGL2, WebGPU and C would be given.
#pragma once

#include "accessor/source.h"

namespace lens {

struct ApiLayout {
  int height = 0;  ///< the components of one column; a matrix takes a vertex attribute for each column
  std::vector<double> column_starts;
  int padded_column = 0;  ///< the step between columns that have padding; else 0
  /// WebGPU binds a buffer at a multiple of 4, and its attributes take the rest of the start.
  i64 bound_at = 0;
  std::vector<double> attribute_offsets;
  i64 divisor = 0, mask = 0;  ///< 0 where the rule does not normalize, or keeps all bits
  /// Why a graphics API would not take the rule; each has the fact "api".
  std::vector<Finding> refusals;
};

/// A rule whose bytes are missing is taken to start at address 0.
[[nodiscard]] Result<ApiLayout> api_layout(Sources& sources, int accessor, const PartialRule& as);

[[nodiscard]] std::vector<Finding> api_refusals(const Placement& placement, bool is_indices);

}  // namespace lens
