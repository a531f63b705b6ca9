// Where the nodes are, at rest or at a time in an animation.
#pragma once

#include "accessor/columns.h"
#include "scene/math.h"

namespace lens {

/// The matrices that move a mesh's vertices. Equal ones have the same id from frame to frame, as arrays do.
struct Joints {
  int id = 0;
  List<Matrix> matrices;
};

[[nodiscard]] Result<Shared<Joints>> joints_of(Memo& memo, List<Matrix> matrices);

struct Pose {
  ModelRule rule;  ///< the model's keys, by which it was made
  bool is_animated = false;
  List<Matrix> local, world;  ///< without worldAxes and worldScale, which come after all else
  List<char> hidden;          ///< by KHR_node_visibility, on the node or above it
  /// Morph weights that the animation sets, by node.
  std::map<int, std::vector<double>> weights;
  std::shared_ptr<Reservation> room_for_weights;
  double duration = 0;
  /// Of a sampler that could not be read. Its channels are left out.
  Error problem;
  /// What joint_matrices() has made of it, by skin. Thousands of primitives can have one skin.
  mutable std::map<int, Shared<Joints>> joints;
};

/// What a value of `axes` does, as a matrix.
[[nodiscard]] Affine axes_matrix(i64 axes);

/// `animation` is -1 for the rest pose.
[[nodiscard]] Result<Pose> pose_at(const Columns& columns, int animation, double time);

/// A mesh's morph weights on a node, or with -1 on none. There may be more or fewer than it has targets.
[[nodiscard]] std::span<const double> weights_at(const Document& document, const Pose& pose, int mesh, int node);

/// The node that each value of JOINTS stands for.
[[nodiscard]] std::vector<int> joint_nodes(const Document& document, const Pose& pose, int skin);
/// World transform × inverse bind matrix, for each joint.
[[nodiscard]] Result<Shared<Joints>> joint_matrices(const Columns& columns, const Pose& pose, int skin);

/// Appends a node's placements: its world transform, times each of its instances if it has any.
/// Stops when `out` holds `most`, and returns how many the node has.
[[nodiscard]] Result<i64> add_placements(const Columns& columns, const Affine& world, const Node& node, i64 most,
                                         List<Affine>& out);

}  // namespace lens
