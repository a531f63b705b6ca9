// Finds the likeliest rule for one accessor, given the others.
#pragma once

#include "diagnose/scorer.h"

namespace lens::diagnosis {

/// Decides whether an accessor, under the rule now believed, may be used to assess others.
void update_trust(DiagnosisState& state, int accessor);

/// Searches afresh from the declared rule, and returns whether the belief changed. While the store
/// waits, it changes nothing.
bool settle(DiagnosisState& state, int accessor);

/// Whether two rules give the same values.
[[nodiscard]] bool read_alike(const Column& a, const Column& b);

}  // namespace lens::diagnosis
