// A new GLB in legal formats, with each diagnosis's fix applied and all else as it was.
#pragma once

#include "repair/written.h"

namespace lens {

struct Repair {
  std::shared_ptr<Written> file;
  std::vector<Finding> changes;
};

/// Fails with CANNOT_REPAIR where values are lost or in doubt, or the result is no better. With `round`, values
/// that no legal format holds become the nearest float32. `mends` are applied after the fixes.
[[nodiscard]] Result<Repair> repair(Asset& asset, Examination& examination, bool round, std::span<const Mend> mends);

}  // namespace lens
