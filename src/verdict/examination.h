// The long jobs on one file, each done in steps and only once: check, diagnose, and the verdict of both.
#pragma once

#include "check/check.h"
#include "diagnose/diagnoser.h"
#include "verdict/verdict.h"

namespace lens {

struct CheckProgress {
  i64 done = 0;
  i64 total = 0;
  std::vector<Finding> findings;  ///< empty until it is done
};

struct VerdictProgress {
  i64 done = 0;
  i64 total = 0;
  Verdict verdict;  ///< meaningless until it is done
  std::vector<Diagnosis> diagnoses;
};

class Examination {
 public:
  /// `structure` is what parsing and check_structure() have found.
  Examination(Sources& sources, Findings structure) : sources_(sources), check_(sources, std::move(structure)) {}

  [[nodiscard]] Result<CheckProgress> check_step();
  [[nodiscard]] Result<DiagnosisProgress> diagnose_step();
  [[nodiscard]] Result<VerdictProgress> verdict_step();
  /// All the steps that are left. What a pending call has finished is kept.
  [[nodiscard]] Result<VerdictProgress> finish();

  [[nodiscard]] Sources& sources() const { return sources_; }
  [[nodiscard]] const ShapeCheck& shapes() const { return check_.shapes(); }
  /// Null for an excerpt or a draft version, and before the first step of diagnose.
  [[nodiscard]] const Diagnoser* diagnoser() const { return diagnoser_.get(); }

 private:
  Sources& sources_;
  DataCheck check_;
  Reservation room_for_diagnoser_;
  std::unique_ptr<Diagnoser> diagnoser_;
};

}  // namespace lens
