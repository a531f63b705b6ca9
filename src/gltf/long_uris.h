// nlohmann's lexer takes a string a character at a time, and keeps two copies of it. So long data URIs go around it.
#pragma once

#include <string>
#include <vector>

namespace lens {

/// What a string that was cut out parses as.
inline constexpr std::string_view kCutOutMarker = "\x01";

struct CutText {
  std::string rest;                       ///< JSON text
  std::vector<std::string_view> strings;  ///< in order; empty if nothing could be cut out
};

[[nodiscard]] CutText without_long_uris(std::string_view json);

}  // namespace lens
