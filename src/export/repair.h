// A new GLB in legal formats, with each diagnosis's fix applied and all else as it was.
#pragma once

#include "analysis/diagnose/diagnoser.h"

namespace lens {

struct Repaired {
  SharedValues bytes;
  std::vector<Finding> changes;
};

/// The diagnoser must have finished. Fails with CANNOT_REPAIR where values are lost or in doubt.
[[nodiscard]] Result<Repaired> repair(Asset& asset, Sources& sources, const Diagnoser& diagnoser);

}  // namespace lens
