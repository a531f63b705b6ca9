// An accessor's true values, written anew in a format that glTF allows.
#pragma once

#include "analysis/diagnose/subject.h"

namespace lens {

struct Bounds {
  std::vector<double> min, max;  ///< empty if some component has no finite value
};

[[nodiscard]] Bounds bounds_of(const Values& values, int components);

struct Rewritten {
  Format format;
  i64 count = 0;
  i64 stride = 0;
  Block bytes;
  Bounds bounds;
  bool rounded = false;  ///< some value does not fit a float32
};

/// `values` are raw if `format` is allowed as it is, and normalized otherwise.
[[nodiscard]] Result<Rewritten> rewrite(const diagnosis::Subject& subject, const Format& format, const Values& values);

}  // namespace lens
