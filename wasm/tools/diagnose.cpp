#include "core.h"

namespace lens::wire {

void bind_diagnose(CoreClass& /*core*/) {}

}  // namespace lens::wire
