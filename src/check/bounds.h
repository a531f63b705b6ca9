// An accessor's min and max against its values, which may come in pieces.
#pragma once

#include "check/tally.h"

namespace lens {

class BoundsCheck {
 public:
  /// `bounds` are those of the reading, whose values are raw.
  void add(const Accessor& accessor, const Reading& reading, const Bounds& bounds);
  /// After the last rows.
  void report(Sources& sources, int accessor, Findings& findings) const;

 private:
  Format format_;
  bool are_single_ = false;  ///< the values are float32, and so must the bounds be taken
  Bounds actual_;
  /// For each component of min, then of max: the values beyond it.
  std::array<std::vector<Tally>, 2> outside_;
};

}  // namespace lens
