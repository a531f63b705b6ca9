// Morph targets and skinning.
#pragma once

#include "scene/pose.h"

namespace lens {

/// What moves the vertices of one primitive on one node, before that node places them.
struct Deformation {
  ModelRule rule;  ///< the model's keys
  std::vector<double> weights;
  Shared<Joints> joints;  ///< null when it is not skinned
  /// The one joint is the node itself, and moves every vertex: only so can each be divided by its own w.
  bool is_rigid = false;

  [[nodiscard]] bool has_joints() const { return joints && !joints->matrices.empty(); }
};

/// A vertex attribute after its morph targets and, for POSITION, NORMAL and TANGENT, its skin. Null if the
/// primitive does not have it.
[[nodiscard]] Result<Shared<Column>> deformed(const Columns& columns, const Primitive& primitive, std::string_view name,
                                              int width, const Deformation& deformation);

}  // namespace lens
