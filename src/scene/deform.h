// Morph targets and skinning.
#pragma once

#include "accessor/columns.h"
#include "scene/math.h"

namespace lens {

/// The morph weights and joints of one primitive on one node.
struct Deformation {
  std::vector<double> weights;
  List<Affine> joints;  ///< empty when it is not skinned
};

/// A vertex attribute after its morph targets and, for POSITION, NORMAL and TANGENT, its skin. Null if the
/// primitive does not have it.
[[nodiscard]] Result<Shared<Column>> deformed(const Columns& columns, const Primitive& primitive, std::string_view name,
                                              int width, const Deformation& deformation);

}  // namespace lens
