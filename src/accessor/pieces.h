// Reading some rows of an accessor that may be too large to hold at once.
#pragma once

#include "accessor/columns.h"

namespace lens {

/// Rows that are worked on at a time: kPieceSpan bytes of a usual vertex.
inline constexpr i64 kRowsInPiece = kPieceSpan / 32;

/// Without a view, a count needs no bytes behind it, and each piece of a sparse accessor costs its whole sparse part
/// again. Where that could take long, the accessor is read whole, within the limits on that. True for kAbsent.
[[nodiscard]] bool can_read_in_pieces(const Document& document, int accessor);
[[nodiscard]] bool can_read_in_pieces(const Document& document, std::span<const int> accessors);

/// The count of an accessor that has all its rows, each of so many components. Otherwise 0, also while the store waits.
[[nodiscard]] i64 complete_rows(Sources& sources, int accessor, int components);

/// A column of these rows for each accessor, or null for kAbsent. It fails unless they are all there.
[[nodiscard]] Result<std::vector<Shared<Column>>> floats_in(Sources& sources, std::span<const int> accessors,
                                                            Interval rows);

}  // namespace lens
