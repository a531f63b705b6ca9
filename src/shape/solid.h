// Which way a surface faces where no one primitive is closed: a solid that its materials split, or one with holes.
#pragma once

#include <functional>

#include "shape/survey.h"

namespace lens {

/// What one primitive adds to such a solid, in its mesh's space.
struct Patch {
  Box box;
  double area = 0;
  double volume = 0;  ///< about the centre of `box`
  Vec3 vector_area;
};

/// -1 if these patches face inward around every point of their box, 1 if they face outward so, and otherwise 0, as for
/// a sheet or a bowl. For a surface with holes that is only an indication.
[[nodiscard]] int facing_of(std::span<const Patch> patches);

/// Each with the place of its patch in the list.
using PatchFlaws = std::vector<std::pair<int, Flaw>>;

/// Empty unless some of these patches close each other and face inward. Only if their sums allow that are they
/// read again, by `faces_at`.
[[nodiscard]] Result<PatchFlaws> find_inward_solid(std::span<const Patch> patches,
                                                   const std::function<Result<Faces>(int)>& faces_at);

}  // namespace lens
