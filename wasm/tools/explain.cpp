#include "core.h"

namespace lens::wire {

void bind_explain(CoreClass& /*core*/) {}

}  // namespace lens::wire
