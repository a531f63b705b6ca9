// The module with which the element starts. The linker drops all of the core that it does not reach.
#include <emscripten/em_js.h>

#include "core.h"

// Here only the JSON parser calls this, on a number that it has checked. The C library's would add 7 KB.
EM_JS_DEPS(small, "$UTF8ToString");
EM_JS(double, parse_number, (const char* text), { return Number(UTF8ToString(text)); });
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's --wrap wants this name
extern "C" [[gnu::used]] double __wrap_strtod(const char* text, char** end) {
  if (end != nullptr) *end = const_cast<char*>(text) + std::strlen(text);
  return parse_number(text);
}

EMSCRIPTEN_BINDINGS(small) {
  using namespace lens::wire;
  bind_core().function("open", +[](Core& core) { return core.done(core.model().open_unchecked()); });
}
