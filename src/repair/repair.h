// A new GLB in legal formats, with each diagnosis's fix applied and all else as it was.
#pragma once

#include "repair/read_back.h"

namespace lens {

struct Repair {
  std::shared_ptr<Written> file;
  std::vector<Finding> changes;
};

struct RepairOptions {
  bool round = false;       ///< values that no legal format holds become the nearest float32
  std::vector<Mend> mends;  ///< applied after the fixes
  bool may_splice = false;  ///< without mends, a large file's own bytes are not copied

  bool operator==(const RepairOptions&) const = default;
};

class RepairJob {
 public:
  RepairJob(Asset& asset, Examination& examination, RepairOptions options)
      : asset_(asset), examination_(examination), options_(std::move(options)) {}

  [[nodiscard]] const RepairOptions& options() const { return options_; }
  /// Fails with CANNOT_REPAIR where values are lost or in doubt, or the result is no better. What a pending call has
  /// written and read back is kept.
  [[nodiscard]] Result<Repair> run();

 private:
  [[nodiscard]] Result<void> write();

  Asset& asset_;
  Examination& examination_;
  RepairOptions options_;
  Verdict before_;
  Repair written_;
  std::vector<Intended> intended_;
  std::optional<VerdictProgress> after_;
  ValuesCompared compared_;
};

}  // namespace lens
