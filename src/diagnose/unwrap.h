// Indices that were stored in too narrow a type, and so lost their high bits.
#pragma once

#include "diagnose/state.h"

namespace lens::diagnosis {

struct Unwrapped {
  /// Whether any index has lost bits, as far as can be told.
  bool wrapped = true;
  /// The true indices as u32, if the positions leave only one choice for each.
  SharedValues certain;
};

/// For indices whose type cannot count up to `vertices`.
[[nodiscard]] Unwrapped unwrap(DiagnosisState& state, int accessor, const Column& indices, i64 vertices);

}  // namespace lens::diagnosis
