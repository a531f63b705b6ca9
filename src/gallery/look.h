// What one would see of the difference between two readings of the same parts.
#pragma once

#include "picture/side.h"

namespace lens {

/// Where several apply, the first is the one that strikes the eye.
enum class Look : std::uint8_t { exploded, inside_out, pose, misplaced, nothing, texture, lighting };

struct Difference {
  Look look = Look::nothing;
  double amount = 0;      ///< how far a vertex moves at most, in radii of the scene; 1 for other changes
  std::size_t piece = 0;  ///< the one that shows it best
};

struct Compared {
  const Document& document;
  const Overrides& overrides;
  const Pieces& declared;
  const Pieces& yours;
  double radius = 1;  ///< of the declared scene
  bool at_rest = true;
};

/// Nothing if no picture would show one.
[[nodiscard]] std::optional<Difference> visible_difference(const Compared& compared);

}  // namespace lens
