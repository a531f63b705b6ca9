// Whether a declaration stands. Another rule can be likelier and the declared one still right: a view may
// hold more than its accessor reads, and a mesh need not use all its vertices.
#pragma once

#include "diagnose/scorer.h"

namespace lens::diagnosis {

/// Of an accessor's rule `declared`, beside `other`. Each comes with its score.
[[nodiscard]] Standing standing_of(const DiagnosisState& state, int accessor, const Rule& declared, const Score& before,
                                   const Rule& other, const Score& after);

/// Whether anything but unread bytes and unused vertices speaks for a rule's count. `kept` is the same rule
/// with the declared count.
[[nodiscard]] bool has_grounds_for_count(const Score& kept, const Score& recounted);

/// Beside a settled rule: a known mistake that nothing proves, but that the bytes would fit.
[[nodiscard]] std::optional<Alternative> alternative_to(DiagnosisState& state, int accessor, RuleScorer& scorer);

}  // namespace lens::diagnosis
