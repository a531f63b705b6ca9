// One cause for many accessors, and for many findings.
#pragma once

#include "diagnose/diagnosis.h"
#include "diagnose/state.h"

namespace lens::diagnosis {

struct Conclusion {
  Diagnosis diagnosis;
  std::string group;  ///< equal for accessors with one cause; empty for a cause of its own
  Standing standing = Standing::refuted;
};

/// Where check reports what follows from a fault of this kind in this accessor.
[[nodiscard]] std::vector<Explained> consequences(const DiagnosisState& state, int accessor, std::string_view kind);

/// One diagnosis for each cause, best first.
[[nodiscard]] std::vector<Diagnosis> by_cause(std::vector<Conclusion> conclusions);

}  // namespace lens::diagnosis
