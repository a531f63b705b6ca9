// The catalogue of mistakes that loaders make. To add one, add a row in mistakes.cpp and its words
// in web/words/*/mistakes.ts.
#pragma once

#include "accessor/source.h"
#include "mesh/overrides.h"

namespace lens {

/// One use of an accessor, as a loader meets it.
struct Subject {
  const Use& use;
  const Placement& declared;
};

struct Mistake {
  const char* id;
  /// What a loader with this mistake does to an accessor; empty if it leaves it alone.
  PartialRule (*accessor)(const Subject& subject) = nullptr;
  /// Or what it does to every primitive.
  std::optional<std::pair<Key, i64>> primitive;
  /// Whether the rule depends on the accessor, and so cannot be given for a whole semantic.
  bool per_accessor = false;
};

[[nodiscard]] std::span<const Mistake> catalogue();

/// A mistake that changes this model.
struct Symptom {
  std::string id;
  Overrides overrides;
  int accessor = -1;  ///< one that it changes
};

/// Tries each mistake on the first few hundred accessors, starting with one primitive's.
[[nodiscard]] Result<std::vector<Symptom>> find_symptoms(Sources& sources, int mesh, int primitive);

}  // namespace lens
