// Repair's last step: its result is opened and examined like any other file, and compared with the original.
#pragma once

#include "verdict/examination.h"

namespace lens {

/// What an accessor of the repaired file must read.
struct Intended {
  PartialRule as;       ///< the original under this rule
  SharedValues values;  ///< or these, where no rule reads them
  bool rounded = false;
};

/// Gives `glb` back, or fails with CANNOT_REPAIR unless it has every intended value, no diagnosis, no new error,
/// and a better verdict than `before`. A file with nothing wrong need only be no worse.
[[nodiscard]] Result<Block> read_back(Block glb, Examination& original, const VerdictProgress& before,
                                      std::span<const Intended> intended);

}  // namespace lens
