// The JSON of an excerpt. Values are copied as the file has them, faults included; only references change.
#pragma once

#include "excerpt/subset.h"
#include "gltf/draft.h"

namespace lens {

struct SubsetJson {
  Draft root;
  /// With `details`, the images of the selected material, back to back in a buffer that comes last.
  std::vector<Bytes> images;
  bool stand_in = false;       ///< see Excerpt::has_stand_in()
  i64 nodes = 0, targets = 0;  ///< of a pose
};

/// `joints` are the values of JOINTS that a pose needs.
[[nodiscard]] Result<SubsetJson> write_subset(Asset& asset, Sources& sources, const Subset& subset,
                                              const CutRequest& request, const Kept& joints);

/// glTF 1.0 referred to objects by name, and some writers still do.
[[nodiscard]] bool is_name_for_index(std::string_view property, std::string_view text);

}  // namespace lens
