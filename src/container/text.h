// JSON text as editors save it, brought to the UTF-8 that glTF asks for.
#pragma once

#include <string>
#include <string_view>

#include "base/block.h"

namespace lens {

[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view of = " \t\r\n");
/// `prefix` is in lower case.
[[nodiscard]] bool starts_with_any_case(std::string_view text, std::string_view prefix);

struct Utf8 {
  std::string_view text;  ///< in the bytes given, or in `converted`
  Block converted;
  /// How the bytes depart from plain UTF-8: "bom", "utf16", "latin1", "nul", or null.
  const char* departure = nullptr;
};

[[nodiscard]] Result<Utf8> to_utf8(Bytes bytes);

/// The value of two hexadecimal digits, or -1.
[[nodiscard]] int hex_byte(const char* digits);

}  // namespace lens
