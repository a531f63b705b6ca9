// From a request to the meshes that its source might be.
#pragma once

#include "diff/diff.h"

namespace lens::diff {

/// Knows the format by its content. There is at least one, and the likeliest is first.
[[nodiscard]] Result<std::vector<Dump>> read_dumps(SceneReader& scene, const DiffRequest& request);
/// The text, if the source is nothing but a layout.
[[nodiscard]] std::optional<std::string> layout_alone(const DiffRequest& request);

/// A table or a buffer does not say how its vertices are joined, so that is tried in each mode that the file uses.
/// Without indices, the last is the vertices by themselves.
[[nodiscard]] Result<std::vector<SourceMesh>> source_meshes_of(const Document& document, const Dump& dump, bool whole);

}  // namespace lens::diff
