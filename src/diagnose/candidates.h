// The rules worth trying for one accessor: the declared one with up to three mistakes undone.
#pragma once

#include "diagnose/scorer.h"

namespace lens::diagnosis {

struct Candidate {
  Rule rule;
  double prior = 0;  ///< the cost of the mistakes that it supposes
  Score score;
  double rougher = 0;  ///< the cost of being rougher than the other finalists
  Mistakes mistakes;   ///< those of them that the table names

  [[nodiscard]] double cost() const { return prior + score.total() + rougher; }
};

/// Those that undo exactly `mistakes` mistakes of layout and cost less than `bound`, with their layout
/// scored, cheapest first. indexBase is left to the search, which has the values.
[[nodiscard]] std::vector<Candidate> propose(DiagnosisState& state, int accessor, RuleScorer& scorer, int mistakes,
                                             double bound);

}  // namespace lens::diagnosis
