// Which mistakes of the catalogue would change this model.
#pragma once

#include "accessor/source.h"
#include "rule/mistakes.h"

namespace lens {

/// A mistake that changes this model.
struct Symptom {
  std::string id;
  Overrides overrides;
  int accessor = -1;  ///< one that it changes
};

/// Tries each mistake on the first few hundred accessors, starting with one primitive's.
[[nodiscard]] Result<std::vector<Symptom>> find_symptoms(Sources& sources, int mesh, int primitive);

}  // namespace lens
