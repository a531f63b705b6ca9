// Repair's last step: its result is opened and examined like any other file, and compared with the original.
#pragma once

#include "repair/written.h"

namespace lens {

/// What an accessor of the repaired file must read.
struct Intended {
  PartialRule as;       ///< the original under this rule
  SharedValues values;  ///< or these, where no rule reads them
  bool rounded = false;
};

/// Fails with CANNOT_REPAIR if `after` has a diagnosis, or an error that `before` does not.
[[nodiscard]] Result<void> require_no_worse(const Verdict& before, const VerdictProgress& after);

/// Also fails unless it has fewer faults. A file with none need only be no worse.
[[nodiscard]] Result<void> require_better(const Verdict& before, const VerdictProgress& after);

/// How far require_values() has got.
struct ValuesCompared {
  int accessor = 0;
  i64 row = 0;
};

/// Fails with CANNOT_REPAIR unless every accessor has its intended values.
[[nodiscard]] Result<void> require_values(Sources& original, Written& repaired, std::span<const Intended> intended,
                                          ValuesCompared& done);

}  // namespace lens
