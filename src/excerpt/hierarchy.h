// Some of a file's nodes, frozen in a pose, without the model's place in the world.
#pragma once

#include "excerpt/posed.h"
#include "excerpt/subset.h"
#include "gltf/draft.h"

namespace lens {

struct HierarchyRequest {
  Kept nodes;  ///< with all their ancestors: see keep_with_ancestors()
  /// By their place in the pose's animation: the channels that are not frozen, since their keys go in.
  Kept channels;
  /// The nodes that place the model are those down to its top joint, and any that is far from its parent. Without
  /// `details` they lose their translation and all but quarter turns, or with `stand_ins` get made-up ones.
  bool details = false, stand_ins = false;
  bool keeps_numbers = false;  ///< by a blank node for each that is left out
  int digits = 7;
};

struct Hierarchy {
  Draft nodes;
  bool has_stand_in = false;
};

void keep_with_ancestors(const Document& document, int node, Kept& nodes);

/// A channel's value at a time, as `columns` read it; empty if it has none.
[[nodiscard]] std::vector<double> channel_value(const Columns& columns, const Animation& animation,
                                                const Channel& channel, double time);

/// It writes transforms and children, and with `details` names.
[[nodiscard]] Result<Hierarchy> write_hierarchy(Sources& sources, const Posed& posed, const HierarchyRequest& request);

}  // namespace lens
