// Tries whether whole views read better from other bytes.
#pragma once

#include "diagnose/score.h"
#include "diagnose/state.h"

namespace lens::diagnosis {

struct Gain {
  double saved = 0;
  bool refutes = false;  ///< whether something in the view does not stand as it is stored now
};

/// What each of these views would gain if they were all stored so. `alone` is as for a RuleScorer.
[[nodiscard]] std::vector<Gain> try_out(DiagnosisState& state, std::span<const int> views,
                                        std::span<const Storage> storages, Effort effort, bool alone);

}  // namespace lens::diagnosis
