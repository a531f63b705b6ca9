// One primitive as flat lines, for a figure.
#pragma once

#include "accessor/source.h"
#include "rule/overrides.h"

namespace lens {

struct Wireframe {
  /// x and y of both ends of each line, from -1 to 1 with y up. A point is a line without length.
  std::vector<double> lines;
  bool is_sample = false;
  bool is_refitted = false;  ///< it has a frame of its own, since the declared one would show nothing
};

/// The declared reading, and yours if that looks different. Empty if there is no such primitive.
[[nodiscard]] Result<std::vector<Wireframe>> wireframes_of(Sources& sources, const Overrides& overrides, int mesh,
                                                           int primitive);

}  // namespace lens
