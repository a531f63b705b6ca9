// Writing the container.
#pragma once

#include "base/block.h"

namespace lens {

/// Bytes of one of the store's files that belong in a block, and have not been copied into it.
struct Splice {
  i64 at = 0;  ///< in the block
  int file = 0;
  i64 offset = 0, length = 0;
};

/// What a GLB has besides its JSON and its BIN chunk.
struct GlbExtras {
  std::vector<Bytes> chunks;  ///< each with its header
  Bytes rest;                 ///< after the length that the header declares
  i64 alignment = 4;          ///< of the BIN chunk's data in the file
  std::span<Splice> splices;  ///< of the BIN chunk's data, in order. They become those of the GLB.
};

/// Pads every chunk. There is no BIN chunk if `bin` is empty.
[[nodiscard]] Result<Block> write_glb(std::string_view json, Bytes bin, const GlbExtras& extras = {});

}  // namespace lens
