// The faces or vertices that a finding is about, for painting and framing them.
#pragma once

#include "picture/pick.h"

namespace lens {

/// Whether marks_for() has something for findings of this code.
[[nodiscard]] bool has_marks(Code code);

struct Marks {
  int id = 0;            ///< of `indices` as an array of the picture; 0 if nothing is marked
  SharedValues indices;  ///< vertices of the primitive
  int corners = 3;       ///< 1 for single vertices
  /// Around them, on the stage of the last frame.
  Vec3 center;
  double radius = 0;
};

/// `name` is a finding's code, and `accessor` its accessor.
[[nodiscard]] Result<Marks> marks_for(Stage& stage, std::string_view name, int mesh, int primitive, int accessor);

}  // namespace lens
