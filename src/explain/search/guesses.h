// The rules worth trying on an accessor, and what each costs. A cost is roughly the bits of surprise:
// about 10 for a common mistake, so that the simplest rule is the cheapest.
#pragma once

#include <map>

#include "accessor/source.h"
#include "explain/search/pattern.h"

namespace lens::explain {

/// Rows that start after the first and have no labels.
inline constexpr double kMiddleCost = 7;
inline constexpr double kLeastStrideCost = 15;
inline constexpr double kLeastOffsetCost = 15;

[[nodiscard]] double stride_cost(i64 stride);
[[nodiscard]] double offset_cost(i64 shift);

/// Of the counts that loaders arrive at by mistake, the likeliest that is `end` or more; else `end`.
[[nodiscard]] i64 count_reaching(const AccessorUse& accessor, i64 end);
/// The largest of them, or the declared count.
[[nodiscard]] i64 most_rows(const AccessorUse& accessor);

/// A transcript's patterns, each made when it is first wanted.
class Patterns {
 public:
  explicit Patterns(const Transcript& transcript) : transcript_(&transcript) {}

  [[nodiscard]] const Transcript& transcript() const { return *transcript_; }
  [[nodiscard]] const Pattern& of(const Rule& rule);

 private:
  const Transcript* transcript_;
  std::map<i64, Pattern> made_;
};

struct Guess {
  PartialRule as;
  double cost = 0;
  Mistakes mistakes;
};

/// Each mix of the mistakes that have few possible values and that costs less than `ceiling`,
/// in the formats that could print these numbers.
[[nodiscard]] std::vector<Guess> guesses_for(const Accessor& accessor, const Placement& declared, Patterns& patterns,
                                             double ceiling);

/// Whether the name of one of its uses starts so. A file may give an attribute any name, so this is only a hint.
[[nodiscard]] bool is_used_as(const Accessor& accessor, std::string_view semantic);
/// Whether a transcript's label could mean it. People call morph targets and keyframes by what they move.
[[nodiscard]] bool fits_label(const Accessor& accessor, std::string_view label);
/// A use as a primitive's indices, or null.
[[nodiscard]] const Use* use_as_indices(const Accessor& accessor);

}  // namespace lens::explain
