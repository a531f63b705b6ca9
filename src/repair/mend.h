// What repair does only on request, since it changes values that the file declares rightly.
#pragma once

#include "verdict/examination.h"

namespace lens {

/// `examination` is the finished one of a GLB that repair has written, and `verdict` its verdict. Gives a new GLB, or
/// no bytes if nothing calls for any of `mends`. Where some primitives are suspect and others only have a note, it
/// changes just the former.
[[nodiscard]] Result<Block> mend(Examination& examination, const Verdict& verdict, std::span<const Mend> mends,
                                 std::vector<Finding>& changes);

}  // namespace lens
