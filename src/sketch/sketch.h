// A few lines of text as a real GLB.
#pragma once

#include "container/store.h"

namespace lens::sketch {

inline constexpr i64 kMaxSketch = kMiB;

/// signs_in() for the start of a file.
[[nodiscard]] int signs_at(Bytes head);

/// Nothing if the store's main file is no sketch.
[[nodiscard]] Result<std::optional<Block>> compile(Store& store);

}  // namespace lens::sketch
