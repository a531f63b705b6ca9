// Looking for one transcript in one accessor under one guess, with its stride, its offset and its
// first row either fixed or to be found.
#pragma once

#include "explain/explain.h"
#include "explain/search/guesses.h"

namespace lens::explain {

struct Job {
  const Guess* guess = nullptr;
  bool any_stride = false;
  bool any_offset = false;
  /// Otherwise only near the row that the labels name, or the first.
  bool anywhere = false;
  double cost = 0;  ///< the least that a match can have
};

struct SearchTarget {
  Sources& sources;
  Patterns& patterns;
  int accessor = 0;
  int transcript = 0;
  double cost = 0;     ///< of taking the text in this way, and for this accessor
  bool named = false;  ///< the user gave the accessor, so it is worth searching its whole buffer
};

struct Outcome {
  std::optional<Match> match;  ///< the cheapest
  bool more = false;           ///< the job has another part
};

/// Runs one part of a job, for a match that costs less than `limit`. It adds to `work` even if it is pending.
[[nodiscard]] Result<Outcome> run(const SearchTarget& target, const Job& job, i64 part, double limit, i64& work);

}  // namespace lens::explain
