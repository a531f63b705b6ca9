// As much of a verdict as may leave the machine with an excerpt or in a bug report.
#pragma once

#include "verdict/examination.h"

namespace lens {

/// The first few causes, each with its first few accessors; with `brief`, one of each. Unless `details` are
/// allowed, file names and values that an excerpt would withhold are replaced by "…".
[[nodiscard]] Result<Examined> verdict_to_share(Examination& examination, bool details, bool brief);

}  // namespace lens
