// An accessor's true values, written anew in a format that glTF allows.
#pragma once

#include "diagnose/plan.h"

namespace lens {

/// As min and max can state them: JSON has no infinity.
struct FiniteBounds {
  std::vector<double> min, max;  ///< empty if some component has no finite value
};

[[nodiscard]] FiniteBounds finite_bounds(const Values& values, int components);

struct Rewritten {
  Format format;
  i64 count = 0;
  i64 stride = 0;
  Block bytes;
  FiniteBounds bounds;
  bool rounded = false;  ///< some value does not fit a float32
};

/// `values` are raw if the format of its rule is allowed as it is, and normalized otherwise.
[[nodiscard]] Result<Rewritten> rewrite(const AccessorPlan& accessor, const Values& values);

}  // namespace lens
