// The module with which the element starts. The linker drops all of the core that it does not reach.
#include "core.h"
#include "numbers.h"

// Only the JSON parser calls this here, so the C library's, which is 7 KB, can stay out.
double lens::wire::other_number(const char* /*text*/, char** /*end*/) { return 0; }

EMSCRIPTEN_BINDINGS(small) {
  using namespace lens::wire;
  bind<&lens::Model::open_unchecked>(bind_core(), "open");
}
