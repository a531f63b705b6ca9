// Mistakes that a whole view, buffer or file has in common.
#pragma once

#include "diagnose/state.h"

namespace lens::diagnosis {

/// Where a view's bytes really are.
struct ViewMove {
  int view = 0;
  Storage storage;
  i64 added = 0;  ///< see ViewState
};
using ViewMoves = std::vector<ViewMove>;

/// Text mode in a whole buffer. `views` are the buffer's, by address.
[[nodiscard]] ViewMoves find_text_mode(DiagnosisState& state, int buffer, const std::vector<int>& views);
/// Bytes put in or left out ahead of the later views.
[[nodiscard]] ViewMoves find_shift(DiagnosisState& state, int buffer, const std::vector<int>& views);
/// Either, in one of those views alone.
[[nodiscard]] ViewMoves find_in_view(DiagnosisState& state, const std::vector<int>& views, std::size_t position);

/// 1 if an accessor is far better big-endian, -1 if it is far better as it is, else 0.
[[nodiscard]] int vote_on_order(DiagnosisState& state, int accessor);

}  // namespace lens::diagnosis
