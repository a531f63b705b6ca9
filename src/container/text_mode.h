// Bytes that were written in text mode, which turns every 0A into 0D 0A.
#pragma once

#include "base/block.h"

namespace lens {

struct Undone {
  i64 read = 0, written = 0;
};

/// Drops the 0D of each 0D 0A, until `most` bytes have come out or `in` ends. `out` may be null.
[[nodiscard]] Undone undo_text_mode(Bytes in, std::byte* out, i64 most);

}  // namespace lens
