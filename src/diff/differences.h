// What differs, as a few findings, worst first.
#pragma once

#include "diff/comparer.h"
#include "diff/formats/dump.h"

namespace lens::diff {

/// `source` is `dump` with its elements settled.
[[nodiscard]] Result<std::vector<Finding>> differences_in(const Outcome& outcome, const FlatMesh& source,
                                                          const Dump& dump);
/// Attributes that the file needs and another glTF has lost. A dump need not have them.
[[nodiscard]] std::vector<Finding> lost_attributes(const FlatMesh& file, Finder& source, const Terms& terms);
/// Of a skin or of morph targets, in their test pose.
[[nodiscard]] Finding pose_difference(Code code, const Outcome& outcome, const FlatMesh& source);
/// If the bytes are the start of a bufferView, but not all of it.
[[nodiscard]] Result<std::optional<Finding>> as_part_of_view(Sources& sources, Bytes bytes);

}  // namespace lens::diff
