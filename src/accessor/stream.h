// A reading whose values leave the core as they are made, in pieces that stay in the processor's cache.
#pragma once

#include <functional>

#include "accessor/read.h"

namespace lens {

/// Takes the values from `at` on, of `size` in all. The first call has `at` 0, and there always is one.
using Outlet = std::function<void(const Values& piece, i64 at, i64 size)>;

struct Streamed {
  Reading reading;  ///< without its values
  Bounds bounds;
};

/// As read(). If it fails, what the outlet has taken is void.
[[nodiscard]] Result<Streamed> stream(Sources& sources, int accessor, const PartialRule& as, Interval rows,
                                      const Outlet& outlet);

}  // namespace lens
