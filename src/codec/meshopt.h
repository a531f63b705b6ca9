// The rules of EXT_meshopt_compression and KHR_meshopt_compression.
#pragma once

#include "codec/decoders.h"
#include "gltf/asset.h"

namespace lens {

/// `filter` false stops before the filter.
[[nodiscard]] Result<Block> decode_meshopt(const Asset& asset, Decoders& decoders, const Meshopt& meshopt, bool filter,
                                           const Storage& storage);

/// What the extensions forbid, from the JSON alone; some of it still decodes.
void check_meshopt(const Document& document, const BufferView& view, Findings& findings);

}  // namespace lens
