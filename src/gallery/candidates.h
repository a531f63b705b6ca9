// The table of mistakes as overrides for one file.
#pragma once

#include "accessor/source.h"

namespace lens {

struct Candidate {
  const char* mistake = "";
  int form = 0;  ///< counts the forms of one mistake, whether or not this file can show them
  Overrides overrides;
  int accessor = -1;     ///< one whose values it is known to change
  bool is_rare = false;  ///< the gallery leaves it out
};

/// Past so many, not every accessor is tried.
inline constexpr std::size_t kMostTriedAccessors = 400;

/// Those that are the same for every file, apart from the semantics that it lacks.
[[nodiscard]] std::vector<Candidate> fixed_candidates(const Document& document);
/// Whether the mistakes that the gallery leaves out are wanted too.
enum class Rarity : std::uint8_t { gallery, any };

/// In the order of the table, without those that cannot bear on the file. `selected` is tried first, and may be null.
[[nodiscard]] std::vector<Candidate> candidates_for(Sources& sources, const Primitive* selected,
                                                    Rarity rarity = Rarity::gallery);

}  // namespace lens
