// The module with which the element starts. The linker drops all of the core that it does not reach.
#include "core.h"

EMSCRIPTEN_BINDINGS(small) { lens::wire::bind_core(); }
