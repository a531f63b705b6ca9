// Everything that is wrong with a file's geometry, under the Khronos validator's codes and pointers.
#pragma once

#include "check/bounds.h"
#include "check/shapes.h"

namespace lens {

/// What can be told without reading an accessor. Quick, whatever the size of the file.
[[nodiscard]] Result<void> check_structure(const Asset& asset, Findings& findings);

struct Lookups;

/// The checks on data, in steps, so that memory stays bounded and the host can show progress.
class DataCheck {
 public:
  DataCheck(Sources& sources, Findings structure);

  /// Checks the next few accessors, or the next piece of a large one. A pending step can be repeated.
  [[nodiscard]] Result<void> step();
  [[nodiscard]] i64 done() const { return next_; }
  [[nodiscard]] i64 total() const {
    return sources_.document().accessors.count() + sources_.document().buffer_views.count() + shapes_.items();
  }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] const ShapeCheck& shapes() const { return shapes_; }

 private:
  /// How far the check of one accessor has got.
  struct Within {
    i64 row = 0;
    BoundsCheck bounds;
  };

  /// Of a large accessor it checks one piece, and leaves in `within` where the next starts.
  void check_item(int item, Within& within, Findings& findings);

  Sources& sources_;
  Findings findings_;
  int next_ = 0;
  Within within_;
  std::shared_ptr<const Lookups> lookups_;
  ShapeCheck shapes_;
};

/// The mesh and the primitive that a pointer leads into; -1 for each that it does not.
[[nodiscard]] std::pair<int, int> primitive_at(std::string_view pointer);

/// Errors first, each with the accessor that a reader should look at.
[[nodiscard]] std::vector<Finding> presented(const Document& document, const Findings& findings);

}  // namespace lens
