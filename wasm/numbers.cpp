#include "numbers.h"

#include <emscripten/em_js.h>

#include <cmath>
#include <cstring>

EM_JS_DEPS(numbers, "$UTF8ToString");
// A TextDecoder is slow for a few characters, and a call cannot take very many.
EM_JS(double, decimal_number, (const char* text, std::size_t length), {
  return Number(length < 99 ? String.fromCharCode.apply(null, HEAPU8.subarray(text, text + length))
                            : UTF8ToString(text));
});

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's --wrap wants this name
extern "C" [[gnu::used]] double __wrap_strtod(const char* text, char** end) {
  const std::size_t length = std::strspn(text, "0123456789+-.eE");
  const double number = length > 0 && text[length] == 0 ? decimal_number(text, length) : NAN;
  if (std::isnan(number)) return lens::wire::other_number(text, end);
  if (end != nullptr) *end = const_cast<char*>(text) + length;
  return number;
}
