// Finds the likeliest rule for one accessor, given the others.
#pragma once

#include "diagnose/scorer.h"

namespace lens::diagnosis {

/// The accessor's state, with whether it may be used to assess others under the rule now believed.
[[nodiscard]] AccessorState with_trust(DiagnosisState& state, int accessor);

/// Its state after a fresh search from the declared rule.
[[nodiscard]] AccessorState settled(DiagnosisState& state, int accessor);

/// Whether two rules give the same values.
[[nodiscard]] bool read_alike(const Column& a, const Column& b);

}  // namespace lens::diagnosis
