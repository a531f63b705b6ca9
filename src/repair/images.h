// Images beside a file go into its repaired GLB, which may be saved elsewhere.
#pragma once

#include "repair/buffers.h"

namespace lens {

/// One that is not at hand keeps its URI, as do data URIs and remote ones.
[[nodiscard]] Result<void> embed_images(Asset& asset, Draft& root, BufferWriter& buffers,
                                        std::vector<Finding>& changes);

/// For a file whose views are too short. Fails if an image is followed by data in no view, which would be dropped.
[[nodiscard]] Result<void> check_image_ends(Asset& asset, const List<ViewPlan>& views);

}  // namespace lens
