#include "core.h"

namespace lens::wire {

void bind_tangents(CoreClass& /*core*/) {}

}  // namespace lens::wire
