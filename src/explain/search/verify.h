// Comparing printed numbers with a real reading, which no match goes without.
#pragma once

#include "accessor/read.h"
#include "explain/explain.h"
#include "explain/text/printed.h"

namespace lens::explain {

/// From the first printed row to the last.
[[nodiscard]] inline i64 rows_spanned(const Figures& figures, int components) {
  return figures.back().at / components + 1;
}

struct Start {
  i64 first;
  double cost;
};

/// The rows at which a transcript starts, by its labels or without any.
[[nodiscard]] std::vector<Start> starts_of(const Transcript& transcript, int components);

/// The worst fit of any figure, with the first of them at the start of row `first`.
[[nodiscard]] Fit fit_at(const Reading& reading, std::span<const Figure> figures, i64 first);

/// These two add to `work`, in which a unit is about a nanosecond.
[[nodiscard]] Result<Fit> verify(Sources& sources, const Match& match, const Figures& figures, i64& work);
/// Whether what follows the ellipsis comes soon after the rest, or at the end of the reading.
[[nodiscard]] Result<bool> verify_tail(Sources& sources, const Match& match, const Transcript& transcript, i64& work);

struct Unreplaced {
  Figures figures;
  i64 first = 0;  ///< the first printed row, going by a replacement among them
};

/// Leaves out the rows that could be an accessor's sparse replacements, and so need not be among its bytes.
[[nodiscard]] Result<Unreplaced> unreplaced(Sources& sources, int accessor, const PartialRule& as,
                                            const Figures& figures, i64& work);

}  // namespace lens::explain
