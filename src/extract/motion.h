// What moves an extract's mesh: the joints that its vertices need, and a few keys.
#pragma once

#include "excerpt/hierarchy.h"
#include "extract/builder.h"
#include "extract/copier.h"

namespace lens::extract {

/// The values of JOINTS that move these vertices, and those of the joints above them. `nodes` gets their nodes.
[[nodiscard]] Result<Kept> choose_joints(const Job& job, const std::vector<i64>& vertices, Kept& nodes);
/// The components of a JOINTS attribute, as numbers among `joints`.
[[nodiscard]] Result<std::vector<i64>> renumbered_joints(const Job& job, const Attribute& attribute,
                                                         const std::vector<i64>& vertices, const Kept& joints);

/// Of the pose's animation, the channels on these nodes that the overrides change most, and any of the selected
/// accessor.
[[nodiscard]] Kept choose_channels(const Job& job, const Kept& nodes, const Kept& targets);
/// An animation with the two keys of each channel that lie around the pose's time.
[[nodiscard]] Draft write_animation(const Job& job, const HierarchyRequest& kept, const Kept& targets, Copier& copier);

}  // namespace lens::extract
