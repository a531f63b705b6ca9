// The module with which the element starts. The linker drops all of the core that it does not reach.
#include "core.h"
#include "numbers.h"

// Only the JSON parser calls this here, so the C library's, which is 7 KB, can stay out.
double lens::wire::other_number(const char* /*text*/, char** /*end*/) { return 0; }

// Likewise this, 4 KB, for the text of an error that the core words by itself.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's --wrap wants this name
extern "C" [[gnu::used]] int __wrap_snprintf(char* text, std::size_t size, const char* /*format*/, ...) {
  if (size > 0) *text = 0;
  return 0;
}

EMSCRIPTEN_BINDINGS(small) {
  using namespace lens::wire;
  bind_core().function("open", +[](Core& core) { return core.done(core.model().open_unchecked()); });
}
