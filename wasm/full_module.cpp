#include "core.h"

EMSCRIPTEN_BINDINGS(full) {
  using namespace lens::wire;
  CoreClass core = bind_core();
  core.function("open", +[](Core& self) { return self.done(self.model().open()); });
  for (const auto bind : {bind_readings, bind_checks, bind_excerpt, bind_diagnose, bind_explain, bind_tangents})
    bind(core);
}
