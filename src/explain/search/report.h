// From the matches that a search has kept to what the user is told.
#pragma once

#include "explain/explain.h"
#include "explain/text/printed.h"

namespace lens::explain {

struct Searched {
  const Printed& printed;
  const std::vector<Transcript>& transcripts;
  const std::vector<int>& parts;  ///< see attribute_parts()
  const std::vector<Match>& matches;
  Interval accessors;
  bool named = false;
  bool complete = false;  ///< false if it ran out of work
};

/// The parts of a text that has several attributes; else none.
[[nodiscard]] std::vector<int> attribute_parts(const std::vector<Transcript>& transcripts);

/// Numbers that start as an accessor's right ones, and go on otherwise.
[[nodiscard]] Result<std::optional<Explanation>> right_in_part(Sources& sources, const Searched& searched, int part);

/// An accessor as the subject of a sentence.
[[nodiscard]] Finding about(const Document& document, int accessor, Code code, Args args);
[[nodiscard]] inline Finding note(Code code, Args args = {}) { return {code, {}, args, Severity::info}; }

/// With no match, it fails if more numbers would be needed anyway, or if no accessor can be read.
[[nodiscard]] Result<Progress> report(Sources& sources, const Searched& searched);

/// For each key of the rule, the slip in a loader's code that has that effect.
[[nodiscard]] std::vector<Finding> slips_of(Sources& sources, const Match& match, const Placement& declared,
                                            const Placement& yours);

}  // namespace lens::explain
