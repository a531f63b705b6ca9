// The catalogue of mistakes that loaders make. To add one, add a row in mistakes.cpp and its words
// in web/words/*/mistakes.ts.
#pragma once

#include "rule/overrides.h"

namespace lens {

/// One use of an accessor, as a loader meets it.
struct AccessorUse {
  const Use& use;
  const Rule& declared;
  i64 view_size = 0;
};

struct Mistake {
  const char* id;
  /// What a loader with this mistake does to an accessor; empty if it leaves it alone.
  PartialRule (*accessor)(const AccessorUse& use) = nullptr;
  /// Or what it does to every primitive.
  std::optional<std::pair<Key, i64>> primitive;
  /// Whether the rule depends on the accessor, and so cannot be given for a whole semantic.
  bool per_accessor = false;
};

[[nodiscard]] std::span<const Mistake> catalogue();

}  // namespace lens
