// For names and numbers of a few characters, where a call to memcpy or memcmp costs more than the work.
#pragma once

#include <cstring>
#include <string_view>

#include "base/simd.h"

namespace lens {

/// Returns the end of the copy.
inline char* copy_short(std::string_view text, char* out) {
  const std::size_t size = text.size();
  // From both ends, which may overlap in the middle.
  const auto ends = [&]<std::size_t Half>() {
    std::memcpy(out, text.data(), Half);
    std::memcpy(out + size - Half, text.data() + size - Half, Half);
  };
  if (!kQuick || size > 16) {
    std::memcpy(out, text.data(), size);
  } else if (size >= 8) {
    ends.operator()<8>();
  } else if (size >= 4) {
    ends.operator()<4>();
  } else if (size >= 2) {
    ends.operator()<2>();
  } else if (size == 1) {
    *out = text[0];
  }
  return out + size;
}

/// `text` has as many characters as `other`.
[[nodiscard]] inline bool same_short(const char* text, std::string_view other) {
  for (const char c : other) {
    if (*text++ != c) return false;
  }
  return true;
}

}  // namespace lens
