// Mistakes that a whole view, buffer or file has in common. While the store waits, each changes nothing.
#pragma once

#include "diagnose/state.h"

namespace lens::diagnosis {

/// Text mode, and bytes put in or left out ahead of the later views. `views` are the buffer's, by address.
void examine_buffer(DiagnosisState& state, int buffer, const std::vector<int>& views);
/// The same for one of those views alone.
void examine_view(DiagnosisState& state, const std::vector<int>& views, std::size_t position);

/// 1 if an accessor is far better big-endian, -1 if it is far better as it is, else 0.
[[nodiscard]] int vote_on_order(DiagnosisState& state, int accessor);

}  // namespace lens::diagnosis
