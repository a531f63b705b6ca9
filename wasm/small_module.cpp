// The module with which the element starts. The linker drops all of the core that it does not reach.
#include <cstdarg>

#include "core.h"
#include "numbers.h"

// Only the JSON parser calls this here, so the C library's, which is 7 KB, can stay out.
double lens::wire::other_number(const char* /*text*/, char** /*end*/) { return 0; }

// The JSON library formats only integers with snprintf(), so Emscripten's version without floats does, and saves 2 KB.
extern "C" int vsniprintf(char* out, std::size_t size, const char* format, std::va_list args);

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's --wrap wants this name
extern "C" [[gnu::used]] int __wrap_snprintf(char* out, std::size_t size, const char* format, ...) {
  std::va_list args;
  va_start(args, format);
  const int length = vsniprintf(out, size, format, args);
  va_end(args);
  return length;
}

EMSCRIPTEN_BINDINGS(small) {
  using namespace lens::wire;
  bind<&lens::Model::open_unchecked>(bind_core(), "open");
}
