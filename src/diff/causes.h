// The mistakes of the table that turn the file into the source. Each answer has been applied and compared in full.
#pragma once

#include "diff/comparer.h"

namespace lens::diff {

/// Mistakes that reproduce the source together.
struct Reproduction {
  std::vector<std::string> mistakes;  ///< rows of the table
  Overrides overrides;
  int accessor = -1;  ///< one whose values they change, if any
  bool in_world = true;
  std::string part;     ///< the name of the one primitive that the source is, or empty
  double in_order = 0;  ///< see Match
};

struct Causes {
  std::vector<Reproduction> found;  ///< best first
  bool is_cut_short = false;        ///< by the limit on work
};

/// `spaces` are the drawings that could be right, the one in the world first. With `only_singles`, mistakes are tried
/// one at a time, on the whole scene.
[[nodiscard]] Result<Causes> find_causes(Comparer& comparer, const std::vector<Drawing>& spaces, bool only_singles);

}  // namespace lens::diff
