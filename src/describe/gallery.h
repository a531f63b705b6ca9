// Which mistakes of the table would change this model.
#pragma once

#include "accessor/source.h"

namespace lens {

/// A mistake that changes this model.
struct Symptom {
  std::string id;
  Overrides overrides;
  int accessor = -1;  ///< one that it changes
};

struct Symptoms {
  std::vector<Symptom> list;
  bool complete = false;  ///< every accessor was tried, so the list is the same for any primitive
};

/// Tries each mistake on the first few hundred accessors, starting with one primitive's.
[[nodiscard]] Result<Symptoms> find_symptoms(Sources& sources, int mesh, int primitive);

}  // namespace lens
