// What is wrong with how a file declares its bytes, and the rule that reads them as their writer meant.
#pragma once

#include "accessor/values.h"
#include "rule/rule.h"

namespace lens {

/// Findings whose code starts with `code`, at `pointer` or under it.
struct Explained {
  std::string code, pointer;
};

/// Why repair does not apply a diagnosis, from the least reason to the greatest.
enum class Obstacle : std::uint8_t {
  none,
  rounding,  ///< no legal format holds the values exactly, so it must be asked for
  guess,     ///< the fix is not certain enough
  rivals,    ///< other fixes are about as likely
  legal,     ///< the declaration is legal and reads plausibly, so the fix is only offered
  no_fix,
};

/// One cause.
struct Diagnosis {
  int accessor = -1;
  std::string kind;
  std::optional<PartialRule> fix;  ///< absent if no rule reads the values; without keys if the declared rule does
  double confidence = 0;
  std::vector<PartialRule> rivals;  ///< other fixes about as likely
  std::vector<int> accessors;       ///< all that have this cause, the first being `accessor`
  std::vector<PartialRule> fixes;   ///< of each of those
  std::vector<double> numbers;      ///< only in an excerpt: their indices in the whole file
  Finding cause;
  std::vector<Finding> evidence;
  std::vector<Explained> explains;
  Obstacle obstacle = Obstacle::no_fix;
  /// The true values, where they are certain but no rule reads them.
  SharedValues recovered;
};

struct DiagnosisProgress {
  i64 done = 0;
  i64 total = 0;
  std::vector<Diagnosis> diagnoses;  ///< best first; empty until it is done
};

}  // namespace lens
