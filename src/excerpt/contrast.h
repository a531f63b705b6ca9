// Where the two readings of a selection differ, so that an excerpt can show what its sender saw.
#pragma once

#include "excerpt/cut.h"

namespace lens {

/// The lists have nothing that would give away withheld bytes. The request's own `contrast` and `elements` do not
/// matter.
[[nodiscard]] Result<Contrast> find_contrast(Sources& sources, const CutRequest& request);

}  // namespace lens
