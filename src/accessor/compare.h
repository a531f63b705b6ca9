// How a wrong reading differs from the declared one.
#pragma once

#include "accessor/comparison.h"
#include "accessor/memo.h"
#include "accessor/read.h"

namespace lens {

enum class RowState : std::uint8_t { same, changed, absent, extra };

/// Yours is changed if it lacks a declared component or has another value for one. NaN equals NaN.
/// `extra` is a row that only yours has, and `absent` one that only the declared reading has.
[[nodiscard]] RowState compare_row(const Reading& declared, const Reading& yours, i64 row);

/// Works piece by piece, so its memory does not grow with the accessor. `vertices` is the number
/// that indices must stay below, or -1. Readings that a picture has left in `memo` are not made again.
[[nodiscard]] Result<Comparison> compare(Sources& sources, int accessor, const PartialRule& as, i64 vertices = -1,
                                         const Memo* memo = nullptr);

/// For indices, the declared count of the vertices of their first primitive; else -1.
[[nodiscard]] i64 vertices_indexed(Sources& sources, int accessor);

/// The first row from `from` on that is not the same in both readings, or -1.
[[nodiscard]] Result<i64> next_difference(Sources& sources, int accessor, const PartialRule& as, i64 from);

}  // namespace lens
