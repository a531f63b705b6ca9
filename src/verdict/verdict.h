// What is known about a whole file, in one answer: the only source of the page's line, the command's and the
// bug report's.
#pragma once

#include "diagnose/diagnosis.h"
#include "gltf/asset.h"
#include "shape/flaw.h"

namespace lens {

/// From best to worst.
enum class Outcome : std::uint8_t {
  clean,    ///< nothing was found
  unknown,  ///< nothing was found, but geometry that matters could not be read
  suspect,  ///< legal, but it looks wrong
  faulty,   ///< the file breaks glTF, or its bytes are not what it declares
};

struct Cause {
  std::string kind;  ///< a diagnosis's kind, or "transport", "invalid", "bounds", "mode" or "shape"
  Finding finding;
  int accessor = finding.accessor;  ///< in an excerpt the excerpt's, while `finding` has the whole file's
  bool certain = true;
  bool repairable = false;        ///< by default, or if rounding is allowed
  int diagnosis = -1;             ///< its place among the diagnoses, if it is one
  std::vector<Finding> explains;  ///< the other findings of check that follow from it, or are the same flaw elsewhere
  int mesh = -1, primitive = -1;  ///< where marks_for() can show it
  std::vector<Mend> mends;        ///< what repair can do about it on request, the likeliest first
};

struct Verdict {
  Outcome outcome = Outcome::clean;
  std::vector<Cause> causes;  ///< transport first, then diagnoses, then the other errors, then flaws
  std::vector<Cause> notes;   ///< what good files have too, and so does not change the outcome
  i64 all_causes = 0;         ///< more than there are in `causes` where a link had no room for all
  /// What could not be read, and after that what is never looked at.
  std::vector<Finding> not_checked;
  std::vector<std::string> missing;  ///< files that buffers name and that are not at hand
  i64 accessors = 0;                 ///< how many were looked at
  bool repairable = false;           ///< whether repair has something to mend, and no known reason to refuse
  bool from_sender = false;          ///< made on the whole file, by the sender of this excerpt
};

/// A verdict, with the diagnoses that its causes name.
struct Examined {
  Verdict verdict;
  std::vector<Diagnosis> diagnoses;
};

/// `findings` are all of check's, as presented() gives them. `stopped` is what kept the rest from being read, if
/// anything did.
[[nodiscard]] Verdict verdict_of(const Asset& asset, std::span<const Diagnosis> diagnoses,
                                 std::span<const Finding> findings, const Error& stopped);

/// Whether an error is about the min or max of its accessor.
[[nodiscard]] bool is_about_bounds(const Finding& finding);

}  // namespace lens
