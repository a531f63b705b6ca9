// Buffers that did not arrive as they were written: cut short, saved as text, or another file altogether.
// No rule reads those rightly, so one that seems to is a coincidence.
#pragma once

#include "diagnose/state.h"

namespace lens::diagnosis {

/// For when every accessor is settled. `views` are the buffer's.
[[nodiscard]] std::optional<Damage> transport_damage(DiagnosisState& state, int buffer, const std::vector<int>& views);

}  // namespace lens::diagnosis
