// Which accessor, rule and first row give the numbers that a program printed.
#pragma once

#include "accessor/source.h"

namespace lens::explain {

/// read(accessor, as, first) gives the numbers, unless they are in the world.
struct Match {
  int accessor = 0;
  PartialRule as;
  i64 first = 0;
  int transcript = 0;
  double cost = 0;       ///< see guesses.h
  double rule_cost = 0;  ///< the part of that which is not due to how the text was read
  Mistakes mistakes;
  int posed = -1;  ///< for numbers in the world, a place in posed_candidates()
  int node = -1;
};

/// How far a search has come. The core keeps nothing between steps, so searches cannot disturb one
/// another, and one that is abandoned leaves nothing behind.
struct Cursor {
  i64 unit = 0;  ///< one transcript and one accessor, at one stage
  i64 job = 0;
  i64 part = 0;
  i64 work = 0;
  std::vector<Match> matches;  ///< cheapest first
};

struct Explanation {
  int accessor = 0;
  PartialRule as;
  i64 first = 0;
  i64 rows = 0;
  /// False if the numbers are too few or too plain to rule out chance.
  bool settled = false;
  bool in_world = false;  ///< the numbers are not the accessor's own, but where its node or its skin puts them
  bool leads = false;     ///< it is the best match for one of the attributes in the text
  Overrides overrides;    ///< that show it
  std::vector<Finding> sentences;
};

struct Progress {
  i64 done = 0;
  i64 total = 0;
  Cursor cursor;                     ///< for the next step
  std::vector<Explanation> matches;  ///< best first; empty until it is done
  std::vector<Finding> sentences;    ///< why there are none, if so
};

/// One bounded step. `accessor` is -1 to try them all. Start with an empty cursor.
[[nodiscard]] Result<Progress> step(Sources& sources, std::string_view text, int accessor, Cursor cursor);

}  // namespace lens::explain
