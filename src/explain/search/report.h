// From the matches that a search has kept to what the user is told.
#pragma once

#include "explain/explain.h"
#include "explain/text/printed.h"

namespace lens::explain {

struct Searched {
  const std::vector<Transcript>& transcripts;
  const std::vector<Match>& matches;
  Interval accessors;
  bool named = false;
  bool complete = false;  ///< false if it ran out of work
};

/// With no match, it fails if more numbers would be needed anyway, or if no accessor can be read.
[[nodiscard]] Result<Progress> report(Sources& sources, const Searched& searched);

/// For each key of the rule, the slip in a loader's code that has that effect.
[[nodiscard]] std::vector<Finding> slips_of(Sources& sources, const Match& match, const Placement& declared,
                                            const Placement& yours);

}  // namespace lens::explain
