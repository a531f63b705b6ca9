#include "core.h"

namespace lens::wire {

void bind_excerpt(CoreClass& /*core*/) {}

}  // namespace lens::wire
