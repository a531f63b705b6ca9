// Writing the container.
#pragma once

#include "base/block.h"

namespace lens {

/// What a GLB has besides its JSON and its BIN chunk.
struct GlbExtras {
  std::vector<Bytes> chunks;  ///< each with its header
  Bytes rest;                 ///< after the length that the header declares
  i64 alignment = 4;          ///< of the BIN chunk's data in the file
};

/// Pads every chunk. There is no BIN chunk if `bin` is empty.
[[nodiscard]] Result<Block> write_glb(std::string_view json, Bytes bin, const GlbExtras& extras = {});

}  // namespace lens
