// Turns what is believed of an accessor into a diagnosis, with its evidence.
#pragma once

#include "diagnose/causes.h"

namespace lens::diagnosis {

/// Nothing for a sound accessor.
[[nodiscard]] std::optional<Conclusion> conclude(DiagnosisState& state, int accessor);

}  // namespace lens::diagnosis
