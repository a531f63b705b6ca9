// A reading whose values leave the core as they are made, in pieces that stay in the processor's cache.
#pragma once

#include <functional>

#include "accessor/read.h"

namespace lens {

/// Takes the values from `at` on, of `size` in all. The first call for a reading has `at` 0, and there always is one.
using Outlet = std::function<void(const Values& piece, i64 at, i64 size)>;

/// How far a reading has got.
struct StreamCursor {
  i64 next = 0;  ///< row
  Bounds bounds;
};

struct Streamed {
  Reading reading;  ///< without its values
  StreamCursor cursor;
  bool is_finished = true;
};

/// As read(). If it fails, what the outlet has taken is void. Rows that span many bytes take several calls, each with
/// the cursor of the last, so that those bytes are never all in memory.
[[nodiscard]] Result<Streamed> stream(Sources& sources, int accessor, const PartialRule& as, Interval rows,
                                      const std::optional<StreamCursor>& cursor, const Outlet& outlet);

}  // namespace lens
