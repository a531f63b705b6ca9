// A new GLB in legal formats, with each diagnosis's fix applied and all else as it was.
#pragma once

#include "verdict/examination.h"

namespace lens {

struct Repaired {
  SharedValues bytes;
  std::vector<Finding> changes;
};

/// Fails with CANNOT_REPAIR where values are lost or in doubt, or the result is no better. With `round`, values
/// that no legal format holds become the nearest float32.
[[nodiscard]] Result<Repaired> repair(Asset& asset, Examination& examination, bool round);

}  // namespace lens
