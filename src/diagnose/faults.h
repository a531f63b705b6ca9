// Names the mistakes in an accessor, once its rule is settled.
#pragma once

#include "diagnose/state.h"

namespace lens::diagnosis {

struct Fault {
  const char* kind;
  Finding finding;
  /// Accessors whose one fault has the same `group` have one cause. Empty for a fault of its own.
  std::string group;
};
using Faults = std::vector<Fault>;

/// A finding about an accessor, at its pointer.
[[nodiscard]] Finding about(const DiagnosisState& state, int accessor, Code code, Args args);

/// The rule as the JSON has it, also where Draco overrules that.
[[nodiscard]] Rule rule_in_json(const DiagnosisState& state, int accessor);
/// The keys that turn the declared reading into this one, in their plainest form.
[[nodiscard]] PartialRule fix_for(const DiagnosisState& state, int accessor, Rule rule);

/// Where the rule now believed departs from the JSON.
void name_changes(const DiagnosisState& state, int accessor, Faults& faults);
/// Why glTF does not allow an accessor's view its stride, or its lack of one; null if it does.
[[nodiscard]] const char* stride_breach(const DiagnosisState& state, int index);
/// From the end of a view to the end of the sparse indices or values that overrun it.
[[nodiscard]] std::optional<Interval> sparse_shortfall(const DiagnosisState& state, int accessor);
/// Where the JSON is not legal, though it reads the right values.
void name_breaches(const DiagnosisState& state, int accessor, Faults& faults);

}  // namespace lens::diagnosis
