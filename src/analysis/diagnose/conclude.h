// Turns what is believed of an accessor into a diagnosis, with its evidence.
#pragma once

#include "analysis/diagnose/diagnosis.h"
#include "analysis/diagnose/inquiry.h"

namespace lens::diagnosis {

struct Conclusion {
  Diagnosis diagnosis;
  std::string group;  ///< equal for accessors with one cause; empty for a cause of its own
};

/// Nothing for a sound accessor.
[[nodiscard]] std::optional<Conclusion> conclude(Inquiry& inquiry, int accessor);

/// One diagnosis for each cause, best first.
[[nodiscard]] std::vector<Diagnosis> by_cause(std::vector<Conclusion> conclusions);

}  // namespace lens::diagnosis
