#include "core.h"
#include "numbers.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name for it
extern "C" double __real_strtod(const char* text, char** end);

double lens::wire::other_number(const char* text, char** end) { return __real_strtod(text, end); }

EMSCRIPTEN_BINDINGS(full) {
  using namespace lens::wire;
  CoreClass core = bind_core();
  core.function("open", +[](Core& self) { return self.done(self.model().open()); });
  for (const auto bind : {bind_readings, bind_checks, bind_excerpt, bind_diagnose, bind_explain, bind_tangents})
    bind(core);
}
