// Writing the container.
#pragma once

#include "base/block.h"

namespace lens {

/// Pads both chunks. There is no BIN chunk if `bin` is empty.
[[nodiscard]] Result<Block> write_glb(std::string_view json, Bytes bin);

}  // namespace lens
